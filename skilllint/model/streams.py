"""Standard output and standard error, which must take any text whatever their encoding."""

import codecs
import io
import sys

from skilllint.model import system

ERRORS = "skilllint.plain"
_PLAIN = {"─": "-", "…": "...", "█": "#", "░": "."}


def prepare() -> None:
    codecs.register_error(ERRORS, _in_ascii)
    for stream in sys.stdout, sys.stderr:
        system.prepare_output(stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=ERRORS)


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Our own signs have plain forms, and any other character is shown by its escape."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _PLAIN.get(character) or character.encode("ascii", "backslashreplace").decode(), error.start + 1
