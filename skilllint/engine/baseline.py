"""Known findings, recorded so that only new ones fail.

An entry is a file, a rule and the flagged text, with a count. It has no line number, so it survives
moved lines, and no message, so it survives new wording. The text is kept only if it is a path.
Other text could hold a secret that nothing marks as one, so it is kept as a digest. Masked text is left out.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skilllint.api import Project, Rule
from skilllint.changes.plan import INSTALLED
from skilllint.engine import notices
from skilllint.engine.selection import select_rules
from skilllint.model.errors import UsageError
from skilllint.model.findings import Diagnostic, Report
from skilllint.model.machine import repository_of
from skilllint.model.paths import inside, join, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.model.wording import shorten

VERSION = 2
FILE_NAME = "skilllint-baseline.json"
_PATH = regex(r"(?=.*/|.*\.[a-z]{1,5}$)[\w./~$#{}-]+")
_DIGEST = regex(r"sha256:[\da-f]{16}")
_REPAIR = "Repair it, or delete it and run --write-baseline."


class BaselineEntry(NamedTuple):
    path: str  # from the folder of the baseline
    rule: str
    text: str


class Baseline:
    """The file at `path`, as it applies to a run over `projects`."""

    def __init__(self, path: str, projects: list[Project], rules: Mapping[str, Rule]) -> None:
        self.path = path
        self._rules = rules
        self.tree = projects[0].tree
        self._checked = [(project.paths, select_rules(rules, project.settings)) for project in projects]

    def subtract(self, report: Report) -> Report:
        """The report without its known findings, and with a notice for each entry that is no longer needed."""
        known, fresh = self._read(), report.diagnostics
        entries_by_file = defaultdict(list)
        for entry in known:
            entries_by_file[entry.path].append(entry)

        def same_entry(found: Diagnostic) -> Iterable[BaselineEntry]:
            return [self._entry(found)]

        def entries_of_former_rules(found: Diagnostic) -> Iterable[BaselineEntry]:
            return (self._entry(found)._replace(rule=name) for name in self._rules[found.rule].took_over_from)

        def entries_with_masked_text(found: Diagnostic) -> Iterable[BaselineEntry]:
            """Releases differ in what they mask. So where either side has no text, the file and the rule will do."""
            names = (found.rule, *self._rules[found.rule].took_over_from)
            in_file = entries_by_file[self._entry(found).path]
            return (entry for entry in in_file if entry.rule in names and (found.excerpt is None or not entry.text))

        # The closest matches come first, so that a loose one never takes the entry of another finding.
        for matches in (same_entry, entries_of_former_rules, entries_with_masked_text):
            fresh = [each for each in fresh if not (_may_be_known(each) and _take_one(known, matches(each)))]
        baselined = report.baselined + len(report.diagnostics) - len(fresh)
        for path, rule, _ in sorted(filter(self._in_scope, +known)):
            message = f"A known finding of `{rule}` in {path} no longer occurs."
            stale = Diagnostic(self.path, 1, 1, 1, 1, notices.stale_baseline.name, "info", message)
            fresh.append(stale._replace(suggestion="Run --write-baseline to remove its entry."))
        return report._replace(diagnostics=sorted(fresh, key=Diagnostic.order), baselined=baselined)

    def subtract_after(self, older: list[Diagnostic], report: Report) -> Report:
        """Subtract from a change's findings. The `older` use up their entries first, so one more of a kind is new."""
        report = self.subtract(report._replace(diagnostics=[*older, *report.diagnostics]))
        unreported = {each.order() for each in older}
        return report._replace(diagnostics=[each for each in report.diagnostics if each.order() not in unreported])

    def record(self, diagnostics: list[Diagnostic]) -> None:
        """Stage a baseline of these findings. Entries that this run did not check are kept."""
        old = self._read() if self.tree.exists(self.path) else Counter()
        known = Counter({entry: number for entry, number in old.items() if not self._in_scope(entry)})
        # A doubt that was recorded under `strict` stays known in a run without it.
        kept = (d for d in diagnostics if d.severity != "info" or (d.doubt and self._entry(d) in old))
        known.update(self._entry(d) for d in kept if self._was_checked(d.rule, d.path))
        entries = ({**entry._asdict(), "count": known[entry]} for entry in sorted(known))
        lines = ",".join(f"\n  {json.dumps(entry)}" for entry in entries)
        self.tree.write(self.path, f'{{"version": {VERSION}, "findings": [{lines}\n]}}\n'.encode())

    def _entry(self, diagnostic: Diagnostic) -> BaselineEntry:
        text = re.sub(r"\$\{(\w+)\}", r"$\1", diagnostic.excerpt or "")  # a fix may add the braces
        path = relative(diagnostic.path, parent(self.path))
        return BaselineEntry(path, diagnostic.rule, _stored(shorten(text, 120), path))

    def _was_checked(self, rule: str, path: str) -> bool:
        return any(rule in rules and any(inside(path, top) for top in tops) for tops, rules in self._checked)

    def _in_scope(self, entry: BaselineEntry) -> bool:
        return self._was_checked(entry.rule, normal(f"{parent(self.path)}/{entry.path}"))

    def _read(self) -> Counter[BaselineEntry]:
        try:
            return _entries(self.tree.read(self.path).decode("utf-8-sig", "replace"), self.path)
        except OSError as error:
            raise UsageError(f"Cannot read the baseline {self.path}: {error.strerror}.") from None


