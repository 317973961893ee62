"""Composed skills as the linter sees them."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill

if TYPE_CHECKING:
    from skilllint.composed.registry import Registered


def registered(catalog: Catalog) -> "Registered":
    from skilllint.composed.registry import Registered

    if "registered" not in catalog.memo:
        catalog.memo["registered"] = Registered(catalog.tree, catalog.places)
    registry: Registered = catalog.memo["registered"]
    return registry


def record_of(skill: Skill, catalog: Catalog) -> dict[str, Any] | None:
    """Only a file that the user registered is judged against the registry."""
    record = registered(catalog).records.get(skill.id)
    return record if record and catalog.tree.real(record["config_path"]) == skill.real else None


def includable(skill: Skill, catalog: Catalog) -> Collection[str]:
    if not record_of(skill, catalog):
        return catalog.composed
    names: set[str] = catalog.memo.get("includable") or {*catalog.composed, *registered(catalog).records}
    catalog.memo["includable"] = names
    return names
