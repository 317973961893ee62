"""Spreading a large run over processes. This process works too, where a ready-made pool would leave it idle."""

import contextlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, Generic, NamedTuple, TypeVar

from skilllint.model import inputs, system

T = TypeVar("T")
ITEMS_PER_WORKER = 8  # below this, starting a process costs more than it saves
ITEMS_PER_SPAWNED_WORKER = 360  # which has to import everything again
MAX_WORKERS = 8
MAX_BATCHES = 256  # a ticket for one is a byte, which is read from a pipe in one piece


class _Task(NamedTuple, Generic[T]):
    work: Callable[[int], T]
    items: int
    tickets: int  # the end of a pipe

    def take_turns(self, progress: Callable[[int, int], None] | None = None) -> dict[int, T]:
        done = {}
        while ticket := os.read(self.tickets, 1):
            batch = ticket[0]
            for index in range(self.items * batch // MAX_BATCHES, self.items * (batch + 1) // MAX_BATCHES):
                done[index] = self.work(index)
                if progress:
                    progress(index, self.items)
        return done


def map_indexes(
    work: Callable[[int], T],
    items: int,
    workers: int | None = None,
    meanwhile: Callable[[], object] = lambda: None,
    progress: Callable[[int, int], None] | None = None,
) -> list[T]:
    """`work(index)` for each index, in order. This process runs `meanwhile` while the helpers start."""
    tickets, dispenser = os.pipe()
    os.write(dispenser, bytes(range(MAX_BATCHES)))
    os.close(dispenser)
    task, answers = _Task(work, items, tickets), []
    with contextlib.ExitStack() as cleanup:
        cleanup.callback(os.close, tickets)
        with contextlib.suppress(OSError):  # with fewer helpers, the run only takes longer
            for _ in range(_helper_count(items, workers)):
                answers.append((_fork if _can_fork() else _spawn)(task, cleanup))
        cleanup.callback(os.read, tickets, MAX_BATCHES)  # with no tickets left, the helpers stop
        meanwhile()
        done = task.take_turns(progress)
        for answer in answers:
            try:
                share, read = pickle.load(answer)
                done |= share
                if inputs.current:
                    inputs.current.add(read)
            except (EOFError, pickle.UnpicklingError):
                print("warning: a worker process died, so its share is being done again.", file=sys.stderr)
    if progress:
        progress(items, items)
    return [done[index] if index in done else work(index) for index in range(items)]


@contextlib.contextmanager
def in_background(tasks: Iterable[Callable[[], object]]) -> Iterator[None]:
    """Run tasks that only fill caches, each in a thread. All have ended on leaving, so this process can fork again."""
    from threading import Thread

    threads = []
    with contextlib.suppress(RuntimeError):  # at the system's limit of threads
        for task in tasks:
            thread = Thread(target=task, daemon=True)
            thread.start()
            threads.append(thread)
    yield
    for thread in threads:
        thread.join()


def _fork(task: _Task[Any], cleanup: contextlib.ExitStack) -> IO[bytes]:
    inbox, outbox = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(inbox)
            _help(task, outbox, inputs.current)
        finally:
            os._exit(0)
    os.close(outbox)
    cleanup.callback(os.waitpid, child, 0)
    return cleanup.enter_context(open(inbox, "rb"))


def _spawn(task: _Task[Any], cleanup: contextlib.ExitStack) -> IO[bytes]:
    import subprocess

    inbox, outbox = os.pipe()
    start = f"sys.path = {sys.path!r}; from {__name__} import _help; _help(*pickle.load(sys.stdin.buffer))"
    command = [sys.executable, "-P", "-c", f"import pickle, sys; {start}"]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, pass_fds=(task.tickets, outbox))
    os.close(outbox)
    cleanup.enter_context(child)
    assert child.stdin
    with child.stdin:
        pickle.dump((task, outbox, inputs.current), child.stdin)
    return cleanup.enter_context(open(inbox, "rb"))


def _help(task: _Task[Any], outbox: int, read: inputs.Inputs | None) -> None:
    inputs.current = read
    with open(outbox, "wb") as answer:
        pickle.dump((task.take_turns(), inputs.current), answer)


def _helper_count(items: int, workers: int | None) -> int:
    if not system.CAN_SHARE_PIPES:
        return 0
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    items_per_worker = ITEMS_PER_WORKER if _can_fork() else ITEMS_PER_SPAWNED_WORKER
    worthwhile = min(cores, MAX_WORKERS, items // items_per_worker)
    return max(0, min(workers or worthwhile, items) - 1)


def _can_fork() -> bool:
    """A process with threads, such as the MCP server, must spawn."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)
