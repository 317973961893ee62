// The tests of a group share one window, and each goes on from where the last one left it.

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, describe, test } = require("node:test");
const { Workbench, eventually, writeFiles } = require("./workbench");

const code = new Workbench();
before(() => code.start());
after(() => code.stop());

const TOTALS = ".claude/skills/invoice-totals/SKILL.md";
const MONTH_END = ".claude/skills/month-end/SKILL.md";
const BROKEN = "Read `references/gone.md`.";

function skill(name, body, extra = "") {
  return `---\nname: ${name}\ndescription: Use for ${name.replace("-", " ")}.\n${extra}---\n\n${body}\n`;
}

class Project {
  constructor(name, files) {
    this.folder = path.join(code.top, name);
    this.write(files);
  }

  write(files) {
    writeFiles(this.folder, files);
  }

  read(file) {
    return fs.readFileSync(path.join(this.folder, file), "utf8");
  }

  /** Gives it a Python environment whose skilllint leaves a trace. */
  withProgram() {
    const script = `#!/bin/sh\ntouch '${this.folder}.started'\nexec '${process.env.SKILLLINT}' "$@"\n`;
    writeFiles(this.folder, { ".venv/bin/skilllint": script }, 0o755);
    return this;
  }

  get hasStartedItsProgram() {
    return fs.existsSync(`${this.folder}.started`);
  }

  /** Waits until Problems lists what `check` finds, which must be `count` findings. */
  async showsWhatCheckFinds(count) {
    const { stdout } = spawnSync(process.env.SKILLLINT, ["--format", "json"], { cwd: this.folder, env: code.env });
    const found = JSON.parse(stdout).diagnostics.filter((each) => !each.doubt);
    const expected = found.map((each) => `${each.path}:${each.line}:${each.column} ${each.rule}`).sort();
    assert.equal(expected.length, count, expected.join("\n"));
    await eventually(async () => assert.deepEqual(await code.problems(), expected));
  }
}

async function hasNothingUnsaved() {
  assert.equal(await code.page.locator(".tab.dirty").count(), 0);
}

