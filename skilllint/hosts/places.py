"""Where a subject is, and which hosts it is judged for there."""

from typing import NamedTuple

from skilllint.hosts.plugins import Plugin
from skilllint.hosts.roots import Root


class Place(NamedTuple):
    """Where a subject stands. `hosts` are those that it is judged for."""

    root: Root | None = None
    plugin: Plugin | None = None
    repository: str | None = None
    hosts: tuple[str, ...] = ()
    installed: bool = False
