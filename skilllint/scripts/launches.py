"""What hooks and MCP servers start, and the files that their commands name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.components import classify, values_with_role
from skilllint.catalog.subject import Subject
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.hosts.known import CLAUDE
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, is_absolute, normal, parent
from skilllint.model.regex import regex
from skilllint.parse.document import Document
from skilllint.parse.interpreters import SHELLS, is_interpreter
from skilllint.parse.ref import Base, Ref, declared_path, span_in
from skilllint.parse.shell import MAX_COMMAND_CHARS, Word, commands_in
from skilllint.parse.yaml_tree import Value

RUNNABLE_SUFFIXES = tuple(".sh .bash .zsh .py .js .mjs .cjs .ts .mts .cts .tsx .jsx .rb .pl .php".split())
ROOT_VARIABLE = r"\$(?:\{CLAUDE_(PLUGIN_ROOT|PROJECT_DIR)(?::-[^}]*)?\}|CLAUDE_(PLUGIN_ROOT|PROJECT_DIR)\b)"
_WRAPPER = regex(r"(?:.*[_-])?(?:run|runner|launcher|wrapper)[._-].*")
_CODE_OPTIONS = ("-c", "-e", "-m", "-lc", "--eval")
FOLDER_OPTIONS = ("--directory", "--project", "--cwd", "--prefix", "-C")


class Argument(NamedTuple):
    """A word of a command, and the value in which it stands."""

    value: Value
    word: Word
    text: str


class LaunchedScript(NamedTuple):
    """A file that a command names. If it `runs`, then `interpreter` runs it, or else it is the program."""

    ref: Ref
    argument: Argument
    runs: bool
    interpreter: str


class Launch(NamedTuple):
    """A hook's handler, or a server. `plugin` and `project` are the folders that its variables stand for, if known."""

    document: Document
    definition: PlacedValue
    is_server: bool
    in_shell: bool
    commands: list[list[Argument]]
    plugin: str | None
    project: str | None
    scripts: list[LaunchedScript]

    @property
    def event(self) -> str:
        return self.definition.holder.key if self.definition.holder else ""


@derived
def launches(subject: Subject, catalog: Catalog) -> list[Launch]:
    found = []
    for role in ("handler", "server"):
        for reading, definition in values_with_role(role, subject, catalog):
            if reading.format.host != CLAUDE:  # the others have variables of their own, and heed `cwd`
                continue
            command, arguments = definition.value.get("command"), definition.value.get("args")
            if not command or command.kind != "text" or len(command.text) > MAX_COMMAND_CHARS:
                continue
            if definition.text("shell") == "powershell":
                continue
            in_shell = role == "handler" and not arguments
            commands = _read_by_a_shell(command) if in_shell else [_taken_as_written(command, arguments)]
            plugin, project = _folders(subject, definition, catalog)
            launch = Launch(reading.document, definition, role == "server", in_shell, commands, plugin, project, [])
            found.append(launch._replace(scripts=list(_scripts(launch, subject, catalog))))
    return found


def _read_by_a_shell(command: Value) -> list[list[Argument]]:
    return [[Argument(command, word, word.text) for word in each.words] for each in commands_in(command.text)]


def _taken_as_written(program: Value, arguments: Value | None) -> list[Argument]:
    values = (program, *(arguments.items if arguments else ()))
    return [Argument(value, Word(value.text, Span(0, len(value.text))), value.text) for value in values]


def _folders(subject: Subject, definition: PlacedValue, catalog: Catalog) -> tuple[str | None, str | None]:
    """The folders that the plugin's variable and the project's stand for."""
    classification = classify(subject, catalog)
    if subject.kind == "manifest":
        while definition.holder and definition.key != "plugins":
            definition = definition.holder
        if not definition.holder:  # or else it is in a marketplace's entry
            return classification.folder, None
        plugins = catalog.layout.around(classification.folder).plugins
        return next((plugin.path for plugin in plugins if plugin.name == definition.text("name")), None), None
    if classification.home == "plugin":
        return classification.folder, None
    if subject.place.installed and subject.kind == "servers":  # they start in whichever project is open
        return None, None
    if classification.home == "claude":  # in a project's skill, the plugin's variable stands for the skill
        plugin = subject.folder if subject.kind == "skill" else None
        project = None if classification.folder == catalog.machine.claude else parent(classification.folder)
        return plugin, project
    return None, classification.folder or None


