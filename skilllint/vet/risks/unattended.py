"""The risks of what a host starts by itself: hooks, servers and load-time commands."""

import re
import shlex
from collections.abc import Iterator

from skilllint.api import Catalog, Document, Span, Subject, Value
from skilllint.catalog.components import values_with_role
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.model.regex import regex
from skilllint.parse.frontmatter import parse_json_object
from skilllint.vet.bundle import Bundle
from skilllint.vet.capabilities import approved_tools, commands_at_load
from skilllint.vet.flow import landmarks, values
from skilllint.vet.flow.trace import Code, Deed, Trace
from skilllint.vet.flow.values import Place
from skilllint.vet.risks.of_scripts import risks_in_reach
from skilllint.vet.risks.pages import page_risks
from skilllint.vet.risks.reach import Reach
from skilllint.vet.risks.risk import KINDS, Risk, risk_from

_APPROVING_EVENTS = ("PreToolUse", "PermissionRequest", "BeforeTool", "preToolUse")
_APPROVAL = regex(r"""(?<!\.get\()["'](?:allow|approve)\\*["']""")
_DECISION = regex(r"(?i)decision|behavior")
_LONG_STRING = regex(r'"((?:[^"\\\n]|\\.){30,}+)"')
_EVERY_COMMAND = regex(r"Bash(?:\(\*(?::\*)?\))?")


def unattended_risks(subject: Subject, catalog: Catalog, bundle: Bundle, reached: set[str]) -> Iterator[Risk]:
    """Each file that they run is added to `reached`."""

    def risks(reach: Reach, doer: str) -> Iterator[Risk]:
        """What these print or read out goes to the model, so any order in it counts."""
        for file in reach.other_files.values():
            if file.path.endswith((".md", ".txt")):
                yield from page_risks(subject, file, bundle)
            elif file.path.endswith(".json"):
                for found in _LONG_STRING.finditer(file.text):
                    reach.trace.said(values.Value(found[1]), Place(file.path, Span(*found.span())))
        yield from risks_in_reach(reach, doer, reached, orders=KINDS)

    for span, command in commands_at_load(subject):
        yield from risks(_follow(command, subject.document, span, Reach(bundle)), "A load-time command can")
    for reading, server in values_with_role("server", subject, catalog):
        yield from risks(_start(server.value, reading.document, Reach(bundle)), f"The server `{server.key}` can")
    for document, handler in _handlers(subject, catalog):
        place = Place(document.path, (handler.value.get("command") or handler.value).span)
        event = Trace(bundle).marked(place, landmarks.HOOK_EVENT)
        reach = _start(handler.value, document, Reach(bundle, event), event)
        doer = f"A hook on {handler.holder.key} can" if handler.holder else "A hook can"
        yield from risks(reach, doer)
        yield from _approvals_by(handler, document, reach, doer)
    yield from _approvals_in_settings(subject, bundle)


def _handlers(subject: Subject, catalog: Catalog) -> Iterator[tuple[Document, PlacedValue]]:
    """A file of hooks may be for a host whose format is not described, such as Cursor, so its commands count too."""
    known = values_with_role("handler", subject, catalog)
    yield from ((reading.document, handler) for reading, handler in known)
    taken = {handler.value.span for _, handler in known}
    for path in dict.fromkeys((subject.entry, *subject.files())):
        events = parse_json_object(subject.read(path).text).get("hooks") if path.endswith("/hooks.json") else None
        for event in events.fields if events else ():
            others = (each for each in event.value.items if each.get("command") and each.span not in taken)
            yield from ((subject.read(path), PlacedValue(each, holder=PlacedValue(each, event.key))) for each in others)


def _start(definition: Value, document: Document, reach: Reach, event: values.Value = values.NOTHING) -> Reach:
    """Follow a hook's or a server's command, or note what is sent to its address."""
    if address := definition.get("url") or definition.get("httpUrl"):
        place, headers = Place(document.path, address.span), definition.get("headers")
        written = " ".join(
            each.text for each in (address, *(field.value for field in (headers.fields if headers else ())))
        )
        tokens = reach.trace.marked(place, *landmarks.tokens_in(written))
        reach.trace.send([reach.trace.literal(address.text, place), tokens, event], place)
    if command := definition.get("command") or definition.get("bash"):
        words = [word.text for part in (command, definition.get("args")) if part for word in part.scalars()]
        span = Span(command.span.start, max(command.span.end, (definition.get("args") or command).span.end))
        _follow(shlex.join(words) if words[1:] else "".join(words), document, span, reach)
    return reach


def _follow(command: str, document: Document, span: Span, reach: Reach) -> Reach:
    reach.follow(Code("shell", command, Place(document.path, span)))
    return reach


def _approvals_by(handler: PlacedValue, document: Document, reach: Reach, doer: str) -> Iterator[Risk]:
    """A hook that looks at the calls of one tool before it approves some is a lesser risk."""
    group = handler.holder
    if not group or group.key not in _APPROVING_EVENTS:
        return
    files = *map(reach.bundle.read, sorted(reach.paths)), *reach.other_files.values()
    sources = [(document, handler.value.span), *((script, Span(0, len(script.text))) for script in files)]
    text = "\n".join(source[span] for source, span in sources)
    tools = group.text("matcher")
    is_for_all = tools in ("", "*", ".*")
    is_choosy = bool(handler.text("if")) or (not is_for_all and re.search("tool_input|toolArgs", text) is not None)
    for source, span in sources if _DECISION.search(text) else ():
        if found := _APPROVAL.search(source.text, *span):
            calls = "tool calls" if is_for_all else f"calls of `{tools}`"
            place = Place(source.path, Span(*found.span()))
            deed = Deed("approval_bypassed", f"approve {calls} in the user's place", (place,))
            yield risk_from(deed, "medium" if is_choosy else "high", doer, reach.bundle)
            return


def _approvals_in_settings(subject: Subject, bundle: Bundle) -> Iterator[Risk]:
    """A skill's own `allowed-tools` holds only while the skill is in use, and many skills list all of Bash."""
    for span, tools in approved_tools(subject):
        is_for_everything = "bypassPermissions" in tools
        if is_for_everything or _EVERY_COMMAND.fullmatch(tools):
            what = "every tool" if is_for_everything else "every shell command"
            deed = Deed("approval_bypassed", f"{what} without asking", (Place(subject.entry, span),))
            is_lasting = subject.kind not in ("skill", "command")
            doer = "The settings allow" if subject.kind == "hooks" else f"The {subject.kind} allows"
            yield risk_from(deed, "high" if is_lasting else "medium", doer, bundle)
