import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Skill, rule
from skilllint.model.operations import Chmod
from skilllint.model.paths import basename
from skilllint.references import cues
from skilllint.references.mention import SHELLS, Mention
from skilllint.references.paths import Use, markdown_uses


@rule("error", fixable=True)
def not_executable(skill: Skill, context: Context) -> Iterator[Finding]:
    """A command runs a script directly, and the script lacks its executable bit.

    The shell answers "Permission denied".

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
    for use in markdown_uses(skill, context.catalog):
        path = use.target
        if not path or use.reference.form != "path" or not _may_be_script(path) or not _starts_command(use):
            continue
        if tree.kind(path) != "file" or (mode := tree.mode(path)) & 0o100:
            continue
        mention = Mention(use.document, use.reference, skill, context.catalog)
        if _is_command(mention, use) and "chmod" not in use.document.text + skill.document.text:
            step = Chmod(tree.destination(path), mode, mode | (mode & 0o444) >> 2)
            fix = Fix("Make it executable", safe=skill.read(path).text.startswith("#!"), operations=(step,))
            message = f"`{basename(path)}` is run directly, but it is not executable."
            advice = "Run `chmod +x` on it, or name its interpreter."
            yield Finding(use.document.path, use.reference.span, message, advice, fix)


def _may_be_script(path: str) -> bool:
    return path.endswith((".sh", ".py", ".bash", ".js", ".mjs", ".rb")) or "." not in basename(path)


def _starts_command(use: Use) -> bool:
    start = use.reference.start
    before = use.document.text[max(start - 24, 0) : start].rstrip('"')
    return before.endswith("`") or before.rstrip(" ").endswith(("\n", "&&", "$", ";"))


def _is_command(mention: Mention, use: Use) -> bool:
    """In prose, "run `scripts/x.py`" leaves the interpreter to the agent, and "run `./x.py`" does not."""
    before = mention.line_before.rstrip('"')
    if not before.endswith("`"):
        is_continued = use.document.text[max(mention.start - 40, 0) : mention.start].rstrip().endswith("\\")
        return (
            mention.block.is_code
            and mention.block.language in (*SHELLS, "")
            and not is_continued
            and (mention.in_shell or use.path.startswith("./"))
        )
    is_explicit = use.path.startswith("./") or use.base != "relative"
    has_arguments = re.match(r"\"? [-\w<\"$]", mention.line_after)
    return before.endswith("!`") or (is_explicit and bool(has_arguments or cues.RUN.closing(mention.before, 1)))
