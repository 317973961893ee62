import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, derived, rule
from skilllint.catalog.components import classify, values_with_role
from skilllint.fixers.text import replace_text
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN, CODEX_MARKETPLACE, CODEX_PLUGIN, Classification
from skilllint.hosts.known import CODEX
from skilllint.hosts.other_plugins import is_agent_plugin
from skilllint.model.paths import lineage
from skilllint.references.manifest_paths import manifest_paths
from skilllint.rules._host_findings import for_targets, host_finding

_COMPONENT_KEYS = ("skills", "commands", "agents", "hooks", "outputStyles")


@rule("error", fixable=True, on=("manifest",))
@for_targets
def manifest_conflict(manifest: Subject, context: Context) -> Iterator[Finding]:
    """A plugin's manifest and its marketplace disagree.

    An entry with `"strict": false` may list components only if the plugin has no plugin.json. The `version` in
    plugin.json silently overrides the entry's. Codex refuses a plugin whose name differs between the two. A
    dependency is looked for in the plugin's own marketplace, unless it names another.

    An entry with an older version than the plugin's does not block updates, so it is an info. The fix raises it to
    the plugin's version, and never lowers a newer one.

    Before:

        ==> /.claude-plugin/marketplace.json <==
        {"name": "shop", "plugins": [{"name": "books", "source": "./", "version": "1.0.0"}]}
        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "version": "1.1.0"}

    After:

        ==> /.claude-plugin/marketplace.json <==
        {"name": "shop", "plugins": [{"name": "books", "source": "./", "version": "1.1.0"}]}
        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "version": "1.1.0"}
    """
    catalog = context.catalog
    location = classify(manifest, catalog)
    if location.location == CLAUDE_MARKETPLACE:
        for path in manifest_paths(manifest, catalog):
            if path.role == "source" and manifest.tree.exists(own := f"{path.ref.target}/{CLAUDE_PLUGIN}"):
                yield from _against_plugin(manifest, path.declaration, catalog.file(own))
        yield from _dependencies(manifest, manifest, catalog)
    elif location.location == CLAUDE_PLUGIN and manifest.frontmatter.get("dependencies"):
        marketplace, _ = _listing(location.folder, CLAUDE_MARKETPLACE, catalog)
        yield from _dependencies(manifest, marketplace, catalog)
    elif _names_it_for_codex(manifest, location) and (name := manifest.frontmatter.get("name")):
        names = _listing(location.folder, CODEX_MARKETPLACE, catalog)[1]
        names = names or _listing(location.folder, CLAUDE_MARKETPLACE, catalog)[1]
        if names and name.kind == "text" and name.text not in ("", *names):
            cause, harm = f"The marketplace's entry calls this plugin `{names[0]}`", Harm("refuses to install it")
            yield host_finding(manifest.entry, name.span, cause, harm, "Use one name in both.", host=CODEX)


def _names_it_for_codex(manifest: Subject, location: Classification) -> bool:
    if location.location == CODEX_PLUGIN:
        return not is_agent_plugin(manifest.tree, location.folder)
    return location.home == "portable"


def _against_plugin(marketplace: Subject, entry: PlacedValue, plugin: Subject) -> Iterator[Finding]:
    strict, version = entry.value.get("strict"), entry.value.get("version")
    if strict and strict.plain() is False and (keys := [key for key in _COMPONENT_KEYS if entry.value.get(key)]):
        cause = f"`strict` is false and the entry lists `{keys[0]}`, but the plugin has a plugin.json"
        harm = Harm("installs the plugin, and then fails to load it")
        yield host_finding(marketplace.entry, strict.span, cause, harm, f"Remove `strict`, or the entry's `{keys[0]}`.")
    own = plugin.frontmatter.get("version")
    if version and own and version.kind == own.kind == "text" and version.text != own.text:
        cause = f"The entry says `{version.text}`, but the plugin's own manifest says `{own.text}`"
        is_behind = _release(version.text) < _release(own.text)
        harm = Harm("uses the plugin's version, so a change here brings no update", "info" if is_behind else "warning")
        fix = replace_text(marketplace.document, version.span, plugin.document[own.span]) if is_behind else None
        yield host_finding(marketplace.entry, version.span, cause, harm, "Keep the version only in plugin.json.", fix)


def _release(version: str) -> list[int]:
    """The numbers that a version starts with, less the zeros at their end."""
    numbers = re.match(r"v?(\d{1,18}(?:\.\d{1,18})*)", version)
    return [int(number) for number in re.sub(r"(\.0+)+$", "", numbers[1]).split(".")] if numbers else []


def _listing(plugin: str, manifest_path: str, catalog: Catalog) -> tuple[Subject | None, list[str]]:
    """The nearest marketplace that lists the plugin in a folder, and the names under which it does."""
    for folder in lineage(plugin):
        if catalog.tree.exists(path := f"{folder}/{manifest_path}") and (
            names := _names_by_source(catalog, path).get(plugin)
        ):
            return catalog.file(path), names
        if ".git" in catalog.tree.listing(folder):
            break
    return None, []


@derived
def _names_by_source(catalog: Catalog, marketplace: str) -> dict[str | None, list[str]]:
    names: dict[str | None, list[str]] = {}
    for path in manifest_paths(catalog.file(marketplace), catalog):
        if path.role == "source":
            names.setdefault(path.ref.target, []).append(path.declaration.text("name"))
    return names


@derived
def _names_offered(catalog: Catalog, marketplace: Subject) -> set[str]:
    return {entry.text("name") for _, entry in values_with_role("entry", marketplace, catalog)}


def _dependencies(manifest: Subject, marketplace: Subject | None, catalog: Catalog) -> Iterator[Finding]:
    if not marketplace:
        return
    offered = _names_offered(catalog, marketplace)
    for _, dependency in values_with_role("dependency", manifest, catalog):
        name, _, rest = dependency.value.text.partition("@")
        source = rest.partition("@")[0]
        if not source and dependency.key == "name" and dependency.holder:
            source = dependency.holder.text("marketplace")
        if name not in offered and source in ("", marketplace.name):
            cause, harm = f"The marketplace has no plugin `{name}`", Harm("refuses a plugin whose dependency is absent")
            advice = "Correct the name, or give its marketplace as `name@marketplace`."
            yield host_finding(manifest.entry, dependency.value.span, cause, harm, advice)
