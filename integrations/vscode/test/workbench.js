// A real VS Code, served by code-server and shown in Chromium, with the packaged extension and a scratch home.

const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

const ADDRESS = "127.0.0.1:8080";
const PATIENCE_MS = 120_000;
const BRIEFLY = { timeout: 10_000 };
const WINDOW = { width: 1100, height: 1000 }; // Problems draws only the rows that fit
const SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "always",
  "telemetry.telemetryLevel": "off",
  "window.commandCenter": false,
  "window.title": "${rootName}",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** Repeats an assertion until it holds. */
async function eventually(assertion) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(300);
    }
  }
}

function writeFiles(folder, files, mode) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text, { mode });
  }
}

class Workbench {
  top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "workbench-")));
  home = path.join(this.top, "home");
  data = path.join(this.top, "data");
  env = { HOME: this.home, PATH: "/usr/bin:/bin", LANG: "C.UTF-8", EXTENSIONS_GALLERY: "{}" };

  async start() {
    assert.deepEqual(Object.keys(os.networkInterfaces()), ["lo"], "Run this through .ci/vscode, with no network.");
    fs.mkdirSync(this.home);
    fs.cpSync(path.join(__dirname, "neighbour"), `${this.top}/extensions/neighbour`, { recursive: true });
    writeFiles(this.data, { "User/settings.json": JSON.stringify(SETTINGS) });
    const command = [process.env.CODE_SERVER, "--user-data-dir", this.data, "--extensions-dir", `${this.top}/extensions`];
    const vsix = path.join(__dirname, "../skilllint.vsix");
    execFileSync(process.execPath, [...command, "--install-extension", vsix], { env: this.env });
    const options = ["--auth", "none", "--bind-addr", ADDRESS, "--disable-telemetry", "--disable-update-check"];
    this.server = spawn(process.execPath, [...command, ...options], { env: this.env, stdio: "ignore" });
    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM, env: this.env });
    this.page = await this.browser.newPage({ viewport: WINDOW });
    this.page.setDefaultTimeout(PATIENCE_MS);
    await eventually(() => fetch(`http://${ADDRESS}/healthz`));
  }

  async stop() {
    await this.browser?.close();
    this.server?.kill();
    fs.rmSync(this.top, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Opens a folder, answers the question of trust, and waits for the extensions that the folder activates. */
  async openFolder(folder, { trust }) {
    const before = this.#startedHosts();
    this.folder = folder;
    await this.page.goto(`http://${ADDRESS}/?folder=${folder}`);
    await this.page.getByRole("button", { name: trust ? /^Yes, I trust/ : /^No, I don't trust/ }).click();
    await eventually(() => assert.ok(this.#startedHosts() > before));
    await this.page.keyboard.press("Control+Shift+M");
    await this.page.locator(".markers-panel").waitFor();
  }

  #startedHosts() {
    const logs = fs.globSync(`${this.data}/logs/*/exthost*/remoteexthost.log`);
    return logs.filter((log) => fs.readFileSync(log, "utf8").includes("Eager extensions activated")).length;
  }

  /** It tries again, since the palette closes whenever an editor takes the focus. */
  async #pick(typed, label) {
    await eventually(async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(typed, BRIEFLY);
      await this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click(BRIEFLY);
    });
    await this.page.mouse.move(0, 0); // where it raises no tooltip
  }

  command(title) {
    return this.#pick(`>${title}`, title);
  }

  /** Opens a file with the cursor at a line and a column. A whole path finds a file that the search has yet to see. */
  async open(file, line = 1, column = 1) {
    await this.#pick(`${this.folder}/${file}:${line}:${column}`, path.basename(file));
    await this.page.locator(`.monaco-editor.focused[data-uri$="${file}"]`).waitFor();
  }

  /** Renames what is at the cursor, with F2. */
  async rename(name) {
    await this.page.keyboard.press("F2");
    await this.page.locator(".rename-box input").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** What Problems lists from skilllint, each as `file:line:column rule`. */
  async problems() {
    const labels = await this.page
      .locator(".markers-panel .monaco-list-row")
      .evaluateAll((rows) =>
        rows
          .sort((one, other) => one.dataset.index - other.dataset.index)
          .map((row) => [row.ariaLabel, row.querySelector(".marker-code")?.textContent]),
      );
    const found = [];
    let file;
    for (const [label, code] of labels) {
      const heading = label.match(/problems in file (.*) of folder (.*)$/);
      const place = label.match(/ at line (\d+) and character (\d+)\. generated by skilllint$/);
      if (heading) file = path.join(heading[2], heading[1]);
      if (place) found.push(`${file}:${place[1]}:${place[2]} ${code.replace(/[()]/g, "")}`);
    }
    return found.sort();
  }

  /** Takes a picture of a smaller window, once `pose` has arranged it. */
  async photograph(file, pose) {
    await this.page.setViewportSize({ ...WINDOW, height: 660 });
    await pose();
    assert.ok(!(await this.page.locator("body").innerText()).includes(this.top), "A path of this machine is in view.");
    await this.page.screenshot({ path: file });
    await this.page.setViewportSize(WINDOW);
  }

  notifications(text) {
    return this.page.locator(".notification-toast", { hasText: text });
  }
}

module.exports = { Workbench, eventually, writeFiles };
