"""Calling a rule, so that a failure is reported under the rule's name and stops nothing else."""

from collections.abc import Iterator
from typing import Any

from skilllint.api import Context, Edit, Finding, Fix, Rule
from skilllint.engine import notices
from skilllint.engine.registry import describe
from skilllint.model.findings import SEVERITIES
from skilllint.model.operations import Operation
from skilllint.model.wording import code_series

RuleFinding = tuple[str, Finding]  # with the name of its rule


def findings_of(rule: Rule, subject: object, context: Context, path: str) -> Iterator[RuleFinding]:
    try:
        for finding in rule.check(subject, context):
            _validate(finding)
            yield rule.name, finding
    except (Exception, SystemExit) as error:
        message = f"The rule `{rule.name}` ({rule.check.__module__}) failed here. {describe(error)}"
        yield notices.plugin_error.name, Finding(path, None, message)


def _validate(finding: object) -> None:
    """A wrong type would otherwise fail far from the rule that is to blame."""
    if not isinstance(finding, Finding):
        raise TypeError("a rule must yield Finding objects")
    if not _is_text_at(finding.path, (0, 0) if finding.span is None else finding.span, finding.message):
        raise TypeError("a Finding takes a path as a string, a Span or None, and a message")
    if finding.severity not in (None, *SEVERITIES):
        raise TypeError(f"a severity must be {code_series(SEVERITIES, 'or')}")
    for fix in finding.guesses if finding.fix is None else (finding.fix, *finding.guesses):
        if not isinstance(fix, Fix) or not _all_are(fix.edits, Edit) or not _all_are(fix.operations, Operation):
            raise TypeError("a fix must be a Fix, with a tuple of edits and a tuple of operations")
        if not all(_is_text_at(*edit) for edit in fix.edits):
            raise TypeError("an Edit takes a path as a string, a Span, and the new text")


def _is_text_at(path: object, span: Any, text: object) -> bool:
    return _all_are((path, text), str) and _all_are(span, int) and len(span) == 2


def _all_are(items: object, kind: Any) -> bool:
    return isinstance(items, tuple | list) and all(isinstance(item, kind) for item in items)
