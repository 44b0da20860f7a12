"""Checks that the parts of a ruleset agree with each other."""

from collections.abc import Iterator

from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import COLUMN


def verify(rules: Ruleset) -> None:
    for key, problem, fix in _disagreements(rules):
        raise GolfError(f"{key}: {problem}", fix)


def _disagreements(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    grid, play = rules.grid, rules.play
    if rules.players.max and rules.players.max < rules.players.min:
        yield "players.max", "it is less than players.min", "change one of them"

    copies = list(rules.deck.own_cards.values())
    listed = sum(count or 1 for count in copies)
    if (size := rules.deck.size) and (
        not copies or size < listed or (all(copies) and size > listed)
    ):
        yield "deck.size", "it does not agree with deck.cards", "correct it, or set size = false"

    if rules.scoring.column_bonus and not rules.matches_of(COLUMN):
        yield (
            "scoring.column-bonus",
            "no column can match",
            "add a column match, or set column-bonus = []",
        )

    room = {"same-column": grid.rows, "different-columns": grid.columns}
    if play.opening_cards > room.get(play.opening_where, grid.cells):
        yield (
            "play.opening-cards",
            f'the layout has no room for {play.opening_cards} with "{play.opening_where}"',
            "lower it, or change play.opening-where",
        )
    if play.face_up:
        if play.knock_when:
            yield "play.knock-when", "nobody knocks or calls", "set knock-when = false"
    elif play.flip_instead_of_draw or play.flip_on_discard != "never":
        key = "flip-instead-of-draw" if play.flip_instead_of_draw else "flip-on-discard"
        yield f"play.{key}", "cards stay face down", 'turn it off, or set ends = "all-up"'

    lists = {f"power.{power.name}": len(power.cards) for power in rules.powers}
    lists |= {f"hole.exact-hand.{hand.name}": len(hand.ranks) for hand in rules.hole.exact_hands}
    for key in (key for key, count in lists.items() if not count):
        yield f"{key}.cards", "no cards are listed", 'list them, as in ["7", "8"]'

    if rules.hole.empty_hand_wins and grid.fixed:
        yield "hole.empty-hand-wins", "a fixed grid is never empty", "set it to false"
    for hand in rules.hole.exact_hands:
        if grid.fixed and len(hand.ranks) != grid.cells:
            yield (
                f"hole.exact-hand.{hand.name}.cards",
                f"a hand has {grid.cells} cards, not {len(hand.ranks)}",
                "list every card of the hand",
            )
