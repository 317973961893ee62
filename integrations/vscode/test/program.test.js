const assert = require("node:assert/strict");
const { test } = require("node:test");
const { candidates } = require("../src/program");

const WINDOWS = {
  platform: "win32",
  home: "C:\\Users\\me",
  env: { PATH: "C:\\Tools;.;", APPDATA: "C:\\Roaming", LOCALAPPDATA: "C:\\Local" },
  list: () => ["Python313"],
};
const MAC = { platform: "darwin", home: "/Users/me", env: { PATH: "/usr/bin::bin" }, list: () => ["3.13"] };

test("the places on Windows", () => {
  assert.deepEqual(candidates("", ["D:\\work"], WINDOWS), [
    "D:\\work\\.venv\\Scripts\\skilllint.exe",
    "D:\\work\\venv\\Scripts\\skilllint.exe",
    "C:\\Tools\\skilllint.exe",
    "C:\\Users\\me\\.local\\bin\\skilllint.exe",
    "C:\\Roaming\\Python\\Python313\\Scripts\\skilllint.exe",
    "C:\\Local\\Programs\\Python\\Python313\\Scripts\\skilllint.exe",
  ]);
});

test("the places on macOS, less the relative ones in PATH", () => {
  assert.deepEqual(candidates("", [], MAC), [
    "/usr/bin/skilllint",
    "/Users/me/.local/bin/skilllint",
    "/Users/me/Library/Python/3.13/bin/skilllint",
    "/opt/homebrew/bin/skilllint",
    "/usr/local/bin/skilllint",
  ]);
});

test("a setting is the only candidate, and a bare name is searched for", () => {
  assert.deepEqual(candidates("~/env/skilllint", ["/work"], MAC), ["/Users/me/env/skilllint"]);
  assert.deepEqual(candidates("env/skilllint", ["/work"], MAC), ["/work/env/skilllint"]);
  assert.deepEqual(candidates("env/skilllint", ["D:\\work"], WINDOWS), ["D:\\work\\env\\skilllint.exe"]);
  assert.equal(candidates("skilllint-next", [], MAC)[0], "/usr/bin/skilllint-next");
});
