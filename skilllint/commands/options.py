"""The options that several commands have."""

from typing import Any

from skilllint.api import option


def root_option() -> Any:
    return option((), "Look only in this folder, at any depth. May be repeated.", metavar="DIR")


def plugin_option() -> Any:
    return option((), "Load rules from this Python file.", metavar="FILE")


def strict_option() -> Any:
    return option(False, "Make doubts warnings: the unknown skills and paths for which there is no evidence.")


def show_info_option() -> Any:
    return option(False, "List infos in text output, which otherwise only counts them.")


def no_baseline_option() -> Any:
    return option(False, "Report known findings too.")


def apply_option(default: bool | None = False) -> Any:
    return option(default, "Make the change. Without this it is a preview.")


def dry_run_option() -> Any:
    return option(False, "Show the change, and write nothing.")
