"""A result's data, for programs."""

import json

from skilllint.api import Result, Style


def as_json(result: Result, style: Style) -> str:
    # ASCII only, which is safe in any locale and keeps control characters out of terminals.
    return json.dumps(result.data, indent=2 if style.colour else None) + "\n"


def as_yaml(result: Result, style: Style) -> str:
    import yaml

    return yaml.dump(json.loads(json.dumps(result.data)), Dumper=yaml.SafeDumper, sort_keys=False, allow_unicode=True)
