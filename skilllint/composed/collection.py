"""Composed skills as the linter sees them."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived

if TYPE_CHECKING:
    from skilllint.composed.registry import Registered


@derived
def registered(catalog: Catalog) -> "Registered":
    from skilllint.composed.registry import Registered

    return Registered(catalog.tree, catalog.places)


def record_of(skill: Subject, catalog: Catalog) -> dict[str, Any] | None:
    """Only a file that the user registered is judged against the registry."""
    record = registered(catalog).records.get(skill.id)
    return record if record and catalog.tree.real(record["config_path"]) == skill.real else None


def includable(skill: Subject, catalog: Catalog) -> Collection[str]:
    return _all_names(catalog) if record_of(skill, catalog) else catalog.composed


@derived
def _all_names(catalog: Catalog) -> set[str]:
    return {*catalog.composed, *registered(catalog).records}
