"""What shapes Claude Code's listing, apart from the skills themselves."""

import math
import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from skilllint.hosts import claude_code
from skilllint.hosts.claude_settings import HostSettings, read_json_object
from skilllint.hosts.known import CLAUDE, HIDDEN_MODES, HOSTS
from skilllint.model.json_values import as_table
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.parse.frontmatter import TRUE_WORDS

# A skill's uses count half as much for each week since the last one, but never less than a tenth.
USAGE_HALF_LIFE_SECONDS = 7 * 24 * 3600
LEAST_USAGE_WEIGHT = 0.1


class ListingSettings(NamedTuple):
    """The defaults are those of a fresh installation. `budget` is in characters, and `window` in tokens."""

    budget: int | None = HOSTS[CLAUDE].listing_budget
    window: int = 1_000_000
    description_limit: int | None = HOSTS[CLAUDE].description_limit
    has_bundled: bool = True
    overrides: Mapping[str, object] = {}
    usage: Mapping[str, float] = {}

    @classmethod
    def here(cls, tree: Tree, machine: Machine) -> "ListingSettings":
        settings = HostSettings.here(tree, machine)
        variables = variables_of(settings, machine.environment)
        window, chars_per_token = _context_window(settings, variables)
        fraction = min(_positive(settings.get(claude_code.BUDGET_FRACTION)) or claude_code.DEFAULT_FRACTION, 1)
        budget = max(round(window * chars_per_token * fraction), 1)
        chosen = variables.get(claude_code.BUDGET_VARIABLE, "")
        if chosen.isdecimal() and int(chosen) > 0:
            budget = int(chosen)
        return cls(
            budget=budget,
            window=window,
            description_limit=int(_positive(settings.get("skillListingMaxDescChars"))) or cls().description_limit,
            has_bundled=settings.get("disableBundledSkills") is not True,
            overrides=settings.table("skillOverrides"),
            usage=skill_usage(tree, machine),
        )

    def bundled(self) -> dict[str, int]:
        """List Claude Code's own skills, each with the number of characters that its description takes."""
        sizes = {}
        for name, length in claude_code.BUNDLED_DESCRIPTION_CHARS.items():
            mode = self.overrides.get(name)
            if (self.has_bundled or name in claude_code.ALWAYS_BUNDLED) and mode not in HIDDEN_MODES:
                sizes[name] = 0 if mode == "name-only" else len(": ") + min(length, self.description_limit or length)
        return sizes


def lists_names_only(settings: HostSettings, environment: Mapping[str, str]) -> bool:
    """Whether descriptions are left out on purpose."""
    if chosen := variables_of(settings, environment).get(claude_code.BUDGET_VARIABLE):
        return chosen == "1"
    return bool(settings.get(claude_code.BUDGET_FRACTION) == claude_code.NAMES_ONLY_FRACTION)


def variables_of(settings: HostSettings, environment: Mapping[str, str]) -> dict[str, str]:
    """Claude Code lays the `env` of its settings over the environment that it was started in."""
    return {**environment, **{name: str(value) for name, value in settings.table("env").items()}}


def skill_usage(tree: Tree, machine: Machine) -> dict[str, float]:
    """Read Claude Code's count of each skill's uses, weighed as it does by how lately the last one was."""
    records = as_table(read_json_object(tree, machine.claude_state).get("skillUsage"))
    now = time.time()
    return {name: _usage_score(as_table(record), now) for name, record in records.items()}


def _usage_score(record: Mapping[str, object], now: float) -> float:
    idle_seconds = max(now - _positive(record.get("lastUsedAt")) / 1000, 0)
    weight = max(math.pow(0.5, idle_seconds / USAGE_HALF_LIFE_SECONDS), LEAST_USAGE_WEIGHT)
    return _positive(record.get("usageCount")) * weight


def _context_window(settings: HostSettings, variables: Mapping[str, str]) -> tuple[int, int]:
    """Return the model's window in tokens, and how many characters Claude Code counts for a token."""
    model = variables.get("ANTHROPIC_MODEL") or str(settings.get("model"))
    is_older = re.search(claude_code.OLDER_MODELS, model) is not None
    is_capped = variables.get("CLAUDE_CODE_DISABLE_1M_CONTEXT", "").lower() in TRUE_WORDS
    window = 200_000 if is_capped or (is_older and "[1m]" not in model) else 1_000_000
    return window, claude_code.OLDER_CHARS_PER_TOKEN if is_older else claude_code.CHARS_PER_TOKEN


def _positive(value: object) -> float:
    return value if isinstance(value, int | float) and 0 < value < 1e15 else 0
