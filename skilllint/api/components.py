"""Manifests, agents, commands, hooks and servers, as their hosts read them."""

from skilllint.catalog.components import (
    CODEX_METADATA,
    Reading,
    claude_fields,
    playing,
    plugin_names,
    plugin_root,
    readings,
    standing,
)
from skilllint.catalog.formats.fitting import Spot
from skilllint.catalog.formats.shapes import Harm
from skilllint.catalog.kinds import (
    CLAUDE_MARKETPLACE,
    CLAUDE_PLUGIN,
    CODEX_MARKETPLACE,
    CODEX_PLUGIN,
    GEMINI_EXTENSION,
    STRAYS,
    Kind,
)
from skilllint.catalog.path_rules import RESTRICTIONS, path_rule
from skilllint.documents.json_tree import JsonError, parse_json
from skilllint.documents.yaml_tree import YamlError, parse_yaml
from skilllint.references.agents import agent_names, agents_by_name, loosely
from skilllint.references.at_imports import imports_in, is_prose
from skilllint.references.certainty import is_history
from skilllint.references.launches import ROOT_VARIABLE, Launch, Script, launches
from skilllint.references.manifest_paths import ManifestPath, manifest_paths
from skilllint.references.namesakes import is_a_permission
from skilllint.references.plugin_mentions import plugin_mentions
from skilllint.references.ref import span_in
