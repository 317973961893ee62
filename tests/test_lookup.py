import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from conftest import ON_WINDOWS, OUTER_ENVIRONMENT

from skilllint.context.search.embeddings import ollama_address

TICKETS = "ape-tickets" if ON_WINDOWS else "ape:tickets"  # Windows allows no colon in a folder's name
DESCRIPTIONS = {
    "pdf": "Merges, splits and fills PDF documents.",
    "auth-login": "Debugs login redirects and expired sessions.",
    "auth-logon": "Debugs login on Windows domains.",
    TICKETS: "Files tickets in the tracker.",
    "minutes": "把会议录音整理成会议纪要。",
    "gijiroku": "会議の議事録を作成します。",
    "weather": "오늘의 날씨와 미세먼지를 조회한다.",
}


@pytest.fixture(autouse=True)
def library(world):
    for name, description in DESCRIPTIONS.items():
        world.skill(world.library / name, description=description)


@pytest.mark.parametrize(
    ("query", "name", "matched_by"),
    [
        ("pdf", "pdf", None),
        (TICKETS, TICKETS, None),
        ("mintues", "minutes", "typo"),
        ("expired sessions", "auth-login", "description"),
        ("logon", "auth-logon", "word"),
    ],
)
def test_resolve(world, query, name, matched_by):
    expected = {"found": True, "id": name, "skill_md_path": f"{world.library}/{name}/SKILL.md"}
    assert world.ok("resolve", query) == expected | ({"matched_by": matched_by} if matched_by else {})


@pytest.mark.parametrize("query", ["auth-logan", "debugs login", "auth", "auht"])
def test_anything_less_certain_gives_suggestions(world, query):
    result = world.json("resolve", query, code=1)
    assert (result["found"], sorted(result["suggestions"])) == (False, ["auth-login", "auth-logon"])


def test_a_word_of_a_name_is_only_suggested_if_it_is_mistyped_or_describes_another_skill(world):
    world.skill(world.library / "controlling-spotify")
    assert world.json("resolve", "spotfy", code=1)["suggestions"] == ["controlling-spotify"]
    world.skill(world.library / "controlling-spotify", description="Plays music.")
    world.skill(world.library / "charts", description="Reads Spotify's charts.")
    assert world.json("resolve", "spotify", code=1)["suggestions"] == ["controlling-spotify", "charts"]


def test_an_unloadable_skill_gives_its_parse_error_and_is_not_listed(world):
    world.skill(world.library / "odd", description="Use when: due.")
    assert "unquoted colon (line 3)" in world.json("resolve", "odd", code=1)["error"]
    listing = world.ok("list")
    assert "odd" not in [row["id"] for row in listing["skills"]]
    assert [row["id"] for row in listing["unloadable"]] == ["odd"]


def test_project_beats_user_beats_plugin(world):
    plugin = world.home / ".claude/plugins/cache/market/office/1.0"
    for folder in (world.skills, world.installed, plugin / "skills"):
        world.skill(folder / "slides")
    records = {"version": 2, "plugins": {"office@market": [{"scope": "user", "installPath": str(plugin)}]}}
    (world.home / ".claude/plugins/installed_plugins.json").write_text(json.dumps(records))
    (world.home / ".claude/settings.json").write_text('{"enabledPlugins": {"office@market": true}}')
    (plugin / ".claude-plugin").mkdir()
    (plugin / ".claude-plugin/plugin.json").write_text('{"name": "office"}')
    project, user, plugins = (row for row in world.ok("list")["skills"] if row["id"] == "slides")
    assert (project["tier"], project["shadowed"], user["tier"], plugins["tier"]) == ("project", False, "user", "plugin")
    assert user["shadow_message"].endswith("Claude Code would use this copy instead.")
    assert "`office:slides`" in plugins["shadow_message"]
    assert world.ok("resolve", "office:slides")["skill_md_path"] == plugins["path"]
    (world.home / ".claude/settings.json").write_text('{"enabledPlugins": {"office@market": false}}')
    assert world.run("resolve", "office:slides").code == 1


def test_root_replaces_the_discovered_roots(world):
    world.skill(world.top / "elsewhere/deep/down/slides")
    assert [row["id"] for row in world.ok("list", "--root", world.top / "elsewhere")["skills"]] == ["slides"]


