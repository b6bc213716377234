"""The command line: the same office as the dashboard, for bots, scripts and audits."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from turnbuckle.cli.commands import build_app, command_names
from turnbuckle.cli.options import with_shared_flags_last
from turnbuckle.cli.output import warn
from turnbuckle.errors import BadInput, TurnbuckleError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status: 0 done, 1 a game rule is broken, 2 the input cannot be used."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter must not stop a command that has already saved its work.
            stream.reconfigure(errors="backslashreplace")
    try:
        app = build_app(arguments)
        status = app(with_shared_flags_last(arguments, command_names(app)), "turnbuckle", standalone_mode=False)
        sys.stdout.flush()
    except TurnbuckleError as error:
        warn(str(error))
        return error.exit_status
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        cause = error.format_message()
        stop = "" if cause.endswith((".", "?", ")")) else "."
        warn(f"{cause}{stop} See: {context.command_path if context else 'turnbuckle'} --help")
        return BadInput.exit_status
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except OSError as error:
        # Else Python reports the failure again as it flushes at exit.
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115, PTH123
        if isinstance(error, BrokenPipeError):
            return 0
        warn(f"{error.filename or 'Output'}: {error.strerror or error}.")
        return BadInput.exit_status
    return status if isinstance(status, int) else 0
