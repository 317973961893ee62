"""Whether Claude Code's own features matter to a skill."""

import re

from skilllint.api import Context, Subject
from skilllint.hosts.known import CLAUDE, HOSTS
from skilllint.hosts.markers import is_claude_folder
from skilllint.model.paths import basename, inside, lineage, parent, relative

_OTHER_HOSTS = {host.partition("-")[0] for host in HOSTS if host != CLAUDE}


def runs_in_claude(skill: Subject, context: Context) -> bool:
    """A skill anywhere should load in Claude Code, but it is not run there if its place is another host's.

    That is a root which only other hosts scan, or a folder named after one, such as `skills-codex/`.
    """
    if not skill.for_claude or only_for_claude(skill) or context.project.settings.target:
        return skill.for_claude
    if roots := [root for root, _ in context.catalog.roots_of(skill)]:
        return any(CLAUDE in root.hosts or not root.hosts for root in roots)
    repository = skill.place.repository
    if not repository or skill.folder == repository or skill.place.plugin:
        return True
    return _OTHER_HOSTS.isdisjoint(re.split(r"[\W_]", relative(parent(skill.folder), repository).lower()))


def is_personal(subject: Subject, context: Context) -> bool:
    """Whether it is part of someone's own Claude Code folder, kept in a repository."""
    repository = subject.place.repository
    if not repository or subject.place.plugin or subject.place.installed:
        return False
    folders = (folder for folder in lineage(parent(subject.folder)) if inside(folder, repository))
    return any(basename(each) != ".claude" and is_claude_folder(context.catalog.tree, each) for each in folders)


def only_for_claude(skill: Subject) -> bool:
    return [host for host in skill.hosts if host in HOSTS] == [CLAUDE]
