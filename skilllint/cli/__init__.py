"""The command line."""

import json
import os
import re
import sys
import time
from itertools import pairwise

from skilllint import __version__
from skilllint.api import Style, Workspace
from skilllint.api.command import Progress
from skilllint.cli.arguments import Invocation, overview, parse, unknown_command
from skilllint.engine.registry import Registry
from skilllint.engine.replay import can_trust_a_record
from skilllint.engine.replay.recording import Recording
from skilllint.execute import execute, interruptions, run_on_stdio
from skilllint.model import system
from skilllint.model.errors import SkilllintError
from skilllint.model.machine import Machine
from skilllint.model.wording import printable

PROGRESS_AFTER_SECONDS = 0.5


def run(arguments: list[str]) -> int:
    try:
        return _dispatch(arguments, Machine.current())
    except SkilllintError as error:
        return _fail(str(error), error.exit_code, arguments)
    except BrokenPipeError:
        return 1
    except OSError as error:
        return _fail(f"{error.filename or 'A file operation failed'}: {error.strerror}.", 2, arguments)
    except KeyboardInterrupt:
        return 130


def _dispatch(arguments: list[str], machine: Machine) -> int:
    registry = Registry()
    verb = arguments[0] if arguments else ""
    if verb in ("--version", "-V"):
        print(f"skilllint {__version__}")
    elif verb in ("--help", "-h", "help"):
        print(overview(registry))
    elif verb in registry.verbs:
        return _perform(parse(registry.commands[verb], arguments[1:], registry), machine, arguments)
    elif re.fullmatch(r"[A-Za-z][\w-]*", verb) and not os.path.lexists(verb):
        raise unknown_command(verb, registry)
    else:
        return _perform(parse(registry.commands["check"], arguments, registry), machine, arguments)
    return 0


def _perform(invocation: Invocation, machine: Machine, arguments: list[str]) -> int:
    if not invocation.command.formats:
        return run_on_stdio(invocation.command, invocation.params, machine)
    only_prints = invocation.command.name == "check" and not invocation.output_file
    if not (only_prints and invocation.params.may_be_replayed and can_trust_a_record(machine)):
        return _run_and_print(invocation, machine)[1]
    with Recording(arguments, machine, invocation.params.staged) as recording:
        output, code = _run_and_print(invocation, machine)
        recording.save(output, code)
    return code


def _run_and_print(invocation: Invocation, machine: Machine) -> tuple[str, int]:
    if invocation.command.name != "undo":
        for warning in interruptions(machine):
            print(f"warning: {printable(warning)}", file=sys.stderr)
    workspace = Workspace(machine, _progress())
    workspace.shows_data = invocation.format not in ("full", "concise")
    result = execute(invocation.command, invocation.params, workspace, _confirm)
    shown = invocation.format
    if invocation.output_file:
        text = invocation.formats[shown].render(result, Style(machine))
        with open(invocation.output_file, "w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(text)
        shown = invocation.command.formats[0]
    output = invocation.formats[shown].render(result, _style(machine))
    sys.stdout.write(output)
    return output, 0 if result.ok else 1


def _fail(message: str, code: int, arguments: list[str]) -> int:
    from skilllint.parse.masking import mask

    message = mask(message)
    print(f"skilllint: {printable(message)}", file=sys.stderr)
    options = set(pairwise(arguments))
    wants_json = "--format=json" in arguments or ("--format", "json") in options or ("-f", "json") in options
    if code == 1 and wants_json:
        print(json.dumps({"error": message}))
    return code


def _style(machine: Machine) -> Style:
    environment, stream = machine.environment, sys.stdout
    wanted = bool(environment.get("FORCE_COLOR")) or (system.is_terminal(stream) and environment.get("TERM") != "dumb")
    width = os.get_terminal_size(stream.fileno()).columns if system.is_terminal(stream) else 0
    return Style(machine, wanted and not environment.get("NO_COLOR"), width or 160)


def _progress() -> Progress | None:
    started = time.monotonic()

    def show(done: int, total: int) -> None:
        if time.monotonic() - started > PROGRESS_AFTER_SECONDS:
            line = f"{done:,} of {total:,} skills"
            print(f"\r{line}" if done < total else f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

    return show if system.is_terminal(sys.stderr) else None


def _confirm(question: str) -> bool:
    print(f"{printable(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
