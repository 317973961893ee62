"""Comparing a tree of values with the shape that a host expects."""

import re
from collections import defaultdict
from typing import NamedTuple

from skilllint.hosts.formats.shapes import ANYTHING, Role, Shape, Stray, one_of
from skilllint.hosts.harms import Harm
from skilllint.model.findings import Span
from skilllint.model.spelling import typo_of
from skilllint.model.wording import code_series, shorten
from skilllint.parse.yaml_tree import Field, Value

_KINDS = {"text": "text", "number": "a number", "null": "empty", "list": "a list", "mapping": "an object"}
_FLAGS = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}


class PlacedValue(NamedTuple):
    """A value with its key. An item of a list has the list's key, and `holder` is the mapping with that key."""

    value: Value
    key: str = ""
    key_span: Span | None = None
    holder: "PlacedValue | None" = None
    is_item: bool = False

    def text(self, key: str) -> str:
        """Return the text under `key` in this mapping, or nothing."""
        found = self.value.get(key)
        return found.text if found and found.kind == "text" else ""

    @property
    def title(self) -> str:
        """What a message calls it, at the start of a sentence."""
        if self.is_item:
            return f"An item of `{self.key}`"
        return f"`{self.key}`" if self.key else "The file"


class Misfit(NamedTuple):
    """A value that does not fit. `repair` is text to put in place of the span, and is `sure` if no other would do."""

    span: Span
    cause: str
    harm: Harm
    advice: str = ""
    repair: str = ""
    sure: bool = False


class Fit:
    """The values that do not fit, and by their roles those that do, or that a repair would make fit."""

    def __init__(self) -> None:
        self.misfits: list[Misfit] = []
        self.roles: defaultdict[Role, list[PlacedValue]] = defaultdict(list)

    def compare(self, placed: PlacedValue, shape: Shape, outer_harm: Harm) -> None:
        value, harm = placed.value, shape.harm or outer_harm
        if option := next(
            (option for option in shape.options if option.kind == value.kind or option is ANYTHING), None
        ):
            self.compare(placed, option, harm)
        elif shape.options or shape.kind not in (None, value.kind):
            self.misfits.append(_wrong_kind(placed, shape, harm))
        elif shape.tag and (tag := value.get(shape.tag)) and tag.text not in shape.variants:
            self.compare(PlacedValue(tag, shape.tag, holder=placed), one_of(*shape.variants), harm)
        elif misfit := _wrong_text(placed, shape, harm):
            self.misfits.append(misfit)
            if misfit.repair:
                self._accept(placed, shape, harm)
        else:
            self._accept(placed, shape, harm)

    def _accept(self, placed: PlacedValue, shape: Shape, harm: Harm) -> None:
        """Record the value's role, and go on to the values inside it."""
        if shape.role:
            self.roles[shape.role].append(placed)
        first = len(self.misfits)
        if shape.each:
            for item in placed.value.items:
                self.compare(placed._replace(value=item, is_item=True), shape.each, harm)
        if placed.value.kind == "mapping" and shape.kind:
            self._compare_fields(placed, shape.variant(placed.text(shape.tag)), harm)
        if shape.overrules:
            self.misfits[first:] = [misfit._replace(harm=harm) for misfit in self.misfits[first:]]
        if len(self.misfits) == first:  # so a constraint may rely on the kinds of the values inside
            self.misfits += _broken_constraints(placed, shape, harm)[:1]

    def _compare_fields(self, placed: PlacedValue, shape: Shape, harm: Harm) -> None:
        fields = {field.key: field for field in placed.value.fields}
        strays = []
        for key, field in fields.items():
            if shape.keys:
                name = placed._replace(value=Value("text", field.key_span, key), is_item=True)
                self.compare(name, shape.keys, harm)
            inner = shape.fields.get(key) or shape.each or ANYTHING
            if not inner.stray:
                self.compare(PlacedValue(field.value, key, field.key_span, placed), inner, harm)
                continue
            is_a_note = inner.kind not in (None, field.value.kind)
            is_idle = field.value.is_empty and not inner.stray.is_refused
            if not (is_a_note or is_idle or inner.stray.unless in fields):
                strays.append(_stray_key(field, inner.stray, shape, inner.harm or harm))
        self.misfits += strays
        missing = [keys.partition("|")[0] for keys in shape.required if fields.keys().isdisjoint(keys.split("|"))]
        if missing and not strays:  # a stray key is the likelier cause
            self.misfits.append(_missing_keys(placed, missing, shape, harm))


def fit(value: Value, shape: Shape) -> Fit:
    result = Fit()
    result.compare(PlacedValue(value), shape, Harm("ignores it", "warning"))
    return result


