"""What a card's numbers leave unsaid about a game, and what can be told from them."""

from typing import NamedTuple

from golfcli.game.hole import lowest
from golfcli.game.model import Game
from golfcli.game.standings import is_away, standings

# The labels of the rows that carry these facts on an exported card.
SAT_OUT, AWAY, WINNER_OF, LEFT, ENDED = "Sat out", "Away", "Winner of", "Left", "Ended early"

HolesByPlayer = dict[str, list[int]]


class Facts(NamedTuple):
    sat_out: HolesByPlayer
    away: HolesByPlayer
    won: HolesByPlayer  # the holes that did not simply go to the lowest score, where that matters
    left: tuple[str, ...] | None  # None if the card does not say
    ended: bool


def unsaid_facts(game: Game) -> Facts:
    now, rules = standings(game), game.rules.game
    sat_out: HolesByPlayer = {}
    away: HolesByPlayer = {}
    won: HolesByPlayer = {}
    winners_matter = rules.holes == 1 or rules.won_by == "holes"
    for number, row in enumerate(now.rows, 1):
        for player in row.prices:
            missed = away if is_away(game, player, number) else sat_out
            missed.setdefault(player, []).append(number)
        if winners_matter and set(row.result.winners) != set(lowest(row.result.scores)):
            for player in row.result.winners:
                won.setdefault(player, []).append(number)
    needs_saying = game.left or apparent_leavers(game, len(now.rows))
    ended = game.ended and standings(game._replace(ended=False)).ending is None
    return Facts(sat_out, away, won, game.left if needs_saying else None, ended)


def apparent_leavers(game: Game, holes: int) -> tuple[str, ...]:
    """Those whose scores stop before this many holes, although the rules did not put them out."""
    stopped = [player for player in game.players if 0 < game.last_hole_of(player) < holes]
    left: tuple[str, ...] = ()
    for player in sorted(stopped, key=game.last_hole_of):
        out_after = standings(game._replace(left=left)).state[player].out_after
        if out_after is None or out_after > game.last_hole_of(player):
            left += (player,)
    return tuple(player for player in game.players if player in left)
