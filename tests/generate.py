"""Random, awkward documents for the property tests and the fuzzer."""

BODY_PIECES = [
    *["\n"] * 12,
    *["\n\n"] * 6,
    *("\r\n", "\r\n\r\n", " ", "  ", "   ", "    ", "\t", "- ", "* ", "1. ", "2. ", "> ", "# ", "## ", "---", "==="),
    *("\n```\n", "\n```sh\n", "\n````\n", "\n  ```\n", "\n   ```\n", "\n~~~\n", "\n- ```\n", "```", "`", "``"),
    *("\n| a | b |\n|---|---|\n", "| ", "\\", "<!-- ", " -->", "<b>", "[", "]", "(", ")", "**", '"', "!"),
    *("[a](references/a.md)", "![i](<my assets/i.png>)", "[b](#top)", "`scripts/b.py`", "`reference/a.md`", "A.md"),
    *("python scripts/c.py", "~/.claude/skills/x/d.md", "${CLAUDE_SKILL_DIR}/e.sh", "../f/SKILL.md", "http://g/h.md"),
    *("See ", "Use the `x-y` skill", "`/x-z`", "p:q", "Skill(a-b)", "\n## Related skills\n- **r-s**", "$1", " !`ls`"),
    *("word", "é", "🙂", "详见", "技能", "\u2028", "\x0c", "\udce9", "\ufeff", ".", "/", "*"),
]
KEYS = ["name", "description", "allowed-tools", "allowed_tools", "metadata", "effort", "  nested", "\ttab", "# note"]
VALUE_PIECES = [
    *("report", "Report", "Totals sales", "Bash (git *)", "42", "true", "é🙂", "\x07", "\xa0", "\\d", "\\", "---"),
    *(" ", ": ", ":", " #", "#", '"', "'", "[", "]", "{", "}", "*", "&", "!", "> ", "|", "- ", "`", "@", "%", ","),
    *("\n  ", "\n", "\n  - "),
]


def body(random):
    return "".join(random.choices(BODY_PIECES, k=random.randrange(60)))


def frontmatter(random):
    keys = random.choices(KEYS, k=random.randrange(1, 5))
    lines = [f"{key}: {''.join(random.choices(VALUE_PIECES, k=random.randrange(4)))}\n" for key in keys]
    opener = random.choice(["---\n"] * 9 + ["\n---\n", "\ufeff---\n", " ---\n", ""])
    text = opener + "".join(lines) + random.choice(["---\n"] * 9 + ["...\n", "----\n", "\n"])
    return text.replace("\n", "\r\n") if random.random() < 0.2 else text
