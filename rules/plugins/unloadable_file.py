import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Span, Subject, derived, rule
from skilllint.catalog.components import Reading, classify, readings
from skilllint.hosts.faults import FaultKind, frontmatter_faults
from skilllint.hosts.faults.other_hosts import harmful_fault
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import parent
from skilllint.parse.json_tree import JsonError, parse_json
from skilllint.parse.yaml_tree import YamlError, parse_yaml
from skilllint.rules._host_findings import HostFault, for_targets, host_finding, joined
from skilllint.rules.plugins._pages import is_for_people


@rule("error", fixable=True, on=("manifest", "hooks", "servers", "agent", "command", "skill"))
@for_targets
def unloadable_file(subject: Subject, context: Context) -> Iterator[Finding]:
    """A manifest, agent, command, or file of hooks, servers or settings does not parse.

    Hosts read strict JSON, with no comments and no trailing commas. One mistake stops the whole plugin from
    loading, or makes the host silently ignore a settings file and its deny rules. A plugin's agent whose
    frontmatter cannot be read is offered with every tool, and so is a README in `agents/`. A page there with no
    frontmatter is an info if it is a note in a subfolder, or a prompt that the plugin's skills or commands read by
    its path. Gemini CLI prints an error at each start for such a page, and OpenCode silently loses the `permission` of
    an agent whose YAML is invalid.

    Before:

        ==> /.claude/settings.json <==
        {"permissions": {"deny": ["WebFetch"],}}

    After:

        ==> /.claude/settings.json <==
        {"permissions": {"deny": ["WebFetch"]}}
    """
    faults: list[HostFault] = []
    for reading in readings(subject, context.catalog):
        document, host = reading.document, reading.format.host
        harm = reading.format.unparsed or reading.format.shape.harm
        if not harm or reading.fields.parsed:
            continue
        if not document.data and not document.problem and subject.kind != "manifest":
            harm = harm._replace(severity="info")  # it holds nothing that could be lost
        if document.problem or document.is_binary:
            cause = f"The file cannot be read. {document.problem or 'It is not UTF-8 text'}"
            faults.append(HostFault(document.path, None, cause, harm, host=host))
        elif document.is_markdown and host != CLAUDE:
            yield from _faults_on_other_host(subject, harm, host)
        elif document.is_markdown:
            yield from _page_faults(subject, reading, harm, context)
        elif document.path.endswith(".toml"):
            faults += _toml_faults(document, harm, host)
        else:
            faults += _data_faults(document, harm, host)
    yield from joined(faults, context)


def _data_faults(document: Document, harm: Harm, host: str) -> Iterator[HostFault]:
    language, parse = ("JSON", parse_json) if document.path.endswith(".json") else ("YAML", parse_yaml)
    try:
        top = parse(document.text)
    except (JsonError, YamlError) as error:
        cause = f"The file is not valid {language}: {error.problem}"
        span = Span(error.offset, min(error.offset + 1, len(document.text)))
        yield HostFault(document.path, span, cause, harm, fix=_without_trailing_commas(document), host=host)
    else:
        if top.kind != "null" or language == "JSON":
            yield HostFault(
                document.path, document.line_at(top.span.start), "The file is not an object", harm, host=host
            )


def _toml_faults(document: Document, harm: Harm, host: str) -> Iterator[HostFault]:
    from skilllint.parse.toml_tree import TomlError, parse_toml

    try:
        parse_toml(document.text)
    except TomlError as error:
        cause = f"The file is not valid TOML: {error.problem}"
        advice = "Double the backslash, or put the text between `'''` marks." if "\\" in error.problem else ""
        yield HostFault(document.path, document.line_at(error.offset), cause, harm, advice, host=host)


def _without_trailing_commas(document: Document) -> Fix | None:
    """Offered only if nothing else is wrong."""
    pattern = r'"(?:[^"\\]|\\.)*+"?|(,)(?=\s*+[]}])'
    commas = [Span(*found.span()) for found in re.finditer(pattern, document.text) if found[1]]
    try:
        parse_json(re.sub(pattern, lambda found: "" if found[1] else found[0], document.text))
    except JsonError:
        return None
    return Fix("Remove the comma", tuple(Edit(document.path, comma, "") for comma in commas), safe=True)


def _faults_on_other_host(page: Subject, harm: Harm, host: str) -> Iterator[Finding]:
    if not (fault := harmful_fault(page.document.text, host)):
        return
    if fault.kind is FaultKind.BARE_FILE:
        advice = "Start with `name` and `description` between `---` lines. If it is no agent, start its name with `_`."
        yield host_finding(page.entry, page.document.line_at(0), "The file has no frontmatter", harm, advice, host=host)
    else:
        yield host_finding(page.entry, fault.span, fault.cause, harm, fault.advice, fault.fix(page.entry), host)


def _page_faults(subject: Subject, reading: Reading, harm: Harm, context: Context) -> Iterator[Finding]:
    faults = frontmatter_faults(reading.document.text)
    if fault := next((each for each in faults if verdict(each.kind, (CLAUDE,))), None):
        if fault.kind is FaultKind.BARE_FILE or re.match(r"---\s+---", reading.document.text):
            yield from _bare_page(subject, reading, harm, context)
        elif not subject.id.upper().startswith("README"):  # which is better dropped
            yield host_finding(subject.entry, fault.span, fault.cause, harm, fault.advice, fault.fix(subject.entry))


def _bare_page(subject: Subject, reading: Reading, harm: Harm, context: Context) -> Iterator[Finding]:
    """Such a page may be no agent at all, or a command that only users are meant to type."""
    location, advice = classify(subject, context.catalog), "Start with a `description` between `---` lines."
    is_nested = location.location and f"{parent(subject.entry)}/" != f"{location.folder}/{location.location}"
    is_aside = is_for_people(subject) or (is_nested and "You are " not in reading.document.text[:300])
    if location.home != "plugin":
        if subject.kind == "command" or is_aside:
            return
        advice = "Start with `name` and `description` between `---` lines."
    elif subject.kind == "command" and (unlisted := reading.format.shape.harm):
        has_title = reading.document.body.lstrip()[:1] in ("#", "")  # which the menu shows instead
        harm = unlisted._replace(severity="info") if is_for_people(subject) or has_title else unlisted
    elif (is_nested and is_aside) or _is_read_as_a_prompt(subject, location.folder, context.catalog):
        harm, advice = harm._replace(severity="info"), "If it is not an agent, move it out of `agents/`."
    elif is_aside and harm.severity == "error":
        harm, advice = harm._replace(severity="warning"), "If it is not an agent, move it out of `agents/`."
    yield host_finding(subject.entry, reading.document.line_at(0), "The file has no frontmatter", harm, advice)


def _is_read_as_a_prompt(page: Subject, plugin: str, catalog: Catalog) -> bool:
    """The path may have a placeholder for the name."""
    path = rf"agents/({re.escape(page.id)}|[<{{\[$][^\s/]{{1,40}})\.md"
    return any(re.search(path, text) for text in _texts_on_agents(catalog, plugin))


@derived
def _texts_on_agents(catalog: Catalog, plugin: str) -> list[str]:
    readers = (each for each in catalog.below([plugin]).subjects if each.kind in ("skill", "command"))
    return [each.document.text for each in readers if "agents/" in each.document.text]
