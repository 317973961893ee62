"""Resolving the agents that a subject names."""

import re

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.components import classify, plugin_names
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import inside, parent, relative
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref

_SUBAGENT_TYPE = regex(r"""subagent_type["'`]?[ ]?[:=][ ]?["'`]?([\w-]+(?::[\w-]+)*)(?![\w:{$<\[*|/-])""")


def loosely(name: str) -> str:
    """Claude Code compares agents' names without case or separators."""
    return re.sub(r"[\s_-]", "", name.lower())


def agent_names(agent: Subject, catalog: Catalog) -> list[str]:
    """What the agent must be called. A plugin's takes the plugin's name, and those of its subfolders."""
    classification = classify(agent, catalog)
    if classification.home != "plugin":
        return [agent.name]
    folders = relative(parent(agent.entry), classification.folder).split("/")[1:] if classification.location else []
    return [":".join((plugin, *folders, agent.name)) for plugin in plugin_names(classification.folder, catalog)]


@derived
def agents_by_name(catalog: Catalog) -> dict[str, list[Subject]]:
    index: dict[str, list[Subject]] = {}
    for agent in catalog.of_kind("agent"):
        for name in set(map(loosely, agent_names(agent, catalog))):
            index.setdefault(name, []).append(agent)
    return index


def agent_called(name: str, near: Subject, catalog: Catalog) -> str | None:
    """The file of the agent that answers to `name`: for preference, one of the same plugin or project."""
    home = classify(near, catalog).folder
    found = [agent for agent in agents_by_name(catalog).get(loosely(name), []) if _can_start(near, agent)]
    return max(found, key=lambda agent: inside(agent.entry, home)).entry if found else None


def _can_start(caller: Subject, agent: Subject) -> bool:
    """Each host has agents of its own. Only a skill may be run by several hosts."""
    host = agent.place.other_host
    return host == caller.place.other_host or (host in caller.hosts and caller.kind == "skill")


@derived
def subagent_refs(subject: Subject, catalog: Catalog) -> list[Ref]:
    """The agents that its entry file has the Agent tool start."""
    document = subject.document
    found = _SUBAGENT_TYPE.finditer(document.text) if "subagent_type" in document.text else ()
    return [Ref(document, Span(*each.span(1)), "agent", agent_called(each[1], subject, catalog)) for each in found]
