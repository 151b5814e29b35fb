"""What the user can say about files that do not say it themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from nl2sql.errors import InputError
from nl2sql.schema.layouts import vocabulary


@dataclass(frozen=True)
class Options:
    encoding: str = ""
    code: str = ""  # the security of files that have no code column
    kind: str = ""
    units: Mapping[str, str] = field(default_factory=dict)  # header → unit
    roles: Mapping[str, str] = field(default_factory=dict)  # header → role, "none" or "text"
    header: Sequence[str] = ()  # for files with no header row
    date_order: str = ""
    decimal: str = ""
    sheet: str = ""

    def __post_init__(self) -> None:
        pack = vocabulary()
        _choose("--kind", self.kind, list(pack.kinds))
        _choose("--date-order", self.date_order, ["dmy", "mdy", "ymd"])
        _choose("--decimal", self.decimal, [".", ","])
        for role in self.roles.values():
            if role not in ("none", "text") and role not in pack.roles:
                raise InputError(
                    f"There is no role {role!r}. Roles are names such as date, code, close, volume and revenue."
                )
        for unit in self.units.values():
            if not pack.unit(unit):
                raise InputError(
                    f"Unknown unit {unit!r}. Units are written like 元, 千元, 万元, 亿元, 股, 手, % and fraction."
                )


def _choose(option: str, value: str, choices: list[str]) -> None:
    if value and value not in choices:
        raise InputError(f"{option} must be one of {' '.join(choices)}, not {value!r}.")
