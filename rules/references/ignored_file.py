from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.verdicts import is_needed


@rule("warning")
def ignored_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """The skill needs a file that git ignores and does not track.

    It works for its author, and the file is missing from every clone.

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
    catalog, repository = context.catalog, skill.place.repository
    if skill.place.installed or not catalog.ignored(repository) or catalog.is_ignored(skill.entry, repository):
        return
    for ref in context.project.path_refs(skill):
        is_ignored = ref.target and not ref.pattern and catalog.is_ignored(ref.target, repository)
        if is_ignored and is_needed(FileMention(ref, skill, catalog)):
            message = f"Git ignores `{ref.text}`, so it is missing from every clone."
            yield Finding(ref.document.path, ref.span, message, "Add it with `git add --force`, or mend .gitignore.")
