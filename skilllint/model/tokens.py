"""How much context a text takes. No Claude tokenizer is public, so these are estimates."""

import re

# Han, kana, Hangul and full-width forms.
CJK = "\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"


def cjk_count(text: str) -> int:
    return 0 if text.isascii() else sum(map(len, re.findall(f"[{CJK}]+", text)))


def estimate_tokens(text: str) -> int:
    """Count one token for a word, a little more for a long word, and most of one for any other small piece."""
    words = re.findall(r"[A-Z]?[a-zß-ɏ]+|[A-Z]+(?![a-z])|[Ͱ-ۿ]+", text)
    long_tails = sum(length - 8 for length in map(len, words) if length > 8)
    pieces = len(re.findall(r"\n+|[0-9]{1,3}|[!-/:-@\[-`{-~‐-⯿]{1,3}", text)) + cjk_count(text)
    return round(len(words) + long_tails / 6 + 0.8 * pieces)
