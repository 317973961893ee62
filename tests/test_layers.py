import ast

from conftest import REPOSITORY

# A module may import only from its own layer and from those after it.
LAYERS = """__main__ __init__ cli hook prompt_hook server lsp testing execute report commands moving engine rules fixers
    api project composed lookup changes references catalog documents model""".split()


def test_imports_run_one_way():
    files = [*REPOSITORY.glob("rules/*.py"), *REPOSITORY.glob("fixers/*.py"), *REPOSITORY.glob("skilllint/**/*.py")]
    upward = []
    for file in files:
        parts = file.relative_to(REPOSITORY).with_suffix("").parts
        layer = parts[1] if parts[0] == "skilllint" else parts[0]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("skilllint."):
                imported = node.module.split(".")[1]
                if LAYERS.index(imported) < LAYERS.index(layer):
                    upward.append(f"{file} imports {node.module}")
    assert len(files) > 100
    assert upward == []


def test_built_in_rules_import_only_what_a_plugin_can():
    imported = {
        name
        for file in REPOSITORY.glob("rules/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom | ast.Import)
        for name in ([node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names])
    }
    ours = {name for name in imported if name.startswith("skilllint")}
    assert "skilllint.api" in ours
    assert {
        name for name in ours if not name.startswith(("skilllint.api", "skilllint.fixers", "skilllint.rules._"))
    } == set()
