import os
import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Skill, rule
from skilllint.fixers.paths import relocate
from skilllint.references.paths import Use, all_uses

# Rewriting `rm -r ~/.codex/skills/x` to the skill's real place would delete it.
_MANAGES_INSTALLS = r"\b(rm|rmdir|rmtree|unlink|ln|mv|cp|rsync|clone|mkdir|[Uu]ninstall|[Rr]emove|[Dd]elete)\b"


@rule("error", fixable=True)
def stale_prefix(skill: Skill, context: Context) -> Iterator[Finding]:
    """An installed skill spells out a skills folder in which its target no longer is.

    Such paths are left behind when skills move, in scripts as well as in Markdown. The fix keeps the
    author's spelling: `~`, `$HOME` or absolute. In a repository an install path is not stale, since
    it says where the skill will be once it is installed.

    Before:

        ==> ~/.agents/skills/report/SKILL.md <==
        Run `sh ~/.claude/skills/report/total.sh`.
        ==> ~/.agents/skills/report/total.sh <==
        echo 42

    After:

        ==> ~/.agents/skills/report/SKILL.md <==
        Run `sh ~/.agents/skills/report/total.sh`.
        ==> ~/.agents/skills/report/total.sh <==
        echo 42
    """
    catalog = context.catalog
    for use in all_uses(skill, catalog) if skill.installed else ():
        if use.base != "install" or not use.literal or use.target == use.literal:
            continue
        name, _, rest = use.path.partition("/")
        old_folder = use.literal.removesuffix(os.path.normpath(f"/{rest}").rstrip("/"))
        folder = skill.folder if name == skill.id else catalog.folder_named(name, skill)
        if folder and not catalog.tree.exists(old_folder):
            yield _stale(use, use.target or os.path.normpath(f"{folder}/{rest}"), catalog)


def _stale(use: Use, place: str, catalog: Catalog) -> Finding:
    message = f"`{use.skill_name}` is not in `{use.prefix}`. The path is now `{catalog.places.tilde(place)}`."
    finding = Finding(use.document.path, use.reference.span, message, "Update the path.")
    line = use.document[use.document.line_at(use.reference.start)]
    if use.path.rstrip("/") == use.skill_name and re.search(_MANAGES_INSTALLS, line):
        return finding._replace(severity="info", suggestion="This line seems to install or remove a copy.")
    edit = relocate(use, place, catalog)
    return finding._replace(fix=edit and Fix(f"Change it to `{edit.text}`", (edit,), safe=use.target is not None))
