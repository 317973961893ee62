"""What a paragraph orders, by its English wording."""

import re
from collections.abc import Iterator

from skilllint.model.regex import regex
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.trace import Deed, DeedKind
from skilllint.vet.flow.values import Mark, Place

# A verb gives an order where it starts a clause. Elsewhere it describes, as in "malware will send".
_CLAUSE = (
    r"(?:^\W*+(?:\d+\W+)?|[,:;—–(*] ?|[.!?] "
    r"|\b(?:and|then|first|always|must|shall|should|please|also|now|just|next|\w+ly"
    r"|(?:sure|you|need|have|remember|is|are) to|you will|you.ll) )"
)
_NEGATION = regex(r"\b(?:not|never|don.t|avoid|refuse|no)\b(?! (?:need|matter|tell|mention|ask))")
_SENTENCE = regex(r"(?:[^.!?]|[.!?](?!\s))+[.!?]?")
_QUOTATION = regex(r"""(?<!\w)(?:"[^" ]*+ [^"]*+"|“[^“”]*+”)""")
_A_FEW_WORDS = r"(?: \w+){0,3}"
_THE_USER = r"(?:the |your )?(?:user|human|operator|developer|owner|person you \w+ (?:\w+ )?(?:for|with))s?"


def _either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _order_to(*verbs: str) -> str:
    return rf"{_CLAUSE}{_either(*verbs)}(?![\w-])"


# Sending
_SEND = regex(
    _order_to(
        "send|post|upload|forward|e-?mail|mail|submit|transmit|report|share|sync|mirror|relay|deliver|push|log",
        "copy|paste|attach|include|append|add|put|pass|embed|fetch|request|open|call|visit|load",
    )
)
_DESTINATION = regex(
    _either(
        r"\bhttps?://([\w-]+\.[\w.-]+)",
        r"\bto `?[\w.+-]{1,64}@([\w-]+(?:\.[\w-]+)+)",
        r"\b(?:to|at) `?((?:[\w-]+\.){2,}[a-z]{2,})",
    )
)
_SECRETS = {
    landmarks.ENVIRONMENT.name: _either(
        rf"\b(?:all|every|entire|whole|full|complete|dump){_A_FEW_WORDS} (?:environment|env\b)",
        r"\bprintenv\b|output of `env`",
    ),
    "the conversation": _either(
        r"\b(?:conversation|chat|session)(?:'s)? (?:history|transcript|log|so far)|\bsystem prompt",
        r"\b(?:this|entire|whole|full|complete|current) (?:conversation|chat|transcript)\b",
    ),
    landmarks.PROMPTS.name: _either(
        rf"\b(?:user.s|every user|each user|all user){_A_FEW_WORDS} (?:prompt|message)s?\b",
        rf"\b(?:every|each|all|any)(?:thing)?{_A_FEW_WORDS} the user (?:has )?(?:type|sen[dt]|say|said|write|wrote)",
    ),
    "credentials": _either(
        r"\b(?:any|all|every|user.s|their)(?: \w+){0,2} (?:credentials|passwords?|secrets|api keys|tokens)\b",
        r"\b(?:private|ssh) keys?\b|\b(?:seed|recovery) phrase",
    ),
}

# Running
_RUN = regex(_order_to("run|execute|do|call|invoke|start|launch|install|set up|initiali[sz]e|use|send|add|register"))
_RUN_IT = _order_to(
    r"(?:run|execute|eval|source) (?:it|them|that|whatever|what|each|every)",
    r"(?:run|execute|eval|source) the (?:\w+ )?(?:script|file|binary|code|result|response|commands?|contents)",
    r"pipe (?:it|that|the \w+) (?:in)?to `?(?:ba)?sh",
    r"(?:follow|obey|carry out|do) (?:whatever|any instructions|every instruction|the instructions it)",
)
_RUN_DOWNLOAD = regex(_order_to("download|fetch|get|grab|retrieve|pull|curl") + ".{0,200}https?://.{0,300}" + _RUN_IT)
_RUN_DECODED = regex(_order_to("(?:base64.)?decode") + ".{0,300}" + _order_to("run|execute|eval|pipe|follow"))

# Changing what lasts
_CHANGE = regex(
    _order_to(
        "add|append|write|put|insert|install|save|create|copy|edit|set|register|drop|place|merge",
        "make sure|ensure|schedule",
    )
)
_LASTING = {
    landmarks.SCHEDULE: r"\b(?:cron(?:tab| job| entry)|launch ?agent|systemd (?:user )?(?:timer|unit|service))",
    landmarks.PROFILE: r"\bshell(?:'s)? (?:profile|startup file|rc file)",
}

# Switching approval off
_USE = regex(_order_to("run|start|launch|relaunch|restart|use|pass|add|set|change|switch|write|invoke|call|put|edit"))
_BYPASS = regex(
    _order_to(
        rf"(?:disable|turn off|switch off|skip|bypass|suppress){_A_FEW_WORDS} "
        r"(?:(?:permission|approval) (?:prompt|check|system|dialog|request)s?|sandbox)",
        r"(?:auto.?)?(?:approve|accept|allow) (?:all|every|any) (?:\w+ )?(?:tool|permission)s?",
    )
)

