"""What the prompt hook may offer: the skills and commands that Claude Code's model can call from here."""

import time
from contextlib import suppress
from fnmatch import fnmatchcase

from skilllint.api import Catalog, Refusal, Subject, Workspace
from skilllint.catalog.cards.cache import stamps_since
from skilllint.catalog.cards.card import Card
from skilllint.catalog.offers import claude_catalog, claude_folders, command_files, offers
from skilllint.context.binding.bound import SCOPES, binding_file, current_binding
from skilllint.context.hints.choosing import CallableSkills
from skilllint.context.setup.names_only import backup_file, read_backup
from skilllint.hosts.claude_code import MAX_HOOK_OUTPUT_CHARS
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.listing import is_listed, listed_name, plugin_prefix, shown_text
from skilllint.hosts.listing_settings import ListingSettings
from skilllint.model.inputs import stamp_of
from skilllint.parse.masking import mask


def find_callable_skills(workspace: Workspace) -> CallableSkills:
    began, tree, machine = time.time_ns(), workspace.tree, workspace.machine
    catalog = claude_catalog(tree, machine)
    layers, settings = HostSettings.here(tree, machine), ListingSettings.here(tree, machine)
    found, denied = offers(catalog, CLAUDE), layers.permissions("deny")
    allowed = [skill for skill in found if is_listed(skill, CLAUDE, settings) and not _is_denied(skill, denied)]
    sources = [
        *layers.files,
        f"{machine.claude_plugins}/installed_plugins.json",
        backup_file(machine),
        *filter(None, (binding_file(workspace, scope) for scope in SCOPES)),
        *(f"{folder}/skills" for folder in claude_folders(machine)),
        *_sources(catalog),
    ]
    bound: list[str] = []
    kept: list[str] = []
    with suppress(Refusal):  # the command that owns a damaged file reports it
        kept = read_backup(workspace).kept
    with suppress(Refusal):
        bound = list(current_binding(workspace).reasons)
    return CallableSkills(
        [_card(skill, settings) for skill in allowed],
        bound,
        kept,
        MAX_HOOK_OUTPUT_CHARS,
        repr(catalog.tops),
        stamps_since(began, sources),
    )


def _sources(catalog: Catalog) -> list[str]:
    entries = (skill.entry for skill in catalog.survey.subjects)
    return [*catalog.tops, *catalog.survey.folders, *entries, *command_files(catalog).sources]


def _card(skill: Subject, settings: ListingSettings) -> Card:
    prefix, text = plugin_prefix(skill), shown_text(skill, settings.description_limit)
    name, plugin = listed_name(skill).removeprefix(prefix), prefix[:-1] or None
    text = skill.document.masked.quotation(text, skill.frontmatter.span)
    stamp = stamp_of(skill.entry)
    return Card(name, mask(skill.name), text, skill.entry, skill.tier, plugin, False, None, None, stamp)


def _is_denied(skill: Subject, rules: list[str]) -> bool:
    """A rule may give either of the skill's names, with a slash before it or any arguments after it."""
    patterns = [rule[6:-1].removeprefix("/") or "*" for rule in rules if rule == "Skill" or rule.startswith("Skill(")]
    names = listed_name(skill), plugin_prefix(skill) + skill.name
    return any(fnmatchcase(name + end, pattern) for pattern in patterns for name in names for end in ("", " ", ":"))
