from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.prose import FILE_SIGNALS, FileMention, judge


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
    catalog = context.catalog
    refs = context.project.path_refs(skill) if skill.place.repository and not skill.place.installed else []
    if (
        not refs
        or not catalog.ignored(skill.place.repository)
        or catalog.is_ignored(skill.entry, skill.place.repository)
    ):
        return
    for ref in refs:
        if ref.target and not ref.pattern and catalog.is_ignored(ref.target, skill.place.repository):
            mention = FileMention(ref, skill, catalog)
            if (judgement := judge(mention, FILE_SIGNALS)) and judgement.hard:
                message = f"Git ignores `{ref.text}`, so it is missing from every clone, and {judgement.reason}."
                yield Finding(
                    ref.document.path,
                    ref.span,
                    message,
                    "Add it with `git add --force`, or mend .gitignore.",
                )