def baselines_of(projects: list[Project], rules: Mapping[str, Rule], named: str | None, create: bool) -> list[Baseline]:
    """A file that is `named` overrides the settings. The default file is used only if it exists, or with `create`."""
    by_path = defaultdict(list)
    for project in projects:
        chosen, default = named or project.settings.baseline, join(_default_folder(project), FILE_NAME)
        if chosen or create or project.tree.exists(default):
            by_path[chosen or default].append(project)
    return [Baseline(path, group, rules) for path, group in by_path.items()]


def _default_folder(project: Project) -> str:
    """The repository's root or, outside one, the folder of the project's settings."""
    if project.scope == INSTALLED:
        return f"{project.machine.config}/skilllint"
    if project.config and inside(project.paths[0], parent(project.config)) and not repository_of(project.scope):
        return parent(project.config)
    return project.scope


def _may_be_known(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity != "info" or bool(diagnostic.doubt)


def _take_one(known: Counter[BaselineEntry], candidates: Iterable[BaselineEntry]) -> bool:
    """Use up the first of `candidates` that is left in `known`, if there is one."""
    for entry in candidates:
        if known[entry] > 0:
            known[entry] -= 1
            return True
    return False


def _stored(text: str, path: str) -> str:
    """What an entry keeps of the flagged text. Even a digest would let a weak password be guessed."""
    from skilllint.parse.masking import mask

    if _DIGEST.fullmatch(text):
        return text
    if mask(text, path) != text:
        return ""
    if not text or _PATH.fullmatch(text):
        return text
    import hashlib

    return f"sha256:{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]}"


def _entries(text: str, path: str) -> Counter[BaselineEntry]:
    """Version 1 kept all flagged text, so each entry is brought to today's form as it is read."""
    known: Counter[BaselineEntry] = Counter()
    for number, entry in enumerate(_findings(text, path), 1):
        match entry:
            case {"path": str(file), "rule": str(rule), "text": str(flagged), "count": int(count)} if count >= 0:
                known[BaselineEntry(file, rule, _stored(flagged, file))] += count
            case _:
                needs = "`path`, `rule` and `text` as strings, and `count` as a whole number"
                raise UsageError(f"{path}: Entry {number} of `findings` needs {needs}. {_REPAIR}")
    return known


def _findings(text: str, path: str) -> list[object]:
    if conflict := re.search(r"(?m)^(?:<{7}|={7}|>{7})", text):
        line = text.count("\n", 0, conflict.start()) + 1
        advice = "Keep either side, and then run --write-baseline."
        raise UsageError(f"{path}:{line}: The baseline has an unresolved merge conflict. {advice}")
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise UsageError(
            f"{path}:{error.lineno}:{error.colno}: This is not a baseline: {error.msg}. {_REPAIR}"
        ) from None
    except (ValueError, RecursionError):  # a number or a nesting beyond Python's limits
        stored = None
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise UsageError(f"{path} was written by a newer skilllint. Upgrade to read it.")
        case {"version": int(), "findings": list(findings)}:
            return findings
    raise UsageError(f"{path} is not a baseline. A baseline has a `version` and a list of `findings`. {_REPAIR}")
