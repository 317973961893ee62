import json
from dataclasses import MISSING, dataclass
from typing import Any

from skilllint.api import Fields, Result, Table, Text, UsageError, Workspace, option
from skilllint.context.commands.suggest import Ranking, suggestions
from skilllint.model.json_values import as_table
from skilllint.model.view import Block
from skilllint.model.wording import shorten
from skilllint.parse.masking import mask


@dataclass
class Params(Ranking):
    """Each line of FILE is like {"prompt": "merge these PDFs", "accept": ["pdf"]}.
    An empty `accept` means that nothing should be suggested.

    Examples:
    skilllint eval prompts.jsonl --root skills
    skilllint eval prompts.jsonl --root skills --fail-under 90
    """

    file: str = option(MISSING, "Prompts, as JSON lines.", positional=True)
    fail_under: int = option(0, "Exit with 1 if fewer than this percentage of prompts pass.", metavar="PERCENT")


def run(params: Params, workspace: Workspace) -> Result:
    results, notes = [], set()
    for case in _cases(workspace.machine.absolute(params.file)):
        answer = suggestions(case["prompt"], params, workspace)
        names, accept = answer["names"], case.get("accept", [])
        passed = any(name in accept for name in names) if accept else not names
        results.append({"prompt": mask(case["prompt"]), "names": names, "accept": accept, "passed": passed})
        notes.add(answer.get("note"))
    wanted = [result for result in results if result["accept"]]
    rates = {
        "hit_at_1": _rate([any(name in result["accept"] for name in result["names"][:1]) for result in wanted]),
        "hit_at_3": _rate([result["passed"] for result in wanted]),
        "correct_none": _rate([result["passed"] for result in results if not result["accept"]]),
        "passed": _rate([result["passed"] for result in results]),
    }
    labels = ("Right first", "In the top three", "Nothing when off topic", "Passed")
    summary = Fields(
        f"{len(results):,} prompts",
        [(label, None if rate is None else f"{rate:.0%}") for label, rate in zip(labels, rates.values(), strict=True)],
    )
    misses = [
        (shorten(r["prompt"], 60), r["accept"] or "nothing", r["names"] or "nothing")
        for r in results
        if not r["passed"]
    ]
    view: list[Block] = [
        *([Table(("Prompt", "Wanted", "Got"), misses)] if misses else []),
        summary,
        *(Text(note, "warning") for note in notes if note),
    ]
    return Result({"results": results, **rates}, view, ok=100 * (rates["passed"] or 0) >= params.fail_under)


def _rate(outcomes: list[bool]) -> float | None:
    return round(sum(outcomes) / len(outcomes), 4) if outcomes else None


def _cases(path: str) -> list[dict[str, Any]]:
    cases = []
    with open(path, "rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                case = as_table(json.loads(line))
            except (ValueError, RecursionError) as error:
                raise UsageError(f"{path}, line {number}: This is not JSON ({error}).") from None
            if not isinstance(case.get("prompt"), str) or not isinstance(case.get("accept", []), list):
                raise UsageError(
                    f'{path}, line {number}: Each line must be like {{"prompt": "…", "accept": ["name", …]}}.'
                )
            cases.append(case)
    if not cases:
        raise UsageError(f"{path} holds no prompts.")
    return cases
