"""Wording messages, near matches and token counts."""

from skilllint.model.spelling import did_you_mean, similar, typo_of
from skilllint.model.tokens import CJK, cjk_count, estimate_tokens
from skilllint.model.wording import code_series, count, shorten
