"""Each guard of a command, with the least input that meets it."""

import os
import shlex
from pathlib import Path

import pytest
from support import THIRTEEN, every_command, posix_only

from golfcli import limits

GAME = "game new Ann Bob; game add 77kq25 4"
FILES = {
    "card.csv": "Hole,Ann,Bob\n1,5,9\n",
    "hands.csv": "Name,Cards,cards\nAnn,77kq25,77kq25\n",
    "long.csv": "Ann,Bob\n" + "5,9\n" * 2100,
    "average.csv": "Date,Ann,Bob\nAverage,5,9\n",
    "sums.csv": "Hole,Ann,Bob\nTotal,5,9\n",
    "tall.toml": "extends = 'six'\nlayout = { rows = 3, columns = 2 }",
    "few.toml": "layout = { rows = 1, columns = 2 }\ndeck.cards = { 1 = 2, 2 = 1 }",
    "house.toml": "[house-rule]\nsummary = 'Kings.'\n[values]\nK = 1",
}
WIDE = " ".join(f"--against '{'? ' * 30}'" for _ in range(7))


@pytest.mark.parametrize(
    ("commands", "says"),
    [
        ("rules --short --section turn", "three ways to say less"),
        ("house-rules six -v nine", "two variants are named"),
        ("rules -v ./house.toml", "is a house rule"),
        ("rules --output no/such.md", "its folder does not exist"),
        ("rules --output .", "this is a folder"),
        ("score 77kq25 --cards 2", "no table is read"),
        ("score --strict --cards 2 --file card.csv", "reads no header"),
        ("score -v skyjo '1 2 3 4 / 1 2 3 - / 5 6 7 8'", "only partly empty"),
        ("hole 1 2 --file card.csv", "both entries and a --file"),
        ("odds '7 7 K Q 2 ?' --against 1 --against 2 --players 2", "3 hands for 2 players"),
        ("odds '7 7 K Q 2 ?' --seen 5jk --house jokers", "JK"),
        ("odds '1 ?' -v ./few.toml --discard 2", "no unseen card is left"),
        ("odds '1 ?' -v schnitzel", "not published"),
        (f"odds -v cambio '?' {WIDE}", "more than 200 cards"),
        ("game list", "there is no game"),
        ("game play", "there is no game"),
        ("game rename Ann Bo --season", "there is no game"),
        ("game list --since 2024-02-01 --until 2024-01-31", "is after"),
        ("game import card.csv --running --totals", "disagree"),
        ("game import card.csv --worksheet May", "only a workbook"),
        ("game import card.csv --players Ann,Zed", "no scores for 'Zed'"),
        ("game import long.csv", "at most 1,000 holes"),
        ("game import average.csv", "there are no scores"),
        ("game new Ann Bob; game restore golf-game.toml", "has no holes"),
        (f"{GAME}; game import card.csv", "already a game"),
        (f"{GAME}; game add 1 2 --cards 2", "no table is read"),
        (f"{GAME}; game show 1 --running", "no running totals"),
        (f"{GAME}; game amend -v ./tall.toml", "hole 1: Ann"),
        ("game import card.csv; game fix 1 --ender Ann", "are final"),
        ("game import card.csv; game fix 1 --penalty Ann=1", "are final"),
        ("game import card.csv; game fix 1 ann 4 out", "are final"),
        ("game new Ann Q -v cambio; game add ann 5 q 4", "could be Q or a card"),
        ("game new Ann 'Ann 2'; game add ann 2 5 ann 3", "could be Ann or Ann 2"),
        ("game new Ann Bob --house knock-zero; game add 1 out 2; game fix 1 ann -", "who ended"),
    ],
    ids=lambda text: text[:50],
)
def test_a_refusal_names_its_cause(golf, commands, says):
    for name, text in FILES.items():
        Path(name).write_text(text)
    *earlier, last = map(shlex.split, commands.split("; "))
    for command in earlier:
        golf.ok(*command)
    assert says in golf.refused(*last)


