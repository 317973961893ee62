import json
import re
from collections.abc import Iterator
from itertools import pairwise

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.components import classify
from skilllint.fixers.text import replace_text
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import WITH_HOOKS
from skilllint.hosts.plugins import is_language_server
from skilllint.model.paths import basename, normal
from skilllint.model.regex import regex
from skilllint.parse.interpreters import SHELLS
from skilllint.parse.ref import span_in
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.scripts.launches import FOLDER_OPTIONS, ROOT_VARIABLE, Launch, launches

_NO_SERVER = Harm("fails to start the server")
_STARTS_ELSEWHERE = Harm("starts the server in the user's folder, and not in the plugin", "warning")
_VARIABLE = regex(r"\$(?:\{(\w+)\}|(\w+))")
_WITH_ARGUMENTS = regex(r"(\S*/bin/)?[^\s/\\]+ +\S|\S+ +[-$.]")  # unlike a path with a space in it
_RUNS_A_PROJECT = regex(r"npm|pnpm|yarn|bun|uv|poetry|cargo|python[\d.]*")
_PLUGIN_SIGNS = {"skills", "commands", "agents", "hooks"}


@rule("error", fixable=True, on=(*WITH_HOOKS, "servers"))
@for_targets
def broken_command(subject: Subject, context: Context) -> Iterator[Finding]:
    """The command of a hook or an MCP server relies on something that it is not given.

    A hook gets its input as JSON on standard input, and has no `$TOOL_INPUT` or `${CLAUDE_SKILL_DIR}`.
    `${CLAUDE_PLUGIN_ROOT}` is for plugins. A server is started with no shell and no `cwd`: its
    arguments go in `args`, unquoted, its variables need braces, and `~` is not expanded. A relative path among its
    arguments starts in the user's folder, so it does not lead to a plugin's own files.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "$CLAUDE_PLUGIN_ROOT/ledger"}}}

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "mcpServers": {"ledger": {"command": "${CLAUDE_PLUGIN_ROOT}/ledger"}}}
    """
    for launch in launches(subject, context.catalog):
        yield from _server(launch, subject, context) if launch.is_server else _hook(launch, subject)


def _hook(launch: Launch, subject: Subject) -> Iterator[Finding]:
    from skilllint.hosts.formats.hooks import UNSET_VARIABLES

    for value in dict.fromkeys(argument.value for arguments in launch.commands for argument in arguments):
        for name, found in {match[1] or match[2]: match for match in _VARIABLE.finditer(value.text)}.items():
            if re.search(rf"\b{name}(=|:-)|read (-r )?{name}", value.text):
                continue
            if name == "CLAUDE_SKILL_DIR":
                advice = "Give the path from `${CLAUDE_PLUGIN_ROOT}`, which in a project's skill is its folder."
            elif re.fullmatch(UNSET_VARIABLES, name):
                advice = "Read the event as JSON from standard input, for example with `jq -r .tool_input.file_path`."
            elif name == "CLAUDE_PLUGIN_ROOT" and not launch.plugin and subject.kind != "skill" and launch.project:
                advice = "Outside a plugin, give the path from `$CLAUDE_PROJECT_DIR`."
            else:
                continue
            span = span_in(launch.document, value, *found.span()) or value.span
            yield host_finding(subject.entry, span, f"The hook uses `{found[0]}`", Harm("does not set it here"), advice)


def _server(launch: Launch, subject: Subject, context: Context) -> Iterator[Finding]:
    program, *arguments = launch.commands[0]
    # A language server's format allows no space there, so `invalid_field` reports it.
    if _WITH_ARGUMENTS.match(program.text) and not is_language_server(launch.definition.value):
        cause, advice = (
            "`command` contains arguments as well as the program",
            "Keep the program there, and move the rest to `args`.",
        )
        yield host_finding(subject.entry, program.value.span, cause, _NO_SERVER, advice)
    elif program.text.startswith("~/") and not is_language_server(launch.definition.value):
        cause = "`command` starts with `~`, which only a shell expands"
        yield host_finding(subject.entry, program.value.span, cause, _NO_SERVER, "Write `${HOME}` in its place.")
    has_shell = basename(program.text) in (*SHELLS, "cmd")
    if not (has_shell and any(each.text in ("-c", "-lc", "/c") for each in arguments)):
        yield from _server_variables(launch, subject, context)
        yield from _relative_arguments(launch, subject)
    if (folder := launch.definition.value.get("cwd")) and (launch.plugin or folder.text.strip("./")):
        is_anchored = launch.scripts or any(re.search(r"\$|^/|^--dir", each.text) for each in arguments)
        if _RUNS_A_PROJECT.fullmatch(program.text) and not is_anchored:
            cause, harm = "The server relies on `cwd`", Harm("ignores it, and starts the server in the user's folder")
            yield host_finding(subject.entry, folder.span, cause, harm, "Give the program its folder as an argument.")