@pytest.mark.parametrize(
    ("prompt", "first", "term"),
    [
        ("please merge these two PDFs", "pdf", "merge"),
        ("fix the login redirect", "auth-login", "redirect"),
        ("帮我整理一下会议纪要", "minutes", "纪要"),
        ("議事録を作ってください", "gijiroku", "議事"),
        ("오늘 미세먼지 어때?", "weather", "먼지"),
        ("ticket this", TICKETS, "ticket"),
        ("my sesions keep redirceting", "auth-login", "sessions"),
        ("昨日もらったPDFをひとつにまとめたいのですが、やり方が分かりません", "pdf", "pdf"),
        ("split the docs", "pdf", "docs"),
    ],
)
def test_suggest(world, prompt, first, term):
    result = world.ok("suggest", prompt)
    assert (result["names"][0], result["none"]) == (first, False)
    assert term in result["skills"][0]["matched_terms"]


def test_suggest_names_nothing_for_an_unrelated_prompt_and_never_more_than_three(world):
    assert world.ok("suggest", "how long do I boil an egg?").items() >= {"names": [], "none": True}.items()
    for number in range(5):
        world.skill(world.library / f"pdf-{number}", description="Merges PDF documents.")
    assert len(world.ok("suggest", "merge pdf", "--budget", 1_000_000)["names"]) == 3


@pytest.mark.parametrize("prompt", ["go on", "Great, keep going!", "bread", "今天的会议室空调太冷了，能调高点吗"])
def test_small_talk_and_near_words_match_nothing(world, prompt):
    world.skill(world.library / "go", description="Keeps Go programs going.")
    world.skill(world.library / "break", description="Sets a break in the debugger.")
    assert world.ok("suggest", prompt)["none"]


def test_the_budget_only_drops_candidates(world):
    full = world.ok("suggest", "debug login")
    tight = world.ok("suggest", "debug login", "--budget", full["skills"][0]["tokens"])
    assert (tight["names"], tight["dropped_for_budget"]) == (full["names"][:1], full["names"][1:])


def test_the_index_notices_edits_and_survives_damage(world):
    assert world.ok("suggest", "knit scarves")["none"]
    world.skill(world.library / "pdf", description="Knits scarves.")
    world.skill(world.library / "wool", description="Knits wool scarves.")
    assert sorted(world.ok("suggest", "knit scarves")["names"]) == ["pdf", "wool"]
    shutil.rmtree(world.library / "pdf")
    assert world.ok("suggest", "knit scarves")["names"] == ["wool"]
    for file in (world.home / ".cache/skilllint").iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert world.ok("suggest", "knit scarves")["names"] == ["wool"]


@pytest.mark.parametrize("host", ["127.0.0.1:{}", ' ":{}" ', "http://127.0.0.1:{}/"])
def test_embeddings_reorder_the_matches_and_their_absence_fails_nothing(world, monkeypatch, host):
    texts = []

    class Ollama(BaseHTTPRequestHandler):
        def do_POST(self):
            texts.extend(json.loads(self.rfile.read(int(self.headers["content-length"])))["input"])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps({"embeddings": [[0, 1] if "redirect" in text else [1, 0] for text in texts]}).encode()
            )

    assert world.ok("suggest", "debug login")["names"] == ["auth-login", "auth-logon"]
    with HTTPServer(("127.0.0.1", 0), Ollama) as server:
        monkeypatch.setenv("OLLAMA_HOST", host.format(server.server_port))
        thread = threading.Thread(target=server.handle_request, daemon=True)
        thread.start()
        assert world.ok("suggest", "debug login")["names"] == ["auth-logon", "auth-login"]
        thread.join()
    assert [text.partition(" ")[0] for text in texts] == ["search_query:", "search_document:", "search_document:"]
    for flags in ([], ["--embeddings", "onnx"]):
        result = world.ok("suggest", "debug login", *flags)
        assert result["names"][0] == "auth-login" and "words alone" in result["note"]


