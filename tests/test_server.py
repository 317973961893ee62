"""The MCP server, through the real client over stdio."""

import json
import os

import anyio
import pytest
from conftest import PROGRAM
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from skilllint.engine.registry import Registry
from skilllint.engine.tools import all_tools

TOOLS = all_tools(Registry())


class Caller:
    def __init__(self, client):
        self.client, self.used = client, set()

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        self.used.add(tool)
        return result.structured_content

    async def error(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text


def talk(conversation, *arguments, mode="auto", roots=None, **variables):
    async def list_roots(context):
        return types.ListRootsResult(roots=[types.Root(uri=folder.as_uri()) for folder in roots])

    async def run():
        server = StdioServerParameters(command=PROGRAM, args=["serve", *arguments], env={**os.environ, **variables})
        with open(os.devnull, "w") as log:
            async with Client(stdio_client(server, log), mode=mode, list_roots_callback=roots and list_roots) as client:
                await conversation(Caller(client))

    anyio.run(run)


@pytest.fixture(autouse=True)
def skills(world):
    world.skill(world.installed / "pdf", "See `references/gone.md`.\n", description="Merges PDF documents.")
    world.skill(
        world.installed / "secret-pdf", extra="disable-model-invocation: true\n", description="Merges PDF files."
    )


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_every_tool(world, mode):
    async def conversation(call):
        assert (await call("resolve_skill", name="pdf"))["skill_md_path"] == f"{world.installed}/pdf/SKILL.md"
        assert (await call("suggest_skills", prompt="merge pdf"))["names"] == ["pdf"]
        assert (await call("suggest_skills", prompt="boil an egg"))["empty_message_zh"]
        assert (await call("lint", paths=["~/.claude/skills"]))["summary"]["warnings"] == 1
        assert (await call("fix", paths=["~/.claude/skills"]))["summary"]["fixed"] == 0
        assert (await call("vet", path="~/.claude/skills/pdf"))["capabilities"][0]["kind"] == "context"
        assert (await call("doctor", name="pdf"))["skills"][0]["issues"][0]["auto_fixable"] is False
        assert (await call("list_skills"))["skills"] == [{"id": "pdf"}, {"id": "secret-pdf"}]
        assert (await call("list_skills", details=True))["skills"][0]["description"] == "Merges PDF documents."
        assert (await call("refresh_index"))["count"] == (await call("rescan_skills"))["count"] == 2
        assert (await call("read_skill", name="pdf"))["body"] == "See `references/gone.md`.\n"
        assert (await call("estimate_tokens", name="pdf", mode="description"))["total"] == 4

        await call("bind_skills", names=["pdf"], scope="session")
        assert "merge" in (await call("why"))["skills"][0]["why"]
        contract = (await call("get_binding"))["contract"]
        assert (await call.client.read_resource("skill-mcp://binding/contract")).contents[0].text == contract
        assert (await call.client.list_resource_templates()).resource_templates == []
        await call("write_host_contract")
        assert contract in (world.project / "CLAUDE.md").read_text()
        assert "At most 3" in await call.error("bind_skills", names=list("abcd"))

        assert (await call("native_skills_bypass", enabled=True))["changed"] == ["pdf"]
        assert (await call("native_skills_bypass", enabled=False))["changed"] == ["pdf"]
        assert [row["name"] for row in (await call("archive_idle"))["candidates"]] == ["secret-pdf"]
        assert (await call("migrate"))["applied"] is False
        assert (await call("migrate", apply=True, force=True))["source_empty"]
        assert (await call("migrate", rollback=True, apply=False))["applied"] is False
        assert (await call("sync_commands"))["added"] == 2
        await call("rename_skill", old="pdf", new="merge-pdf", apply=True)
        assert (await call("resolve_skill", name="merge-pdf"))["skill_md_path"] == f"{world.library}/merge-pdf/SKILL.md"
        assert (await call("get_binding"))["names"] == ["merge-pdf"]
        await call("undo")
        assert (await call("resolve_skill", name="pdf"))["id"] == "pdf"
        assert call.used == TOOLS.keys()

    talk(conversation, "--tools", "all", mode=mode)


def test_only_read_only_tools_are_on_by_default_and_arguments_are_checked(world):
    async def conversation(call):
        tools = {tool.name: tool for tool in (await call.client.list_tools()).tools}
        assert tools.keys() == {"resolve_skill", "suggest_skills", "lint", "read_skill"}
        assert all(tool.annotations.read_only_hint for tool in tools.values())
        with pytest.raises(MCPError, match="ENABLE_MIGRATE=1") as refusal:
            await call("migrate", apply=True)
        assert refusal.value.code == types.INVALID_PARAMS
        assert "'fix' was unexpected" in await call.error("lint", fix=True)
        assert "required" in await call.error("resolve_skill")
        assert "not of type" in await call.error("suggest_skills", prompt="a", budget="many")
        world.skill(world.home / "private")
        for name in ("../../private", str(world.home / "private")):
            assert "no skill named" in await call.error("read_skill", name=name)
            assert (await call("resolve_skill", name=name))["found"] is False

    talk(conversation, ENABLE_READ_SKILL="1", ENABLE_MIGRATE="0")


def test_fix_makes_only_the_safe_repairs_and_can_be_previewed_and_undone(world):
    world.skill("sales-charts")
    file = world.skill("report", "Use the `sales-chart` skill.\n", description="Use when: asked.") / "SKILL.md"
    before = file.read_text()

    async def conversation(call):
        assert (await call("fix", diff=True))["diff"] and file.read_text() == before
        left = (await call("fix"))["diagnostics"]
        assert [each["rule"] for each in left] == ["missing_skill_ref"]
        assert file.read_text() == before.replace("Use when: asked.", '"Use when: asked."')

    talk(conversation, "--tools", "fix")
    world.ok("undo")
    assert file.read_text() == before


def test_large_results_are_paged_and_edits_show_up(world):
    async def whole(call, tool, key, **arguments):
        page = await call(tool, **arguments)
        found = page[key]
        while "next_offset" in page:
            assert len(json.dumps(page, ensure_ascii=False)) < 50_000 and "offset=" in page["note"]
            page = await call(tool, offset=page["next_offset"], **arguments)
            found += page[key]
        assert "note" not in page
        return found

    async def conversation(call):
        assert (await call("resolve_skill", name="long-one"))["found"] is False
        for number in range(100):
            world.skill(world.library / f"skill-{number}", description="Word. " * 150)
        world.skill(world.library / "long-one", 'A "line".\n' * 12_000)
        with anyio.fail_after(30):
            while not (await call("resolve_skill", name="long-one"))["found"]:
                await anyio.sleep(0.1)
        assert len(await whole(call, "list_skills", "skills", details=True)) == 103
        assert await whole(call, "read_skill", "body", name="long-one") == 'A "line".\n' * 12_000

    talk(conversation, "--tools", "list_skills,read_skill")


def test_a_skill_that_the_user_switched_off_is_not_suggested_to_the_model(world):
    (world.home / ".claude/settings.json").write_text('{"skillOverrides": {"pdf": "off"}}')

    async def conversation(call):
        assert (await call("suggest_skills", prompt="merge pdf"))["names"] == []

    talk(conversation)
    assert "pdf" in world.ok("suggest", "merge pdf")["names"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_clients_roots_name_the_project(world, monkeypatch, mode):
    roots = [world.top / "first one"]
    world.skill(roots[0] / ".claude/skills/report")
    world.skill("ledger")
    monkeypatch.chdir(world.home)

    async def conversation(call):
        assert (await call("resolve_skill", name="report"))["found"]
        assert (await call("lint"))["summary"]["skills"] == 1
        roots[0] = world.project
        assert (await call("resolve_skill", name="ledger"))["found"]

    talk(conversation, mode=mode, roots=roots)


def test_the_environment_names_the_project_before_the_client_does(world, monkeypatch):
    world.skill("report", "See `references/gone.md`.\n")
    monkeypatch.chdir(world.home)

    async def conversation(call):
        assert [each["path"] for each in (await call("lint"))["diagnostics"]] == [".claude/skills/report/SKILL.md"]

    talk(conversation, roots=[world.home], CLAUDE_PROJECT_DIR="../project")


def test_a_cancelled_lint_stops(world):
    visits = world.top / "visits"
    world.write(f"""==> /slow.py <==
import time
from skilllint.api import hookimpl, rule

@rule()
def slow(skill, context):
    with open("{visits}", "a") as file:
        file.write(".")
    time.sleep(0.5)
    return []

@hookimpl
def skilllint_rules():
    return [slow]
""")
    for number in range(30):
        world.skill(f"skill-{number}")

    async def conversation(call):
        async with anyio.create_task_group() as group:
            group.start_soon(call, "lint")
            while not visits.exists():
                await anyio.sleep(0.02)
            group.cancel_scope.cancel()
        assert (await call("resolve_skill", name="pdf"))["found"]
        assert len(visits.read_text()) < 30

    talk(conversation, "--plugin", "slow.py")


def test_a_sessions_binding_follows_a_rename_unless_another_copy_keeps_the_name(world):
    world.skill("pdf")
    world.skill("ledger")

    async def conversation(call):
        await call("bind_skills", names=["pdf", "ledger"], scope="session")
        await call("rename_skill", old="pdf", new="forms", apply=True)
        await call("rename_skill", old="ledger", new="books", apply=True)
        assert (await call("get_binding"))["names"] == ["pdf", "books"]

    talk(conversation, "--tools", "all")
