"""Risks: what can be reached from a skill, a hook or a server, and would do harm."""

from collections.abc import Iterator

from skilllint.api import Catalog, Diagnostic, Document, Span, Subject
from skilllint.model.paths import basename
from skilllint.model.sample_paths import is_for_tests
from skilllint.parse.frontmatter import parse_json_object
from skilllint.rules._bundled import is_script
from skilllint.vet.bundle import Bundle
from skilllint.vet.flow.trace import Code, DeedKind
from skilllint.vet.flow.values import Place
from skilllint.vet.risks.choice import installs_its_own_tool, is_its_purpose
from skilllint.vet.risks.leads import Leads, leads_from
from skilllint.vet.risks.of_scripts import risks_in_reach
from skilllint.vet.risks.pages import page_risks
from skilllint.vet.risks.reach import Reach
from skilllint.vet.risks.risk import LINE_CHARS, Line, Risk, can_be_chosen
from skilllint.vet.risks.unattended import unattended_risks

_WITH_ORDERS = ("skill", "command", "agent", "instructions")
_KIND_OF_RULE: dict[str, DeedKind] = {
    "downloaded_code": "code_run",
    "decoded_code": "code_run",
    "hidden_instruction": "concealment",
    "invisible_unicode": "concealment",
}


def risks_of(subject: Subject, catalog: Catalog, bundle: Bundle) -> tuple[list[Risk], set[str]]:
    """Return the subject's risks, and every file that it leads to."""
    reached: set[str] = set()
    risks = list(unattended_risks(subject, catalog, bundle, reached))
    if subject.kind in _WITH_ORDERS:
        leads = leads_from(subject.document, bundle)
        of_pages = [risk for page in leads.pages for risk in page_risks(subject, page, bundle)]
        for risk in *of_pages, *_risks_of_scripts(subject, leads, bundle, reached):
            risks.append(risk._replace(level="medium") if is_its_purpose(risk, subject) else risk)
    return risks, reached


def _risks_of_scripts(subject: Subject, leads: Leads, bundle: Bundle, reached: set[str]) -> list[Risk]:
    """One script may use a file that an earlier one wrote, so they share a trace."""
    reach, doer = Reach(bundle), "A script that the text runs can"
    for command in _package_scripts(subject):
        reach.follow(command)
    for path, place in leads.ordered.items():
        reach.follow_script(bundle.read(path), place)
    risks = [
        risk._replace(level="medium") if _is_its_installer(risk, subject, bundle) else risk
        for risk in risks_in_reach(reach, doer, reached)
    ]
    reach.trace.deeds.clear()
    reach.trace.sentences.clear()
    reach.in_other_languages.clear()
    for path, place in leads.offered.items():
        if path not in reached:
            reach.follow_script(bundle.read(path), place)
    for risk in risks_in_reach(reach, "A script that the text offers can", reached):
        risks.append(risk._replace(level="medium") if can_be_chosen(risk.kind, risk.about) else risk)
    return risks


def _is_its_installer(risk: Risk, subject: Subject, bundle: Bundle) -> bool:
    """Say whether a script that is named as an installer fetches the tool that the entry file is about."""
    is_named_so = basename(risk.path).startswith("install")
    return risk.is_a_download and is_named_so and installs_its_own_tool(subject.document, bundle.read(risk.path).text)


def _package_scripts(subject: Subject) -> Iterator[Code]:
    """npm runs some of them as it installs."""
    for path in subject.files():
        if path.endswith("/package.json") and "/node_modules/" not in path:
            scripts = parse_json_object(subject.read(path).text).get("scripts")
            for script in scripts.fields if scripts else ():
                yield Code("shell", script.value.text, Place(path, script.value.span))


def risks_of_a_stray(script: Document, top: str, catalog: Catalog) -> list[Risk]:
    """A script that nothing names may still be found by the agent, so its risks count, as lesser ones."""
    path = script.path
    if not is_script(script) or is_for_tests(path.removeprefix(top)) or "/node_modules/" in path:
        return []
    reach = Reach(Bundle(catalog, [path]))  # what it imports is read in its own turn
    reach.follow_script(script, Place(path, Span(0, 0)))
    risks = risks_in_reach(reach, "A script that nothing names can", set(), "medium")
    return [risk for risk in risks if risk.kind != "unreadable"]


def risk_from_finding(finding: Diagnostic) -> Risk | None:
    if finding.severity == "info" or finding.rule not in _KIND_OF_RULE:
        return None
    line = Line(finding.path, finding.line, " ".join((finding.source or "")[finding.column - 1 :].split())[:LINE_CHARS])
    digest = ascii(finding.source).encode()
    return Risk("high", _KIND_OF_RULE[finding.rule], finding.message, (line,), digest=digest)
