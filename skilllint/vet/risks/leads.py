"""The pages and scripts that an agent is led to from an entry file."""

import re
from typing import NamedTuple

from skilllint.api import Document, Span
from skilllint.parse.interpreters import interpreter_before
from skilllint.vet.bundle import Bundle
from skilllint.vet.flow.values import Place
from skilllint.vet.risks.choice import is_left_to_choice
from skilllint.vet.risks.orders import orders_a_command
from skilllint.vet.risks.reach import is_a_program


class Leads(NamedTuple):
    """A script is `offered` if the pages only describe it, or leave it to the user. Each has a place that names it."""

    pages: list[Document]
    ordered: dict[str, Place]
    offered: dict[str, Place]


def leads_from(entry: Document, bundle: Bundle) -> Leads:
    leads, seen = Leads([entry], {}, {}), {entry.path}
    for page in leads.pages:  # it grows
        for path, mention in bundle.named_in(page.path):
            if path in seen or path in leads.ordered:
                continue
            file = bundle.read(path)
            if file.is_markdown or path.endswith(".txt"):
                seen.add(path)
                leads.pages.append(file)
                continue
            start = _start_of_path(page, mention)
            has_an_interpreter = bool(interpreter_before(page.text, start))
            if not (has_an_interpreter or is_a_program(file)):
                continue
            is_run = has_an_interpreter or _is_a_command(page, start)
            if not (is_run or bundle.is_beside(path, page.path)):
                continue
            is_described = not is_run and (page is not entry or _starts_its_line(page, start))
            if is_described or is_left_to_choice(page, start):
                leads.offered.setdefault(path, Place(page.path, mention))
            else:
                leads.ordered[path] = Place(page.path, mention)
    return leads


def _start_of_path(page: Document, name: Span) -> int:
    return name.start - len(re.split(r"""[\s`(\[]""", page.text[max(name.start - 200, 0) : name.start])[-1])


def _is_a_command(page: Document, start: int) -> bool:
    before = page.text[max(page.line_at(start).start, start - 300) : start]
    starts_a_line_of_code = not before.strip(" \t$") and page.syntax.block_at(start).is_code
    return starts_a_line_of_code or orders_a_command(before)


def _starts_its_line(page: Document, start: int) -> bool:
    """So it does in a list, a table or a tree of the skill's files."""
    return not re.search(r"[^\W\d]", page.text[max(page.line_at(start).start, start - 300) : start])
