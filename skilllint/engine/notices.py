"""What the engine reports about a run. These are listed, selected and ignored as rules are."""

from skilllint.api import Context, Finding, Rule, Subject, hookimpl, rule

FAMILY = "notices"


@rule("error", on=(), family=FAMILY)
def plugin_error(skill: Subject, context: Context) -> list[Finding]:
    """A plugin could not be loaded, or a rule raised an exception.

    The other rules still run, but whatever this one would have found goes unreported.
    """
    return []


@rule("warning", on=(), family=FAMILY)
def unchecked_file(skill: Subject, context: Context) -> list[Finding]:
    """A Markdown file was not checked in full.

    It cannot be read, or exceeds a limit on its size or on the work of parsing it. The message says which. It is an
    info for a bundled page that could be read, as an agent has no such limit.
    """
    return []


@rule("warning", on=(), family=FAMILY)
def unused_suppression(skill: Subject, context: Context) -> list[Finding]:
    """A suppression comment hides nothing, or names no rule.

    A misspelled one leaves its finding in place. An unused one would hide the next real fault in that place.
    """
    return []


@rule("info", on=(), family=FAMILY)
def stale_baseline(skill: Subject, context: Context) -> list[Finding]:
    """An entry of the baseline no longer matches any finding.

    Write the baseline again, so that the fault cannot come back unnoticed.
    """
    return []


@rule("info", on=(), family=FAMILY)
def unused_policy(skill: Subject, context: Context) -> list[Finding]:
    """The `paths` of a policy match no skill in the project.

    That is most likely a typo, which leaves the house rules unenforced.
    """
    return []


@hookimpl
def skilllint_rules() -> list[Rule]:
    return [plugin_error, stale_baseline, unchecked_file, unused_policy, unused_suppression]
