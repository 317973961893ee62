from collections.abc import Iterator

from skilllint.api import Context, Finding, Skill, rule
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import judge
from skilllint.references.paths import markdown_uses
from skilllint.references.signals import FILE_SIGNALS


@rule("warning")
def ignored_file(skill: Skill, context: Context) -> Iterator[Finding]:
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
    uses = markdown_uses(skill, catalog) if skill.repository and not skill.installed else []
    if not uses or not catalog.ignored(skill.repository) or catalog.is_ignored(skill.entry, skill.repository):
        return
    for use in uses:
        if use.target and not use.pattern and catalog.is_ignored(use.target, skill.repository):
            mention = FileMention(use, skill, catalog)
            if (judgement := judge(mention, FILE_SIGNALS)) and judgement.hard:
                message = (
                    f"Git ignores `{use.reference.text}`, so it is missing from every clone, and {judgement.reason}."
                )
                yield Finding(
                    use.document.path,
                    use.reference.span,
                    message,
                    "Add it with `git add --force`, or mend .gitignore.",
                )