@pytest.mark.parametrize(
    ("setting", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("::1", "http://[::1]:11434"),
        ("[::1]:8080", "http://[::1]:8080"),
        ("https://example.com/ollama/", "https://example.com:443/ollama"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(setting, address):
    assert ollama_address(setting) == address


@pytest.mark.skipif("ONNX_MODEL" not in OUTER_ENVIRONMENT, reason="needs the embeddings extra and a model")
def test_the_onnx_model_prefers_the_match_in_meaning(world, monkeypatch):
    monkeypatch.setenv("SKILLLINT_EMBEDDING_MODEL", OUTER_ENVIRONMENT["ONNX_MODEL"])
    world.skill(world.library / "aa", description="Fixes a leaking pipe: memory, buffers, streams.")
    world.skill(world.library / "zz", description="Fixes a leaking pipe: faucets, drains, plumbers.")
    prompt = "fix the leaking pipe under my kitchen sink"
    assert world.ok("suggest", prompt)["names"] == ["aa", "zz"]
    assert world.ok("suggest", prompt, "--embeddings", "onnx")["names"] == ["zz", "aa"]


def test_eval_scores_prompts_in_order(world):
    cases = [
        {"prompt": "merge pdf", "accept": ["pdf"]},
        {"prompt": "merge pdf", "accept": ["other"]},
        {"prompt": "boil eggs", "accept": []},
    ]
    (world.project / "cases.jsonl").write_text("\ufeff" + "\r\n".join(map(json.dumps, cases)) + "\r\n\r\n")
    result = world.ok("eval", "cases.jsonl")
    assert [row["names"] for row in result["results"]] == [["pdf"], ["pdf"], []]
    assert (result["hit_at_1"], result["correct_none"]) == (0.5, 1)
    assert world.run("eval", "cases.jsonl", "--fail-under", 90).code == 1
    (world.project / "cases.jsonl").write_text('{"prompt": "a"}\n{"promt": "b"}\n')
    assert "line 2" in world.run("eval", "cases.jsonl").err


def test_show(world):
    folder = world.skill(world.library / "report", "Use the `pdf` skill. See `references/a.md`.\n")
    (folder / "references").mkdir()
    (folder / "references/a.md").touch()
    shown = world.ok("show", "report", "--body")
    assert (shown["uses"], shown["files"], shown["fields"]["name"]) == (["pdf"], ["references/a.md"], "report")
    assert shown["body"].startswith("Use the") and shown["tokens"]["body"] > 5
    assert world.ok("show", "pdf")["used_by"] == ["report"]


def test_doctor_groups_by_skill_worst_first_and_repairs(world):
    world.skill(world.library / "a-little", "Use the `no-such` skill.\n")
    world.skill(world.installed / "a-lot", "Read `~/.claude/skills/pdf/SKILL.md`.\n")
    shutil.copytree(world.library / "minutes", world.home / ".codex/skills/minutes")
    result = world.json("doctor", code=1)
    assert [skill["id"] for skill in result["skills"]][:2] == ["a-lot", "a-little"]
    assert [root["skills"] for root in result["roots"]] == [8, 1, 1]
    assert [row["id"] for row in result["shadowed"]] == ["minutes"]
    assert world.ok("doctor", "a-lot", "--fix")["summary"]["fixed"] == 1


def test_the_narrowest_binding_wins_and_three_is_the_most(world, monkeypatch):
    monkeypatch.setenv("SKILL_MCP_SESSION_ID", "one")
    for name, scope in ("pdf", "global"), ("minutes", "project"), ("weather", "session"):
        world.ok("bind", name, "--scope", scope)
        assert world.ok("bind").items() >= {"names": [name], "scope": scope}.items()
    world.ok("bind", "--clear", "--scope", "session")
    assert world.run("bind", *list(DESCRIPTIONS)[:4]).code == world.run("bind", "nothing").code == 1
    assert world.ok("bind")["names"] == ["minutes"]


def test_the_contract_passes_over_its_marks_in_an_indented_sample(world):
    world.ok("contract")
    claude = world.project / "CLAUDE.md"
    start = next(line for line in claude.read_text().splitlines() if ":start" in line)
    sample = f"The block opens with this line:\n\n    {start}\n"
    claude.write_text(sample)
    world.ok("contract")
    assert claude.read_text().startswith(sample) and claude.read_text().count(start) == 2


def test_the_contract_leaves_every_other_byte_alone(world):
    original = b"\xef\xbb\xbf# Notes\r\n\r\ncaf\xe9  \r\n"
    (world.project / "AGENTS.md").write_bytes(original)
    claude = world.project / "CLAUDE.md"
    claude.symlink_to("AGENTS.md")
    world.ok("contract")
    assert b"No skills are bound" in claude.read_bytes()
    claude.write_bytes(claude.read_bytes() + b"Later.")
    world.ok("bind", "pdf")
    world.ok("contract")
    text = claude.read_bytes()
    assert claude.is_symlink() and text.startswith(original) and text.endswith(b"-->\r\nLater.")
    assert text.count(b"`pdf`") == text.count(b":start") == 1 and b"No skills" not in text
    assert "alwaysApply: true" in (world.project / ".cursor/rules/skill-mcp-contract.mdc").read_text()
    claude.write_bytes(text.replace(b":end", b":oops"))
    assert world.run("contract").code == 1


def test_words_of_every_alphabet_count_alike(world):
    prompts = {"russian": "годовой отчет компании", "amharic": "የኩባንያው ዓመታዊ ሪፖርት"}
    for name, words in prompts.items():
        world.skill(world.top / "kit" / name, description=words)
    found = [world.ok("suggest", words, "--root", str(world.top / "kit"))["skills"] for words in prompts.values()]
    [russian], [amharic] = found
    assert russian["score"] == amharic["score"]
