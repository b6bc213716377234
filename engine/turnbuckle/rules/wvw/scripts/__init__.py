"""Match scripts: singles matches whose moves and dice are written down."""

from turnbuckle.rules.wvw.scripts.script import Script
from turnbuckle.rules.wvw.scripts.table import ScriptReport, run_script

__all__ = ["Script", "ScriptReport", "run_script"]
