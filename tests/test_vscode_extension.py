"""What needs no editor, of the extension in integrations/vscode. `.ci/vscode` tests the rest."""

import json

from conftest import REPOSITORY

from skilllint import __version__

MANIFEST = json.loads((REPOSITORY / "integrations/vscode/package.json").read_text())


def test_its_version_is_the_packages():
    assert MANIFEST["version"] == __version__


def test_the_manual_has_each_of_its_settings():
    manual = (REPOSITORY / "docs/editors.md").read_text()
    assert [name for name in MANIFEST["contributes"]["configuration"]["properties"] if f"`{name}`" not in manual] == []
