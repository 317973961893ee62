"""Composed skills as the linter sees them."""

from collections.abc import Collection
from typing import Any

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.composed.registry import Registered
from skilllint.model.caching import derived


@derived
def _registered(catalog: Catalog) -> Registered:
    return Registered(catalog.tree, catalog.machine)


def record_of(skill: Subject, catalog: Catalog) -> dict[str, Any] | None:
    """Only a file that the user registered is judged against the registry."""
    record = _registered(catalog).records.get(skill.id)
    return record if record and catalog.tree.real(record["config_path"]) == skill.real else None


def includable(skill: Subject, catalog: Catalog) -> Collection[str]:
    return _all_names(catalog) if record_of(skill, catalog) else catalog.composed


@derived
def _all_names(catalog: Catalog) -> set[str]:
    return {*catalog.composed, *_registered(catalog).records}
