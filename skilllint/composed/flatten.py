"""Flattening includes. Everything here is pure, and visits each skill and include once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from skilllint.model.errors import Refusal


class ComposedTool(NamedTuple):
    """`writes` is None when the tool's effects are unknown. Such a tool is never read-only."""

    name: str
    source: str  # builtin, inline, mcp or agent_skill
    from_skill: str
    writes: bool | None = None
    checkpoint: bool = False


class ComposedSkill(NamedTuple):
    includes: Sequence[str]
    tools: Sequence[ComposedTool] = ()


Graph = Mapping[str, ComposedSkill]


class BrokenInclude(NamedTuple):
    """`path` ends at a skill that is missing, or goes round a cycle to where it began."""

    path: tuple[str, ...]

    def __str__(self) -> str:
        if self.path[0] == self.path[-1]:
            shown = self.path if len(self.path) < 22 else (*self.path[:10], "…", *self.path[-10:])
            return f"Circular includes: {' -> '.join(shown)}."
        return f"`{self.path[0]}` includes `{self.path[-1]}`, which is not registered."


def walk(graph: Graph, starts: Iterable[str]) -> Iterator[str | BrokenInclude]:
    """Each reachable skill after those that it includes, and each include that cannot be followed."""
    done: set[str] = set()
    for start in starts:
        trail = {start: iter(graph[start].includes)} if start not in done else {}
        while trail:
            current = next(reversed(trail))
            include = next(trail[current], None)
            if include is None:
                trail.popitem()
                done.add(current)
                yield current
            elif include in trail:
                names = list(trail)
                yield BrokenInclude((*names[names.index(include) :], include))
            elif include not in graph:
                yield BrokenInclude((current, include))
            elif include not in done:
                trail[include] = iter(graph[include].includes)


def flatten(graph: Graph, name: str) -> list[ComposedTool]:
    """Every tool that the skill offers. Of duplicates, a direct one is kept, with the more cautious flags."""
    order = list(walk(graph, [name]))
    if broken := next((step for step in order if isinstance(step, BrokenInclude)), None):
        raise Refusal(str(broken))
    tools: dict[str, ComposedTool] = {}
    for skill in (name, *order[:-1]):
        for tool in graph[str(skill)].tools:
            kept = tools.setdefault(tool.name, tool)
            writes = kept.writes or tool.writes or (None if None in (kept.writes, tool.writes) else False)
            tools[tool.name] = kept._replace(writes=writes, checkpoint=kept.checkpoint and tool.checkpoint)
    return list(tools.values())


def summaries(graph: Graph, names: Iterable[str]) -> dict[str, dict[str, int]]:
    """The capabilities of many skills at once. Sets of tools are bit masks, so deep chains stay cheap."""
    bits: dict[str, int] = {}
    masks: dict[str, list[int]] = {}
    for skill in walk(graph, names):
        if isinstance(skill, str):
            sets = [0, 0, 0, 0]
            for tool in graph[skill].tools:
                bit = 1 << bits.setdefault(tool.name, len(bits))
                traits = True, tool.writes is True, tool.writes is None, not tool.checkpoint
                sets = [mask | bit * trait for mask, trait in zip(sets, traits, strict=True)]
            for include in filter(masks.__contains__, graph[skill].includes):
                sets = [mask | other for mask, other in zip(sets, masks[include], strict=True)]
            masks[skill] = sets
    return {
        skill: {
            "total_tools": every.bit_count(),
            "read_only_tools": (every & ~writing & ~unknown).bit_count(),
            "write_tools": writing.bit_count(),
            "unknown_tools": (unknown & ~writing).bit_count(),
            "checkpointable_tools": (every & ~no_checkpoint).bit_count(),
            "has_side_effects": bool(writing | unknown),
        }
        for skill, (every, writing, unknown, no_checkpoint) in masks.items()
    }
