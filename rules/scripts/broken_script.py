import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.fixers.guesses import guesses_for
from skilllint.fixers.text import replace_in_string
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename, parent, relative
from skilllint.model.regex import regex
from skilllint.model.spelling import asking_about, nearest
from skilllint.rules._host_findings import for_targets
from skilllint.rules._started import failure_to_start, is_in_a_plugin, is_unanchored, shipped_scripts, started_scripts
from skilllint.scripts.launches import Launch, LaunchedScript

_BUILT = regex(r"(^|/)(dist|build|out|target|bin)/")
_MAY_BE_ABSENT = Harm("fails wherever the file is absent", "info")


@rule("error", fixable=True, on=WITH_SCRIPTS)
@for_targets
def broken_script(subject: Subject, context: Context) -> Iterator[Finding]:
    """The script of a hook or an MCP server cannot be found.

    Either it does not exist, or its path is relative. A relative path starts from the current folder of the user's
    session, and never from the plugin or the skill. When a hook that guards a tool fails to start, the tool call goes
    ahead. A missing build output is an info if the project may build it first, and so is a server that the plugin's
    SessionStart hook may build. A path from `~` or `/` is followed only in the user's own setup, as `doctor` checks it.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["./ledger.js"]}}}
        ==> /ledger.js <==

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/ledger.js"]}}}
        ==> /ledger.js <==
    """
    for launch, script in started_scripts(subject, context.catalog):
        if is_unanchored(launch, script):
            yield _relative_in_a_plugin(script, launch, subject)
    for launch, script in shipped_scripts(subject, context.catalog):
        ref = script.ref
        if _is_optional(script, launch):
            continue
        if not ref.target:
            yield _missing(script, launch, subject, is_in_a_plugin(subject, context.catalog))
        elif ref.base == "relative" and not launch.is_server and launch.event != "SessionStart":
            harm = Harm("fails to run the hook once the session has moved to another folder", "warning")
            yield _needs_a_variable(script, launch, "CLAUDE_PROJECT_DIR", relative(ref.target, ref.origin), harm)


def _relative_in_a_plugin(script: LaunchedScript, launch: Launch, subject: Subject) -> Finding:
    if not script.ref.target:  # it may be the user's own
        return failure_to_start(launch, script, "is looked for in the user's project", "", harm=_MAY_BE_ABSENT)
    path = relative(script.ref.target, launch.plugin or subject.folder)
    return _needs_a_variable(script, launch, "CLAUDE_PLUGIN_ROOT", path)


def _missing(script: LaunchedScript, launch: Launch, subject: Subject, in_plugin: bool) -> Finding:
    """A project may build it first, and settings that lie deep in a repository may be a pattern for other projects."""
    ref, harm = script.ref, None
    is_pattern = subject.place.repository not in (None, launch.project)
    may_be_built = _BUILT.search(ref.path) and (not in_plugin or _is_set_up_by_a_hook(launch, subject))
    if ref.base != "absolute" and (may_be_built or (is_pattern and not in_plugin)):
        harm = _MAY_BE_ABSENT
    elif launch.event == "PreToolUse" and re.fullmatch(r"sh|python[\d.]*", script.interpreter):
        harm = Harm(f"reads the exit code of `{script.interpreter}` as a refusal, and blocks the tool call")
    hint = " `cwd` is ignored." if launch.definition.value.get("cwd") else ""
    alike = nearest(basename(ref.aimed), subject.tree.listing(parent(ref.aimed)), cutoff=80)
    advice = f"Add the file, or correct the path.{hint}{asking_about(alike)}"
    finding = failure_to_start(launch, script, "does not exist", advice, harm=harm)
    return finding._replace(guesses=guesses_for(ref, basename(ref.aimed), alike))


def _is_set_up_by_a_hook(launch: Launch, subject: Subject) -> bool:
    return launch.is_server and '"SessionStart"' in subject.read(f"{launch.plugin}/hooks/hooks.json").text


def _needs_a_variable(
    script: LaunchedScript, launch: Launch, variable: str, below: str, harm: Harm | None = None
) -> Finding:
    """The fix is never safe: the author may mean the user's own file of that name."""
    (value, word, text), path, fix = script.argument, f"${{{variable}}}/{below}", None
    if not (launch.in_shell and "'" in word.source):
        written = f'"{path}"' if launch.in_shell and word.source == text else path
        fix = replace_in_string(launch.document, value, script.ref.span, written, safe=False)
    return failure_to_start(
        launch, script, "is looked for in the session's current folder", f"Write `{path}`.", fix, harm
    )


def _is_optional(script: LaunchedScript, launch: Launch) -> bool:
    """The command tests for some file first, or has something else to do if this one fails."""
    is_tested = any(arguments[0].text in ("test", "[", "[[") for arguments in launch.commands)
    return is_tested or (launch.in_shell and "||" in script.argument.value.text[script.argument.word.span.end :])
