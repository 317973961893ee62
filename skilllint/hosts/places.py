"""Where a subject is, and which hosts it is judged for there."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from skilllint.hosts.known import CLAUDE, DEFAULT_HOSTS, TARGETS
from skilllint.hosts.markers import PACKAGE_MARKERS
from skilllint.hosts.plugins import Plugin
from skilllint.hosts.roots import Root


class Place(NamedTuple):
    """What surrounds a subject, and the hosts that it is judged for."""

    root: Root | None = None
    plugin: Plugin | None = None
    repository: str | None = None
    hosts: tuple[str, ...] = ()
    installed: bool = False
    other_host: str | None = None  # the host of an agent or a command that Claude Code does not load


def hosts_of_plugin(names_in_plugin: Container[str]) -> tuple[str, ...]:
    """A plugin's skill is for Claude Code, and for each host whose manifest the plugin has too."""
    return CLAUDE, *(host for marker, host in PACKAGE_MARKERS.items() if marker in names_in_plugin)


def hosts_of_shared_skill(roots: Sequence[Root]) -> tuple[str, ...]:
    """A skill that is not Claude Code's alone should load on the default hosts, and on the owners of its roots."""
    owners = (root.hosts[0] for root in roots if root.hosts and root.hosts[0] in TARGETS)
    return tuple(dict.fromkeys((*DEFAULT_HOSTS, *owners)))
