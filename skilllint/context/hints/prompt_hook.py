"""Claude Code's UserPromptSubmit hook. It runs before every prompt, so it imports the catalog only after a change."""

import json
import os
import sys

from skilllint.context.hints.choosing import CallableSkills, Conversation, hint
from skilllint.model.machine import Machine


def main(params: object, machine: Machine) -> int:
    return respond(sys.stdin.buffer.read())


def respond(event: bytes) -> int:
    """The exit code is always 0, so that a prompt goes ahead without a hint, whatever went wrong."""
    try:
        sys.stdout.buffer.write(_answer(event).encode(errors="replace"))
    except Exception as error:
        print(f"skilllint hook prompt: {type(error).__name__}: {error}", file=sys.stderr)
    return 0


def _answer(event: bytes) -> str:
    fields = json.loads(event)
    # Skills are found from where Claude Code was started, wherever its shell has gone since.
    machine = Machine(os.environ, os.environ.get("CLAUDE_PROJECT_DIR") or fields.get("cwd") or os.getcwd())
    conversation = Conversation(machine, fields["session_id"])
    if fields.get("hook_event_name") == "SessionStart":
        conversation.remember([])
        return ""
    return hint(fields["prompt"], CallableSkills.cached(machine, lambda: _find_skills(machine)), conversation, machine)


def _find_skills(machine: Machine) -> CallableSkills:
    from skilllint.api import Workspace
    from skilllint.context.hints.callable_skills import find_callable_skills

    return find_callable_skills(Workspace(machine))
