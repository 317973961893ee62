"""Spreading a large run over processes."""

import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
ITEMS_PER_WORKER = 50  # below this, starting a process costs more than it saves
MAX_WORKERS = 8

_work: Callable[[range], Any]  # set once in each worker


def worker_count(items: int, jobs: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return jobs or max(1, min(cores, MAX_WORKERS, items // (ITEMS_PER_WORKER * (1 if _can_fork() else 10))))


def in_batches(work: Callable[[range], T], items: int, workers: int) -> Iterator[tuple[range, T]]:
    """Call `work` on batches of indexes, and yield the results in order."""
    size = max(1, min(50, items // (workers * 10)))
    batches = [range(start, min(start + size, items)) for start in range(0, items, size)]
    if workers > 1:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
        try:
            pool = ProcessPoolExecutor(workers, context, _start_worker, (work,))
        except (OSError, NotImplementedError):  # some sandboxes have no semaphores
            pass
        else:
            with pool:
                yield from zip(batches, pool.map(_run_batch, batches), strict=True)
            return
    yield from zip(batches, map(work, batches), strict=True)


def _can_fork() -> bool:
    """A process with threads, such as the MCP server, must spawn."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)


def _start_worker(work: Callable[[range], Any]) -> None:
    global _work
    _work = work


def _run_batch(batch: range) -> Any:
    return _work(batch)
