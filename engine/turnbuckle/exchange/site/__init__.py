"""The players' read-only view of a league: plain HTML that needs no server, no network and no script."""

from turnbuckle.exchange.site.delivery import write_site, zipped_site
from turnbuckle.exchange.site.pages import Site

__all__ = ["Site", "write_site", "zipped_site"]
