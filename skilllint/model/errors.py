"""Failures that are told to the user in one line, with no traceback."""


class SkilllintError(Exception):
    exit_code = 2


class UsageError(SkilllintError):
    """Bad arguments or bad configuration."""


class Refusal(SkilllintError):
    """A request that was understood and cannot be carried out."""

    exit_code = 1


class Interruption(SkilllintError):
    """Ctrl-C, at a moment when the user needs to know what state things are in."""

    exit_code = 130
