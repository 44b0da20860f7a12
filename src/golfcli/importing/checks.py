"""Doubts that an imported game's own numbers raise, whatever the sheet's words."""

from collections.abc import Iterator
from itertools import pairwise

from golfcli.game.facts import Facts
from golfcli.game.hole import Missed, highest_score
from golfcli.game.model import Game
from golfcli.notes import Note, doubt
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing


def blank_absences(game: Game, player: str) -> list[int]:
    """The holes for which a player was away, and has no figure."""
    holes = enumerate(game.holes, 1)
    return [number for number, hole in holes if hole.missed.get(player) == Missed(away=True)]


def comings_and_goings(game: Game, facts: Facts) -> Iterator[Note]:
    """What is made of the blanks that neither a row of the sheet nor the rules explain."""
    readings = []
    for player in game.players:
        if late := set(blank_absences(game, player)) - set(facts.away.get(player, ())):
            readings.append(f"{player}'s before hole {max(late) + 1} as a late arrival")
            yield Note(f"{player} is taken to have come late, and pays for the holes missed.")
    for player in game.left if facts.left is None else ():
        readings.append(f"{player}'s after hole {game.last_hole_of(player)} as a departure")
        yield Note(f"{player} is taken to have left.")
    if readings:
        yield doubt(
            f"blanks may mean 0, but are read otherwise: {listing(readings)}; write 0 there, "
            "or confirm it in an Away or Left row",
            kind="blanks",
        )


def doubts_about_size(game: Game, *, has_totals: bool) -> Iterator[Note]:
    """Doubt numbers that look like running totals, or like whole games."""
    most = highest_score(game.rules, len(game.players))
    for number, hole in enumerate(game.holes, 1):
        for player, entry in hole.entries.items():
            if most is not None and entry.hand > most:
                yield doubt(
                    f"{player} has {entry.hand} for hole {number}, but no hole of "
                    f"{game.rules.title} can score more than {most}",
                    kind="size",
                    settled_by="running totals or whole games",
                )
                return
    if _only_rises(game) and not has_totals:
        yield doubt("every player's numbers only rise", kind="size", settled_by="running totals")


def _only_rises(game: Game) -> bool:
    """Whether no player's number ever falls, and someone's rises."""
    steps = []
    for before, after in pairwise(game.holes):
        for player, entry in after.entries.items():
            if player not in before.entries:
                return False
            steps.append(entry.hand - before.entries[player].hand)
    return bool(steps) and min(steps) >= 0 and max(steps) > 0


def doubts_about_length(game: Game, given: Ruleset) -> Iterator[Note]:
    """Doubt unnumbered rows that have made the game longer, since some may be totals."""
    usual = given.game.holes
    if usual != 1 and game.rules.game.holes != usual:
        yield doubt(
            f"{len(game.holes)} rows with no numbers are read as holes, though a game has {usual}; "
            "label any that are totals",
            kind="length",
            settled_by="length",
        )
