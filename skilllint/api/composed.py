"""Composed skills. This is slow to import, so do that once there is one to check."""

from skilllint.composed.collection import includable, record_of
from skilllint.composed.flatten import BrokenInclude, Node, walk
from skilllint.composed.schema import read_definition
