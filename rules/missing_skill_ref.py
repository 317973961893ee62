from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Skill, rule
from skilllint.documents.scan import Reference
from skilllint.fixers.paths import rename_segment
from skilllint.model.spelling import similar, typo_of
from skilllint.model.wording import code_series
from skilllint.references.breaks import broken_paths
from skilllint.references.judgement import Judgement, judge
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_known, named_in
from skilllint.references.signals import NAME_SIGNALS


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
    for mention, judgement, name in broken_paths(skill, catalog):
        if name:
            use = mention.use
            finding = _finding(use.document, use.reference, name, judgement, catalog)
            rest = use.path.partition(name)[2].strip("/")
            fitting = [
                s.id
                for s in (skill, *_alike(name, catalog))
                if rest and catalog.tree.exists(f"{s.folder}/{rest}")
            ]
            if fitting[:1] == [skill.id] and rest == "SKILL.md":
                del fitting[0]
            edit = (
                rename_segment(use, name, fitting[0]) if len(set(fitting)) == 1 and judgement.hard else None
            )
            fix = edit and Fix(f"Change it to `{edit.text}`", (edit,))
            yield finding._replace(fix=fix, severity=finding.severity or "error")
    for document, reference in named_in(skill):
        if reference.form in ("spawn", "include"):
            if not is_known(reference.text, skill, catalog):
                yield _declared(document, reference, catalog)
        elif verdict := judge(NameMention(document, reference, skill, catalog), NAME_SIGNALS):
            finding = _finding(document, reference, reference.text, verdict, catalog)
            name = (verdict.hard and typo_of(reference.text, catalog.ids)) or ""
            yield finding._replace(fix=_fix(document, reference, name, safe=False))


def _finding(
    document: Document, reference: Reference, name: str, judgement: Judgement, catalog: Catalog
) -> Finding:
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


def _declared(document: Document, reference: Reference, catalog: Catalog) -> Finding:
    name = reference.text
    judgement = Judgement(True, f"the skill {reference.form}s it")
    longer = [known for known in catalog.ids if known.startswith(f"{name}-") or known.endswith(f"-{name}")]
    matches = {*longer, typo_of(name, catalog.ids) or ""} - {""}
    fix = _fix(document, reference, matches.pop(), safe=True) if len(matches) == 1 else None
    return _finding(document, reference, name, judgement, catalog)._replace(fix=fix, severity="error")


def _alike(name: str, catalog: Catalog) -> list[Skill]:
    return [
        skill
        for known in similar(name.rpartition(":")[2], catalog.ids, cutoff=75)
        for skill in catalog.named(known)
    ]


def _fix(document: Document, reference: Reference, name: str, safe: bool) -> Fix | None:
    return Fix(f"Change it to `{name}`", (Edit(document.path, reference.span, name),), safe) if name else None
