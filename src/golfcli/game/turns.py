"""Who deals the next hole, and who starts it."""

from golfcli.game.model import Game
from golfcli.game.standings import Standings, is_away


def next_dealer(game: Game, now: Standings) -> str:
    """The deal passes to the next player who is at the table."""
    tables = []
    for number, row in enumerate(now.rows, 1):
        tables.append([player for player in row.scores if not is_away(game, player, number)])
    dealer = game.players[-1]  # so that the first player deals first
    for table in [*tables, now.in_play]:
        dealer = _on_the_left(dealer, table, game)
    return dealer


def _on_the_left(player: str, table: list[str], game: Game) -> str:
    """The first of those at the table, going round from the seat after this player's."""
    seat = game.players.index(player) + 1
    going_round = game.players[seat:] + game.players[:seat]
    return next((other for other in going_round if other in table), player)


def next_starters(game: Game, now: Standings) -> list[str]:
    """Who starts the next hole: several if they shared the last, none if the card cannot tell."""
    play = game.rules.play
    rule = play.starter if now.rows else play.first_starter
    if rule == "winner":
        starters = list(now.rows[-1].result.winners)
    elif rule == "ender":
        ender = now.rows[-1].result.hole.ender
        starters = [ender] if ender else []
    elif rule == "left-of-dealer" and not (play.says and play.says.first_turn):
        starters = [_on_the_left(next_dealer(game, now), now.in_play, game)]
    else:
        starters = []
    return [player for player in starters if player in now.in_play]
