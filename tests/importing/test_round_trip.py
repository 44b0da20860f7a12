"""A game that is exported, and imported under the same rules, is the same game."""

import random
import re
from pathlib import Path

import pytest
from support import play

from golfcli.errors import GolfError
from golfcli.game import edit
from golfcli.game.entering.hole import Typed, next_hole
from golfcli.game.standings import standings
from golfcli.importing.scorecard import ImportOptions, read_scorecard
from golfcli.output.formats import formats
from golfcli.output.json.game import game_data
from golfcli.output.scorecard import scorecard
from golfcli.prose.rules.summary import card_title
from golfcli.rules.load import load

TABLES = [
    ("six", ["holes=4"]),
    ("six", ["holes=18"]),
    ("six", ["holes=2", "play-off"]),
    ("six", ["holes=2", "last-hole-wins"]),
    ("six", ["holes=1", "match-play"]),
    ("six", ["lives=2"]),
    ("six", ["elimination=8"]),
    ("six", ["play-to=9", "play-off"]),
    ("cambio", []),
    ("cambio", ["holes=3", "match-play"]),
    ("cactus", ["holes=3", "match-play"]),
    ("cabo", []),
]


def with_random_step(game, rng):
    now, step = standings(game), rng.choice(["add"] * 9 + ["join", "leave", "leave", "end"])
    if step == "join":
        return edit.join_game(game, rng.choice([*game.left, "Dee"]), rng.choice([None, 3]))
    if step == "leave":
        return edit.leave_game(game, rng.choice(now.in_play))
    if step == "end":
        return edit.end_game(game)
    players = rng.choice([now.in_play, now.play_off or now.in_play])
    pool = ["0", "1", "1", "2", "-"] + (["25", "50"] if game.rules.name == "cabo" else [])
    hands = [(player, rng.choice(pool)) for player in players]
    return edit.add_hole(game, next_hole(game, Typed(hands, rng.choice([*players, "none"]))))


def outcome(game):
    data = game_data(game)
    keys = ("name", "holes", "total", "lives", "left", "out", "missed")
    players = [[player[key] for key in keys] for player in data["players"]]
    return players, data["winners"], data["finished"]


@pytest.mark.parametrize(("variant", "house"), TABLES)
def test_random_games(variant, house):
    rules, rng = load(variant, house), random.Random(f"{variant} {house}")
    compared = 0
    for _ in range(12):
        game = edit.new_game(rules, ["Ann", "Bob", "Cy", "Zoë B"])
        for _ in range(14):
            if standings(game).ending:
                break
            try:
                game = with_random_step(game, rng)
            except GolfError:
                continue
            for name in ("csv", "markdown") if game.holes else ():
                text = formats()[name].card(scorecard(game))
                request = ImportOptions(rules, card_title(rules), "card", players=game.players)
                found = read_scorecard(text.splitlines(), request)
                assert outcome(found.games[0]) == outcome(game), text
                compared += 1
    assert compared > 10


@pytest.mark.parametrize(
    ("steps", "rows"),
    [
        ("add 5 9 1", []),
        ("add 5 9 1; leave Cy; add 1 2", ["2,1,2,", "Left,,,after hole 1"]),
        ("add 5 9 1; leave Cy", ["Left,,,after hole 1"]),
        ("add 5 9 1; end", ["Ended early,after hole 1,after hole 1,after hole 1"]),
        ("add 5 9 1; add 1 - 2; add 1 - 4", ["2,1,2,2", "3,1,4,4", "Sat out,,holes 2 3,"]),
    ],
)
def test_a_csv_has_further_rows_only_where_its_numbers_fall_short(golf, steps, rows):
    play(golf, f"new Ann Bob Cy; {steps}")
    card = golf.ok("game", "show", "--format", "csv").lines
    assert card[:-1] == ["Hole,Ann,Bob,Cy", "1,5,9,1", *rows]
    Path("c.csv").write_text("\n".join(card))
    golf.ok("game", "import", "c.csv", "--force", "--add")
    assert golf.ok("game", "show", "--format", "csv").lines == card


@pytest.mark.parametrize(
    "rules",
    ["-v nine", "--holes 18", "--house match-play", "--house jokers,play-to=50 --value K=1"],
)
def test_a_card_that_names_other_rules_is_asked_about_and_the_hint_gives_them(golf, rules):
    golf.ok("game", "new", "Ann", "Bob", *rules.split())
    played = golf.ok("game", "add", 5, 9, "--json").json
    golf.ok("game", "show", "--output", "c.md")
    command = ["game", "import", "c.md", "--file", "other/game.toml", "--dry-run", "--json"]
    flags = re.search("add (.*) for the card's own rules", golf.refused(*command))[1].split()
    for ran in (golf.ok(*command, *flags), golf.ok(*command, stdin="1", typed=True)):
        assert [ran.json[key] for key in ("variant", "house", "title")] == [
            played[key] for key in ("variant", "house", "title")
        ]
