from collections.abc import Collection, Iterator

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Skill, rule
from skilllint.catalog.skill import ENTRY_FILE
from skilllint.composed.collection import includable
from skilllint.documents.scan import Reference
from skilllint.fixers.paths import rename_segment
from skilllint.model.spelling import similar, typo_of
from skilllint.model.wording import code_series
from skilllint.references.breaks import broken_names, broken_paths
from skilllint.references.judgement import Judgement
from skilllint.references.names import declared_in, is_declared_known, is_known
from skilllint.references.paths import Use


@rule("warning", fixable=True, scopes=("skill", "composed"))
def missing_skill_ref(skill: Skill, context: Context) -> Iterator[Finding]:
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
    for reference in declared_in(skill):
        if reference.form == "include":
            known = includable(skill, catalog)
            if reference.text not in known and not is_declared_known(reference.text, catalog):
                yield _declared(skill.document, reference, known, catalog)
        elif not is_known(reference.text, skill, catalog):
            yield _declared(skill.document, reference, catalog.ids, catalog)
    if skill.form == "composed":
        return
    for path, judgement, name in broken_paths(skill, catalog):
        if name:
            finding = _finding(path.document, path.reference, name, judgement, catalog)
            yield _rerouted(finding, path.use, name, skill, catalog) if judgement.hard else finding
    for mention, judgement in broken_names(skill, catalog):
        finding = _finding(mention.document, mention.reference, mention.name, judgement, catalog)
        meant = typo_of(mention.name, {each.id for each in _alike(mention.name, catalog)}) if judgement.hard else None
        yield finding._replace(fix=_fix(mention.document, mention.reference, meant or "", safe=False))


def _rerouted(finding: Finding, use: Use, name: str, skill: Skill, catalog: Catalog) -> Finding:
    """Point out the one skill that has the path's file: this one, or one with a similar name."""
    finding = finding._replace(severity="error")
    rest = use.path.partition(name)[2].strip("/")
    candidates = [*_alike(name, catalog), *([] if rest == ENTRY_FILE else [skill])]
    fitting = {each.id for each in candidates if rest and catalog.tree.exists(f"{each.folder}/{rest}")}
    if len(fitting) != 1 or not (edit := rename_segment(use, name, fitting.pop())):
        return finding
    where = "this skill" if edit.text == skill.id else f"the skill `{edit.text}`"
    fix = Fix(f"Change it to `{edit.text}`", (edit,))
    return finding._replace(message=f"{finding.message} `{rest}` exists in {where}.", fix=fix)


def _finding(document: Document, reference: Reference, name: str, judgement: Judgement, catalog: Catalog) -> Finding:
    message = f"There is no skill named `{name}`, {'and' if judgement.hard else 'though'} {judgement.reason}."
    if not judgement.hard:
        return Finding(document.path, reference.span, message, severity="info")
    alike = sorted({skill.id for skill in _alike(name, catalog)})
    guess = f"Did you mean {code_series(alike, 'or')}? " if alike else ""
    return Finding(
        document.path,
        reference.span,
        message,
        f"{guess}If it is installed from elsewhere, add it to `known-skills`.",
    )


def _declared(document: Document, reference: Reference, known: Collection[str], catalog: Catalog) -> Finding:
    """A spawn with one match is mended safely. An include is not: the wrong one would grant tools."""
    name = reference.text
    longer = [each for each in known if each.startswith(f"{name}-") or each.endswith(f"-{name}")]
    matches = {*longer, typo_of(name, known) or ""} - {""}
    fix = _fix(document, reference, matches.pop(), reference.form == "spawn") if len(matches) == 1 else None
    finding = _finding(document, reference, name, Judgement(True, f"this one {reference.form}s it"), catalog)
    return finding._replace(fix=fix, severity="error")


def _alike(name: str, catalog: Catalog) -> list[Skill]:
    if (key := f"alike {name}") not in catalog.memo:
        catalog.memo[key] = similar(name.rpartition(":")[2], catalog.ids, cutoff=75)
    return [skill for known in catalog.memo[key] for skill in catalog.named(known)]


def _fix(document: Document, reference: Reference, name: str, safe: bool) -> Fix | None:
    return Fix(f"Change it to `{name}`", (Edit(document.path, reference.span, name),), safe) if name else None
