from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Fix, Ref, Subject, rule
from skilllint.api.paths import basename, inside, parent, relative
from skilllint.api.prose import Sighting, broken_paths, home_folder
from skilllint.api.text import code_series, did_you_mean
from skilllint.fixers.paths import aim_at


@rule("error", fixable=True)
def missing_local_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """A link, code span or command names a file that is not there.

    The agent's read or command fails half-way through the task, and it improvises. A path is tried
    against its file, the skill, the skills folder, the plugin, the repository and `extra-roots`.
    Whether a miss is real is judged from its context: one that may be only an illustration is an
    info, and placeholders and files made at run time are ignored. Letter case always counts.

    Before:

        ==> report/SKILL.md <==
        See `reference/regions.md` for the list.
        ==> report/references/regions.md <==
        North, South.

    After:

        ==> report/SKILL.md <==
        See `references/regions.md` for the list.
        ==> report/references/regions.md <==
        North, South.
    """
    catalog = context.catalog
    for mention, judgement, absent_skill in broken_paths(skill, catalog):
        if absent_skill:
            continue
        ref, sighting = mention.ref, mention.sighting
        found = _whereabouts(sighting, skill, catalog) if sighting else ""
        if not judgement.hard:
            message = f"`{ref.text}` does not exist, though {judgement.reason}.{found}"
            yield Finding(ref.document.path, ref.span, message, severity="info")
            continue
        message = f"`{ref.text}` does not exist, and {judgement.reason}.{found}"
        advice = (
            "Correct the path." if sighting else f"Add the file or remove the reference.{_similar(ref, skill, catalog)}"
        )
        if sighting and sighting.kind == "other_skill":
            advice = "Point at that copy, or bundle the file here."
        yield Finding(
            ref.document.path,
            ref.span,
            message,
            advice,
            sighting and _fix(ref, sighting, skill, catalog),
        )


def _whereabouts(sighting: Sighting, skill: Subject, catalog: Catalog) -> str:
    if sighting.kind == "other_skill":
        owners = sorted({owner.id for path in sighting.paths[:3] if (owner := catalog.owner(path))})
        more = ", among others" * (len(sighting.paths) > 3)
        return f" It exists in the sibling skill{'s' * (len(owners) > 1)} {code_series(owners)}{more}."
    paths = code_series((relative(path, skill.folder) for path in sighting.paths), most=3)
    return f" It differs in letter case from {paths}." if sighting.kind == "case" else f" It exists as {paths}."


def _similar(ref: Ref, skill: Subject, catalog: Catalog) -> str:
    folder, path = home_folder(ref, skill, catalog)
    holder = catalog.tree.real(parent(f"{folder}/{path}")) if folder else None
    names = catalog.tree.listing(holder) if holder and inside(holder, skill.real) else {}
    return did_you_mean(basename(path), names, cutoff=85) if len(names) < 500 else ""


def _fix(ref: Ref, sighting: Sighting, skill: Subject, catalog: Catalog) -> Fix | None:
    edit = aim_at(ref, sighting.paths[0], skill, catalog) if len(sighting.paths) == 1 else None
    return edit and Fix(f"Change it to `{edit.text}`", (edit,), sighting.certain)
