from dataclasses import dataclass

from skilllint.api import option
from skilllint.commands.options import plugin_option
from skilllint.model.machine import Machine


@dataclass
class Params:
    """An editor starts this. docs/editors.md has the set-ups.

    Examples:
    skilllint lsp
    skilllint lsp --plugin house_rules.py
    """

    plugin: tuple[str, ...] = plugin_option()
    stdio: bool = option(False, "This changes nothing, but some editors pass it.")
    client_process_id: int | None = option(
        None, "This changes nothing either: the server ends when its input does.", "--clientProcessId", metavar="PID"
    )


def main(params: Params, machine: Machine) -> int:
    from skilllint.lsp import serve

    serve(machine, params.plugin)
    return 0
