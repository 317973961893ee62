// Another extension that renames in Python. It has no `prepareRename`, which is optional.

const vscode = require("vscode");

function provideRenameEdits(document, position, name) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, document.getWordRangeAtPosition(position), name);
  return edit;
}

exports.activate = () => vscode.languages.registerRenameProvider("python", { provideRenameEdits });
