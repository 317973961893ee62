"""Spreading a large run over processes.

This process works too, beside its helpers. A ready-made pool would leave it idle, and takes as long to
import and start as a run of a hundred skills does.
"""

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
ITEMS_PER_WORKER = 40  # below this, starting a process costs more than it saves
MAX_WORKERS = 8
MAX_BATCHES = 256  # a ticket for one is a byte, which is read from a pipe in one piece


def map_indexes(
    work: Callable[[int], T],
    items: int,
    workers: int | None = None,
    meanwhile: Callable[[], object] = lambda: None,
    progress: Callable[[int, int], None] | None = None,
) -> list[T]:
    """`work(index)` for each index, in order. This process runs `meanwhile` while the helpers start."""
    batches = min(items, MAX_BATCHES)
    helpers = min(workers or _worker_count(items), batches) - 1
    done: dict[int, T] = {}
    if helpers > 0:
        done = _share(work, items, batches, helpers, meanwhile, progress)
    else:
        meanwhile()
    for index in range(items):  # all of them, or those of a helper that died
        if index not in done:
            done[index] = work(index)
        if progress and (helpers <= 0 or index + 1 == items):
            progress(index + 1, items)
    return [done[index] for index in range(items)]


def _share(
    work: Callable[[int], T],
    items: int,
    batches: int,
    helpers: int,
    meanwhile: Callable[[], object],
    progress: Callable[[int, int], None] | None,
) -> dict[int, T]:
    import multiprocessing

    context: Any = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    tickets, dispenser = context.Pipe(duplex=False)
    with dispenser:
        os.write(dispenser.fileno(), bytes(range(batches)))
    started = []
    with contextlib.suppress(OSError):  # with fewer helpers, the run only takes longer
        for _ in range(helpers):
            inbox, outbox = context.Pipe(duplex=False)
            process = context.Process(target=_help, args=(work, items, batches, tickets, outbox), daemon=True)
            with outbox:
                process.start()
            started.append((process, inbox))
    meanwhile()
    with tickets:
        done = _take_turns(work, items, batches, tickets, progress)
    for process, inbox in started:
        with inbox, contextlib.suppress(EOFError):
            done |= inbox.recv()
        process.join()
    return done


def _help(work: Callable[[int], T], items: int, batches: int, tickets: Any, outbox: Any) -> None:
    with contextlib.suppress(KeyboardInterrupt):
        outbox.send(_take_turns(work, items, batches, tickets, None))


def _take_turns(
    work: Callable[[int], T], items: int, batches: int, tickets: Any, progress: Callable[[int, int], None] | None
) -> dict[int, T]:
    done = {}
    while ticket := os.read(tickets.fileno(), 1):
        start, stop = ticket[0] * items // batches, (ticket[0] + 1) * items // batches
        done.update({index: work(index) for index in range(start, stop)})
        if progress:
            progress(start, items)
    return done


def _worker_count(items: int) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min(cores, MAX_WORKERS, items // (ITEMS_PER_WORKER * (1 if _can_fork() else 10))))


def _can_fork() -> bool:
    """A process with threads, such as the MCP server, must spawn."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)