describe("a project with skills", () => {
  const project = new Project("accounts", {
    [TOTALS]: skill("invoice-totals", "Run `scripts/totals.py` on the month's invoices."),
    ".claude/skills/invoice-totals/scripts/total.py": "print(0)\n",
    [MONTH_END]: skill("month-end", "Use the `invoice-totals` skill, and then close the books.", "effort: hihg\n"),
    "CLAUDE.md": "Follow @docs/style.md\n",
  }).withProgram();

  test("starts nothing while it is not trusted", async () => {
    await code.openFolder(project.folder, { trust: false });
    project.write({ "broken.json": "{" });
    await code.open(TOTALS);
    await code.open("broken.json");
    await code.page.locator(".markers-panel").getByText("broken.json").waitFor(); // so extensions have had their turn
    assert.ok(!project.hasStartedItsProgram);
    assert.deepEqual(await code.problems(), []);
    await code.command("View: Close All Editors");
    fs.rmSync(path.join(project.folder, "broken.json"));
  });

  test("once trusted, starts its own program and shows what `check` finds, with no file open", async () => {
    await code.command("Workspaces: Manage Workspace Trust");
    await code.page.getByRole("button", { name: /^Trust\b/ }).first().click();
    await code.page.getByText("You trust this folder").waitFor();
    await code.page.keyboard.press("Escape");
    await code.command("View: Close All Editors");
    await project.showsWhatCheckFinds(3);
    assert.ok(project.hasStartedItsProgram);
  });

  test("follows the disk", async () => {
    project.write({ ".claude/skills/fresh/SKILL.md": skill("fresh", BROKEN) });
    await project.showsWhatCheckFinds(4);
    fs.rmSync(path.join(project.folder, ".claude/skills/fresh"), { recursive: true });
    await project.showsWhatCheckFinds(3);
  });

  test('offers a quick fix for a "did you mean"', async () => {
    await code.open(TOTALS, 6, 16);
    await code.page.locator(".monaco-editor .squiggly-warning").first().waitFor();
    const showFixes = async () => {
      await code.page.keyboard.press("Control+.");
      await code.page.locator(".action-widget").getByText("Change it to").waitFor();
    };
    await code.photograph(process.env.SCREENSHOT, showFixes);
    await code.page.keyboard.press("Escape");
    await showFixes();
    await code.page.keyboard.press("Enter");
    await code.page.locator(".view-line", { hasText: "scripts/total.py" }).waitFor();
    await code.page.keyboard.press("Control+S");
    await eventually(() => assert.match(project.read(TOTALS), /`scripts\/total\.py`/));
    await project.showsWhatCheckFinds(2);
  });

  test("saves all of a rename with F2", async () => {
    const recipe = (name) => `totals:\n\tpython3 .claude/skills/${name}/scripts/total.py\n`;
    project.write({ Makefile: recipe("invoice-totals") });
    await code.open("Makefile");
    await code.page.keyboard.insertText("# Not saved yet.\n");
    await code.open(TOTALS, 2, 10);
    await code.rename("invoice-sums");
    await eventually(async () => {
      assert.match(project.read(".claude/skills/invoice-sums/SKILL.md"), /^name: invoice-sums$/m);
      assert.match(project.read(MONTH_END), /the `invoice-sums` skill/);
      assert.equal(project.read("Makefile"), `# Not saved yet.\n${recipe("invoice-sums")}`);
      await hasNothingUnsaved();
    });
    await project.showsWhatCheckFinds(2);
  });

  test("saves all of a rename in the explorer", async () => {
    await code.page.locator(".explorer-folders-view .label-name", { hasText: "invoice-sums" }).click();
    await code.page.keyboard.press("F2");
    await code.page.locator(".explorer-folders-view input").fill("sums");
    await code.page.keyboard.press("Enter");
    await code.page.getByRole("button", { name: "OK", exact: true }).click();
    await eventually(async () => {
      assert.match(project.read(".claude/skills/sums/SKILL.md"), /^name: sums$/m);
      assert.match(project.read(MONTH_END), /the `sums` skill/);
      await hasNothingUnsaved();
    });
  });

  test("leaves F2 on a variable to other extensions", async () => {
    project.write({ "sum.py": "amount = 1\n" });
    await code.open("sum.py", 1, 3);
    await code.rename("price");
    await code.page.locator(".view-line", { hasText: /price\s=\s1/ }).waitFor();
    await code.command("View: Revert and Close Editor");
  });

  test("makes the safe fixes on saving, with the setting in the manual", async () => {
    const settings = { "editor.codeActionsOnSave": { "source.fixAll.skilllint": "explicit" } };
    const file = ".claude/skills/tidy/SKILL.md";
    project.write({
      ".vscode/settings.json": JSON.stringify(settings),
      ".claude/skills/tidy/references/guide.md": "A guide.\n",
      [file]: skill("tidy", "Read [the guide](references/Guide.md)."),
    });
    await code.open(file, 7);
    await code.page.keyboard.insertText("Then stop.");
    await eventually(async () => {
      await code.page.keyboard.press("Control+S");
      assert.match(project.read(file), /\(references\/guide\.md\)\.\nThen stop\./);
    });
  });

  // Each file is sound on the disk, so only the text that is typed can bring the finding.
  const SKILL = ".claude/skills/month-end";
  for (const [language, file, text, typed] of [
    ["Skill", ".claude/skills/new/SKILL.md", skill("new", "Do it."), BROKEN],
    ["Agent", ".claude/agents/clerk.md", skill("clerk", "Do it."), "See [the rest](#rest)."],
    ["Instructions", ".claude/rules/tone.md", "Be brief.\n", "Follow @docs/gone.md "],
    ["Prompt", `${SKILL}/close.prompt.md`, "Close.\n", "See [the rest](#rest)."],
    ["Markdown", `${SKILL}/notes.md`, "Notes.\n", "See [the rest](#rest)."],
    ["JSON", ".mcp.json", '{"mcpServers": {}}\n', "oops"],
    ["YAML", "team.yaml", "name: local/team\ndescription: A team.\nincludes: []\n", "colour: red"],
    ["Plain Text", ".gemini/commands/ship.toml", 'prompt = "Ship."\n', "oops"],
    ["Python", `${SKILL}/scripts/close.py`, "print(0)\n", "def def"],
    ["Shell Script", `${SKILL}/scripts/close.sh`, "echo 0\n", 'source "$(dirname "$0")/gone.sh"'],
  ]) {
    test(`judges what is typed into a newly opened ${path.basename(file)} (${language})`, async () => {
      const entry = project.read(MONTH_END);
      project.write({ [file]: text });
      if (file.startsWith(SKILL)) project.write({ [MONTH_END]: `${entry}\nSee \`${path.relative(SKILL, file)}\`.\n` });
      await code.open(file, text.split("\n").length);
      await code.page.locator('[id="status.editor.mode"]', { hasText: language }).waitFor();
      const own = async () => (await code.problems()).filter((each) => each.startsWith(`${file}:`));
      assert.deepEqual(await own(), []);
      await code.page.keyboard.insertText(typed);
      await eventually(async () => assert.notDeepEqual(await own(), []));
      await code.command("View: Revert and Close Editor");
      await eventually(async () => assert.deepEqual(await own(), []));
    });
  }
});

