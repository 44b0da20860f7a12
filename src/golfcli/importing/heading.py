"""What the lines above a card's table say of its rules and its date."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from golfcli import limits
from golfcli.notes import Note, doubt
from golfcli.reading.table.cells import MARKDOWN, split_cells
from golfcli.rules import find
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game
from golfcli.text.english import quoted
from golfcli.text.normalise import folded

_MOST_LINES = 12
_OWN_TITLE = re.compile(r".+: (?:\d+ holes?|until .+)")  # as golf heads a card


class CardHeading(NamedTuple):
    title: str = ""
    house: str = ""
    date: str = ""


def read_card_heading(lines: Sequence[str]) -> CardHeading:
    texts = []
    for line in takewhile(lambda line: not line.startswith(MARKDOWN), lines[:_MOST_LINES]):
        plain = line[: limits.LINE_BYTES].strip('#",;\t ')  # without a spreadsheet's padding
        if plain:
            texts.append(split_cells(plain, MARKDOWN)[0])

    def after(label: str) -> str:
        found = (re.match(rf'(?i){label}:[",;\s]*(.+)', text) for text in texts)
        return next((match[1] for match in found if match), "")

    date = after("date")  # which on a blank card is a line to write on
    return CardHeading(
        title=texts[0] if texts else "",
        house=after("house rules"),
        date=date if re.search(r"\d", date) else "",
    )


def doubts_about_rules(heading: CardHeading, rules: Ruleset, title: str) -> Iterator[Note]:
    """Warn if a card names other rules than these, whose own card would have this title."""
    is_own = _OWN_TITLE.fullmatch(heading.title) is not None
    if is_own:
        names_others = folded(heading.title) != folded(title)
    else:
        named = find.look_up(heading.title.partition(":")[0]) if heading.title else None
        names_others = named is not None and find.name_of(named) != rules.name
    if names_others:
        yield doubt(
            f"the scorecard is headed {quoted(heading.title)}, but is read as {title}; "
            "import it with the rules that it was played by"
        )
    given = for_a_game(rules).changes
    written = [name.strip() for name in heading.house.split(",") if name.strip()]
    if (is_own or written) and set(map(folded, written)) != set(map(folded, given)):
        yield doubt(
            f"the scorecard's house rules are {', '.join(written) or 'none'}, but it is read "
            f"with {', '.join(given) or 'none'}; import it with the rules that it was played by"
        )
