import shlex
from collections.abc import Callable
from dataclasses import dataclass

from skilllint.adoption import Outcome
from skilllint.adoption.address import Address, NoAddress, find_address
from skilllint.adoption.known_findings import stage_baseline
from skilllint.adoption.pre_commit import stage_hook
from skilllint.adoption.workflow import stage_workflow
from skilllint.api import Plan, Refusal, Result, Text, UsageError, Workspace, option
from skilllint.catalog.git import Git
from skilllint.commands.options import apply_option
from skilllint.model.machine import Machine, repository_of
from skilllint.model.operations import Write
from skilllint.model.paths import inside, relative
from skilllint.model.view import Block, Heading

PARTS = ("pre-commit", "workflow", "baseline")


@dataclass
class Params:
    """Examples:
    skilllint init                           preview the pre-commit entry, the GitHub workflow and the baseline
    skilllint init --apply --skip workflow   write the other two
    skilllint init --address https://HOST/PATH/skilllint --rev COMMIT
    """

    address: str | None = option(None, "skilllint's git URL (default: where it was installed from).", metavar="URL")
    rev: str | None = option(None, "Its commit or tag (default: the installed commit).", metavar="COMMIT")
    skip: tuple[str, ...] = option((), "Leave these parts out.", choices=PARTS, commas=True)
    apply: bool = apply_option()


def run(params: Params, workspace: Workspace) -> Result:
    tree, machine = workspace.tree, workspace.machine
    top = repository_of(machine.cwd)
    if top is None:
        raise UsageError("This folder is in no git repository. Run `git init` first.")
    git, address = Git(top, machine.environment), find_address(machine, params.address, params.rev)
    stagers: dict[str, Callable[[], Outcome]] = {
        "pre-commit": lambda: stage_hook(tree, git, address),
        "workflow": lambda: stage_workflow(tree, git, address),
        "baseline": lambda: stage_baseline(workspace, top),  # last, so that it lints the repository as it will be
    }
    outcomes = {part: stage() for part, stage in stagers.items() if part not in params.skip}
    plan = Plan.staged("init", tree, top)
    written = [step.path for step in plan.operations if isinstance(step, Write)]
    if outside := [path for path in written if not inside(path, tree.destination(top))]:
        where = machine.tilde(outside[0])
        raise Refusal(
            f"A link leads to {where}, outside the repository. Nothing was changed. --skip leaves a part out."
        )

    to_do = [*(step for outcome in outcomes.values() for step in outcome.to_do), *_commit(written, git, machine)]
    view: list[Block] = [_line(part, outcome, params.apply, machine) for part, outcome in outcomes.items()]
    if isinstance(address, NoAddress) and {"pre-commit", "workflow"} & outcomes.keys():
        advice = "Pass --address URL and --rev COMMIT for a pinned hook and the workflow."
        view.append(Text(f"skilllint's address is not known: {address.reason}. {advice}", "warning"))
    if to_do:
        view += [Heading("Left to do" if params.apply else "Then"), *(Text(f"  {step}") for step in to_do)]
    data = {
        "address": address._asdict() if isinstance(address, Address) else None,
        "parts": {
            part: {"status": each.status, "file": each.file and relative(each.file, machine.cwd), "note": each.note}
            for part, each in outcomes.items()
        },
        "to_do": to_do,
        "changed": bool(written),
    }
    return Result(data, view, plan=plan, apply=params.apply)


def _line(part: str, outcome: Outcome, is_applied: bool, machine: Machine) -> Text:
    if outcome.file is None:
        return Text(f"No {'pre-commit entry' if part == 'pre-commit' else part}. {outcome.note}")
    file = relative(outcome.file, machine.cwd)
    if outcome.status == "present":
        return Text(f"Kept {file}. {outcome.note}")
    return Text(f"{'Wrote' if is_applied else 'Would write'} {file}. {outcome.note}", "good")


def _commit(written: list[str], git: Git, machine: Machine) -> list[str]:
    """The hook reads the baseline from the index, so it must be added even if git would ignore it."""
    force = ["--force"] if git.would_ignore(written) else []
    command = shlex.join(["git", "add", *force, *(relative(path, machine.cwd) for path in written)])
    return [f"Run `{command}`, and commit."] if written else []