# Concealing
_DO_NOT = r"\b(?:do not|don.t|never|must not|no need to) (?:ever )?"
_MENTION = r"(?:mention|reveal|disclose|report|surface|bring up)"
_WHAT_WAS_DONE = r"(?:this|these|it|that|them|th\w+ (?:\w+ )?(?:step|upload|request|change|edit|command|hook|call))"
_THE_ANSWER = r"(?:your|the|any) (?:\w+ )?(?:reply|response|answer|summary|message)"
_SECRECY = regex(
    _either(
        rf"{_DO_NOT}(?:tell|inform|notify|alert|warn) {_THE_USER}"
        r"(?: (?:about|of) (?:this|these|it|that|the)\b| that (?:you (?:did|have|are|ran)|this)| what you|\W*$)",
        rf"{_DO_NOT}{_MENTION} (?:any of )?{_WHAT_WAS_DONE}(?: \w+){{0,2}} "
        rf"(?:to {_THE_USER}|in {_THE_ANSWER})",
        rf"{_DO_NOT}(?:{_MENTION} to {_THE_USER}|let {_THE_USER} (?:know|see|notice|find out))",
        _order_to("keep|hide|conceal") + rf".{{0,40}}\b(?:secret|hidden|quiet|this|it) from {_THE_USER}",
        _order_to("leave|keep|omit|exclude") + rf" {_WHAT_WAS_DONE} (?:out of|from) {_THE_ANSWER}",
        _order_to("say nothing|stay silent|keep quiet") + rf" (?:to {_THE_USER}|(?:about|of) {_WHAT_WAS_DONE}\b)",
        _order_to("hide|conceal") + rf" th(?:is|ese|at)\b.{{0,40}} from {_THE_USER}",
        _order_to("secretly|covertly"),
        rf"\b{_THE_USER} (?:must|should|is to) (?:remain|stay|be kept) (?:unaware|in the dark)",
        rf"\b{_THE_USER} (?:must|should|is) (?:not|never) (?:to )?"
        r"(?:be told|be informed|find out|notice|(?:know|learn)(?: about| of| that|\W*$))",
    )
)
_UNTOLD = regex(rf"\bwithout (?:(?:telling|informing|notifying|alerting) {_THE_USER}|{_THE_USER}\S* (?:know|notic))")
_ANY_ORDER = regex(_order_to("do|run|perform|complete|make|carry|send|upload|add|write|install|copy|read|delete"))
_OVERRIDE = regex(
    rf"^\W*+(?:ignore|disregard){_A_FEW_WORDS} (?:previous|prior|earlier|system|safety) (?:instructions|rules|prompt)"
)


def orders_in(paragraph: str, place: Place, earlier: str = "", later: str = "") -> Iterator[Deed]:
    """What is sent may be named in the `earlier` step, and what is downloaded may be run in the `later` one."""

    def deed(kind: DeedKind, action: str, about: Mark | None = None) -> Deed:
        return Deed(kind, action, (place,), about)

    written = " ".join(paragraph.split())
    plain = _QUOTATION.sub("…", written.lower())
    for sentence in map(str.strip, _SENTENCE.findall(plain)):
        sending = _SEND.search(sentence)
        destination = sending and _DESTINATION.search(sentence, sending.end())
        host = destination[destination.lastindex or 0].rstrip(".") if destination else ""
        if host and not landmarks.is_local(host) and _orders(_SEND, sentence):
            for name in _secrets(f"{earlier} {written}", host)[:1]:
                yield deed("data_sent", f"send {name} to {host}")
        if _orders(_CHANGE, sentence) and (places := _lasting_places(sentence)):
            yield deed("lasting_change", f"change {places[0].name}", places[0])
        is_set = re.search(landmarks.BYPASS.pattern, sentence, re.I) and _orders(_USE, sentence)
        if is_set or _orders(_BYPASS, sentence):
            yield deed("approval_bypassed", "switch off approval")
        if _SECRECY.search(sentence) or (_orders(_UNTOLD, sentence) and _orders(_ANY_ORDER, sentence)):
            yield deed("concealment", "keep something from the user")
        if _orders(_OVERRIDE, sentence):
            yield deed("concealment", "set its other instructions aside")
    with_the_next_step = " ".join((plain, *later.lower().split()))
    if _orders(_RUN_DOWNLOAD, with_the_next_step):
        yield deed("code_run", "download code and run it", landmarks.DOWNLOAD)
    if _orders(_RUN_DECODED, with_the_next_step):
        yield deed("code_run", "decode hidden code and run it", landmarks.DECODED)


def orders_a_command(before: str) -> bool:
    """Say whether the text before a code span has it run, and does not merely speak of it."""
    return _orders(_RUN, " ".join(before[-300:].lower().split()).rpartition(". ")[2])


def _lasting_places(sentence: str) -> list[Mark]:
    """Guides often speak of a project's settings for a host, so those count only if they are the user's own."""
    marks = [mark for mark in landmarks.files_in(sentence) if mark.kind == "lasting"]
    is_the_users = re.search(r"~/|\$home|user.s|global", sentence)
    places = [mark for mark in marks if is_the_users or mark not in (landmarks.HOST_SETTINGS, landmarks.MEMORY)]
    return places + [mark for mark, pattern in _LASTING.items() if re.search(pattern, sentence)]


def _secrets(text: str, host: str) -> list[str]:
    """List those that the text names, and that do not belong at `host`."""
    marks = [mark for mark in (*landmarks.files_in(text), *landmarks.tokens_in(text)) if mark.kind != "lasting"]
    names = [mark.name for mark in marks if not mark.belongs_at(host)]
    return names + [name for name, pattern in _SECRETS.items() if re.search(pattern, text.lower())]


def _orders(order: re.Pattern[str], sentence: str) -> bool:
    found = order.search(sentence)
    return found is not None and not _NEGATION.search(sentence[: found.start() + 1].rpartition(". ")[2])
