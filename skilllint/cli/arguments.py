"""Command-line options, made from a command's parameter dataclass."""

import argparse
import dataclasses
import inspect
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple, NoReturn, get_args, get_origin

from skilllint.api import Command, Format, UsageError
from skilllint.engine.registry import Registry
from skilllint.model.spelling import similar
from skilllint.model.wording import code_series
from skilllint.report import BUILT_IN_FORMATS

# What other tools call a command, which no spelling would lead to.
SYNONYMS = {"lint": "check", "validate": "check", "fix": "check --fix", "search": "suggest", "find": "suggest"}


class Invocation(NamedTuple):
    command: Command
    params: Any
    formats: Mapping[str, Format]
    format: str = ""
    output_file: str | None = None


class _Parser(argparse.ArgumentParser):
    def __init__(self, verb: str, summary: str, examples: str) -> None:
        layout = partial(argparse.RawDescriptionHelpFormatter, width=100)
        epilog = inspect.cleandoc(examples).replace("\nskilllint", "\n  skilllint")
        super().__init__(f"skilllint {verb}", None, f"{summary}.", epilog, formatter_class=layout, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[0].upper()}{message[1:]}. See `{self.prog} --help`.")


def parse(command: Command, arguments: list[str], registry: Registry) -> Invocation:
    parser = _Parser(command.name, command.summary, command.params.__doc__ or "")
    fields = [
        field for field in dataclasses.fields(command.params) if field.metadata and not field.metadata["server_only"]
    ]
    for field in fields:
        _add_option(parser, field)
    if command.formats:
        _add_output_options(parser, command.formats)
    given = vars(parser.parse_intermixed_args(arguments))
    values = {field.name: _value(parser, field, given[field.name]) for field in fields if given[field.name] is not None}
    if not command.formats:
        return Invocation(command, command.params(**values), {})
    formats = Registry(values["plugin"]).formats if values.get("plugin") else registry.formats
    if given["format"] not in {*command.formats, *formats.keys() - BUILT_IN_FORMATS.keys()}:
        parser.error(f"--format must be {code_series(command.formats, 'or')}, not `{given['format']}`")
    return Invocation(command, command.params(**values), formats, given["format"], given["output_file"])


def overview(registry: Registry) -> str:
    groups: dict[str, dict[str, str]] = {}
    for name, command in registry.verbs.items():
        groups.setdefault(command.group, {})[name] = command.summary
    lines = []
    for title, summaries in groups.items():
        lines += [f"\n{title}:", *(f"  {name:<14} {summary}" for name, summary in summaries.items())]
    return "\n".join(
        [
            "usage: skilllint [COMMAND] [OPTIONS]\n",
            "Finds what breaks in Agent Skills, repairs it, and moves, renames and looks up skills.",
            "With no command it runs `check`: try `skilllint` or `skilllint --fix`.",
            *lines,
            "\n`skilllint COMMAND --help` gives options and examples.",
            "Every command that prints a result takes `--format json`.",
            "Exit code 0: fine. 1: problems found, name not found or change refused. 2: bad usage or settings.",
        ]
    )


def unknown_command(verb: str, registry: Registry) -> UsageError:
    nearest = [SYNONYMS[verb]] if verb in SYNONYMS else similar(verb, list(registry.verbs), 60, limit=1)
    advice = f"Did you mean `{nearest[0]}`?" if nearest else "`skilllint --help` lists the commands."
    return UsageError(f"`{verb}` is neither a path nor a command. {advice}")


def _add_output_options(parser: argparse.ArgumentParser, formats: tuple[str, ...]) -> None:
    listed = ", ".join(formats)
    parser.add_argument("-f", "--format", default=formats[0], help=f"One of {listed}. The first is the default.")
    parser.add_argument("-o", "--output-file", metavar="FILE", help="Write that format to a file, and print text.")


def _add_option(parser: argparse.ArgumentParser, field: dataclasses.Field[Any]) -> None:
    details = field.metadata
    many = get_origin(field.type) is tuple
    required = field.default is dataclasses.MISSING
    choices = details["choices"]
    keywords: dict[str, Any] = {"help": details["help"].replace("%", "%%"), "default": None}
    if bool in (field.type, *get_args(field.type)):
        keywords["action"] = "store_true"
    else:
        keywords["type"] = int if int in (field.type, *get_args(field.type)) else str
        keywords["metavar"] = details["metavar"] or ("{" + ",".join(choices) + "}" if choices else field.name.upper())
    if details["positional"]:
        parser.add_argument(field.name, nargs="*" if many else None if required else "?", **keywords)
        return
    flags = details["flags"]
    if not any(flag.startswith("--") for flag in flags):
        flags = (*flags, f"--{field.name.replace('_', '-')}")
    if many:
        keywords["action"] = "append"
    parser.add_argument(*flags, dest=field.name, required=required, **keywords)


def _value(parser: _Parser, field: dataclasses.Field[Any], given: Any) -> Any:
    values = given if isinstance(given, list) else [given]
    if field.metadata["commas"]:
        values = [part.strip() for value in values for part in value.split(",") if part.strip()]
    choices, name = field.metadata["choices"], field.name.replace("_", "-")
    for value in values:
        if choices and value not in choices:
            parser.error(f"the {name} must be {code_series(choices, 'or')}, not `{value}`")
        if isinstance(value, int) and value < 0:
            parser.error(f"the {name} cannot be negative")
    return tuple(values) if isinstance(given, list) else given
