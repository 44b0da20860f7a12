"""The changes that can be made to a game. Each returns a new game."""

from collections.abc import Mapping, Sequence

from golfcli import limits
from golfcli.cards.layout import T
from golfcli.errors import AbsentError, CostlyJoinError, GolfError, within
from golfcli.game.entries import Entry, layout_entry
from golfcli.game.hole import Hole, Missed, needs_ender
from golfcli.game.model import Game
from golfcli.game.players import check_players, name_key, roll_call
from golfcli.game.standings import Standings, standings
from golfcli.notation.parse import parse_layout
from golfcli.rules.load import load
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game, length_keys, sets_own_length, with_game_keys
from golfcli.text.english import counted, listing, plural_of

_SEE_THE_HOLES = "golf game show lists the holes, and golf game add enters the next"


def new_game(rules: Ruleset, players: Sequence[str]) -> Game:
    return Game(for_a_game(rules), tuple(players), own_length=sets_own_length(rules))


def with_the_length_of(game: Game, variant: Ruleset) -> Ruleset:
    """The variant, played to this game's length if that was the table's own choice."""
    if variant.game.knocks_out or game.rules.game.knocks_out or not _has_own_length(game):
        return variant
    return with_game_keys(for_a_game(variant), length_keys(game.rules))


def _has_own_length(game: Game) -> bool:
    if game.own_length:
        return True
    try:  # formats 1 and 2 do not say, but the variant shows what its length would have been
        return length_keys(load(game.rules.name)) != length_keys(game.rules)
    except GolfError:
        return False


def unfinished(game: Game) -> Standings:
    """The standings so far. Raises an error if the game is over."""
    if (now := standings(game)).ending:
        ways = ["correct a hole with golf game fix", "start the next with golf game again"]
        if game.rules.game.holes:
            ways.insert(0, "play on with golf game extend HOLES")
        played = counted(len(now.rows), "hole")
        raise GolfError(f"the game is over: it ended after {played}", listing(ways, "or"))
    return now


def add_hole(game: Game, hole: Hole) -> Game:
    unfinished(game)
    if len(game.holes) >= limits.HOLES:
        raise GolfError(f"a game holds at most {limits.HOLES:,} holes", "start a new one")
    return game._replace(holes=(*game.holes, hole))


def hole_numbered(game: Game, number: int) -> Hole:
    if not 1 <= number <= len(game.holes):
        raise GolfError(
            f"there is no hole {number}: the scorecard has {counted(len(game.holes), 'hole')}",
            _SEE_THE_HOLES,
        )
    return game.holes[number - 1]


def replace_hole(game: Game, number: int, hole: Hole) -> Game:
    return game._replace(holes=(*game.holes[: number - 1], hole, *game.holes[number:]))


def undo_hole(game: Game, number: int | None = None) -> Game:
    """The game without this hole, or without its last. Any later holes move up."""
    if not game.holes:
        raise GolfError("there is no hole to undo", _SEE_THE_HOLES)
    if number is None:
        number = len(game.holes)
    gone = hole_numbered(game, number)
    earlier, later = list(game.holes[: number - 1]), game.holes[number:]
    if earlier:
        # A late arrival's starting figure stands on the last hole that they missed, so it moves.
        missed = dict(earlier[-1].missed)
        for player, absence in gone.missed.items():
            if absence.price and missed.get(player) == Missed(away=True, price=0):
                missed[player] = absence
        earlier[-1] = earlier[-1]._replace(missed=missed)
    # A game that was ended early stays so, unless the hole that it ended on is the one to go.
    return game._replace(holes=(*earlier, *later), ended=game.ended and bool(later))


def extend_game(game: Game, holes: int) -> Game:
    length = game.rules.game.holes
    if length is None:
        goal = "until one player is left" if game.rules.game.knocks_out else "to a total"
        raise GolfError(
            f"this game is played {goal}, not to a number of holes",
            "keep adding holes until it ends",
        )
    if not length < holes <= limits.HOLES:
        raise GolfError(
            f"a game of {counted(length, 'hole')} cannot be extended to {holes}",
            f"give its new length in all: more than {length}, up to {limits.HOLES:,}",
        )
    longer = with_game_keys(game.rules, {"holes": holes})
    return game._replace(rules=longer, ended=False, own_length=True)


