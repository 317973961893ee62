import io
import json
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import jsonschema
import pytest
import yaml
from conftest import REPOSITORY

from skilllint.composed.flatten import ComposedSkill, ComposedTool, flatten
from skilllint.composed.schema import SCHEMA_FILE

TOOL_SERVER = str(Path(__file__).with_name("tool_server.py"))


@pytest.fixture
def examples(world):
    shutil.copytree(REPOSITORY / "examples/composed", world.project, dirs_exist_ok=True)
    for name in ("file-reader", "git-github"):
        world.ok("add", "--config", f"{name}.yaml")


def add(world, name, *flags, **fields):
    (world.project / f"{name}.yaml").write_text(yaml.safe_dump({"name": f"local/{name}", **fields}, sort_keys=False))
    return world.ok("add", "-c", f"{name}.yaml", *flags)


def server(behaviour, **fields):
    return [{"name": "tracker", "command": sys.executable, "args": [TOOL_SERVER, behaviour], **fields}]


def test_the_examples_match_the_published_schema():
    for file in (REPOSITORY / "examples/composed").iterdir():
        jsonschema.validate(yaml.safe_load(file.read_bytes()), json.loads(Path(SCHEMA_FILE).read_bytes()))


def test_flattening_keeps_origins_and_never_calls_the_unknown_read_only(world, examples):
    result = world.ok("tools", "local/git-github")
    assert [(t["name"], t["source"], t["from_skill"][6:], t["read_only"]) for t in result["tools"]] == [
        ("builtin/shell_execute", "builtin", "git-github", False),
        ("tag_release", "inline", "git-github", False),
        ("github/create_issue", "mcp", "git-github", False),
        ("github/list_issues", "mcp", "git-github", False),
        ("builtin/read_file", "builtin", "file-reader", True),
        ("builtin/list_directory", "builtin", "file-reader", True),
    ]
    assert result["capability_summary"] == {
        "total_tools": 6,
        "read_only_tools": 2,
        "write_tools": 1,
        "unknown_tools": 3,
        "checkpointable_tools": 1,
        "has_side_effects": True,
    }


def test_duplicates_merge_to_the_more_cautious_flags(world):
    add(world, "base", tools=[{"name": "tidy", "writes": True}])
    add(world, "top", tools=[{"name": "tidy", "writes": False}], includes=[{"name": "local/base"}])
    result = world.ok("tools", "local/top")
    assert [(tool["from_skill"], tool["writes"]) for tool in result["tools"]] == [("local/top", True)]
    assert result["capability_summary"]["read_only_tools"] == 0


def test_a_deep_ladder_of_diamonds_flattens():
    graph = {
        str(n): ComposedSkill([str(m) for m in (n + 1, n + 2) if m < 2000], [ComposedTool(f"t{n}", "inline", str(n))])
        for n in range(2000)
    }
    assert len(flatten(graph, "0")) == 2000


def test_list_and_show_serve_both_kinds(world, examples):
    world.skill("report")

    def names(*flags):
        return [row["id"] for row in world.ok("list", *flags)["skills"]]

    assert names() == ["report", "local/file-reader", "local/git-github"]
    assert names("--source", "mcp") == names("--source", "custom") == ["local/git-github"]
    assert names("-n", "remote") == []
    assert world.ok("show", "local/file-reader")["referenced_by"] == ["local/git-github"]


@pytest.mark.parametrize("style", ["rich", "table", "plain", "yaml"])
def test_formats(world, examples, file_regression, style):
    file_regression.check(world.run("tools", "local/git-github", "-f", style).out, encoding="utf-8")


def test_add_refuses_with_the_cause(world, examples):
    assert "--update" in world.run("add", "-c", "file-reader.yaml").err
    assert "gone.yaml was not found" in world.run("add", "-c", "gone.yaml").err
    (world.project / "bad.yaml").write_text("name: ../../escape\ntool: []\n")
    message = world.run("add", "-c", "bad.yaml").err
    assert "Line 1: `name` must be" in message and "Line 2: Unknown key `tool`. Did you mean `tools`?" in message


def test_remove_asks_names_the_includers_and_is_undone(world, examples, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("n\n"))
    done = world.run("remove", "local/file-reader")
    assert (done.code, "local/git-github" in done.err) == (1, True)
    assert world.ok("remove", "local/file-reader", "--yes")["included_by"] == ["local/git-github"]
    assert "not registered" in world.run("tools", "local/git-github").err
    world.ok("undo")
    world.ok("tools", "local/git-github")


def test_a_cycle_is_shown_with_its_path(world):
    add(world, "a", includes=[{"name": "local/b"}])
    add(world, "b", includes=[{"name": "local/a"}])
    assert "local/a -> local/b -> local/a" in world.run("tools", "local/a").err


