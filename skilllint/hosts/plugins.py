"""Claude Code's plugins, as their manifests declare them."""

import os
from collections.abc import Collection
from typing import NamedTuple

from skilllint.model.paths import parent


class Plugin(NamedTuple):
    """A Claude Code plugin. `declared` holds the skill paths that its manifest adds."""

    path: str
    name: str
    declared: Collection[str] = ()

    def declares(self, folder: str) -> bool:
        return folder in self.declared or parent(folder) in self.declared


def source_origin(marketplace: str, source: str, plugin_root: str) -> str:
    """The folder from which an entry's `source` starts. `pluginRoot` applies to bare names only."""
    return marketplace if source.startswith(".") or "/" in source else os.path.normpath(f"{marketplace}/{plugin_root}")
