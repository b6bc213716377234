"""Python's cycle collector, kept out of the way of bulk work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes a great many objects and no cycles. The collector would look through them over and over."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@cache
def spare_what_is_loaded() -> None:
    """For a server: no later collection looks through the code and the league that it holds by now.

    Only the first call counts, because a cycle that is spared is never freed. All else is freed as usual.
    """
    gc.freeze()
