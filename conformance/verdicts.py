"""The hosts' verdicts, as they are kept in `verdicts/`: one file for each format, and one line for each field."""

from pathlib import Path
from typing import NamedTuple

import yaml

from conformance.cases import Case
from conformance.formats import Format, Host, Seen

ACCEPTS = "accepts"


class Verdicts(NamedTuple):
    version: str
    fields: dict[str, dict[str, str]]

    def of(self, case: Case) -> str | None:
        return self.fields.get(case.field, {}).get(case.change)


def verdict(format: Format, case: Case, seen: Seen) -> str:
    lost = [part for part, field in format.parts.items() if part not in seen.loaded and not case.leaves_out(field)]
    if lost and len(lost) == len(format.parts):
        return "loses all"
    return f"loses {' and '.join(lost)}" if lost else "complains" if seen.complaint else ACCEPTS


def load(host: Host, format: Format) -> Verdicts:
    file = _file(host, format)
    return Verdicts(**yaml.load(file.read_bytes(), yaml.CSafeLoader)) if file.exists() else Verdicts("", {})


def save(host: Host, format: Format, verdicts: Verdicts) -> None:
    text = yaml.safe_dump(verdicts._asdict(), default_flow_style=None, sort_keys=False, width=10_000)
    _file(host, format).write_text(text)


def _file(host: Host, format: Format) -> Path:
    return Path(__file__).with_name("verdicts") / f"{host.name}-{format.name}.yaml"