describe("a project with no skills", () => {
  const project = new Project("website", {
    "README.md": "See [this](gone.md).\n",
    "node_modules/kit/SKILL.md": skill("kit", BROKEN),
  }).withProgram();

  test("starts nothing and says nothing", async () => {
    await code.openFolder(project.folder, { trust: true });
    project.write({ "broken.json": "{" });
    await code.open("README.md");
    await code.open("broken.json");
    await code.page.locator(".markers-panel").getByText("broken.json").waitFor();
    assert.ok(!project.hasStartedItsProgram);
    assert.equal(await code.notifications("skilllint").count(), 0);
  });

  test("is served from when its first skill is opened", async () => {
    project.write({ "skills/first/SKILL.md": skill("first", BROKEN) });
    await code.open("skills/first/SKILL.md");
    await project.showsWhatCheckFinds(1);
  });
});

describe("a project with only an agent", () => {
  const project = new Project("office", { ".claude/agents/clerk.md": skill("clerk", "Read [this](gone.md).") });

  test("is served with no file open", async () => {
    await code.openFolder(project.withProgram().folder, { trust: true });
    await project.showsWhatCheckFinds(1);
  });
});

describe("a project with no program", () => {
  const project = new Project("reports", { "skills/report/SKILL.md": skill("report", BROKEN) });

  test("says how to install it, and then finds it in ~/.local/bin, which is not on the PATH", async () => {
    await code.openFolder(project.folder, { trust: true });
    const notice = code.notifications("uv tool install PATH");
    await notice.waitFor();
    fs.mkdirSync(`${code.home}/.local/bin`, { recursive: true });
    fs.symlinkSync(process.env.SKILLLINT, `${code.home}/.local/bin/skilllint`);
    await notice.getByRole("button", { name: "Try again" }).click();
    await project.showsWhatCheckFinds(1);
  });

  test("heeds the setting, and says if that is wrong", async () => {
    project.write({ ".vscode/settings.json": JSON.stringify({ "skilllint.path": "tools/skilllint" }) });
    await code.notifications("which is not a program").waitFor();
    await eventually(async () => assert.deepEqual(await code.problems(), []));
    project.write({ ".vscode/settings.json": JSON.stringify({ "skilllint.path": process.env.SKILLLINT }) });
    await project.showsWhatCheckFinds(1);
  });
});
