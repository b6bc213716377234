"""Playing chunks in other processes. They are always spawned, so every system behaves as Windows does."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier

from turnbuckle.errors import TurnbuckleError
from turnbuckle.odds.tally import Tally
from turnbuckle.odds.trial import Arena, Chunk, Trial

# Enough that no worker waits, and so few that neither memory nor the time to stop grows with the matches.
QUEUED_PER_WORKER = 8

Play = Callable[[Iterable[Chunk]], Iterator[Tally]]

# A worker's own.
_arena: Arena
_everyone: Barrier


@contextmanager
def started(trials: Sequence[Trial], workers: int) -> Iterator[Play]:
    """Gives a way to play chunks in order, once every worker is ready. One worker is this process."""
    arena = Arena(trials)
    arena.ring(0)
    if workers == 1:
        yield lambda chunks: map(arena.play, chunks)
        return
    context = multiprocessing.get_context("spawn")
    everyone = context.Barrier(workers)
    pool = ProcessPoolExecutor(workers, context, _set_up, (trials, everyone))
    try:
        for ready in [pool.submit(_wait_for_the_others) for _ in range(workers)]:
            ready.result()
        yield lambda chunks: _in_order(pool, chunks, workers * QUEUED_PER_WORKER)
    except BrokenExecutor:
        raise TurnbuckleError(
            "workers: a worker process stopped. Use one worker, or in a script, "
            'simulate only under `if __name__ == "__main__":`.'
        ) from None
    except BaseException:
        everyone.abort()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _in_order(pool: ProcessPoolExecutor, chunks: Iterable[Chunk], most_queued: int) -> Iterator[Tally]:
    queued: deque[Future[Tally]] = deque()
    for chunk in chunks:
        queued.append(pool.submit(_play, chunk))
        if len(queued) == most_queued:
            yield queued.popleft().result()
    while queued:
        yield queued.popleft().result()


def _set_up(trials: Sequence[Trial], everyone: Barrier) -> None:
    global _arena, _everyone
    # Ctrl+C reaches every process, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    _arena, _everyone = Arena(trials), everyone
    _arena.ring(0)


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _wait_for_the_others() -> None:
    _everyone.wait()


def _play(chunk: Chunk) -> Tally:
    return _arena.play(chunk)
