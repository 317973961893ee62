import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Edit, Finding, Fix, Span, Subject, derived, rule
from skilllint.catalog.components import Reading, classify, readings
from skilllint.hosts.faults import FaultKind, frontmatter_faults
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import GEMINI_EXTENSION
from skilllint.hosts.known import CLAUDE, GEMINI
from skilllint.hosts.outcomes import verdict
from skilllint.model.paths import basename, parent
from skilllint.parse.json_tree import JsonError, parse_json
from skilllint.parse.yaml_tree import YamlError, parse_yaml
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules.plugins._pages import files_below, is_for_people


@rule("error", fixable=True, on=("manifest", "hooks", "servers", "agent", "command", "skill"))
@for_targets
def unloadable_file(subject: Subject, context: Context) -> Iterator[Finding]:
    """A manifest, agent, command, or file of hooks, servers or settings does not parse.

    Hosts read strict JSON, with no comments and no trailing commas. One mistake stops the whole plugin from
    loading, or makes the host silently ignore a settings file and its deny rules. A plugin's agent whose
    frontmatter cannot be read is offered with every tool, and so is a README in `agents/`. A page there with no
    frontmatter is an info if it is a note in a subfolder, or a prompt that the plugin's skills or commands read by
    its path.

    Before:

        ==> /.claude/settings.json <==
        {"permissions": {"deny": ["WebFetch"],}}

    After:

        ==> /.claude/settings.json <==
        {"permissions": {"deny": ["WebFetch"]}}
    """
    for reading in readings(subject, context.catalog):
        document, host = reading.document, reading.format.host
        harm = reading.format.unparsed or reading.format.shape.harm
        if not harm or reading.fields.parsed:
            continue
        if not document.data and not document.problem and subject.kind != "manifest":
            harm = harm._replace(severity="info")  # it holds nothing that could be lost
        if document.problem or document.is_binary:
            cause = f"The file cannot be read. {document.problem or 'It is not UTF-8 text'}"
            yield host_finding(document.path, None, cause, harm, host=host)
        elif document.is_markdown:
            yield from _page_faults(subject, reading, harm, context)
        else:
            yield from _data_faults(document, harm, host)
    if basename(subject.entry) == GEMINI_EXTENSION:
        yield from _gemini_commands(subject)


def _data_faults(document: Document, harm: Harm, host: str) -> Iterator[Finding]:
    language, parse = ("JSON", parse_json) if document.path.endswith(".json") else ("YAML", parse_yaml)
    try:
        top = parse(document.text)
    except (JsonError, YamlError) as error:
        cause = f"The file is not valid {language}: {error.problem}"
        span = Span(error.offset, min(error.offset + 1, len(document.text)))
        yield host_finding(document.path, span, cause, harm, fix=_without_trailing_commas(document), host=host)
    else:
        if top.kind != "null" or language == "JSON":
            yield host_finding(
                document.path, document.line_at(top.span.start), "The file is not an object", harm, host=host
            )


def _without_trailing_commas(document: Document) -> Fix | None:
    """Offered only if nothing else is wrong."""
    pattern = r'"(?:[^"\\]|\\.)*+"?|(,)(?=\s*+[]}])'
    commas = [Span(*found.span()) for found in re.finditer(pattern, document.text) if found[1]]
    try:
        parse_json(re.sub(pattern, lambda found: "" if found[1] else found[0], document.text))
    except JsonError:
        return None
    return Fix("Remove the comma", tuple(Edit(document.path, comma, "") for comma in commas), safe=True)


def _page_faults(subject: Subject, reading: Reading, harm: Harm, context: Context) -> Iterator[Finding]:
    faults, host = frontmatter_faults(reading.document.text), reading.format.host
    if host == CLAUDE and (fault := next((each for each in faults if verdict(each.kind, (CLAUDE,))), None)):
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


def _gemini_commands(extension: Subject) -> Iterator[Finding]:
    folder, harm = f"{parent(extension.entry)}/commands", Harm("drops the command")
    for path in files_below(folder, extension):
        if path.endswith(".toml") and (cause := _toml_fault(extension.read(path).text)):
            yield host_finding(path, None, cause, harm, host=GEMINI)


def _toml_fault(text: str) -> str | None:
    import tomllib

    try:
        return None if isinstance(tomllib.loads(text).get("prompt"), str) else "The file has no `prompt`"
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        return f"The file is not valid TOML: {error}"
