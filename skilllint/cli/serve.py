from dataclasses import dataclass

from skilllint.api import option
from skilllint.model.machine import Machine


@dataclass
class Params:
    """Examples:
    skilllint serve                             resolve_skill, suggest_skills and lint
    skilllint serve --tools doctor,read_skill   those and two more
    """

    tools: tuple[str, ...] = option((), "More tools to offer, or `all`.", metavar="NAMES", commas=True)
    root: tuple[str, ...] = option((), "Look skills up only here.", metavar="DIR")
    plugin: tuple[str, ...] = option((), "Load rules and tools from this Python file.", metavar="FILE")


def main(params: Params, machine: Machine) -> int:
    from skilllint.server import serve

    serve(machine, list(params.tools), params.root, params.plugin)
    return 0
