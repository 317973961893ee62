"""Keeping standard output for messages alone."""

import os
from typing import BinaryIO


def take_stdout() -> BinaryIO:
    """Return the only way left to standard output. Whatever a plugin prints goes to standard error from now on."""
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return channel
