from collections.abc import Collection, Iterator

from skilllint.api import Catalog, Context, Edit, Finding, Fix, Ref, Subject, derived, rule
from skilllint.api.hosts import ENTRY_FILE
from skilllint.api.prose import Judgement, broken_names, broken_paths, is_declared_known, is_known
from skilllint.api.text import code_series, similar, typo_of
from skilllint.fixers.paths import rename_segment


@rule("warning", fixable=True, on=("skill", "composed"))
def missing_skill_ref(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path, a spawn, an include or the body names a skill that is not in the collection.

    The step that needs it is skipped or made up. Agents, commands, plugins and the hosts' own skills
    all count as known. List skills that are installed from elsewhere under `known-skills`.

    Before:

        ==> report/SKILL.md <==
        Use the `sales-chart` skill for the figures.
        ==> sales-charts/SKILL.md <==
        Draw the chart.

    After:

        ==> report/SKILL.md <==
        Use the `sales-charts` skill for the figures.
        ==> sales-charts/SKILL.md <==
        Draw the chart.
    """
    catalog = context.catalog
    for ref in context.project.declared_refs(skill):
        if ref.kind == "include":
            from skilllint.api.composed import includable

            known = includable(skill, catalog)
            if ref.text not in known and not is_declared_known(ref.text, catalog):
                yield _declared(ref, known, catalog)
        elif ref.kind in ("spawn", "preload") and not is_known(ref.text, skill, catalog):
            yield _declared(ref, catalog.ids, catalog)
    if skill.kind == "composed":
        return
    for path, judgement, name in broken_paths(skill, catalog):
        if name:
            finding = _finding(path.ref, name, judgement, catalog)
            yield _rerouted(finding, path.ref, name, skill, catalog) if judgement.hard else finding
    for mention, judgement in broken_names(skill, catalog):
        finding = _finding(mention.ref, mention.name, judgement, catalog)
        meant = typo_of(mention.name, {each.id for each in _alike(catalog, mention.name)}) if judgement.hard else None
        yield finding._replace(fix=_fix(mention.ref, meant or "", safe=False))


def _rerouted(finding: Finding, ref: Ref, name: str, skill: Subject, catalog: Catalog) -> Finding:
    """Point out the one skill that has the path's file: this one, or one with a similar name."""
    finding = finding._replace(severity="error")
    rest = ref.path.partition(name)[2].strip("/")
    candidates = [*_alike(catalog, name), *([] if rest == ENTRY_FILE else [skill])]
    fitting = {each.id for each in candidates if rest and catalog.tree.exists(f"{each.folder}/{rest}")}
    if len(fitting) != 1 or not (edit := rename_segment(ref, name, fitting.pop())):
        return finding
    where = "this skill" if edit.text == skill.id else f"the skill `{edit.text}`"
    fix = Fix(f"Change it to `{edit.text}`", (edit,))
    return finding._replace(message=f"{finding.message} `{rest}` exists in {where}.", fix=fix)


def _finding(ref: Ref, name: str, judgement: Judgement, catalog: Catalog) -> Finding:
    message = f"There is no skill named `{name}`, {'and' if judgement.hard else 'though'} {judgement.reason}."
    if not judgement.hard:
        return Finding(ref.document.path, ref.span, message, severity="info")
    alike = sorted({skill.id for skill in _alike(catalog, name)})
    guess = f"Did you mean {code_series(alike, 'or')}? " if alike else ""
    return Finding(
        ref.document.path,
        ref.span,
        message,
        f"{guess}If it is installed from elsewhere, add it to `known-skills`.",
    )


def _declared(ref: Ref, known: Collection[str], catalog: Catalog) -> Finding:
    """A spawn with one match is mended safely. An include is not: the wrong one would grant tools."""
    name = ref.text
    longer = [each for each in known if each.startswith(f"{name}-") or each.endswith(f"-{name}")]
    matches = {*longer, typo_of(name, known) or ""} - {""}
    fix = _fix(ref, matches.pop(), ref.kind == "spawn") if len(matches) == 1 else None
    finding = _finding(ref, name, Judgement(True, f"this one {ref.kind}s it"), catalog)
    return finding._replace(fix=fix, severity="error")


@derived
def _alike(catalog: Catalog, name: str) -> list[Subject]:
    return [
        skill for known in similar(name.rpartition(":")[2], catalog.ids, cutoff=75) for skill in catalog.named(known)
    ]


def _fix(ref: Ref, name: str, safe: bool) -> Fix | None:
    return Fix(f"Change it to `{name}`", (Edit(ref.document.path, ref.span, name),), safe) if name else None