def _relative_arguments(launch: Launch, subject: Subject) -> Iterator[Finding]:
    """`broken_script` reports the script itself. A language server starts in its `workspaceFolder`."""
    if not launch.plugin or launch.definition.text("workspaceFolder"):
        return
    scripts = {script.argument for script in launch.scripts}
    for previous, argument in pairwise(launch.commands[0]):
        text = argument.text
        option, _, path = text.partition("=") if text.startswith("-") else (previous.text, "", text)
        if not path or path.startswith("/") or argument in scripts:
            continue
        span = span_in(launch.document, argument.value, len(text) - len(path), len(text))
        if span and _means_the_plugins_own(normal(path), option, launch, subject):
            anchored = normal(f"${{CLAUDE_PLUGIN_ROOT}}/{path}")
            fix = replace_text(launch.document, span, json.dumps(anchored, ensure_ascii=False)[1:-1])
            cause = f"`{path}` is in the plugin, but is given as a relative path"
            yield host_finding(subject.entry, span, cause, _STARTS_ELSEWHERE, f"Write `{anchored}`.", fix)


def _means_the_plugins_own(path: str, option: str, launch: Launch, subject: Subject) -> bool:
    """Any project may have a folder of that name, or such a file at its top or in a dot folder."""

    def kind_of(name: str) -> str | None:
        return subject.tree.kind(normal(f"{launch.plugin}/{name}"))

    program, *arguments = (each.text for each in launch.commands[0])
    if path.startswith(".."):
        return False
    if option in FOLDER_OPTIONS and _RUNS_A_PROJECT.fullmatch(program):
        return kind_of(path) == "folder" and (path != "." or "file" in map(kind_of, arguments))
    has_moved = any(each.partition("=")[0] in FOLDER_OPTIONS for each in arguments)
    return not has_moved and not path.startswith(".") and "/" in path and kind_of(path) == "file"


def _server_variables(launch: Launch, subject: Subject, context: Context) -> Iterator[Finding]:
    beside = subject.tree.listing(classify(subject, context.catalog).folder)
    in_plugin = launch.plugin or subject.kind == "manifest"
    for value in (argument.value for argument in launch.commands[0]):
        if not (found := re.search(rf"{ROOT_VARIABLE}|\$\{{workspace(Folder|Root)\}}", value.text)):
            continue
        span, fix, written = span_in(launch.document, value, *found.span()) or value.span, None, found[0]
        may_be_plugin = "PLUGIN" in written and not _PLUGIN_SIGNS.isdisjoint(beside)  # which needs no manifest
        if "workspace" in written or not (":-" in written or in_plugin or may_be_plugin):
            cause, advice = f"`{written}` is not filled in here", "Give the path from the project's folder."
        elif "{" not in written:
            cause, advice = f"`{written}` has no braces, so it is not filled in", f"Write `${{{written[1:]}}}`."
            fix = replace_text(launch.document, span, f"${{{written[1:]}}}", safe=True) if span != value.span else None
        elif value.text[0] in "\"'":
            cause, advice = "No shell is run, so the quotes become part of the path", "Remove them."
        else:
            continue
        is_a_leftover = "PLUGIN" in written and not in_plugin and not beside.keys() & {".git", ".claude"}
        harm = _NO_SERVER._replace(severity="warning") if is_a_leftover else _NO_SERVER  # no host may ever start there
        yield host_finding(subject.entry, span, cause, harm, advice, fix)
