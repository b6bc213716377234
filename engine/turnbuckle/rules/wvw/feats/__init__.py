"""The 28 Feats. Each is one class, which says who may take it and what it does."""

from turnbuckle.rules.wvw.feats.feat import FEATS, Feat

__all__ = ["FEATS", "Feat"]
