"""What a season remembers of each sheet: the games that it owns, and how it was read."""

from pathlib import Path
from typing import NamedTuple

import tomli_w

from golfcli import limits
from golfcli.errors import GolfError, within
from golfcli.game.past import home_of
from golfcli.importing.games import Blanks
from golfcli.importing.numbers import Numbers
from golfcli.storage.schema import (
    Many,
    Named,
    Spec,
    Table,
    check,
    check_format,
    number,
    one_of,
    text,
)
from golfcli.storage.toml import read_toml
from golfcli.text.dates import DateOrder

_FORMAT = 1
_WORDS = Many(text(required=True))
_ANSWERS: dict[str, Spec] = {
    "variant": text(),
    "house": _WORDS,
    "values": _WORDS,
    "numbers": one_of(Numbers),
    "blanks": one_of(Blanks),
    "dates": one_of(DateOrder),
    "players": _WORDS,
    "others": _WORDS,
}
_SHEET = Table({"answers": Table(_ANSWERS), "games": Named(text()), "former": _WORDS})
_FILE = Table({"format": number(required=True), "sheets": Named(_SHEET)})


class Answers(NamedTuple):
    """How a sheet is to be read, as far as the user has said."""

    variant: str | None = None
    house: list[str] | None = None
    values: list[str] | None = None
    numbers: Numbers | None = None
    blanks: Blanks | None = None
    dates: DateOrder | None = None
    players: list[str] | None = None  # who are known to play; another series is judged afresh
    others: list[str] | None = None  # the series that are known to be no players


class SheetRecord(NamedTuple):
    answers: Answers
    games: dict[str, str]  # by id, the mark of each game as the sheet last held it
    former: list[str]  # the ids of those that it has let go


Sheets = dict[str, SheetRecord]


def sheets_file(file: Path) -> Path:
    return home_of(file) / ".golf-sheets.toml"


def read_sheets(file: Path) -> Sheets:
    path = sheets_file(file)
    if not path.exists():
        return {}
    try:
        data = read_toml(path, limits.GAME_BYTES)
        with within(path):
            check_format(data, _FORMAT)
            sheets = check(_FILE, data).get("sheets", {})
    except GolfError as error:
        raise error.with_hint(
            "delete it, and each sheet's next import will make it again"
        ) from None
    return {
        name: SheetRecord(Answers(**keys["answers"]), keys["games"], keys["former"])
        for name, sheet in sheets.items()
        for keys in [{"answers": {}, "games": {}, "former": [], **sheet}]
    }


def sheets_content(sheets: Sheets) -> bytes:
    tables = {
        name: {
            "former": record.former,
            "answers": {key: said for key, said in record.answers._asdict().items() if said},
            "games": record.games,
        }
        for name, record in sheets.items()
    }
    return tomli_w.dumps({"format": _FORMAT, "sheets": tables}).encode()
