from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Finding, Fix, Ref, Span, Subject, derived, rule
from skilllint.fixers.paths import relocate
from skilllint.model.paths import inside, is_absolute, normal, parent
from skilllint.model.regex import regex

# Rewriting `rm -r ~/.codex/skills/x` to the skill's real place would delete it.
_MANAGES_INSTALLS = regex(r"\b(rm|rmdir|rmtree|unlink|ln|mv|cp|rsync|clone|mkdir|[Uu]ninstall|[Rr]emove|[Dd]elete)\b")


@rule("error", fixable=True)
def stale_prefix(skill: Subject, context: Context) -> Iterator[Finding]:
    """An installed skill has a path into a skills folder from which its target has moved.

    Such paths are left behind when skills move, in scripts as well as in Markdown. The fix keeps the
    author's spelling: `~`, `$HOME` or absolute. In a repository an install path is not stale, since
    it says where the skill will be once it is installed.

    The fix is safe if the old path is in your home folder, the file exists in the only installed skill of that
    name, and the line neither copies nor removes anything. In a file that is kept in a repository, the fix never
    replaces a path on another machine with a path on this one.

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
    for ref in context.project.path_refs(skill, skill.texts()) if skill.place.installed else ():
        if ref.base != "install" or not ref.literal or ref.target == ref.literal:
            continue
        name, _, rest = ref.path.partition("/")
        old_folder = ref.literal.removesuffix(normal(f"/{rest}").rstrip("/"))
        folder = skill.folder if name == skill.id else catalog.folder_named(name, skill)
        if folder and not catalog.tree.exists(old_folder):
            yield _stale(ref, ref.target or normal(f"{folder}/{rest}"), catalog)


def _stale(ref: Ref, place: str, catalog: Catalog) -> Finding:
    message = f"`{ref.skill_name}` is not in `{ref.prefix}`. The path is now `{catalog.machine.tilde(place)}`."
    finding = Finding(ref.document.path, ref.span, message, "Update the path.")
    manages = _manages_installs(ref.document, ref.document.line_at(ref.span.start))
    if manages and ref.path.rstrip("/") == ref.skill_name:
        return finding._replace(severity="info", suggestion="This line seems to install or remove a copy.")
    edit = relocate(ref, place, catalog)
    is_this_machines = inside(ref.literal or "", catalog.machine.home)
    if edit and is_absolute(edit.text) and not is_this_machines and _is_in_a_repository(ref.document, catalog):
        return finding
    is_certain = is_this_machines and bool(ref.target) and not manages and len(catalog.named(ref.skill_name)) == 1
    return finding._replace(fix=edit and Fix(f"Change it to `{edit.text}`", (edit,), is_certain))


def _is_in_a_repository(document: Document, catalog: Catalog) -> bool:
    return catalog.layout.around(parent(catalog.tree.destination(document.path))).repository is not None


@derived
def _manages_installs(document: Document, line: Span) -> bool:
    return _MANAGES_INSTALLS.search(document[line]) is not None
