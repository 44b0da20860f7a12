"""Lines that could be read another way, where hands vary in size and no count can tell."""

from collections.abc import Iterator

from golfcli.cards.card import RANK_WORDS
from golfcli.errors import GolfError
from golfcli.notation.lookalikes import is_card
from golfcli.notation.split import FIELD_MARKS, words_in
from golfcli.notes import Note, doubt
from golfcli.reading.record import ReadOptions, Record
from golfcli.text.normalise import is_integer


class ShortLines:
    """Watches for short lines that follow each other, and so could be the rows of one hand."""

    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self.clear()

    def clear(self) -> None:
        self._first: Record | None = None
        self._width = self._height = 0

    def checked(self, record: Record, count: int) -> Iterator[Record | Note]:
        """The record, with a note or an error if it is in doubt. It holds `count` cards."""
        shape, totals = self._options.rules.grid, self._options.is_hole
        text = str(record.cards)
        if shape.fixed:
            yield record
            return
        if record.label is None and (name := self._could_be_name(text)):
            question = f"{name} could be a player or a card"
            fix = f"put a colon after a name, as in {name}: 9, or a name before the cards"
            if totals:
                yield record._replace(error=GolfError(question, fix))
                return
            reading = f"{question}, and is read as a card; {fix}"
            yield doubt(reading, record.line, kind="names that may be cards")
        is_short = count <= shape.columns and count < shape.cells and "/" not in text
        first = self._first
        if first and record.label is None and is_short and count == self._width:
            self._height += 1
        else:
            first = None
            self.clear()
            if is_short and not (totals and is_integer(text) and record.label is None):
                self._first, self._width, self._height = record, count, 1
        fix = "put / between the rows of one hand, on one line"
        if first and totals and first.label and (count > 1 or self._fills_the_deal()):
            question = (
                f"this could be another row of the hand on line {first.line}, or another player"
            )
            record = record._replace(error=GolfError(question, f"{fix}, and name each player"))
        elif first and (first.label or self._fills_the_deal()):
            reading = f"each line is read as a hand of its own; {fix}"
            yield doubt(reading, record.line, kind="lines that may be rows")
        yield record

    def _fills_the_deal(self) -> bool:
        shape = self._options.rules.grid
        return shape.removable and self._height == shape.rows

    def _could_be_name(self, text: str) -> str | None:
        """A first word that is a card and may be a name, as Jack is in "Jack,9"."""
        first, *others = words_in(text) or [""]
        if not (first.isalpha() and others and is_card(first, self._options.rules)):
            return None
        spelled_out = first.lower() in RANK_WORDS.values() and not first.islower()
        initial = self._options.is_hole and len(others) == 1 and any(m in text for m in FIELD_MARKS)
        numbers = all(len(word) <= 3 for word in others) if spelled_out else is_integer(others[0])
        return first if (spelled_out or initial) and numbers else None
