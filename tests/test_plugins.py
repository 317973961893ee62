import inspect
import json
import os
import subprocess
import sys
import threading

import anyio
import pytest
from conftest import PROGRAM, REPOSITORY, installer_environment, needs_workers
from mcp import Client, StdioServerParameters

import skilllint
from skilllint import api
from skilllint.engine.registry import Registry
from skilllint.testing import check_example

EXAMPLE = REPOSITORY / "examples/plugin/skilllint_https.py"
BODY = "Fetch http://example.com. See `references/gone.md`.\n"


def rules_in(report):
    return sorted(each["rule"] for each in report["diagnostics"])


def test_a_plugin_file_adds_a_rule_with_a_fix(world):
    file = world.skill("report", BODY) / "SKILL.md"
    assert rules_in(world.json("--plugin", EXAMPLE)) == ["missing_local_file", "plain_http"]
    world.run("--plugin", EXAMPLE, "--fix")
    assert "https://example.com" in file.read_text()


def test_a_plugin_is_tested_with_the_public_harness():
    check_example(Registry([str(EXAMPLE)]).rules["plain_http"])


def test_the_example_package_is_found_once_installed(world):
    site = world.top / "site"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index"]
    subprocess.run([*install, "--target", site, EXAMPLE.parent], env=installer_environment(), check=True)
    world.skill("report", BODY)
    done = world.spawn("-f", "json", env={**os.environ, "PYTHONPATH": str(site)})
    assert rules_in(json.loads(done.stdout)) == ["missing_local_file", "plain_http"]


def test_broken_plugins_are_named_and_stop_nothing(world):
    world.skill("report", BODY)
    header = "from skilllint.api import hookimpl, rule\n"
    sources = {
        "on_import": "1 / 0",
        "in_hook": header + "@hookimpl\ndef skilllint_rules(): raise KeyError('x')",
        "wrong_hook": header + "@hookimpl\ndef skilllint_rulez(): return []",
        "in_rule": header
        + "@rule()\ndef odd(skill, context): yield 1 / 0\n@hookimpl\ndef skilllint_rules(): return [odd]",
    }
    for name, source in sources.items():
        (world.top / f"{name}.py").write_text(source)
    report = world.json(*(f"--plugin={world.top}/{name}.py" for name in sources), "--plugin", EXAMPLE, code=1)
    assert rules_in(report) == ["missing_local_file", "plain_http", *["plugin_error"] * 4]
    assert all(name in json.dumps(report) for name in sources)


def test_plugin_rules_run_in_spawned_workers(world, capsys):
    for number in range(4):
        world.skill(f"report-{number}", BODY)
    found = []
    # With a second thread alive the pool cannot fork.
    thread = threading.Thread(target=lambda: found.extend(skilllint.lint(plugins=[EXAMPLE], jobs=2)))
    thread.start()
    thread.join()
    assert [diagnostic.rule for diagnostic in found].count("plain_http") == 4
    assert capsys.readouterr().err == ""  # a worker that died would be reported


def test_a_plugin_adds_a_command_and_a_format(world):
    site = world.top / "site"
    (site / "extra-1.dist-info").mkdir(parents=True)
    (site / "extra-1.dist-info/METADATA").write_text("Name: extra\n")
    (site / "extra-1.dist-info/entry_points.txt").write_text("[skilllint]\nextra = extra\n")
    (site / "extra.py").write_text(
        "from dataclasses import dataclass\nfrom skilllint.api import *\n"
        "@dataclass\nclass Params:\n    times: int = option(1, 'How often.')\n"
        "def run(params, workspace): return Result({'word': 'hi' * params.times})\n"
        "@hookimpl\ndef skilllint_commands(): return [Command('greet', 'Greet', 'extra')]\n"
        "@hookimpl\ndef skilllint_formats(): return [Format('shout', lambda r, style: r.data['word'].upper())]\n"
    )
    assert (
        world.spawn("greet", "--times", 2, "-f", "shout", env={**os.environ, "PYTHONPATH": str(site)}).stdout == "HIHI"
    )


