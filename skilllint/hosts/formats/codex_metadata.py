"""`agents/openai.yaml`, the file in which a skill speaks to Codex."""

from skilllint.hosts.formats.shapes import (
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Shape,
    either,
    list_of,
    mapping,
    misnamed,
    one_of,
    optional,
    stray,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CODEX

_POLICY_KEY = "allow_implicit_invocation"
_SPELLINGS = ("allow-implicit-invocation", "allowImplicitInvocation")
_STILL_OFFERED = Harm("still offers the skill to the model", "warning")
_SCALAR = either(TEXT, NUMBER, FLAG, NOTHING)._replace(expected="text")
_OUTSIDE = stray("stands outside `policy`", f"Write `{_POLICY_KEY}` under `policy`.").with_harm(_STILL_OFFERED)


def _shown_if(requirement: Requirement, harm: Harm, shape: Shape = TEXT) -> Shape:
    """Codex reads a number or a flag as text, and loses only this value if the text does not fit."""
    scalars = (each._replace(requirements=(requirement,), harm=harm) for each in (shape, NUMBER, FLAG))
    return either(*scalars, NOTHING)._replace(expected="text")


def _list_or_blank(each: Shape) -> Shape:
    """A key with nothing after it is an empty list to Codex, but `null` is not."""
    blank = NOTHING._replace(requirements=(Requirement("$", "is not a list"),))
    return either(list_of(each), blank)._replace(expected="a list")


_ICON = _shown_if(
    Requirement(r"(\./)*(assets/|\.\./|$)", "is not in `assets/`", "Move the icon there."),
    Harm("shows no icon", "warning"),
    TEXT.with_role("icon"),
)
_COLOUR = _shown_if(
    Requirement(r"\s*(#[0-9a-fA-F]{6}\s*)?$", "is not of the form `#RRGGBB`"), Harm("ignores the colour", "warning")
)
_INTERFACE = mapping(
    dict.fromkeys(("display_name", "short_description", "default_prompt"), _SCALAR)
    | {"icon_small": _ICON, "icon_large": _ICON, "brand_color": _COLOUR, _POLICY_KEY: _OUTSIDE}
)
_POLICY = mapping(
    {
        _POLICY_KEY: optional(FLAG),
        "products": _list_or_blank(one_of("chatgpt", "codex", "atlas", "CHATGPT", "CODEX", "ATLAS")),
        **dict.fromkeys(_SPELLINGS, misnamed(_POLICY_KEY).with_harm(_STILL_OFFERED)),
    }
)
_NAMES_A_TOOL = Constraint(
    lambda tool: all((part := tool.get(key)) and not part.is_empty for key in ("type", "value")),
    "lacks `type` or `value`",
    harm=Harm("ignores this dependency", "warning"),
)
_TOOL = mapping(dict.fromkeys(("type", "value", "description", "transport", "command", "url"), _SCALAR))
CODEX_METADATA = FileFormat(
    CODEX,
    mapping(
        {
            "interface": either(_INTERFACE, NOTHING),
            "dependencies": either(mapping({"tools": _list_or_blank(_TOOL.with_constraints(_NAMES_A_TOOL))}), NOTHING),
            "policy": either(_POLICY, NOTHING),
            **dict.fromkeys((_POLICY_KEY, *_SPELLINGS), _OUTSIDE),
        }
    ).with_harm(Harm("silently ignores the whole file, and with it any policy", "warning")),
    takes_byte_order_mark=False,
)
