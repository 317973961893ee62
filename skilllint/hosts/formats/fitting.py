"""Laying a tree of values against a shape."""

import re
from collections import defaultdict
from typing import NamedTuple

from skilllint.hosts.formats.shapes import ANYTHING, Role, Shape, one_of
from skilllint.hosts.harms import Harm
from skilllint.model.findings import Span
from skilllint.model.spelling import typo_of
from skilllint.model.wording import code_series, shorten
from skilllint.parse.yaml_tree import Field, Value

_KINDS = {"text": "text", "number": "a number", "null": "empty", "list": "a list", "mapping": "an object"}
_FLAGS = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}


class PlacedValue(NamedTuple):
    """A value where it stands. An item has the key of its list, and `holder` is the mapping with that key."""

    value: Value
    key: str = ""
    key_span: Span | None = None
    holder: "PlacedValue | None" = None

    def text(self, key: str) -> str:
        found = self.value.get(key)
        return found.text if found and found.kind == "text" else ""


class Misfit(NamedTuple):
    """`repair` is source to put in place of the span. A `sure` one has no rival."""

    span: Span
    cause: str
    harm: Harm
    advice: str = ""
    repair: str = ""
    sure: bool = False


class Fit:
    """What does not fit, and by role the values that do, or that a repair would make fit."""

    def __init__(self) -> None:
        self.misfits: list[Misfit] = []
        self.roles: defaultdict[Role, list[PlacedValue]] = defaultdict(list)

    def lay(self, spot: PlacedValue, shape: Shape, harm: Harm, is_item: bool = False) -> None:
        value, harm = spot.value, shape.harm or harm
        if option := next((option for option in shape.options if option.kind == value.kind), None):
            self.lay(spot, option, harm, is_item)
        elif shape.options or shape.kind not in (None, value.kind):
            self.misfits.append(_wrong_kind(_name(spot, is_item), value, shape, harm))
        elif shape.tag and (tag := value.get(shape.tag)) and tag.text not in shape.variants:
            self.lay(PlacedValue(tag, shape.tag, holder=spot), one_of(*shape.variants), harm)
        elif misfit := _wrong_word(spot, shape, harm):
            self.misfits.append(misfit)
            if misfit.repair:
                self._accept(spot, shape, harm, is_item)
        else:
            self._accept(spot, shape, harm, is_item)

    def _accept(self, spot: PlacedValue, shape: Shape, harm: Harm, is_item: bool) -> None:
        value = spot.value
        if shape.role:
            self.roles[shape.role].append(spot)
        if shape.each:
            for item in value.items:
                self.lay(spot._replace(value=item), shape.each, harm, is_item=True)
        if value.kind == "mapping" and shape.kind:
            variant = shape.variants.get(spot.text(shape.tag)) or next(iter(shape.variants.values()), shape)
            self._lay_fields(spot, variant, harm, is_item)

    def _lay_fields(self, spot: PlacedValue, shape: Shape, harm: Harm, is_item: bool) -> None:
        fields, strays = {field.key: field for field in spot.value.fields}, []
        for key, field in fields.items():
            inner = shape.fields.get(key) or shape.each or ANYTHING
            if not inner.stray:
                self.lay(PlacedValue(field.value, key, field.key_span, spot), inner, harm)
            elif (
                inner.stray.unless not in fields and inner.kind in (None, field.value.kind) and not field.value.is_empty
            ):
                strays.append(_stray(field, inner, shape, harm))
        self.misfits += strays
        missing = [keys.partition("|")[0] for keys in shape.required if fields.keys().isdisjoint(keys.split("|"))]
        if missing and not strays:  # a stray key is the likelier cause
            opening = Span(spot.value.span.start, spot.value.span.start + 1)
            cause = f"{_name(spot, is_item)} has no {code_series(missing, 'or')}"
            advice = "Add it." if len(missing) == 1 else "Add them."
            self.misfits.append(Misfit(opening if is_item else spot.key_span or opening, cause, harm, advice))


def fit(value: Value, shape: Shape) -> Fit:
    result = Fit()
    result.lay(PlacedValue(value), shape, shape.harm or Harm("ignores it", "warning"))
    return result


def _name(spot: PlacedValue, is_item: bool) -> str:
    if is_item:
        return f"An item of `{spot.key}`"
    return f"`{spot.key}`" if spot.key else "The file"


def _wrong_kind(name: str, value: Value, shape: Shape, harm: Harm) -> Misfit:
    """The value itself is not quoted, since it may be a secret."""
    cause = f"{name} is {_KINDS.get(value.kind) or f'`{value.text}`'}, not {shape.expected}"
    if value.kind in ("number", "boolean") and any(each.is_literal for each in (shape, *shape.options)):
        return Misfit(value.span, cause, harm, "Put it in quotes.", f'"{value.text}"', sure=True)
    if shape.kind == "number" and re.fullmatch(r"[1-9][0-9]*", value.text):
        return Misfit(value.span, cause, harm, "Remove the quotes.", value.text, sure=True)
    if shape.kind == "boolean" and (flag := _FLAGS.get(value.text.lower())):
        return Misfit(value.span, cause, harm, f"Write `{flag}`, with no quotes.", flag, sure=True)
    return Misfit(value.span, cause, harm)


def _wrong_word(spot: PlacedValue, shape: Shape, harm: Harm) -> Misfit | None:
    value = spot.value
    if shape.choices and value.text not in shape.choices:
        cause = f"`{spot.key}` is `{shorten(value.text)}`, not {shape.expected}"
        if meant := _nearest(value.text, shape.choices):
            return Misfit(value.span, cause, harm, f"Write `{meant}`.", value.style + meant + value.style)
        return Misfit(value.span, cause, harm)
    for demand in shape.demands:
        if not re.match(demand.pattern, value.text):
            cause = f"`{shorten(value.text)}` in `{spot.key}`" if value.text else f"`{spot.key}`"
            cause += f" {demand.problem}"
            if demand.prefix and re.match(r"\.?\w", value.text):
                quote = Span(value.span.start, value.span.start + 1)
                return Misfit(quote, cause, harm, f"Put `{demand.prefix}` in front.", f'"{demand.prefix}')
            return Misfit(value.span, cause, harm, demand.advice)
    return None


def _stray(field: Field, shape: Shape, holder: Shape, harm: Harm) -> Misfit:
    assert shape.stray
    problem, advice, meant, renamed = shape.stray
    if not renamed:
        known = tuple(key for key, inner in holder.fields.items() if not inner.stray)
        meant = "" if field.key in holder.fields else _nearest(field.key, known)
    quote = '"' if field.key_span.end - field.key_span.start > len(field.key) else ""
    cause, advice = f"`{shorten(field.key)}` {problem}", f"Write `{meant}`." if meant else advice
    return Misfit(field.key_span, cause, shape.harm or harm, advice, meant and quote + meant + quote)


def _nearest(word: str, known: tuple[str, ...]) -> str:
    by_letters = {re.sub(r"[-_]", "", each.lower()): each for each in known}
    return by_letters.get(typo_of(re.sub(r"[-_]", "", word.lower()), by_letters) or "", "")
