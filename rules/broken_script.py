import os
import re
from collections.abc import Iterator

from skilllint.api import Chmod, Context, Finding, Fix, Subject, rule
from skilllint.api.components import Harm, Launch, Script, launches, standing
from skilllint.api.paths import basename, inside, parent, relative
from skilllint.api.text import did_you_mean
from skilllint.rules._components import WITH_HOOKS, for_targets, harmed, rewrite

_INSTALLED_LATER = r"(^|/)(node_modules|\.?venv)/"
_BUILT = r"(^|/)(dist|build|out|target|bin)/"


@rule("error", fixable=True, on=(*WITH_HOOKS, "servers"))
@for_targets
def broken_script(subject: Subject, context: Context) -> Iterator[Finding]:
    """The script of a hook or an MCP server cannot be started.

    It is missing, ignored by git, outside the plugin, not executable, or has a CRLF shebang. A relative
    path starts from wherever the user's session is, never from the plugin or the skill. A guard that
    fails to start lets the tool call go ahead.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["./ledger.js"]}}}
        ==> /ledger.js <==

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/ledger.js"]}}}
        ==> /ledger.js <==
    """
    for launch in launches(subject, context.catalog):
        for script in launch.scripts:
            if script.runs and (finding := _judged(script, launch, subject, context)):
                yield finding


def _judged(script: Script, launch: Launch, subject: Subject, context: Context) -> Finding | None:
    ref, tree = script.ref, subject.tree
    harm = Harm("fails to start the server" if launch.is_server else "fails to run the hook")
    in_plugin = subject.kind == "manifest" or standing(subject, context.catalog).home == "plugin"

    def found(problem: str, advice: str, fix: Fix | None = None, harm: Harm = harm) -> Finding:
        return harmed(subject.entry, ref.span, f"`{ref.text}` {problem}", harm, advice, fix)

    if ref.base == "relative" and ref.origin != launch.project:
        if not ref.target:  # it may be the user's own
            return found("is sought in the user's project", "", harm=Harm("fails where it is absent", "info"))
        root = launch.plugin or subject.folder
        path = f"${{CLAUDE_PLUGIN_ROOT}}/{relative(ref.target, root)}"
        return found("is sought in the user's current folder", f"Write `{path}`.", _anchored(script, launch, path))
    aimed = os.path.normpath(f"{ref.origin}/{ref.path}")
    if in_plugin and ref.base == "plugin" and not inside(aimed, ref.origin):
        return found("is outside the plugin, so no installed copy has it", "Move it inside, or link to it from there.")
    if not ref.target:
        if _is_optional(script, launch) or re.search(_INSTALLED_LATER, ref.path):
            return None
        if not in_plugin and re.search(_BUILT, ref.path):
            harm = harm._replace(severity="info")
        elif _event(launch) == "PreToolUse" and re.fullmatch(r"sh|python[\d.]*", script.interpreter):
            harm = Harm(f"takes the exit code of `{script.interpreter}` for a veto, and blocks the tool call")
        hint = " `cwd` is ignored." if launch.spot.value.get("cwd") else ""
        hint += did_you_mean(basename(aimed), tree.listing(parent(aimed)), cutoff=80)
        return found("does not exist", f"Add the file, or correct the path.{hint}", harm=harm)
    if tree.kind(aimed) != "file":
        return None
    if in_plugin and not subject.place.installed and context.catalog.is_ignored(aimed, subject.place.repository):
        if not re.search(_INSTALLED_LATER, ref.path):
            return found("is ignored by git, so no installed copy has it", "Commit it, or mend .gitignore.")
    elif not script.interpreter and (problem := _unstartable(aimed, launch, subject)):
        return found(*problem)
    may_have_moved = not launch.is_server and _event(launch) != "SessionStart"
    if ref.base == "relative" and may_have_moved and not _is_optional(script, launch):
        path = f"${{CLAUDE_PROJECT_DIR}}/{relative(aimed, ref.origin)}"
        harm = Harm("fails to run the hook once the session has left the project's top", "warning")
        return found("is sought in the current folder", f"Write `{path}`.", _anchored(script, launch, path), harm)
    return None


def _unstartable(path: str, launch: Launch, subject: Subject) -> tuple[str, str, Fix | None] | None:
    tree = subject.tree
    mode, first_line = tree.mode(path), subject.read(path).text.partition("\n")[0]
    if first_line.startswith("#!") and first_line.endswith("\r"):
        return (
            "has a CRLF line end after its `#!`",
            "Save it with LF line ends, and set `eol=lf` in .gitattributes.",
            None,
        )
    if mode & 0o100 or "chmod" in launch.spot.text("command") or path.endswith((".cmd", ".bat", ".exe", ".ps1")):
        return None
    step = Chmod(tree.destination(path), mode, mode | (mode & 0o444) >> 2)
    fix = Fix("Make it executable", safe=first_line.startswith("#!"), operations=(step,))
    return "is run directly, but it is not executable", "Run `chmod +x` on it, or name its interpreter.", fix


def _is_optional(script: Script, launch: Launch) -> bool:
    """The command tests for some file first, or has something else to do if this one fails."""
    is_tested = any(arguments[0].text in ("test", "[", "[[") for arguments in launch.commands)
    return is_tested or (launch.in_shell and "||" in script.argument.value.text[script.argument.word.span.end :])


def _event(launch: Launch) -> str:
    return launch.spot.holder.key if launch.spot.holder else ""


def _anchored(script: Script, launch: Launch, path: str) -> Fix | None:
    """Never safe: the author may mean the user's own file of that name."""
    is_bare = launch.in_shell and script.argument.word.source == script.argument.text
    if launch.in_shell and "'" in script.argument.word.source:
        return None
    return rewrite(
        launch.document, script.argument.value, script.ref.span, f'"{path}"' if is_bare else path, safe=False
    )
