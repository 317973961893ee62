import sys
from dataclasses import dataclass

from skilllint import hook
from skilllint.api import option
from skilllint.commands.options import plugin_option
from skilllint.engine.registry import Registry
from skilllint.execute import run_on_stdio
from skilllint.model.machine import Machine


@dataclass
class Params:
    """Examples:
    skilllint hook < EVENT          lint what was just edited. `skilllint install hook` sets this up
    skilllint hook prompt < EVENT   describe the skills that fit. `skilllint budget --apply` sets this up
    """

    event: str | None = option(None, "Answer a prompt, and not an edit.", positional=True, choices=("prompt",))
    plugin: tuple[str, ...] = plugin_option()


def main(params: Params, machine: Machine) -> int:
    if params.event:
        return run_on_stdio(Registry().commands[f"hook {params.event}"], params, machine)
    return hook.respond(sys.stdin.buffer.read(), list(params.plugin))
