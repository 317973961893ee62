"""The built-in rules. Each file holds one, under the file's name."""

import os
from importlib import import_module

from skilllint.api import Rule, hookimpl


@hookimpl
def skilllint_rules() -> list[Rule]:
    names = sorted(file[:-3] for file in os.listdir(__path__[0]) if file.endswith(".py") and file[0] != "_")
    return [getattr(import_module(f"{__name__}.{name}"), name) for name in names]
