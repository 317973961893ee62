"""References that the text mentions only to advise against them."""

import re

from skilllint.api import Ref


def is_warned_against(ref: Ref) -> bool:
    """Whether the sentence around the reference says what not to do."""
    line, text = ref.document.line_at(ref.span.start), ref.document.text
    before = re.split(r"[.;] ", text[max(line.start, ref.span.start - 300) : ref.span.start])[-1]
    after = re.split(r"[.;] ", text[ref.span.end : min(line.end, ref.span.end + 300)])[0]
    return re.search(r"(?i)\b(not|never|don't|cannot|mistakenly)\b", f"{before} {after}") is not None
