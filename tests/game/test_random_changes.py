"""Random games that use every change and every field, and are read back after each step."""

import inspect
import tomllib
from contextlib import suppress
from random import Random

import pytest

from golfcli.errors import GolfError
from golfcli.game import edit
from golfcli.game.entering.hole import Typed, corrected_hole, next_hole
from golfcli.game.entries import Entry
from golfcli.game.format import game_from_data, game_to_toml
from golfcli.game.hole import Hole, Missed
from golfcli.game.model import Game, Source
from golfcli.game.standings import standings
from golfcli.rules.load import load

TABLES = [["holes=6", "knock-penalty"], ["holes=2", "play-off"], ["lives=2"], ["play-to=40"]]
HANDS = ["1", "1", "4", "-", "7H 7S K Q 2 5", "A 2 3 4 5 6"]
SOURCE = Source("5/1/24", "2024-01-05", "six 9", ("A", "B"), ((1, None), (-2, 0)))
LABELS = {"id": "abc", "date": "5/1/24", "started": "2024-01-06T10:00", "revision": 7}
LABELS |= {"sheet": "s.csv", "label": "Final", "source": SOURCE, "totals_of": 0}


def typed(game, random, players):
    hands = [(player, random.choice(HANDS)) for player in players]
    penalties = [f"{random.choice(players)}={random.choice([0, 2, -3])}"]
    return Typed(hands, random.choice([*players, "none"]), penalties)


def add_hole(game, random):
    players = edit.unfinished(game).in_play
    if random.random() < 0.8:
        return edit.add_hole(game, next_hole(game, typed(game, random, players)))
    scores = {player: Entry(random.randint(0, 3), None) for player in players}
    return edit.add_hole(game, Hole(scores, final=True, winners=(random.choice(players),)))


def replace_hole(game, random):
    number = random.randint(0, len(game.holes))
    player = random.choice(game.players)
    hole = corrected_hole(game, number, typed(game, random, [player]))
    return edit.replace_hole(game, number, hole)


def new_name(random):
    return f"{random.choice(['Zoë', 'O.K.', 'Uncle'])} {random.choice('BCDFGHLMNPRSVW')}x"


# Each change, with the only fields that it may touch.
CHANGES = {
    "add_hole": (add_hole, {"holes"}),
    "replace_hole": (replace_hole, {"holes"}),
    "undo_hole": (
        lambda game, random: edit.undo_hole(game, random.choice([None, 1, 2])),
        {"holes", "ended"},
    ),
    "join_game": (
        lambda game, random: edit.join_game(
            game, random.choice([*game.left, new_name(random)]), random.choice([None, 3])
        ),
        {"holes", "players", "left"},
    ),
    "leave_game": (
        lambda game, random: edit.leave_game(game, random.choice(game.players)),
        {"left"},
    ),
    "rename_player": (
        lambda game, random: edit.rename_player(
            game, random.choice(game.players), new_name(random)
        ),
        {"holes", "players", "left"},
    ),
    "amend_game": (
        lambda game, random: edit.amend_game(game, load("six", random.choice(TABLES), ["Q=12"])),
        {"holes", "rules", "own_length"},
    ),
    "extend_game": (
        lambda game, random: edit.extend_game(game, random.randint(3, 12)),
        {"rules", "ended", "own_length"},
    ),
    "end_game": (lambda game, random: edit.end_game(game), {"ended"}),
}


def steps(seed):
    """The name of each change that is made, with the game before and after it."""
    random = Random(seed)
    for house in TABLES * 3:
        flags = {name: random.random() < 0.5 for name in ("totals_only", "dropped")}
        game = edit.new_game(load("six", house), ["Ann", "Bob", "Cy", "Di"])
        game = game._replace(**LABELS, **flags)
        for name in random.choices([*CHANGES, *["add_hole"] * 7], k=30):
            after = None
            with suppress(GolfError):
                after = CHANGES[name][0](game, random)
            if after:
                yield name, game, after
                game = after


def facts(game):
    """A game in a form that compares equal however it was made."""
    rules = game.rules.name, game.rules.changes, game.rules.game, game.rules.values

    def hands(hole):
        return {p: (e.hand, e.score and str(e.score.layout)) for p, e in hole.entries.items()}

    holes = [hole._replace(entries=hands(hole)) for hole in game.holes]
    return game._replace(rules=rules, holes=holes, left=set(game.left))


def by_seat(game):
    """Everything that a game's names stand for, with seats in their place."""
    seat = game.players.index

    def seated(mapping):
        return {seat(player): fact for player, fact in mapping.items()}

    holes = [
        (
            *map(seated, (hole.entries, hole.penalties, hole.missed)),
            hole.ender and seat(hole.ender),
            list(map(seat, hole.winners)),
        )
        for hole in game.holes
    ]
    return holes, set(map(seat, game.left))


@pytest.mark.parametrize("seed", range(3))
def test_each_change_touches_only_its_own_fields_and_is_saved_whole(seed):
    for name, before, after in steps(seed):
        changed = {
            field
            for field, was, now in zip(Game._fields, facts(before), facts(after), strict=True)
            if was != now
        }
        assert changed <= CHANGES[name][1], name
        assert facts(game_from_data(tomllib.loads(game_to_toml(after)))) == facts(after), name
        if name == "rename_player":
            assert by_seat(after) == by_seat(before)
        check_its_effect(name, before, after)


def check_its_effect(name, before, after):
    holes_gained = {"add_hole": 1, "undo_hole": -1}.get(name, 0)
    assert len(after.holes) == len(before.holes) + holes_gained
    assert after.ended <= before.ended or name == "end_game"
    if name == "extend_game":
        assert (after.own_length, after.ended) == (True, False)
        assert after.rules.game.holes > before.rules.game.holes
    if name == "end_game":
        assert standings(after).ending
    if name == "leave_game":
        assert len(standings(after).in_play) == len(standings(before).in_play) - 1
    if name == "join_game":
        assert len(standings(after).in_play) == len(standings(before).in_play) + 1


def test_the_random_games_leave_out_no_change_and_no_field():
    made = list(steps(0))
    changes = {
        name
        for name, function in inspect.getmembers(edit, inspect.isfunction)
        if function.__annotations__.get("return") is Game and not name.startswith("_")
    }
    assert {name for name, *_ in made} == changes - {"new_game", "rename_players"}
    games = [after for *_, after in made]
    holes = [hole for game in games for hole in game.holes]
    absences = [missed for hole in holes for missed in hole.missed.values()]
    for kind, things in ((Game, games), (Hole, holes), (Missed, absences), (Source, [SOURCE])):
        for field, default in kind._field_defaults.items():
            assert any(getattr(thing, field) != default for thing in things), field
