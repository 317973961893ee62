import os
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.components import Harm, ManifestPath, manifest_paths, readings
from skilllint.api.hosts import CLAUDE, CODEX, ENTRY_FILE
from skilllint.api.paths import basename, inside, parent, relative
from skilllint.api.text import similar
from skilllint.rules._components import change, for_targets, harmed

_LOADS_NOTHING = Harm("loads nothing from it")
_HARMS = {
    "source": Harm("installs nothing from it"),
    "context": Harm("silently sends no context from it, and does not fall back on GEMINI.md"),
    "icon": Harm("shows no icon", "warning"),
}


@rule("error", fixable=True, on=("manifest", "skill"))
@for_targets
def missing_component(subject: Subject, context: Context) -> Iterator[Finding]:
    """A path in a manifest leads to nothing that the host can load.

    It does not exist, is a pattern, leaves the plugin, or names a SKILL.md and not its folder. The
    paths of a marketplace's entry start at the entry's `source`.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "skills": ["./extra/report/SKILL.md"]}
        ==> /extra/report/SKILL.md <==
        Totals sales.

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "skills": ["./extra/report"]}
        ==> /extra/report/SKILL.md <==
        Totals sales.
    """
    refused = {misfit.span.end for each in readings(subject, context.catalog) for misfit in each.fit.misfits}
    for path in manifest_paths(subject, context.catalog):
        if path.ref.span.start not in refused and (fault := _fault(path, subject)):
            (problem, advice, meant, safe), ref = fault, path.ref
            harm = _HARMS.get(path.role, _LOADS_NOTHING)
            if _is_harmless(path, context):
                harm = harm._replace(severity="info")
            fix = change(ref.document, ref.span, meant, safe) if meant else None
            advice = f"Write `{meant}`." if meant else advice
            yield harmed(ref.document.path, ref.span, f"`{ref.text}` {problem}", harm, advice, fix, path.host)


def _is_harmless(path: ManifestPath, context: Context) -> bool:
    """Codex passes over an icon that is yet to be drawn, and the folder of skills in a plugin that has none."""
    if path.role == "icon":
        return ".." not in path.ref.path
    is_default = path.host == CODEX and path.role == "skills" and path.ref.path.rstrip("/") == "skills"
    return is_default and not any(inside(skill.folder, path.ref.origin) for skill in context.catalog.skills)


def _fault(path: ManifestPath, subject: Subject) -> tuple[str, str, str, bool] | None:
    """What is wrong, the advice, the path that was meant, and whether that is certain."""
    ref, tree = path.ref, subject.tree
    aimed = os.path.normpath(f"{ref.origin}/{ref.path}")
    if not inside(aimed, ref.origin):
        return "leaves the folder that is installed", "Move it inside, or link to it from there.", "", False
    if not ref.target and "*" in ref.path:
        return "is a pattern, which is not expanded", "List each path.", "", False
    if not ref.target:
        if _is_in_absent_submodule(aimed, subject):
            return None
        return "does not exist", "Correct the path, or remove it.", _meant(path, aimed, subject), False
    if path.role == "skills" and basename(aimed) == ENTRY_FILE:
        return "names a file, not the skill's folder", "", ref.text.removesuffix(ENTRY_FILE).rstrip("/"), True
    if (
        path.role == "skills"
        and aimed not in (ref.origin, f"{ref.origin}/skills")
        and not _holds_skill(aimed, path, subject)
    ):
        return f"has no {ENTRY_FILE} in it, or in a folder directly below", "List each skill's own folder.", "", False
    if path.role == "source" and tree.kind(aimed) != "folder":
        return "is not a folder", "Name the plugin's folder.", "", False
    if path.role != "source" or path.host != CLAUDE or basename(aimed) != "skills":
        return None
    if path.declaration.value.get("skills") or tree.listing(aimed).keys() & {".claude-plugin", "skills", ENTRY_FILE}:
        return None
    return "is taken for a plugin, and has no `skills/` in it", 'Add `"skills": ["./"]`.', "", False


def _holds_skill(folder: str, path: ManifestPath, subject: Subject) -> bool:
    """Codex looks at any depth. A SKILL.md that is miscased, or a link that dangles, has a rule of its own."""
    entries = subject.tree.listing(folder)
    names = [*entries, *(inner for name in entries for inner in subject.tree.listing(f"{folder}/{name}"))]
    has_links = any(node.kind == "link" for node in entries.values())
    return path.host == CODEX or has_links or ENTRY_FILE.lower() in map(str.lower, names)


def _is_in_absent_submodule(path: str, subject: Subject) -> bool:
    repository = subject.place.repository
    lines = subject.read(f"{repository}/.gitmodules").text.splitlines() if repository else []
    folders = [line.partition("=")[2].strip() for line in lines if line.strip().startswith("path")]
    return any(inside(path, f"{repository}/{folder}") for folder in folders)


def _meant(path: ManifestPath, aimed: str, subject: Subject) -> str:
    """The same path from the marketplace's folder, or else a neighbour with nearly that name."""
    ref, tree = path.ref, subject.tree
    from_top = os.path.normpath(f"{parent(parent(subject.entry))}/{ref.path}")
    if inside(from_top, ref.origin) and tree.exists(from_top):
        return "./" + relative(from_top, ref.origin)
    alike = similar(basename(aimed), tree.listing(parent(aimed)), cutoff=80, limit=2)
    return ref.text.rstrip("/").removesuffix(basename(aimed)) + alike[0] if len(alike) == 1 else ""
