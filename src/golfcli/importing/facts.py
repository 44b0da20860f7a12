"""Reading the labelled rows in which an exported card gives what its numbers do not show."""

import re

from golfcli.game.facts import AWAY, ENDED, LEFT, SAT_OUT, WINNER_OF, Facts, HolesByPlayer
from golfcli.importing.tally import SheetRow, Tally
from golfcli.text.normalise import folded

_HOLES = re.compile(r"holes? \d{1,4}(?:\W+\d{1,4})*")
_WHEN = re.compile(r"(?:after|before) hole \d+|no")
# A row counts only if its cells have the right form too, since anyone may call a row "Left".
_FORMS = {SAT_OUT: _HOLES, AWAY: _HOLES, WINNER_OF: _HOLES, LEFT: _WHEN, ENDED: _WHEN}


def take_facts(tally: Tally) -> tuple[Tally, Facts]:
    """The tally without such rows, and what they say."""
    found: dict[str, dict[str, str]] = {}
    others = []
    for row in tally.rows:
        cells = {player: folded(row.cells[player]) for player in filter(row.has, tally.players)}
        if label := _label_of(row, cells):
            found[label] = {player: cell for player, cell in cells.items() if cell != "no"}
        else:
            others.append(row)

    def holes(label: str) -> HolesByPlayer:
        cells = found.get(label, {})
        return {player: list(map(int, re.findall(r"\d+", cells[player]))) for player in cells}

    left = tuple(found[LEFT]) if LEFT in found else None
    facts = Facts(holes(SAT_OUT), holes(AWAY), holes(WINNER_OF), left, bool(found.get(ENDED)))
    return tally._replace(rows=others), facts


def _label_of(row: SheetRow, cells: dict[str, str]) -> str | None:
    for label, form in _FORMS.items():
        is_in_form = bool(cells) and all(map(form.fullmatch, cells.values()))
        if folded(row.label) == folded(label) and is_in_form:
            return label
    return None