@pytest.mark.parametrize(
    "statement",
    [
        "raise SystemExit(3)",
        "yield Finding(skill.entry, 'here', 'Odd.')",
        "yield Finding(skill.entry, None, 'Odd.', severity='fatal')",
        "yield Finding(skill.entry, None, 'Odd.', fix='Mend it')",
        "yield Finding(skill.entry, None, 'Odd.', fix=Fix('Mend', (Edit(skill.entry, Span(0, 1), 5),), True))",
        "yield Finding(skill.entry, None, 'Odd.', fix=Fix('Mend', (Edit(None, 0, 'x'),), True))",
    ],
)
def test_a_rule_that_exits_or_yields_wrong_types_is_blamed(world, statement):
    world.skill("report", BODY)
    (world.top / "odd.py").write_text(
        f"from skilllint.api import *\n@rule()\ndef odd(skill, context): {statement}\n"
        "@hookimpl\ndef skilllint_rules(): return [odd]"
    )
    report = world.json("--plugin", world.top / "odd.py", "--fix", code=1)
    assert rules_in(report) == ["missing_local_file", "plugin_error"]
    assert "The rule `odd`" in json.dumps(report)


def test_a_plugins_command_is_an_mcp_tool(world):
    (world.top / "greet.py").write_text(
        "from dataclasses import dataclass\nfrom skilllint.api import *\n"
        "@dataclass\nclass Params:\n    times: int = option(1, 'How often.')\n"
        "def run(params, workspace): return Result({'word': 'hi' * params.times})\n"
        "@hookimpl\ndef skilllint_commands():\n"
        "    return [Command('greet', 'Greet', __name__, tools=(Tool('say_hi', 'Greet.', 'times'),))]\n"
    )
    arguments = ["serve", "--plugin", str(world.top / "greet.py"), "--tools", "say_hi"]

    async def call():
        async with Client(StdioServerParameters(command=PROGRAM, args=arguments, env=dict(os.environ))) as client:
            return await client.call_tool("say_hi", {"times": 2})

    assert anyio.run(call).structured_content == {"word": "hihi"}


def test_settings_and_comments_may_name_a_rule_whose_plugin_is_not_loaded(world):
    world.skill("report", "<!-- skilllint-disable-next-line plain_http -->\nFetch http://example.com.\n")
    settings = world.project / "skilllint.toml"
    settings.write_text('extend-select = ["plain_http"]\nseverity.plain_http = "error"\n')
    assert "`plain_http`" in world.ok()["skipped"][0]["reason"]
    assert world.ok("--plugin", EXAMPLE)["skipped"] == []
    settings.write_text('ignore = ["missing_local_fiel"]\n')
    assert "Did you mean `missing_local_file`?" in world.run().err


@needs_workers
def test_a_worker_that_dies_is_reported_and_its_share_is_done_again(world):
    for number in range(6):
        world.skill(f"report-{number}", BODY)
    # The parent waits in its collection rule until the worker has taken a skill and died.
    (world.top / "fatal.py").write_text(
        "import os\nfrom skilllint.api import *\nPARENT, (dead, alive) = os.getpid(), os.pipe()\n"
        "@rule()\ndef fatal(skill, context):\n    return [] if os.getpid() == PARENT else os._exit(9)\n"
        "@rule(scopes=('collection',))\ndef wait(skills, context):\n    os.close(alive)\n    return os.read(dead, 1)\n"
        "@hookimpl\ndef skilllint_rules(): return [fatal, wait]\n"
    )
    done = world.spawn("--plugin", world.top / "fatal.py", "--jobs", 2, "--format", "json")
    assert rules_in(json.loads(done.stdout)) == ["missing_local_file"] * 6
    assert "a worker process died" in done.stderr


def test_paging_gets_past_an_item_that_is_too_large_for_a_page(world):
    (world.top / "logs.py").write_text(
        "from dataclasses import dataclass\nfrom skilllint.api import *\n@dataclass\nclass Params: pass\n"
        "def run(params, workspace): return Result({'lines': ['x' * 50_000, 'last']})\n"
        "@hookimpl\ndef skilllint_commands():\n"
        "    return [Command('logs', '', __name__, tools=(Tool('logs', 'Logs.', pages='lines', default=True),))]\n"
    )
    arguments = ["serve", "--plugin", str(world.top / "logs.py")]

    async def second_page():
        async with Client(StdioServerParameters(command=PROGRAM, args=arguments, env=dict(os.environ))) as client:
            first = (await client.call_tool("logs", {})).structured_content
            return (await client.call_tool("logs", {"offset": first["next_offset"]})).structured_content

    assert anyio.run(second_page) == {"lines": ["last"]}


def test_a_type_checker_lets_a_plugin_import_the_whole_api():
    names = {name for name, value in vars(api).items() if name[0] != "_" and not inspect.ismodule(value)}
    assert set(api.__all__) == names


def test_doctor_runs_a_plugins_rules_as_check_does(world):
    world.skill(world.installed / "fx", "Fetch http://example.com.\n")
    (skill,) = world.json("doctor", "--plugin", EXAMPLE)["skills"]
    assert [issue["rule"] for issue in skill["issues"]] == ["plain_http"]