def end_game(game: Game) -> Game:
    unfinished(game)
    if not game.holes:
        raise GolfError("no hole has been played, so nobody leads", _SEE_THE_HOLES)
    return game._replace(ended=True)


def join_game(game: Game, name: str, start: int | None) -> Game:
    """Seat a newcomer, or bring back a player who left. `start` is for all that they missed."""
    now = unfinished(game)
    player = next((p for p in game.players if name_key(p) == name_key(name)), None)
    if player is None:
        game = game._replace(players=check_players([*game.players, name]))
        player = game.players[-1]
    elif now.state[player].out_after:
        raise AbsentError(player, left=False)
    elif player not in game.left:
        raise GolfError(f"{player} is already playing", roll_call(now.in_play))
    left = tuple(other for other in game.left if other != player)
    game = game._replace(holes=_charged(game, player, start), left=left)
    after = standings(game)
    if after.ending or after.state[player].out_after or (after.play_off and not now.play_off):
        outcome = f"put {player} out" if after.state[player].out_after else "end the game"
        raise CostlyJoinError(f"the holes that {player} missed would {outcome}", "start them lower")
    return game


def _charged(game: Game, player: str, start: int | None) -> tuple[Hole, ...]:
    """The game's holes, with the player away for all those since they last played."""
    holes = list(game.holes)
    missed = range(game.last_hole_of(player), len(holes))
    if start and not missed:
        raise GolfError(f"{player} has missed no hole", "join with no starting figure")
    for place in missed:
        price = start
        if start is not None and place != missed[-1]:
            price = 0  # the whole figure stands on the last hole missed
        absences = {**holes[place].missed, player: Missed(away=True, price=price)}
        holes[place] = holes[place]._replace(missed=absences)
    return tuple(holes)


def leave_game(game: Game, player: str) -> Game:
    now = unfinished(game)
    if player not in now.in_play:
        raise AbsentError(player, left=player in game.left)
    if len(now.in_play) <= 2:
        raise GolfError(
            f"without {player}, only one player would be left",
            "golf game end finishes the game, and the leader wins",
        )
    return game._replace(left=(*game.left, player))


def rename_player(game: Game, old: str, new: str) -> Game:
    return rename_players(game, [new if player == old else player for player in game.players])


def rename_players(game: Game, new_names: Sequence[str]) -> Game:
    """The game with these names, in seat order."""
    players = check_players(new_names)
    names = dict(zip(game.players, players, strict=True))

    def renamed(facts: Mapping[str, T]) -> dict[str, T]:
        return {names[player]: fact for player, fact in facts.items()}

    holes = tuple(
        hole._replace(
            entries=renamed(hole.entries),
            ender=hole.ender and names[hole.ender],
            penalties=renamed(hole.penalties),
            missed=renamed(hole.missed),
            winners=tuple(names[player] for player in hole.winners),
        )
        for hole in game.holes
    )
    return game._replace(players=players, holes=holes, left=tuple(names[p] for p in game.left))


def amend_game(game: Game, rules: Ruleset) -> Game:
    """The same holes under other rules, with every stored layout scored again."""
    game = game._replace(own_length=game.own_length or sets_own_length(rules))
    rules = for_a_game(rules)
    holes = []
    for number, hole in enumerate(game.holes, 1):
        entries = {}
        for player, entry in hole.entries.items():
            with within(f"hole {number}: {player}"):
                entries[player] = _scored_again(entry, game.rules, rules)
        holes.append(hole._replace(entries=entries))
    if unsaid := [n for n, hole in enumerate(holes, 1) if needs_ender(hole, rules)]:
        which = f"{plural_of('hole', len(unsaid))} {listing(unsaid)}"
        raise GolfError(
            f"these rules need to know who ended {which}",
            "say so first, with golf game fix for each of them",
        )
    return game._replace(rules=rules, holes=tuple(holes))


def _scored_again(entry: Entry, before: Ruleset, after: Ruleset) -> Entry:
    if entry.score is None:
        return entry
    try:
        again = layout_entry(parse_layout(str(entry.score.layout), after), after)
    except GolfError as error:
        raise GolfError(error.message, "correct that hand, or give it as a number, first") from None
    was_one_row = before.grid.rows == 1
    if not (after.grid.loose or was_one_row or before.grid.rows == after.grid.rows):
        raise GolfError("this layout has another shape", "give that hand as a number first")
    return again
