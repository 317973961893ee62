// Starts `skilllint lsp`. VS Code runs none of this in a workspace that is not trusted, as package.json asks.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { findProgram } = require("./program");
const { RenameSaver, prepareRename } = require("./renames");

// Not a list of languages: VS Code has five for Markdown alone, a skill may bundle any file, and a rename may edit any.
const EVERY_FILE = [{ scheme: "file" }];
const NOT_INSTALLED =
  "skilllint was not found. Install it with `uv tool install PATH` or `pipx install PATH`, where PATH is a clone " +
  "of its repository, or name the program in the setting `skilllint.path`. The package of that name on PyPI is " +
  "another product.";

const saver = new RenameSaver();
let client;
let log;
let lastRestart = Promise.resolve();

function activate(context) {
  log = vscode.window.createOutputChannel("skilllint", { log: true });
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand("skilllint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("skilllint") && restart()),
    vscode.workspace.onDidRenameFiles(saver.save),
  );
  return restart();
}

/** Restarts take turns, so that there are never two servers. */
function restart() {
  lastRestart = lastRestart.then(stop).then(start).catch((error) => log.error(error));
  return lastRestart;
}

async function start() {
  const settings = vscode.workspace.getConfiguration("skilllint");
  const folders = (vscode.workspace.workspaceFolders ?? [])
    .filter((folder) => folder.uri.scheme === "file")
    .map((folder) => folder.uri.fsPath);
  const named = settings.get("path");
  const command = findProgram(named, folders);
  if (!command) {
    complain(named ? `The setting \`skilllint.path\` is \`${named}\`, which is not a program.` : NOT_INSTALLED);
    return;
  }
  log.info(`Starting ${command}`);
  const args = ["lsp", ...settings.get("plugins").map((plugin) => `--plugin=${plugin}`)];
  client = new LanguageClient("skilllint", { command, args, options: { cwd: folders[0] } }, {
    documentSelector: EVERY_FILE,
    outputChannel: log,
    middleware: { sendRequest: saver.watch, prepareRename },
  });
  await client.start();
}

async function stop() {
  const last = client;
  client = undefined;
  await last?.dispose().catch((error) => log.error(error));
}

async function complain(message) {
  const choice = await vscode.window.showWarningMessage(message, "Try again", "Open settings");
  if (choice === "Try again") await restart();
  if (choice === "Open settings") await vscode.commands.executeCommand("workbench.action.openSettings", "skilllint.path");
}

module.exports = { activate, deactivate: stop };
