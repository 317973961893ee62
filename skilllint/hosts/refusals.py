"""What the strictest loaders refuse, though the other hosts take it."""

# Copilot CLI, as observed: the kinds of YAML value that it takes for a key, and the names and lengths that it takes.
COPILOT_KINDS = {
    "argument-hint": ("text", "null"),
    "allowed-tools": ("text", "list"),
    "disable-model-invocation": ("boolean",),
    "user-invocable": ("boolean",),
}
COPILOT_NAME = r"[A-Za-z0-9][A-Za-z0-9_.: -]*"
COPILOT_DESCRIPTION_CHARS = 1024

# Uploads to claude.ai, by its documentation and by the errors that its users quote.
UPLOAD_RESERVED_WORDS = ("anthropic", "claude")
UPLOAD_TAG = r"<[A-Za-z/!?][^<>]{0,200}>"
UPLOAD_FILES = 200
