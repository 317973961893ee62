"""References to what a change has moved or deleted, which are nevertheless not known to be broken."""

import re
from collections.abc import Collection

from skilllint.api import Project, Ref, Subject
from skilllint.catalog.git.revisions import Difference
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.hosts.known import ROOTS
from skilllint.model.paths import basename, inside, parent, relative
from skilllint.scripts.imports import SCRIPT_SUFFIXES


class HarmlessReferences:
    """`now_ignored` are the deleted files that git would ignore if they came back."""

    def __init__(self, repository: str, changed: list[Difference], now_ignored: Collection[str]) -> None:
        self._repository, self._now_ignored = repository, now_ignored
        self._changed = {each.path for each in changed}
        self._added_names = {basename(each.path) for each in changed if each.status == "A"}

    def covers(self, ref: Ref, target: str, then: Project, now: Project) -> bool:
        """`ref` leads to `target` in `then`, which has the change's moves ahead of it."""
        if then.moves.is_gone(target):
            is_excused = self._may_be_made(ref, target) or self._names_a_new_file(ref)
        else:
            is_excused = self._may_be_on_a_new_path(ref, then)
        return is_excused or self._has_another_target(ref, target, then, now)

    def _may_be_made(self, ref: Ref, target: str) -> bool:
        """Data that git now ignores is likely a run's output, or each user's own. A page or a script is neither."""
        is_needed = ref.is_followed or target.endswith((".md", *SCRIPT_SUFFIXES))
        return target in self._now_ignored and not is_needed

    def _names_a_new_file(self, ref: Ref) -> bool:
        """Git does not pair a file that was both moved and rewritten, but its bare name still fits it."""
        return not ref.is_followed and "." in ref.text and ref.text in self._added_names

    def _may_be_on_a_new_path(self, ref: Ref, then: Project) -> bool:
        """Whether it imports a Python module, and the change touched a file that tells Python where to look."""
        script = ref.document.path
        if ref.kind != "import" or not script.endswith(".py") or ref.text.startswith("."):
            return False
        paths = (script, f"{parent(script)}/conftest.py")
        touched = (path for path in paths if then.moves.forward(path) in self._changed)
        return any("sys.path" in then.subject_at(script).read(path).text for path in touched)

    def _has_another_target(self, old: Ref, target: str, then: Project, now: Project) -> bool:
        """Whether the reference now leads to something else that will do. A copy for another host does not count."""
        new = now.ref_at(then.moves.forward(old.document.path), old.span.end, then.moved_names)
        if not new or not new.target or new.kind != old.kind:
            return False
        is_renamed = not old.is_path and now.subject_at(new.target).id != then.subject_at(target).id
        return not is_renamed and self._hosts_named(new.target) <= self._hosts_named(then.moves.forward(target))

    def _hosts_named(self, path: str) -> set[str]:
        hosts = {root.partition("/")[0].lstrip(".") for root in ROOTS}
        return hosts.intersection(name.lstrip(".") for name in relative(path, self._repository).split("/"))


def leads_to_a_subject(ref: Ref, target: str, project: Project) -> bool:
    """Whether it is a path or a link to a skill, an agent or a command. Nothing else in a README is checked."""
    is_a_label = re.compile(r"\]\((?!https?:)").match(ref.document.text, ref.span.end) is not None
    return (ref.is_path or is_a_label) and project.subject_at(target).kind in NAMED_KINDS


def is_a_record(path: str, subject: Subject) -> bool:
    """The pages in a skill's hidden folders, such as `.planning/`, tell how it was made. No agent is led there."""
    is_a_page_of_a_skill = subject.form == "folder" and path.endswith(".md") and inside(path, subject.folder)
    return is_a_page_of_a_skill and "/." in parent(path).removeprefix(subject.folder)
