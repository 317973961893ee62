"""Putting cases to a real host."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from conformance.cases import Case, unchanged, write_case
from conformance.formats import Format, Host, Seen
from conformance.sandbox import sandbox
from conformance.verdicts import ACCEPTS, verdict


def installed_version(host: Host, prefix: Path) -> str:
    return str(json.loads((prefix / "node_modules" / host.package / "package.json").read_bytes())["version"])


def ask(format: Format, cases: Sequence[Case], prefix: Path, jobs: int) -> Iterator[tuple[Case, Seen]]:
    [seen] = _load(format, prefix, [unchanged(format)])
    if not _is_sound(format, seen):
        raise SystemExit(f"The host does not accept the sample of `{format.name}`: {seen}")
    batches = [cases[start : start + format.batch] for start in range(0, len(cases), format.batch)]
    with ThreadPoolExecutor(jobs) as pool:
        for batch, answers in zip(batches, pool.map(partial(_load_apart, format, prefix), batches), strict=True):
            yield from zip(batch, answers, strict=True)


def _load_apart(format: Format, prefix: Path, cases: Sequence[Case]) -> list[Seen]:
    """The unchanged sample goes along. If it suffers, one case has harmed the others, and the batch is split."""
    if len(cases) == 1:
        return _load(format, prefix, cases)
    *answers, control = _load(format, prefix, [*cases, unchanged(format)])
    if _is_sound(format, control):
        return answers
    half = len(cases) // 2
    return _load_apart(format, prefix, cases[:half]) + _load_apart(format, prefix, cases[half:])


def _load(format: Format, prefix: Path, cases: Sequence[Case]) -> list[Seen]:
    with sandbox(prefix / "node_modules/.bin") as box:
        folders = [write_case(format, case, box.top / f"cases/c{number:04}") for number, case in enumerate(cases)]
        return format.observe(box, folders)


def _is_sound(format: Format, seen: Seen) -> bool:
    return verdict(format, unchanged(format), seen) == ACCEPTS
