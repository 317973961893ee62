"""Fixes that change what a list in a JSON file holds."""

import json
from typing import Any

from skilllint.model.findings import Edit, Fix
from skilllint.parse.document import Document
from skilllint.parse.json_edits import rewritten_value
from skilllint.parse.yaml_tree import Value


def items_of(document: Document, value: Value) -> list[Any]:
    """Return what a list holds. A lone value stands for a list of one."""
    written = json.loads(document[value.span])
    return written if isinstance(written, list) else [written]


def set_items(title: str, document: Document, value: Value, items: list[Any], safe: bool = False) -> Fix:
    """The items that stay keep their bytes, and new ones follow their layout. A lone value becomes a list."""
    return Fix(title, (Edit(document.path, value.span, rewritten_value(document.text, value.span, items)),), safe)