@pytest.mark.parametrize(
    ("limit", "command", "says"),
    [
        ("HOLES", "game add 1 2", "holds at most"),
        ("SHEET_CELLS", "game import card.csv --dry-run", "the limit is"),
    ],
)
def test_a_limit_is_kept(golf, monkeypatch, limit, command, says):
    Path("card.csv").write_text(FILES["card.csv"])
    golf.ok("game", "new", "Ann", "Bob", "--house", "play-to=99")
    golf.ok("game", "add", 1, 2)
    monkeypatch.setattr(limits, limit, 1)
    assert says in golf.refused(*command.split())


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("players = { min = 4, max = 3 }", "players.max"),
        ("deck = { cards = { 1 = 9, 2 = 9 }, size = 17 }", "deck.size"),
        ("deck.cards = { none = 9 }", "deck.cards.none"),
        ("deck.cards = { 9999999 = 9 }", "deck.cards.9999999"),
        ("deck.cards = { x = 9, X = 9 }", "listed twice"),
        ("layout = { removable-columns = true, empty-spots = true }", "layout.empty-spots"),
        ("match.column = false\nscoring.column-bonus = [-5]", "scoring.column-bonus"),
        ("match.m = { shape = 'row', only = ['7'], except = ['8'] }", "only and except"),
        ("match.m = { shape = 'block', size = 3 }", "the grid sets the size"),
        ("match.m = { shape = 'anywhere', size = 7 }", "fewer than 7 cards"),
        ("play = { ends = 'stock', extra-turn = true }", "play.extra-turn"),
        ("play.knock-when = 'after-turn'", "nobody knocks"),
        ("play = { ends = 'knock', flip-on-discard = 'always' }", "play.flip-on-discard"),
        ("play = { ends = 'knock', flip-instead-of-draw = true }", "play.flip-instead-of-draw"),
        ("game = { lives = 3, won-by = 'holes' }", "game.won-by"),
        ("hole.exact-hand.h = { cards = [2], scores = 0, others-score = 1 }", "exact-hand.h"),
        ("values.K = \u22122", "typographic dash"),
        ("```", "delete the ``` lines"),
        ("values.K = 1\nvalues.K = 2", "only once"),
    ],
)
def test_a_ruleset_that_cannot_be_played(golf, keys, says):
    Path("t.toml").write_text(f"extends = 'six'\n{keys}", encoding="utf-8")
    assert says in golf.refused("score", "-v", "./t.toml", THIRTEEN)


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("new Cy Di", "new does not work at the prompt"),
        ("-\n-", "nobody plays this hole"),
        ("1\n2\n3 out", "this one has no name"),
        ("bob out\n1\n-", "Bob sits this hole out, and so did not end it"),
    ],
)
def test_the_prompt_saves_no_hole_from(golf, lines, says):
    ran = golf.ok(
        "game", "play", "Ann", "Bob", "--house", "knock-zero", stdin=f"{lines}\n", typed=True
    )
    assert (says in ran.err, "Added hole" in ran.out) == (True, False)


@pytest.mark.parametrize("has_a_game", [False, True])
def test_a_command_with_nothing_after_it_works_or_says_what_it_needs(golf, has_a_game):
    for words in every_command():
        if has_a_game:
            golf.ok("game", "new", "Ann", "Bob", "--force")
        ran = golf(*words)
        assert (ran.status, "hint: " in ran.err) in ((0, False), (2, True)), words


@posix_only
def test_only_a_plain_file_is_replaced(golf):
    os.mkfifo("pipe")
    assert "cannot be written to" in golf.refused("game", "new", "Ann", "Bob", "--file", "pipe")


@pytest.mark.parametrize(
    ("limit", "command"),
    [
        (limits.LOOSE_CARDS, lambda n: ["score", "-v", "cambio", *["2"] * n]),
        (limits.PLAYERS, lambda n: ["hole", *["2"] * n]),
        (limits.HOLES, lambda n: ["game", "new", "Ann", "Bob", "--force", "--holes", n]),
        (limits.NUMBER, lambda n: ["score", THIRTEEN, "--value", f"K={n}"]),
        (limits.FACE_DOWN_CARDS, lambda n: ["odds", "-v", "cambio", "--decks", 9, "? " * n]),
    ],
)
def test_a_limit_takes_its_own_number_and_no_more(golf, limit, command):
    golf.ok(*command(limit))
    golf.refused(*command(limit + 1))
