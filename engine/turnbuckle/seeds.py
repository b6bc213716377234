"""Where the starter data is: inside an installed package, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_INSTALLED = _PACKAGE / "_seeds"

SEEDS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parents[1] / "seeds"
