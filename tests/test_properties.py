"""Seeded properties of the scanners and the fixes. SKILLLINT_FUZZ=N makes each try N times as many inputs."""

from random import Random

import generate
import pytest
from conftest import OUTER_ENVIRONMENT

from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.hosts.faults import frontmatter_faults
from skilllint.hosts.known import TARGETS
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.parse.document import Document, encode
from skilllint.parse.frontmatter import parse_frontmatter
from skilllint.parse.outline import Outline
from skilllint.parse.scan import scan_file_names, scan_names, scan_paths, scan_related
from skilllint.parse.syntax import Syntax
from skilllint.parse.yaml_tree import parse_yaml, scalar

EFFORT = int(OUTER_ENVIRONMENT.get("SKILLLINT_FUZZ", 1))
FOUND_BY_FUZZING = [
    "# |||W\n-|-|-|-",
    "- \n- m||\n-|-",
    "1. a\n\n2. m|n\r\n-|-\r\n",
    "```\na\n```\n```sh\nb\n\nc\n````\nd",
    ".\n2. ```\n   ```\n\na",
    "---\n\ufeffa: c\na: \n---",
    "---\nname: a\x0c\n---\n",
    "---\ndescription:\n\\\n---",
    "---\ne:\\\n#\n]\n---",
    "---\nname: \ndescription: a\u2028b:\n",
]


def seeds(number):
    return map(Random, range(number * EFFORT))


def check_reference_spans(text):
    for reference in (
        *scan_paths(text, markdown=True),
        *scan_file_names(text),
        *scan_names(text, qualified=True),
        *scan_related(text),
    ):
        assert text[slice(*reference.span)] == reference.text, text


def check_windows(text):
    document = Document("a.md", encode(text))
    everything = Outline(document.text, document.body_start)
    everything.fences, everything.unsure_from = [], document.body_start
    whole = Syntax(everything)
    for offset in (offset for offset, character in enumerate(document.text) if character.isalpha()):
        ours, theirs = document.syntax.block_at(offset), whole.block_at(offset)
        assert ours.kind == theirs.kind and ours.span.start == theirs.span.start, text
        assert (ours.language, ours.in_item, ours.in_quote) == (theirs.language, theirs.in_item, theirs.in_quote), text
        assert document.syntax.inlines_at(offset) == whole.inlines_at(offset), text
        assert [*document.syntax.headings_above(offset)] == [*whole.headings_above(offset)], text


def check_frontmatter(text):
    frontmatter = parse_frontmatter(text)
    for field in frontmatter.fields:
        source = text[slice(*field.value.span)]
        if field.value.kind == "text" and not field.value.style and source.isprintable():
            assert source.endswith(field.value.text), text
    for fault in () if frontmatter.parsed else frontmatter_faults(text):
        for span in (fault.span, *(span for span, _ in fault.repair)):
            assert 0 <= span.start <= span.end <= len(text), text


def check_fixes(world, registry, text):
    """No rule raises, and a second run of the fixes finds nothing to do."""
    tree, folder = Tree(), str(world.skills / "report")
    tree.write(f"{folder}/SKILL.md", encode(text))
    tree.write(f"{folder}/references/a.md", b"# Top\n")
    linter = Linter(registry, fix=True, unsafe_fixes=True, workers=1)
    for is_second in (False, True):
        report = linter.lint(open_projects(tree, Machine.current(), [folder], {"select": ("ALL",), "target": TARGETS}))
        assert not [each.message for each in report.diagnostics if each.rule == "plugin_error"], text
        assert not (is_second and report.fixed), text


def test_references_have_exact_spans():
    for random in seeds(1500):
        check_reference_spans(generate.body(random))


def test_parsing_a_window_agrees_with_parsing_everything():
    for random in seeds(500):
        check_windows(generate.body(random))


def test_frontmatter_has_exact_spans_and_every_failure_has_a_cause():
    for random in seeds(1500):
        check_frontmatter(generate.frontmatter(random))


def test_fixes_are_idempotent(world):
    registry = Registry()
    for random in seeds(200):
        check_fixes(world, registry, generate.frontmatter(random) + generate.body(random))


def test_any_text_survives_being_written_as_yaml():
    for random in seeds(1000):
        text = "".join(random.choices(generate.VALUE_PIECES, k=random.randrange(5)))
        value = parse_yaml(f"key: {scalar(text)}\n").get("key")
        assert (value.kind, value.text) == ("text", text)
        assert "---" not in scalar(text)


@pytest.mark.parametrize("text", FOUND_BY_FUZZING)
def test_what_fuzzing_found(world, text):
    for check in (check_reference_spans, check_windows, check_frontmatter):
        check(text)
    check_fixes(world, Registry(), text)
