import pytest

from skilllint.engine.projects import open_projects
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.scripts.imports import imports_in, is_unconditional, respelled

BUNDLE = """scripts/tables.py scripts/json.py scripts/pack/__init__.py scripts/pack/rows.py scripts/loose/dates.py
    scripts/fast.abi3.so scripts/lib.sh scripts/lib/colour.ts scripts/lib/index.js common.sh""".split()


def imports(world, file, text):
    folder = world.skill("report")
    world.write("".join(f"==> report/{name} <==\n" for name in BUNDLE) + f"==> report/{file} <==\n{text}\n")
    [project] = open_projects(Tree(), Machine.current(), [str(folder)], {})
    [skill] = project.subjects
    return folder, imports_in(skill, skill.read(f"{folder}/{file}"))


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("scripts/a.py", "import os, tables as t, requests, json", {"tables": "scripts/tables.py"}),
        ("scripts/a.py", "\ufefffrom scripts.tables import x\r", {"scripts.tables": "scripts/tables.py"}),
        ("scripts/a.py", "from scripts.gone import x", {"scripts.gone": None}),
        ("scripts/a.py", "from utils import x", {"utils": None}),
        (
            "scripts/a.py",
            "from pack import (\n  rows,  # tables\n  width as tables,\n)",
            {"pack": "scripts/pack", "rows": "scripts/pack/rows.py"},
        ),
        ("scripts/a.py", "import loose\nfrom loose import every", {"every": None}),
        ("scripts/a.py", "from .fast import x", {".fast": "scripts/fast.abi3.so"}),
        ("scripts/docx.py", "import docx", {}),
        ("scripts/pack/a.py", "from . import rows, width\nimport rows", {"rows": "scripts/pack/rows.py"}),
        (
            "scripts/pack/a.py",
            "from ..tables import x\nfrom .b import y",
            {"..tables": "scripts/tables.py", ".b": None},
        ),
        ("notes.md", "`python3 -m scripts.tables`, `python -m pip`", {"scripts.tables": "scripts/tables.py"}),
        ("scripts/a.sh", 'source "$(dirname "$0")/lib.sh"', {"lib.sh": "scripts/lib.sh"}),
        ("scripts/a.sh", '. "${0%/*}"/../common.sh', {"../common.sh": "common.sh"}),
        ("scripts/a", "#!/bin/sh\n. ./lib.sh\nsource .venv/bin/activate", {"./lib.sh": "scripts/lib.sh"}),
        (
            "scripts/a.sh",
            'D="$(cd -- "$(dirname "${BASH_SOURCE[0]}")" &>/dev/null && pwd)"\nTOP=$(dirname "$D")\n'
            '. "$TOP/common.sh"\npython3 "${D}/gone.py"\n. "$HOME/lib.sh"',
            {"common.sh": "common.sh", "gone.py": None},
        ),
        *(
            ("scripts/a.sh", f"{odd}\n. ./lib.sh", {"./lib.sh": "scripts/lib.sh"})
            for odd in (
                "n=$((10#$n+1))",
                "if [ $((10#$n)) -gt 1 ]; then n=1; fi",
                "exec 3<>lock",
                "cat <<EOF; echo done\n. common.sh\nEOF",
                "cat <<'EOF'\n. common.sh\nEOF",
                "echo 'café 😀; . common.sh '\r",
            )
        ),
        ("scripts/a.sh", "cat <<EOF; . common.sh\nText.\nEOF", {"common.sh": "common.sh"}),
        ("scripts/a.sh", 'if ! A=1 bash "${0%/*}/lib.sh"; then exit; fi', {"lib.sh": "scripts/lib.sh"}),
        ("scripts/a.sh", 'D=$(dirname "$0")\nD=/opt\n. "$D/lib.sh"', {}),
        (
            "scripts/a.ts",
            "import { a } from './lib/colour.js'\nconst b = require(\"./lib\")\nawait import('./gone')",
            {"./lib/colour.js": "scripts/lib/colour.ts", "./lib": "scripts/lib/index.js", "./gone": None},
        ),
        ("scripts/a.js", "// import './a'\nwrite(`\nimport App from './App'\n`)\nimport x from 'x'", {}),
    ],
)
def test_an_import_leads_where_its_language_would_look(world, file, text, expected):
    folder, refs = imports(world, file, text)
    assert [(ref.text, ref.target and ref.target.removeprefix(f"{folder}/")) for ref in refs] == [*expected.items()]


@pytest.mark.parametrize(
    ("file", "text", "old", "new", "expected"),
    [
        ("scripts/a.py", "from scripts.tables import x", "scripts/tables.py", "lib/grid.py", ["lib.grid"]),
        ("scripts/a.py", "import tables, tables as t", "scripts/tables.py", "scripts/b.py", ["b as tables", "b"]),
        ("scripts/a.py", "import tables", "scripts/tables.py", "scripts/two-words.py", [None]),
        ("scripts/a.py", "import tables", "scripts/tables.py", "tables.py", [None]),
        ("scripts/a.py", "from pack import rows", "scripts/pack", "scripts/kit", ["kit", "rows"]),
        ("scripts/a.py", "from .tables import x", "scripts/a.py", "scripts/pack/a.py", ["..tables"]),
        ("scripts/a.sh", "python -m scripts.tables", "scripts/tables.py", "scripts/b.py", ["scripts.b"]),
        ("scripts/a.sh", '. "$(dirname "$0")/lib.sh"', "scripts/a.sh", "a.sh", ["scripts/lib.sh"]),
        ("scripts/a.ts", "import './lib/colour.js'", "scripts/lib/colour.ts", "scripts/hue.ts", ["./hue.js"]),
        ("scripts/a.js", "require('./lib')", "scripts/lib", "kit", ["../kit"]),
    ],
)
def test_an_import_is_respelled_after_a_move(world, file, text, old, new, expected):
    folder, refs = imports(world, file, text)
    assert [respelled(ref, lambda path: path.replace(f"{folder}/{old}", f"{folder}/{new}")) for ref in refs] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('. "$D/gone.sh"', True),
        ('cd /opt && out=$(bash "$D/gone.sh" | sort)', True),
        ('n=$((10#$n+1))\nexec 3<>lock\ncat <<EOF; echo done\nText.\nEOF\n. "$D/gone.sh"', True),
        ('. "$D/gone.sh" || true', False),
        ('. "$D/gone.sh" 2>/dev/null', False),
        ('[ -n "$X" ] && . "$D/gone.sh"', False),
        ('if true; then\n. "$D/gone.sh"\nfi', False),
        ('load() {\n. "$D/gone.sh"\n}', False),
        ('[[ ! -f "$D/gone.sh" ]] && exit\n. "$D/gone.sh"', False),
    ],
)
def test_a_shell_script_needs_what_it_starts_without_a_guard(world, text, expected):
    _, [ref] = imports(world, "scripts/a.sh", f'D=$(dirname "$0")\n{text}')
    assert is_unconditional(ref) == expected
