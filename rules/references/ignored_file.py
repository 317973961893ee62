from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, rule
from skilllint.catalog.subject import DEPENDENCY_FOLDERS
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename, lineage
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.verdicts import is_needed
from skilllint.references.scripts_run import scripts_run
from skilllint.rules._host_findings import for_targets
from skilllint.rules._required_imports import may_be_ignored_on_purpose
from skilllint.rules._started import failure_to_start, is_in_a_plugin, shipped_scripts
from skilllint.scripts.imports import imports_in, is_unconditional

_ADVICE = "Add it with `git add --force`, or correct .gitignore."


@rule("warning", on=WITH_SCRIPTS, took_over_from=("broken_script", "missing_module"))
def ignored_file(subject: Subject, context: Context) -> Iterator[Finding]:
    """A skill, a script or a plugin needs a file that git ignores and does not track.

    It works for its author, and the file is missing from every clone. It is an error if a script imports the file, or
    if a plugin's hook or server starts it. When SKILL.md itself is ignored, `ignored_skill` reports that.

    An import is only a doubt if what git ignores is named like a build's output or a user's own settings, as `dist/`
    and `local_config.py` are.

    Before:

        ==> /.gitignore <==
        *.csv
        ==> report/SKILL.md <==
        Read `assets/regions.csv` first.
        ==> report/assets/regions.csv <==
        North

    After:

        ==> /.gitignore <==
        /*.csv
        ==> report/SKILL.md <==
        Read `assets/regions.csv` first.
        ==> report/assets/regions.csv <==
        North
    """
    if subject.place.installed or not context.catalog.ignored(subject.place.repository):
        return
    yield from _named_in_pages(subject, context)
    yield from _imported_by_scripts(subject, context.catalog)
    yield from _started_by_a_plugin(subject, context)


def _named_in_pages(skill: Subject, context: Context) -> Iterator[Finding]:
    catalog = context.catalog
    if skill.kind != "skill" or _is_ignored(skill.entry, skill, catalog):
        return
    for ref in context.project.path_refs(skill):
        if not ref.pattern and _is_ignored(ref.target, skill, catalog) and is_needed(FileMention(ref, skill, catalog)):
            message = f"Git ignores `{ref.text}`, so it is missing from every clone."
            yield Finding(ref.document.path, ref.span, message, _ADVICE)


def _imported_by_scripts(subject: Subject, catalog: Catalog) -> Iterator[Finding]:
    for script in scripts_run(subject, catalog):
        path = script.document.path
        for ref in imports_in(subject, script.document):
            name = _ignored_name(ref.target, subject, catalog)
            if (
                not name
                or name in DEPENDENCY_FOLDERS
                or _is_ignored(path, subject, catalog)
                or not is_unconditional(ref)
            ):
                continue
            cause = f"`{basename(path)}` needs `{ref.text}`, which git ignores"
            if may_be_ignored_on_purpose(name):
                message = f"{cause}, so it fails in a clone unless something makes that first."
                yield Finding(path, ref.span, message, _ADVICE, doubt=ref.text, doubt_title="Modules that git ignores")
            else:
                yield Finding(path, ref.span, f"{cause}, so it fails in every clone.", _ADVICE, severity="error")


def _ignored_name(path: str | None, subject: Subject, catalog: Catalog) -> str | None:
    """The name of the file, or of the folder around it, that git ignores."""
    ignored = catalog.ignored(subject.place.repository)
    return next((basename(each) for each in lineage(path) if each in ignored), None) if path else None


@for_targets
def _started_by_a_plugin(subject: Subject, context: Context) -> Iterator[Finding]:
    for launch, script in shipped_scripts(subject, context.catalog):
        if is_in_a_plugin(subject, context.catalog) and _is_ignored(script.ref.target, subject, context.catalog):
            yield failure_to_start(launch, script, "is ignored by git, so no installed copy has it", _ADVICE)


def _is_ignored(path: str | None, subject: Subject, catalog: Catalog) -> bool:
    return path is not None and catalog.is_ignored(path, subject.place.repository)
