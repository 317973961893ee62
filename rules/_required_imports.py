"""Which imports a script cannot run without."""

from skilllint.api import Ref
from skilllint.model.regex import regex
from skilllint.scripts.imports import is_unconditional

# What a build, an install or the user is expected to add.
_MADE_LATER = regex(
    r"(?i)(^|/)(dist|build|out|target|node_modules|vendor|\.?venv)/|generated|_pb2"
    r"|(^|[/._-])(config|settings|local|env|secrets?|credentials?|version)([/._-]|$)"
)
# A module that is there, and ignored, was meant to be only if its name ends in such a word: not `secret_scan.py`.
_KEPT_OUT = regex(
    r"(?i)(dist|build|out|target|vendor)\Z|.*(generated|_pb2)"
    r"|(.*[._-])?(config|settings|local|env|secrets?|credentials?|version|dev|prod)(\.\w+)?\Z"
)


def may_be_ignored_on_purpose(name: str) -> bool:
    """Whether a file or a folder of this name is usually made by a build, or by each user."""
    return _KEPT_OUT.match(name) is not None


def is_required(ref: Ref) -> bool:
    """Whether the script always imports this file, and its author has to supply it."""
    return not _MADE_LATER.search(ref.path) and is_unconditional(ref)