def test_refresh_pages_filters_and_stores_no_secret(world, monkeypatch):
    monkeypatch.setenv("TRACKER_TOKEN", "from-the-environment")
    variables = {"TOKEN": "${TRACKER_TOKEN}", "OTHER_TOKEN": "written-out"}
    add(
        world,
        "issues",
        mcp_servers=server("pages", env=variables, tool_filter={"exclude": ["delete_all", "delete_al"]}),
    )
    assert [rule for rule, _ in world.problems()] == ["literal_secret"]
    world.ok("tools", "local/issues")
    assert not (world.project / "started").exists()

    world.ok("refresh", "local/issues")
    assert (world.project / "started").read_text() == "from-the-environment"
    tools = {tool["name"]: tool["writes"] for tool in world.ok("tools", "local/issues")["tools"]}
    assert tools == {"tracker/list_issues": False, "tracker/create_issue": True, "tracker/mystery": None}
    assert [rule for rule, _ in world.problems()] == ["literal_secret", "unknown_filter_tool"]
    everything = str(world.snapshot(world.home)) + world.run().out + world.run("show", "local/issues").out
    assert "from-the-environment" not in everything and "written-out" not in everything


def test_failing_servers_mark_their_skills_and_the_rest_go_on(world, monkeypatch):
    monkeypatch.setenv("TRACKER_TOKEN", "private")
    add(world, "good", mcp_servers=server("pages"))
    add(world, "dies", mcp_servers=server("dies", env={"TOKEN": "${TRACKER_TOKEN}"}))
    add(world, "absent", mcp_servers=[{"name": "a", "command": "no-such-program"}])
    add(world, "unset", mcp_servers=server("pages", env={"TOKEN": "${NOT_SET}"}))
    result = world.json("refresh", "--all", code=1)
    assert [row["name"] for row in result["skills"] if row["status"] == "ok"] == ["local/good"]
    assert len(result["errors"]) == 3 and "NOT_SET is not set" in result["errors"][2]
    assert "private" not in json.dumps(result)


@pytest.mark.parametrize(("behaviour", "tools"), [("loops", 4), ("toolless", 0)])
def test_a_listing_ends_without_a_null_cursor(world, behaviour, tools):
    add(world, "issues", mcp_servers=server(behaviour))
    assert len(world.ok("tools", "local/issues", "--refresh")["tools"]) == tools


@pytest.mark.parametrize("transport", ["http", "sse"])
def test_a_server_that_wants_credentials_is_said_to(world, transport):
    class Refuses(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("content-length", 0)))
            self.send_error(401)

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Refuses) as http:
        threading.Thread(target=http.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{http.server_port}"
        add(world, "issues", mcp_servers=[{"name": "tracker", "transport": transport, "url": url}])
        errors = world.json("refresh", "local/issues", code=1)["errors"]
        http.shutdown()
    assert "HTTP status 401" in errors[0]


def test_a_server_that_hangs_is_timed_out(world):
    add(world, "hangs", mcp_servers=server("hangs"))
    assert "within 3 seconds" in world.json("tools", "local/hangs", "--refresh", "--timeout", 3, code=1)["errors"][0]
    assert world.ok("show", "local/hangs")["mcp_servers"][0]["status"] == "error"


def test_refresh_starts_only_what_was_registered(world):
    add(world, "issues", tools=[])
    (world.project / "issues.yaml").write_text(yaml.safe_dump({"name": "local/issues", "mcp_servers": server("pages")}))
    assert "add --update" in world.json("refresh", "local/issues", code=1)["errors"][0]
    assert not (world.project / "started").exists()
    assert world.run("refresh").code == world.run("refresh", "local/issues", "--all").code == 2


def test_refresh_finds_skill_md_skills_again(world):
    assert add(world, "kit", agent_skills=[{"name": "charts"}])["warnings"]
    world.write(
        '==> /skilllint.toml <==\nagent_skills_paths = ["kits"]\n'
        "==> /kits/a/.agent-skill/SKILL.md <==\n---\nname: charts\n---\n"
    )
    world.ok("refresh", "--all")
    assert world.ok("show", "local/kit")["agent_skills"] == {"charts": f"{world.project}/kits/a/.agent-skill/SKILL.md"}


def test_rename_rewrites_includes_and_the_registry(world, examples):
    world.ok("rename", "local/file-reader", "local/reader", "--apply")
    assert "- name: local/reader\n" in (world.project / "git-github.yaml").read_text()
    assert (world.project / "file-reader.yaml").read_text().startswith("name: local/reader\n")
    assert world.ok("tools", "local/git-github")["tools"][-1]["from_skill"] == "local/reader"
    assert world.problems() == []


def test_the_registry_follows_a_file_that_moves(world, examples):
    world.ok("rename", "./file-reader.yaml", "kits/", "--apply")
    assert world.ok("show", "local/file-reader")["config_path"] == str(world.project / "kits/file-reader.yaml")
    assert world.ok("refresh", "local/file-reader")["errors"] == []


def test_show_and_resolve_explain_a_registered_skill_with_a_cycle(world):
    for name, other in ("ab", "ba"):
        (world.project / f"{name}.yaml").write_text(f"name: local/{name}\nincludes:\n  - name: local/{other}\n")
        world.ok("add", "--config", f"{name}.yaml")
    assert "local/a -> local/b -> local/a" in world.ok("show", "local/a")["warnings"][0].replace("→", "->")
    assert "is a composed skill" in world.json("resolve", "local/a")["error"]
