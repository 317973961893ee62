// What renames need in VS Code, beyond the protocol.

const vscode = require("vscode");

const RENAMING = ["textDocument/rename", "workspace/willRenameFiles"];

/**
 * The language client's middleware of that name. The client makes a veto of "nothing of mine is here", which would
 * keep other extensions from renaming a variable.
 */
function prepareRename(document, position, token, next) {
  return next(document, position, token).catch(() => undefined);
}

/**
 * A move reaches the disk at once, but the edits that go with it do not. VS Code saves some of those and not the
 * ones in what has moved, which would leave a skill whose `name` is not its folder's. So this saves them all.
 */
class RenameSaver {
  /** For each move that the server has answered for, the files that it edits. The user may yet cancel the move. */
  #edited = new Map();

  /** The language client's `sendRequest` middleware. */
  watch = async (type, params, token, next) => {
    const answer = await next(type, params, token);
    if (RENAMING.includes(type.method ?? type) && answer?.documentChanges) {
      const changes = answer.documentChanges;
      const files = changes.filter((each) => each.textDocument).map((each) => vscode.Uri.parse(each.textDocument.uri));
      for (const move of params.files ?? changes.filter((each) => each.kind === "rename")) {
        const key = keyOf(vscode.Uri.parse(move.oldUri), vscode.Uri.parse(move.newUri));
        this.#edited.set(key, [...(this.#edited.get(key) ?? []), ...files]);
      }
    }
    return answer;
  };

  /** The listener for `onDidRenameFiles`. */
  save = async ({ files: moves }) => {
    const files = moves.flatMap((move) => this.#edited.get(keyOf(move.oldUri, move.newUri)) ?? []);
    this.#edited.clear();
    for (const file of files) {
      const document = await vscode.workspace.openTextDocument(moves.reduce(afterMove, file));
      if (document.isDirty) await document.save();
    }
  };
}

function keyOf(oldUri, newUri) {
  return `${oldUri} ${newUri}`;
}

function afterMove(file, { oldUri, newUri }) {
  const [own, moved] = [file.toString(), oldUri.toString()];
  return `${own}/`.startsWith(`${moved}/`) ? vscode.Uri.parse(newUri.toString() + own.slice(moved.length)) : file;
}

module.exports = { RenameSaver, prepareRename };
