import ast

from conftest import REPOSITORY

# A module may import only from its own layer and from those after it.
LAYERS = """__main__ __init__ cli hook server lsp testing execute vet context composed report commands adoption moving
    engine rules fixers api project changes references scripts catalog hosts parse model""".split()


def layers_imported_by(node):
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return []
    start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
    names = (start + alias.name for alias in node.names)
    return [name.split(".")[1] for name in names if name.startswith("skilllint.")]


def test_imports_run_one_way():
    files = [*REPOSITORY.glob("rules/**/*.py"), *REPOSITORY.glob("fixers/*.py"), *REPOSITORY.glob("skilllint/**/*.py")]
    upward = set()
    for file in files:
        parts = file.relative_to(REPOSITORY).with_suffix("").parts
        layer = parts[1] if parts[0] == "skilllint" else parts[0]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if any(imported in LAYERS[: LAYERS.index(layer)] for imported in layers_imported_by(node)):
                upward.add("/".join(parts))
    assert len(files) > 100
    assert not upward
