"""The harness that tests rules, the built-in ones and a plugin's alike. It needs no test framework.

Files are written as in a rule's docstring. `==> PATH <==` starts a file, `==> PATH -> TARGET <==` is a
link, and `==> PATH (executable) <==` sets that bit. A path starts from the project's `.claude/skills`,
or from the project if it begins with `/`, or from the home folder if with `~/`. Text with no header is
`report/SKILL.md`. `<U+FEFF>` is that character, and `<text × 3>` repeats the text.

On Windows, the project's links and executable bits are recorded in git's index, as a checkout has them there.
"""

import os
import re
import subprocess
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from skilllint.api import Diagnostic, Plan, Report, Result, Rule, Style
from skilllint.catalog.git.blobs import EXECUTABLE, LINK
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.model import system
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.report.findings import as_full


class CheckResult(NamedTuple):
    diagnostics: list[Diagnostic]
    output: str  # what a user sees, then the diff of the fixes: made for snapshots


def check(rule: Rule, files: str, target: Sequence[str] = ()) -> CheckResult:
    """Run one rule on these files, in a scratch home. Raises AssertionError if a fix does not settle."""
    with _scratch_folder() as top:
        write_files(top, files)
        return _run(rule, top, target)[0]


def check_example(rule: Rule) -> None:
    """Test the `Before:` and `After:` of a rule's docstring. If there is a fix, it must turn one into the other."""
    before, after = example(rule)
    with _scratch_folder() as broken, _scratch_folder() as sound:
        write_files(broken, before)
        write_files(sound, after)
        outcome, fixed = _run(rule, broken, ())
        assert outcome.diagnostics, f"{rule.name} finds nothing in its `Before` example"
        assert not _run(rule, sound, ())[0].diagnostics, f"{rule.name} reports its `After` example"
        if fixed.staged:
            assert dict(_contents(fixed, broken, broken)) == dict(_contents(Tree(), sound, sound)), outcome.output


def example(rule: Rule) -> tuple[str, str]:
    found = re.search(r"\nBefore:\n\n(.*)\n\nAfter:\n\n(.*)", rule.explanation, re.S)
    assert found, f"{rule.name} has no example"
    return textwrap.dedent(found[1]) + "\n", textwrap.dedent(found[2]) + "\n"


def write_files(top: Path, files: str) -> None:
    """Lay the files out in `top/project` and `top/home`."""
    files = re.sub(r"<U\+([0-9A-F]+)>", lambda match: chr(int(match[1], 16)), files)
    files = re.sub(r"<([^<>\n]+) × (\d+)>", lambda match: " ".join([match[1]] * int(match[2])), files)
    (top / "project/.git").mkdir(parents=True, exist_ok=True)
    bare, *parts = re.split(r"(?m)^==> (.+?) <==\n", files)
    if bare or not parts:
        parts += ["report/SKILL.md", bare]
    recorded: dict[Path, str] = {}
    for header, text in zip(parts[::2], parts[1::2], strict=True):
        name, _, target = header.removesuffix(" (executable)").partition(" -> ")
        base = "home" if name[0] == "~" else "project" if name[0] == "/" else "project/.claude/skills"
        path = top / base / name.lstrip("~/")
        path.parent.mkdir(parents=True, exist_ok=True)
        is_executable = header.endswith(" (executable)")
        if (target or is_executable) and base != "home" and not system.HAS_MODES_AND_LINKS:
            path.write_bytes((target or text).encode(errors="surrogateescape"))
            recorded[path] = LINK if target else EXECUTABLE
        elif target:
            path.symlink_to(target)
        else:
            path.write_bytes(text.encode(errors="surrogateescape"))
            path.chmod(0o755 if is_executable else 0o644)
    if recorded or (top / "project/.gitignore").exists():
        _git(top, "init", "-q")
    for path, mode in recorded.items():
        name = path.relative_to(top / "project").as_posix()
        _git(top, "update-index", "--add", "--cacheinfo", mode, _git(top, "hash-object", "-w", "--", name), name)


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """Windows does not remove a folder in which git is still running."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def _git(top: Path, *arguments: str) -> str:
    output = subprocess.check_output(["git", *arguments], cwd=top / "project", env=_environment(top), text=True)
    return output.strip()


def _environment(top: Path) -> dict[str, str]:
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    return {"PATH": os.defpath, **kept, "HOME": str(top / "home"), system.HOME_VARIABLE: str(top / "home")}


def _run(rule: Rule, top: Path, target: Sequence[str]) -> tuple[CheckResult, Tree]:
    folder = top / ("home" if (top / "home").exists() else "project")
    machine = Machine(_environment(top), str(folder))
    registry = Registry()
    registry.rules[rule.name] = rule
    flags = {"select": (rule.name,), "target": tuple(target)}

    def lint(tree: Tree, fix: bool) -> Report:
        if not system.HAS_MODES_AND_LINKS:
            tree.checkouts.add(top.as_posix())  # so a file with no recorded bit is known to have none
        return Linter(registry, fix, unsafe_fixes=True, workers=1).lint(
            open_projects(tree, machine, [machine.cwd], flags)
        )

    report, fixed = lint(Tree(), fix=False), Tree()
    failures = [diagnostic.message for diagnostic in report.diagnostics if diagnostic.rule != rule.name]
    assert not failures, failures[0]
    assert rule.fixable or not any(each.fix for each in report.diagnostics), "the rule has a fix, but is not `fixable`"
    remaining = lint(fixed, fix=True).diagnostics
    assert not any(each.fix for each in remaining), f"the fixes of {rule.name} do not settle"
    output = as_full(Result({}, report=report._replace(show_info=True)), Style(machine))
    diff = Plan.staged("fix", fixed).diff(machine).encode(errors="backslashreplace").decode().replace("\r", "\\r")
    return CheckResult(report.diagnostics, (f"{output}\n{diff}" if diff else output).replace(top.as_posix(), "")), fixed


def _contents(tree: Tree, folder: Path, top: Path) -> Iterator[tuple[Path, object]]:
    for name, node in tree.listing(folder.as_posix()).items():
        path = folder / name
        if node.kind == "folder":
            yield from _contents(tree, path, top) if name != ".git" else ()
        else:
            link = tree.link_target(path.as_posix())
            yield path.relative_to(top), link or (tree.read(path.as_posix()), tree.mode(path.as_posix()) & 0o100)
