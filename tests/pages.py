"""Runs the dashboard's pages without a browser."""

import html
import re
from pathlib import Path

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from turnbuckle_dashboard.widgets.text import WORD_JOINER

APP = Path(__file__).parents[1] / "dashboard" / "app.py"


def run_page(address="home", **query):
    app = AppTest.from_file(str(APP), default_timeout=60)
    app.query_params.update(query)
    # AppTest.switch_page knows only pages that are files.
    app._page_hash = calc_hash(address)
    app.run()
    assert not app.exception, app.exception
    return app


def shown(app):
    """All the words on a page, or in one block of it, as a reader sees them."""
    words = []
    for element in app:
        proto = getattr(element, "proto", None)
        if element.type == "html":
            words.append(html.unescape(re.sub(r"<style>.*</style>|<[^>]+>", "", proto.body, flags=re.DOTALL)))
        else:
            words += [text for name in ("label", "body", "text") if isinstance(text := getattr(proto, name, None), str)]
    return "\n".join(filter(None, words)).replace(f"{WORD_JOINER}\\", "")
