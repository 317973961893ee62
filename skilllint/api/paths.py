"""Absolute POSIX paths, as strings."""

from skilllint.model.paths import basename, inside, join, lineage, matcher, parent, relative
