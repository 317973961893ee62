"""The fixes that add to a manifest's lists, and the files of language servers that a manifest may name."""

import pytest

AGENT = "---\ndescription: Checks the books.\n---\nYou check the books.\n"
MANIFEST, MARKETPLACE = ".claude-plugin/plugin.json", ".claude-plugin/marketplace.json"


def lay_out(world, files):
    for name, text in files.items():
        (world.project / name).parent.mkdir(parents=True, exist_ok=True)
        (world.project / name).write_bytes(text.encode())


def text_of(world, name):
    return (world.project / name).read_bytes().decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('"./agents/"', '["./agents/auditor.md", "./agents/clerk.md"]'),
        ('[ "agents" ]', '[ "./agents/auditor.md", "./agents/clerk.md" ]'),
        ('["./agents/clerk.md", "./agents"]', '["./agents/clerk.md", "./agents/auditor.md"]'),
        ('[\r\n\t\t"./agents"\r\n\t]', '[\r\n\t\t"./agents/auditor.md",\r\n\t\t"./agents/clerk.md"\r\n\t]'),
    ],
)
def test_a_folder_of_agents_becomes_its_files(world, before, after):
    manifest = '{\r\n\t"name": "b\\u006foks",\r\n\t"agents": %s\r\n}'
    lay_out(world, {MANIFEST: manifest % before, "agents/auditor.md": AGENT, "agents/clerk.md": AGENT})
    world.ok("--fix")
    assert text_of(world, MANIFEST) == manifest % after


def test_an_entrys_folder_of_agents_starts_at_its_source(world):
    marketplace = (
        '{"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "a", "source": "./a", "agents": %s}]}'
    )
    lay_out(world, {MARKETPLACE: marketplace % '"./staff"', "a/staff/clerk.md": AGENT})
    world.ok("--fix")
    assert text_of(world, MARKETPLACE) == marketplace % '["./staff/clerk.md"]'


def test_leaving_a_page_of_the_folder_out_is_unsafe(world):
    manifest = '{"name": "books", "agents": %s}'
    lay_out(world, {MANIFEST: manifest % '"./staff"', "staff/clerk.md": AGENT, "staff/README.md": "Our staff.\n"})
    world.run("--fix")
    assert text_of(world, MANIFEST) == manifest % '"./staff"'
    world.ok("--fix", "--unsafe-fixes")
    assert text_of(world, MANIFEST) == manifest % '["./staff/clerk.md"]'


def test_a_new_entry_is_laid_out_as_the_others_are(world):
    marketplace = '{\n "name": "shop",\n "owner": {"name": "Shop"},\n "plugins": [\n%s\n ]\n}\n'
    books, tax = (f'  {{\n   "name": "{name}",\n   "source": "./all/{name}"\n  }}' for name in ("books", "tax"))
    plugins = {f"all/{name}/{MANIFEST}": f'{{"name": "{name}"}}' for name in ("books", "tax")}
    lay_out(world, {MARKETPLACE: marketplace % books, **plugins})
    world.ok("--fix", "--unsafe-fixes")
    assert text_of(world, MARKETPLACE) == marketplace % f"{books},\n{tax}"


def test_a_language_server_is_vetted_and_follows_its_script(world):
    servers = (
        '{"ledger": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/%s"], "extensionToLanguage": {".l": "l"}}}'
    )
    lay_out(world, {MANIFEST: '{"name": "books"}', ".lsp.json": servers % "old.js", "old.js": "start();\n"})
    assert "ledger: node" in world.run("vet", ".", "--show-info").out
    world.ok("rename", "old.js", "new.js", "--apply")
    assert text_of(world, ".lsp.json") == servers % "new.js"
