"""`agents/openai.yaml`, the file in which a skill speaks to Codex."""

from skilllint.hosts.formats.shapes import (
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    FileFormat,
    either,
    list_of,
    mapping,
    misnamed,
    stray,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX

_POLICY_KEY = "allow_implicit_invocation"
_SPELLINGS = ("allow-implicit-invocation", "allowImplicitInvocation")
_STILL_OFFERED = Harm("still offers the skill to the model", "warning")
_SCALAR = either(TEXT, NUMBER, FLAG, NOTHING)._replace(expected="text")
_OUTSIDE = stray("stands outside `policy`", f"Write `{_POLICY_KEY}` under `policy`.").with_harm(_STILL_OFFERED)
_INTERFACE = mapping(
    dict.fromkeys(("display_name", "short_description", "default_prompt", "brand_color"), _SCALAR)
    | dict.fromkeys(("icon_small", "icon_large"), either(TEXT.with_role("icon"), NOTHING))
    | {_POLICY_KEY: _OUTSIDE}
)
_POLICY = mapping({_POLICY_KEY: FLAG} | dict.fromkeys(_SPELLINGS, misnamed(_POLICY_KEY).with_harm(_STILL_OFFERED)))
CODEX_METADATA = FileFormat(
    CODEX,
    mapping(
        {
            "interface": either(_INTERFACE, NOTHING),
            "dependencies": either(mapping({"tools": list_of(mapping())}), NOTHING),
            "policy": either(_POLICY, NOTHING),
            **dict.fromkeys((_POLICY_KEY, *_SPELLINGS), _OUTSIDE),
        }
    ).with_harm(Harm("silently ignores the whole file, and with it any policy", "warning")),
    takes_byte_order_mark=False,
)
