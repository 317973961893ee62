// Finding the skilllint program. An editor that is started from the desktop does not have the shell's PATH.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const THIS_MACHINE = { platform: process.platform, home: os.homedir(), env: process.env, list: namesIn };

/** The paths to try, best first. A setting is the only one, so that a mistake in it does not go unnoticed. */
function candidates(setting, folders, machine = THIS_MACHINE) {
  const isWindows = machine.platform === "win32";
  const paths = isWindows ? path.win32 : path.posix;
  if (setting && /[\\/]/.test(setting)) {
    const named = paths.resolve(folders[0] ?? machine.home, setting.replace(/^~(?=[\\/])/, () => machine.home));
    return isWindows && !paths.extname(named) ? [`${named}.exe`] : [named];
  }
  const { env } = machine;
  const environments = [
    ...folders.flatMap((folder) => [paths.join(folder, ".venv"), paths.join(folder, "venv")]),
    env.VIRTUAL_ENV,
    env.CONDA_PREFIX,
  ];
  const places = [
    ...environments.map((folder) => folder && paths.join(folder, isWindows ? "Scripts" : "bin")),
    ...(env.PATH ?? "").split(paths.delimiter),
    ...[env.UV_TOOL_BIN_DIR, env.PIPX_BIN_DIR, env.XDG_BIN_HOME, paths.join(machine.home, ".local", "bin")],
    ...(isWindows ? windowsPlaces(machine) : unixPlaces(machine)),
  ];
  const name = setting || "skilllint";
  const file = isWindows && !paths.extname(name) ? `${name}.exe` : name;
  return places.filter((place) => place && paths.isAbsolute(place)).map((place) => paths.join(place, file));
}

/** Where pip puts programs: for the user, and beside a Python from python.org. */
function windowsPlaces({ env, list }) {
  const { join } = path.win32;
  const holders = [
    env.APPDATA && join(env.APPDATA, "Python"),
    env.LOCALAPPDATA && join(env.LOCALAPPDATA, "Programs", "Python"),
  ];
  return holders.filter(Boolean).flatMap((holder) => list(holder).map((python) => join(holder, python, "Scripts")));
}

function unixPlaces({ home, list }) {
  const { join } = path.posix;
  const holder = join(home, "Library", "Python");
  return [...list(holder).map((version) => join(holder, version, "bin")), "/opt/homebrew/bin", "/usr/local/bin"];
}

/** The newest version comes first. */
function namesIn(folder) {
  try {
    return fs.readdirSync(folder).sort((one, other) => other.localeCompare(one, "en", { numeric: true }));
  } catch {
    return [];
  }
}

function isProgram(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

function findProgram(setting, folders) {
  return candidates(setting, folders).find(isProgram);
}

module.exports = { candidates, findProgram };
