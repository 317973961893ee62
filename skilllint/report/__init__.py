"""Results as text, JSON, YAML, SARIF and GitHub annotations. Each renderer is imported when it is used."""

from functools import partial
from importlib import import_module

from skilllint.api import Format, Result, Style, hookimpl

BUILT_IN_FORMATS = {
    "full": "findings",
    "concise": "findings",
    "rich": "tables",
    "table": "tables",
    "plain": "tables",
    "json": "data",
    "yaml": "data",
    "sarif": "sarif",
    "github": "github",
}


def _render(name: str, result: Result, style: Style) -> str:
    if result.report and BUILT_IN_FORMATS[name] == "tables":  # findings have no table of their own
        name, style = "concise", style._replace(colour=style.colour and name == "rich")
    return str(getattr(import_module(f"{__name__}.{BUILT_IN_FORMATS[name]}"), f"as_{name}")(result, style))


@hookimpl
def skilllint_formats() -> list[Format]:
    return [Format(name, partial(_render, name)) for name in BUILT_IN_FORMATS]