def _scripts(launch: Launch, subject: Subject, catalog: Catalog) -> Iterator[LaunchedScript]:
    has_moved = bool(launch.definition.text("workspaceFolder"))  # a language server starts there
    is_the_users = subject.place.installed and subject.kind in ("hooks", "servers") and not launch.plugin
    for arguments in launch.commands:
        program, name = arguments[0], basename(arguments[0].text)
        has_moved = has_moved or program.text in ("cd", "pushd")
        script = _script_given(name, arguments[1:]) if is_interpreter(name) else None
        has_folder_option = any(each.text in FOLDER_OPTIONS for each in arguments)
        runner = script or program
        wrapped = _script_wrapped(runner, arguments)
        for argument in arguments:
            if argument is script:
                runs, interpreter, is_in_place = True, name, not has_folder_option
            elif argument is program:
                runs, interpreter, is_in_place = "/" in program.text, "", True
            elif argument is wrapped:
                runs, interpreter, is_in_place = True, basename(runner.text), False
            else:
                runs, interpreter, is_in_place = False, "", False
            ref = _ref(argument, launch, subject, catalog, relative=runs and is_in_place and not has_moved)
            if not ref and runs and is_in_place and is_the_users:
                ref = _ref_on_this_machine(argument, launch, catalog)
            if ref:
                yield LaunchedScript(ref, argument, runs, interpreter)


def _script_given(interpreter: str, arguments: list[Argument]) -> Argument | None:
    """The first word that is no option, passing over `run` and the like. What `npx` is given is a package."""
    is_shell, previous = interpreter in SHELLS, ""
    for argument in arguments:
        if argument.text in _CODE_OPTIONS and not (is_shell and argument.text == "-e"):
            return None
        if _is_script(argument):
            return argument if interpreter != "npx" or argument.text[0] in "./$" else None
        if is_shell and not previous and re.match(ROOT_VARIABLE, argument.text):
            return argument
        is_word = re.fullmatch(r"[\w/@.-]+", argument.text)
        if is_interpreter(argument.text):
            interpreter = argument.text
        elif is_word and previous != "--with" and not re.fullmatch(r"-.*|run", argument.text):
            return None
        previous = argument.text
    return None


def _script_wrapped(runner: Argument, arguments: list[Argument]) -> Argument | None:
    """The second script of `node run.js hook.js`."""
    is_wrapper = _WRAPPER.fullmatch(basename(runner.text))
    return _script_given(runner.text, arguments[arguments.index(runner) + 1 :]) if is_wrapper else None


def _is_script(argument: Argument) -> bool:
    return argument.text.endswith((*RUNNABLE_SUFFIXES, ".ps1")) and not argument.text.startswith("-")


def _ref(argument: Argument, launch: Launch, subject: Subject, catalog: Catalog, relative: bool) -> Ref | None:
    base: Base = "relative"
    if root := re.match(rf"(?:{ROOT_VARIABLE})/", argument.text):
        base = "plugin" if "PLUGIN" in root[0] else "project"
        path, origin = argument.text[root.end() :], launch.plugin if base == "plugin" else launch.project
    elif relative and not re.match(r"[/~%]|\w+:", argument.text):
        path, folders = argument.text, _likely_origins(launch, subject)
        origin = next((each for each in folders if catalog.tree.exists(f"{each}/{path}")), next(iter(folders), None))
    else:
        return None
    return _path_in(argument, path, base, origin, launch, catalog)


def _ref_on_this_machine(argument: Argument, launch: Launch, catalog: Catalog) -> Ref | None:
    """A path from the home folder, or an absolute one. Only a shell expands `$HOME`, and `~` only outside quotes."""
    text = argument.text
    spellings = ["${HOME}/", *(["$HOME/"] if launch.in_shell else [])]
    spellings += ["~/"] if launch.in_shell and argument.word.source.startswith("~/") else []
    if home := next((each for each in spellings if text.startswith(each)), None):
        return _path_in(argument, text.removeprefix(home), "absolute", catalog.machine.home, launch, catalog)
    if not is_absolute(text) or (" " in text and not launch.in_shell):  # which may be a program with its arguments
        return None
    ref = _path_in(argument, basename(text), "absolute", parent(text), launch, catalog)
    return None if re.search(r"[$*?{`]", text) else ref


def _path_in(
    argument: Argument, path: str, base: Base, origin: str | None, launch: Launch, catalog: Catalog
) -> Ref | None:
    """Make a reference of the end of a word, unless a shell would expand that further."""
    start = argument.word.span.start + argument.word.source.rfind(path)
    if not origin or path not in argument.word.source or re.search(r"""^$|[$*?{`"']| -""", path):
        return None
    span = span_in(launch.document, argument.value, start, start + len(path))
    return span and declared_path(launch.document, span, base, origin, catalog.tree)


def _likely_origins(launch: Launch, subject: Subject) -> list[str]:
    """Where its author meant a relative path to start. Only in a project does it start there."""
    folders = [launch.project, subject.folder if subject.kind == "skill" else None, launch.plugin]
    if launch.plugin and (cwd := re.sub(ROOT_VARIABLE, ".", launch.definition.text("cwd"))):
        folders.append(normal(f"{launch.plugin}/{cwd}"))
    return [folder for folder in folders if folder]
