import ast

from conftest import REPOSITORY

# A module may import only from its own layer and from those after it.
LAYERS = """__main__ __init__ cli hook server lsp testing execute vet context composed report commands moving engine
    rules fixers api project changes references scripts catalog hosts parse model""".split()


def test_imports_run_one_way():
    files = [*REPOSITORY.glob("rules/**/*.py"), *REPOSITORY.glob("fixers/*.py"), *REPOSITORY.glob("skilllint/**/*.py")]
    upward = set()
    for file in files:
        parts = file.relative_to(REPOSITORY).with_suffix("").parts
        layer = parts[1] if parts[0] == "skilllint" else parts[0]
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("skilllint."):
                imported = node.module.split(".")[1]
                if LAYERS.index(imported) < LAYERS.index(layer):
                    upward.add("/".join(parts))
    assert len(files) > 100
    assert not upward
