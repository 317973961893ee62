import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Ref, Subject, derived, rule
from skilllint.api.paths import basename
from skilllint.api.prose import SHELLS, Mention, cues
from skilllint.fixers.modes import make_executable


@rule("error", fixable=True, on=("skill", "command", "agent"))
def not_executable(skill: Subject, context: Context) -> Iterator[Finding]:
    """A command runs a script directly, and the script lacks its executable bit.

    The shell answers "Permission denied". The fix is safe if the script starts with `#!`, which says
    that it is made to be run so.

    Before:

        ==> report/SKILL.md <==
        Run `./total.sh`.
        ==> report/total.sh <==
        #!/bin/sh

    After:

        ==> report/SKILL.md <==
        Run `./total.sh`.
        ==> report/total.sh (executable) <==
        #!/bin/sh
    """
    tree = skill.tree
    for ref in context.project.path_refs(skill):
        path = ref.target
        if not path or ref.kind != "path" or not _may_be_script(path) or not _starts_command(ref):
            continue
        if tree.kind(path) != "file" or tree.mode(path) & 0o100:
            continue
        mention = Mention(ref, skill, context.catalog)
        if _is_command(mention, ref) and not any(map(_speaks_of_chmod, (ref.document, skill.document))):
            message = f"`{basename(path)}` is run directly, but it is not executable."
            advice = "Run `chmod +x` on it, or name its interpreter."
            yield Finding(ref.document.path, ref.span, message, advice, make_executable(path, skill))


@derived
def _speaks_of_chmod(document: Document) -> bool:
    return "chmod" in document.text


def _may_be_script(path: str) -> bool:
    return path.endswith((".sh", ".py", ".bash", ".js", ".mjs", ".rb")) or "." not in basename(path)


def _starts_command(ref: Ref) -> bool:
    start = ref.span.start
    before = ref.document.text[max(start - 24, 0) : start].rstrip('"')
    return before.endswith("`") or before.rstrip(" ").endswith(("\n", "&&", "$", ";"))


def _is_command(mention: Mention, ref: Ref) -> bool:
    """In prose, "run `scripts/x.py`" leaves the interpreter to the agent, and "run `./x.py`" does not."""
    before = mention.line_before.rstrip('"')
    if not before.endswith("`"):
        is_continued = ref.document.text[max(mention.start - 40, 0) : mention.start].rstrip().endswith("\\")
        return (
            mention.block.is_code
            and mention.block.language in (*SHELLS, "")
            and not is_continued
            and (mention.in_shell or ref.path.startswith("./"))
        )
    is_explicit = ref.path.startswith("./") or ref.base != "relative"
    has_arguments = re.match(r"\"? [-\w<\"$]", mention.line_after)
    return before.endswith("!`") or (is_explicit and bool(has_arguments or cues.RUN.closing(mention.before, 1)))