def _wrong_kind(placed: PlacedValue, shape: Shape, harm: Harm) -> Misfit:
    """Text is not quoted in the message, since it may be a secret."""
    value = placed.value
    found = _KINDS.get(value.kind, f"`{value.text}`")
    cause = f"{placed.title} is {found}, not {shape.expected}"
    if value.kind in ("number", "boolean") and any(each.is_literal for each in (shape, *shape.options)):
        return Misfit(value.span, cause, harm, "Put it in quotes.", f'"{value.text}"', sure=True)
    if "number" in shape.kinds and re.fullmatch(r"[1-9][0-9]*", value.text):
        return Misfit(value.span, cause, harm, "Remove the quotes.", value.text, sure=True)
    if "boolean" in shape.kinds and (flag := _FLAGS.get(value.text.lower())):
        return Misfit(value.span, cause, harm, f"Write `{flag}`, with no quotes.", flag, sure=True)
    return Misfit(value.span, cause, harm)


def _wrong_text(placed: PlacedValue, shape: Shape, harm: Harm) -> Misfit | None:
    value = placed.value
    if shape.choices and value.text not in shape.choices:
        cause = f"`{placed.key}` is `{shorten(value.text)}`, not {shape.expected}"
        if meant := _nearest(value.text, shape.choices):
            return Misfit(value.span, cause, harm, f"Write `{meant}`.", value.style + meant + value.style)
        return Misfit(value.span, cause, harm)
    for requirement in shape.requirements:
        if not re.match(requirement.pattern, value.text):
            subject = f"`{shorten(value.text)}` in `{placed.key}`" if value.text else f"`{placed.key}`"
            cause = f"{subject} {requirement.problem}"
            if requirement.prefix and re.match(r"\.?\w", value.text):
                quote = Span(value.span.start, value.span.start + 1)
                return Misfit(quote, cause, harm, f"Put `{requirement.prefix}` in front.", f'"{requirement.prefix}')
            return Misfit(value.span, cause, harm, requirement.advice)
    return None


def _broken_constraints(placed: PlacedValue, shape: Shape, harm: Harm) -> list[Misfit]:
    span = _heading(placed) if placed.value.kind in ("mapping", "list") else placed.value.span
    return [
        Misfit(span, f"{placed.title} {each.problem}", each.harm or harm, each.advice)
        for each in shape.constraints
        if not each.holds(placed.value)
    ]


def _heading(placed: PlacedValue) -> Span:
    """Return the key of a mapping or a list, or else its first character."""
    opening = Span(placed.value.span.start, placed.value.span.start + 1)
    return placed.key_span if placed.key_span and not placed.is_item else opening


def _missing_keys(placed: PlacedValue, missing: list[str], shape: Shape, harm: Harm) -> Misfit:
    """A key that can have only one value is added in front of the others, if these stand in braces."""
    cause, choices = (
        f"{placed.title} has no {code_series(missing, 'or')}",
        shape.fields.get(missing[0], ANYTHING).choices,
    )
    if len(missing) == len(choices) == 1 and placed.value.style == "[" and placed.value.fields:
        first, field = placed.value.fields[0], f'"{missing[0]}": "{choices[0]}"'
        if first.key in shape.fields:
            return Misfit(first.key_span, cause, harm, f"Add `{field}`.", f'{field}, "{first.key}"', sure=True)
    return Misfit(_heading(placed), cause, harm, "Add it." if len(missing) == 1 else "Add them.")


def _stray_key(field: Field, stray: Stray, holder: Shape, harm: Harm) -> Misfit:
    cause = f"`{shorten(field.key)}` {stray.problem}"
    if stray.is_misspelling:
        meant = stray.unless
    elif field.key in holder.fields:
        meant = ""  # the key is spelled right, and is only in the wrong place
    else:
        meant = _nearest(field.key, tuple(key for key, inner in holder.fields.items() if not inner.stray))
    if not meant:
        return Misfit(field.key_span, cause, harm, stray.advice)
    is_quoted = field.key_span.end - field.key_span.start > len(field.key)
    return Misfit(field.key_span, cause, harm, f"Write `{meant}`.", f'"{meant}"' if is_quoted else meant)


def _nearest(word: str, known: tuple[str, ...]) -> str:
    """Find the known word that `word` is a typo of, ignoring case, hyphens and underscores."""
    by_letters = {_letters(each): each for each in known}
    match = typo_of(_letters(word), by_letters)
    return by_letters[match] if match else ""


def _letters(word: str) -> str:
    return re.sub(r"[-_]", "", word.lower())
