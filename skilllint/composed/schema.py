"""Checking a composed skill's file against the published schema, with each problem at its place."""

import json
import os
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from skilllint.fixers.guesses import guesses_in
from skilllint.model.findings import Fix, Span
from skilllint.model.spelling import asking_about, nearest
from skilllint.model.wording import code_series, series
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import parse_block
from skilllint.parse.yaml_tree import Value, YamlError

SCHEMA_FILE = os.path.join(os.path.dirname(__file__), "skill.schema.json")
_TYPES = {"string": "text", "array": "a list", "object": "a mapping", "boolean": "true or false", "number": "a number"}


class Problem(NamedTuple):
    span: Span
    message: str
    guesses: tuple[Fix, ...] = ()


def read_definition(document: Document) -> tuple[dict[str, Any], list[Problem]]:
    """Return the file's content and its problems. The content is usable only if there are none."""
    if document.problem or document.is_binary or document.first_bad_byte is not None:
        return {}, [Problem(Span(0, 0), f"The file cannot be read. {document.problem or 'It is not UTF-8'}.")]
    try:
        root = parse_block(document.text, Span(int(document.text.startswith("\ufeff")), len(document.text)))
    except YamlError as error:
        return {}, [Problem(document.line_at(error.offset), f"The file is not valid YAML: {error.problem}.")]
    definition = root.plain()
    problems = [
        problem for error in _validator().iter_errors(definition) for problem in _explain(error, root, document)
    ]
    return definition, sorted({*problems, *_repeats(root)})


@cache
def _validator() -> Any:
    from jsonschema import Draft202012Validator

    with open(SCHEMA_FILE, "rb") as file:
        return Draft202012Validator(json.load(file))


def _explain(error: Any, root: Value, document: Document) -> Iterator[Problem]:
    """Values are never quoted back, since one may be a secret."""
    value = root
    for step in error.absolute_path:
        value = value.items[step] if isinstance(step, int) else value.get(step) or value
    subject = f"`{error.json_path[2:]}`" if error.absolute_path else "The file"
    head = value.fields[0].key_span if value.fields else value.span
    match error.validator:
        case "additionalProperties":
            known = error.schema["properties"]
            for field in (field for field in value.fields if field.key not in known):
                alike = nearest(field.key, known)
                guesses = guesses_in(document, field.key_span, field.key, alike)
                yield Problem(field.key_span, f"Unknown key `{field.key}`.{asking_about(alike)}", guesses)
        case "required":
            missing = [key for key in error.validator_value if not value.get(key)]
            yield Problem(head, f"{subject} needs {code_series(missing)}.")
        case "type":
            kinds = [error.validator_value] if isinstance(error.validator_value, str) else error.validator_value
            yield Problem(head, f"{subject} must be {series((_TYPES[kind] for kind in kinds), 'or')}.")
        case "enum":
            yield Problem(head, f"{subject} must be {code_series(error.validator_value, 'or')}.")
        case _:
            yield Problem(head, f"{subject} must be {error.schema.get('description', 'some text')}.")


def _repeats(root: Value) -> Iterator[Problem]:
    """Check what the schema cannot: no key and no server's name may appear twice."""
    servers = root.get("mcp_servers")
    names = [(name.text, name.span) for item in (servers.items if servers else ()) if (name := item.get("name"))]
    for pairs in names, [(field.key, field.key_span) for field in root.fields]:
        seen = set()
        for text, span in pairs:
            if text in seen:
                yield Problem(span, f"`{text}` appears twice.")
            seen.add(text)
