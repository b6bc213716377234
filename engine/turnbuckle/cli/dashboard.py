"""Starts the dashboard. Its Streamlit settings are in the `.streamlit` folder beside its script."""

import os
import socket
from pathlib import Path

from turnbuckle.errors import BadInput
from turnbuckle.office import backups_of, last_opened
from turnbuckle.store import data_folder, settings

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8501, 8601)

_PACKAGE = Path(__file__).parents[1]
_INSTALLED = _PACKAGE / "_dashboard" / "app.py"
SCRIPT = _INSTALLED if _INSTALLED.is_file() else _PACKAGE.parents[1] / "dashboard" / "app.py"


def open_dashboard(league: Path | None, port: int | None, browser: bool) -> None:
    """Serve until interrupted, in this process, so that stopping it leaves nothing behind."""
    port = usable_port(port)
    if league is not None:
        _open_first(league)
    # Flags, because they outrank the STREAMLIT_* variables that another project may have left set.
    flags = {
        "server.address": LOOPBACK,
        "server.port": port,
        "server.headless": not browser,
        "browser.gatherUsageStats": False,
    }
    from streamlit.web.cli import main as streamlit

    streamlit(["run", str(SCRIPT), *(f"--{flag}={value}" for flag, value in flags.items())], standalone_mode=False)


def usable_port(wanted: int | None) -> int:
    """The port asked for, or the first free one."""
    for port in USUAL_PORTS if wanted is None else [wanted]:
        with socket.socket() as probe:
            # As the server does, so that a restart need not wait. On Windows it would take a port that is in use.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
            try:
                probe.bind((LOOPBACK, port))
            except OSError as error:
                cause = error.strerror
            else:
                return port
    raise BadInput(f"--port: port {port} cannot be used ({cause}). Name another, or leave it out to get a free one.")


def _open_first(league: Path) -> None:
    # The league itself is not read: if it is damaged, the dashboard is where to restore it.
    folder = backups_of(league).league_folder
    settings.note_opened(folder)
    if last_opened() != folder:
        raise BadInput(f"Settings cannot be saved in {data_folder()}. Set TURNBUCKLE_DATA to another folder.")
