import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Context, Finding, Fix, Subject, rule
from skilllint.catalog.components import classify
from skilllint.fixers.modes import make_executable
from skilllint.fixers.text import replace_in_string
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename, inside, parent, relative
from skilllint.model.spelling import did_you_mean
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.scripts.launches import Launch, LaunchedScript, launches

_INSTALLED_LATER = r"(^|/)(node_modules|\.?venv)/"
_BUILT = r"(^|/)(dist|build|out|target|bin)/"


class _Fault(NamedTuple):
    problem: str
    advice: str = ""
    fix: Fix | None = None
    harm: Harm | None = None  # where it is not simply that nothing starts


@rule("error", fixable=True, on=WITH_SCRIPTS)
@for_targets
def broken_script(subject: Subject, context: Context) -> Iterator[Finding]:
    """The script of a hook or an MCP server cannot be started.

    It is missing, ignored by git, outside the plugin, not executable, or has a CRLF shebang. A relative
    path starts from wherever the user's session is, never from the plugin or the skill. A guard that
    fails to start lets the tool call go ahead. A build's output is an info if a project may build it first, and so
    is a server that a plugin's SessionStart hook may build.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["./ledger.js"]}}}
        ==> /ledger.js <==

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/ledger.js"]}}}
        ==> /ledger.js <==
    """
    in_plugin = subject.kind == "manifest" or classify(subject, context.catalog).home == "plugin"
    for launch in launches(subject, context.catalog):
        for script in (script for script in launch.scripts if script.runs):
            if fault := _fault(script, launch, subject, in_plugin, context):
                usual = Harm("fails to start the server" if launch.is_server else "fails to run the hook")
                cause = f"`{script.ref.text}` {fault.problem}"
                yield host_finding(subject.entry, script.ref.span, cause, fault.harm or usual, fault.advice, fault.fix)


def _fault(
    script: LaunchedScript, launch: Launch, subject: Subject, in_plugin: bool, context: Context
) -> _Fault | None:
    ref = script.ref
    if ref.base == "relative" and ref.origin != launch.project:
        if not ref.target:  # it may be the user's own
            return _Fault("is sought in the user's project", harm=Harm("fails where it is absent", "info"))
        return _unanchored(script, launch, "CLAUDE_PLUGIN_ROOT", relative(ref.target, launch.plugin or subject.folder))
    if in_plugin and not inside(ref.aimed, ref.origin):
        return _Fault("is outside the plugin, so no installed copy has it", "Move it inside, or link to it from there.")
    if re.search(_INSTALLED_LATER, ref.path):
        return None
    if not ref.target:
        return None if _is_optional(script, launch) else _missing(script, launch, subject, in_plugin)
    if in_plugin and not subject.place.installed and context.catalog.is_ignored(ref.target, subject.place.repository):
        return _Fault("is ignored by git, so no installed copy has it", "Commit it, or mend .gitignore.")
    if not script.interpreter and (fault := _unstartable(ref.target, launch, subject)):
        return fault
    may_have_moved = not launch.is_server and launch.event != "SessionStart"
    if ref.base == "relative" and may_have_moved and not _is_optional(script, launch):
        harm = Harm("fails to run the hook once the session has left the project's top", "warning")
        return _unanchored(script, launch, "CLAUDE_PROJECT_DIR", relative(ref.target, ref.origin))._replace(harm=harm)
    return None


def _missing(script: LaunchedScript, launch: Launch, subject: Subject, in_plugin: bool) -> _Fault:
    """A project may build it first, and settings that lie deep in a repository may be a pattern for other projects."""
    ref, harm = script.ref, None
    is_pattern = subject.place.repository not in (None, launch.project)
    may_be_built = re.search(_BUILT, ref.path) and (not in_plugin or _is_set_up_by_a_hook(launch, subject))
    if may_be_built or (is_pattern and not in_plugin):
        harm = Harm("fails where it is absent", "info")
    elif launch.event == "PreToolUse" and re.fullmatch(r"sh|python[\d.]*", script.interpreter):
        harm = Harm(f"takes the exit code of `{script.interpreter}` for a veto, and blocks the tool call")
    hint = " `cwd` is ignored." if launch.spot.value.get("cwd") else ""
    hint += did_you_mean(basename(ref.aimed), subject.tree.listing(parent(ref.aimed)), cutoff=80)
    return _Fault("does not exist", f"Add the file, or correct the path.{hint}", harm=harm)


def _is_set_up_by_a_hook(launch: Launch, subject: Subject) -> bool:
    return launch.is_server and '"SessionStart"' in subject.read(f"{launch.plugin}/hooks/hooks.json").text


def _unstartable(path: str, launch: Launch, subject: Subject) -> _Fault | None:
    if subject.tree.kind(path) != "file" or path.endswith((".cmd", ".bat", ".exe", ".ps1")):
        return None
    if re.match(r"#![^\n]*\r\n", subject.read(path).text):
        return _Fault("has a CRLF after its `#!`", "Save it with LF line ends, and set `eol=lf` in .gitattributes.")
    if subject.tree.mode(path) & 0o100 or "chmod" in launch.spot.text("command"):
        return None
    advice = "Run `chmod +x` on it, or name its interpreter."
    return _Fault("is run directly, but it is not executable", advice, make_executable(path, subject))


def _unanchored(script: LaunchedScript, launch: Launch, variable: str, below: str) -> _Fault:
    """The fix is never safe: the author may mean the user's own file of that name."""
    (value, word, text), path, fix = script.argument, f"${{{variable}}}/{below}", None
    if not (launch.in_shell and "'" in word.source):
        written = f'"{path}"' if launch.in_shell and word.source == text else path
        fix = replace_in_string(launch.document, value, script.ref.span, written, safe=False)
    return _Fault("is sought in the session's current folder", f"Write `{path}`.", fix)


def _is_optional(script: LaunchedScript, launch: Launch) -> bool:
    """The command tests for some file first, or has something else to do if this one fails."""
    is_tested = any(arguments[0].text in ("test", "[", "[[") for arguments in launch.commands)
    return is_tested or (launch.in_shell and "||" in script.argument.value.text[script.argument.word.span.end :])
