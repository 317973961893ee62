from conformance.formats import Host
from conformance.hosts.codex import plugins, skills

HOST = Host("codex", "@openai/codex", "codex", (*plugins.FORMATS, skills.METADATA))
