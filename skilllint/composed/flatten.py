"""Flattening includes. Everything here is pure, and visits each skill and include once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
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
    """Yield each reachable skill after those that it includes, and each include that cannot be followed."""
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
    """List the skill's tools. Of duplicates, a direct one is kept, with the more cautious flags."""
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


class _ToolSets(NamedTuple):
    """Each set of tools is a bit mask, so that a deep chain of includes stays cheap."""

    every: int = 0
    writing: int = 0
    unknown: int = 0
    without_checkpoint: int = 0

    @classmethod
    def of(cls, tool: ComposedTool, bit: int) -> "_ToolSets":
        return cls(bit, bit if tool.writes else 0, bit if tool.writes is None else 0, 0 if tool.checkpoint else bit)

    def union(self, other: "_ToolSets") -> "_ToolSets":
        return _ToolSets(*map(or_, self, other))

    def summary(self) -> dict[str, int]:
        return {
            "total_tools": self.every.bit_count(),
            "read_only_tools": (self.every & ~self.writing & ~self.unknown).bit_count(),
            "write_tools": self.writing.bit_count(),
            "unknown_tools": (self.unknown & ~self.writing).bit_count(),
            "checkpointable_tools": (self.every & ~self.without_checkpoint).bit_count(),
            "has_side_effects": bool(self.writing | self.unknown),
        }


def summaries(graph: Graph, names: Iterable[str]) -> dict[str, dict[str, int]]:
    """Count the tools of each kind, for these skills and for all that they include."""
    numbers: dict[str, int] = {}
    sets: dict[str, _ToolSets] = {}
    for skill in walk(graph, names):
        if isinstance(skill, str):
            own = [_ToolSets.of(tool, 1 << numbers.setdefault(tool.name, len(numbers))) for tool in graph[skill].tools]
            included = [sets[name] for name in graph[skill].includes if name in sets]
            sets[skill] = reduce(_ToolSets.union, [*own, *included], _ToolSets())
    return {skill: tools.summary() for skill, tools in sets.items()}
