import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Fix, Skill, rule
from skilllint.model.operations import Chmod
from skilllint.model.paths import basename
from skilllint.references.mention import Mention
from skilllint.references.paths import markdown_uses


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
        if (
            not path
            or use.reference.form != "path"
            or (not path.endswith((".sh", ".py", ".bash", ".js", ".mjs", ".rb"))
            and "." in path[-6:])
        ):
            continue
        text, (start, end) = use.document.text, use.reference.span
        before = text[max(start - 24, 0) : start].rstrip('"')
        if (
            not before.rstrip(" ").endswith(("\n", "`", "&&", "$", ";"))
            or before.endswith("` ")
            or tree.kind(path) != "file"
            or (mode := tree.mode(path)) & 0o100
        ):
            continue
        if before.endswith("`"):
            has_arguments = re.match(r"\"? [-\w<\"$]", text[end : end + 3])
            is_command = has_arguments or re.search(r"(?i)(\b(run|execute):? |!)`$", before)
        else:
            is_command = (
                not before.rstrip().endswith("\\")
                and Mention(use.document, use.reference, skill, context.catalog).in_shell
            )
        if is_command and "chmod" not in text and "chmod" not in skill.document.text:
            step = Chmod(tree.destination(path), mode, mode | (mode & 0o444) >> 2)
            fix = Fix("Make it executable", safe=skill.read(path).text.startswith("#!"), operations=(step,))
            message = f"`{basename(path)}` is run directly, but it is not executable."
            yield Finding(
                use.document.path,
                use.reference.span,
                message,
                "Run `chmod +x` on it, or name its interpreter.",
                fix,
            )
