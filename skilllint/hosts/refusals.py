"""What the strictest loaders refuse, though the other hosts take it."""

# The names and the lengths that Copilot CLI was seen to take.
COPILOT_NAME = r"[A-Za-z0-9][A-Za-z0-9_.: -]*"
COPILOT_DESCRIPTION_CHARS = 1024

# Uploads to claude.ai, by its documentation and by the errors that its users quote.
UPLOAD_RESERVED_WORDS = ("anthropic", "claude")
UPLOAD_TAG = r"<[A-Za-z/!?][^<>]{0,200}>"
UPLOAD_FILES = 200
