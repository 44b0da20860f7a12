"""The range of each key, and what a later layer does to the keys before it."""

import tomllib

import pytest
from support import all_keys

from golfcli.errors import GolfError
from golfcli.rules.load import load
from golfcli.rules.merge import merge
from golfcli.rules.model import RULESET_FILE
from golfcli.storage.schema import Many, value_at

MILLION = 1_000_000
RANGES = {
    (0, MILLION): "play.opening-cards",
    (1, 10): "layout.rows layout.columns",
    (1, 64): "layout.loose-hand",
    (1, 1000): "game.holes",
    (1, MILLION): """deck.decks deck.at-least deck.jokers deck.size deck.cards.NAME
        bonus.NAME.matches play.hold-cards hole.failed-ender.multiply game.reset.limit
        game.until-reaches game.until-passes game.out-at game.lives""",
    (2, 50): "players.min players.max deck.extra-deck-at",
    (2, MILLION): "match.NAME.size hole.adjust.NAME.multiply",
    (-MILLION, MILLION): "values.NAME match.NAME.earns hole.adjust.NAME.add game.reset.at",
}
# Each of a table's own sentences, with the changes that make it untrue.
OUTDATED_BY = {
    "deal": "layout.rows = 3; layout.columns = 4; layout.loose-hand = 4",
    "rearranging": "layout.loose-hand = 4",
    "opening": """play.opening = 'look'; play.opening-cards = 1; play.opening-where = 'nearest';
        play.opening-when = 'first-turn'""",
    "first-turn": "play.first-starter = 'highest-opening'; play.starter = 'winner'",
    "placing": "play.ends = 'knock'",
    "throwing-away": "play.flip-on-discard = 'always'",
    "empty-stock": "play.empty-stock = 'ends'",
    "ending": "play.ends = 'knock'; play.call = 'Golf'; play.knock-when = 'after-turn'",
    "last-turns": "play.ends = 'knock'; play.extra-turn = true",
    "other-ending": "play.ends = 'knock'",
    "knock-when": "play.ends = 'knock'; play.knock-when = 'after-turn'",
    "flipping": "play.flip-instead-of-draw = true",
    "discarded-power": "play.powers-work = 'when-discarded'",
    "cancelled": "scoring.negatives-keep-value = true; scoring.keep-value = ['2']",
    "wild": "scoring.wild = ['2']",
    "sharing": "scoring.share-cards = false; scoring.best-matches = true",
    "column-bonus": "scoring.column-bonus = [-5]",
    "removal": """layout.empty-spots = true; layout.removable-columns = true;
        scoring.negatives-keep-value = true; scoring.keep-value = ['2']""",
    "tie": "hole.ender-tie = 'loses'",
    "game-tie": "game.tie-break = 'last-hole'",
}


@pytest.mark.parametrize(("low", "high"), RANGES)
def test_a_number_takes_its_whole_range_and_no_more(low, high):
    for key in RANGES[low, high].split():
        spec = dict(all_keys(RULESET_FILE))[key]
        read = (spec.entry if isinstance(spec, Many) else spec).read
        assert (read(low), read(high)) == (low, high), key
        for number in (low - 1, high + 1):
            with pytest.raises(GolfError, match="out of range"):
                pytest.fail(f"{key} took {read(number)}")


def layered(*layers):
    toml = load("six").toml
    for layer in layers:
        toml = merge(toml, tomllib.loads(layer))
    return toml


@pytest.mark.parametrize("step", OUTDATED_BY)
def test_an_inherited_sentence_goes_when_its_keys_change(step):
    own = f"play.ends = 'call'\nplay.says.{step} = 'Ask Gran.'"
    for change in OUTDATED_BY[step].split(";"):
        assert value_at(layered(own, change), f"play.says.{step}") is None, change
    assert value_at(layered(own, "values.K = 1"), f"play.says.{step}") == "Ask Gran."


OWN_DECK = "deck.cards = { 1 = 9, 2 = 9 }"


@pytest.mark.parametrize(
    ("first", "second", "key", "is_kept"),
    [
        ("", "layout.rows = 3", "sample", False),
        ("", "deck.decks = 2", "sample", True),
        ("", OWN_DECK, "sample", False),
        (f"{OWN_DECK}\nsample = '1 1 1 2 2 2'", "deck.cards.3 = 9", "sample", False),
        ("values.2 = 7", OWN_DECK, "values.2", False),
        ("power.peek = { cards = ['7'], does = 'Peek.' }", OWN_DECK, "power", False),
        (f"{OWN_DECK}\nvalues.2 = 7", "deck.cards.2 = false", "values", False),
        ("", "values = false", "values.K", False),
        ("values.joker = 1", "values.joker = false", "values.joker", False),
        ("match.pair.shape = 'column'", "match.column = false", "match.pair", False),
        ("match.row.shape = 'block'", "match.row = false", "match.row", False),
        ("match.pair.shape = 'row'", "match.column = false", "match.pair", True),
        ("", "game.until-passes = 50", "game.holes", False),
        ("", "layout.loose-hand = 4", "layout.rows", False),
        ("layout.empty-spots = true", "layout.loose-hand = 4", "layout.empty-spots", False),
        ("hole.adjust.x.add = 1", "hole.adjust.x.cap = 1", "hole.adjust.x.add", False),
        ("remarks = [{ says = 'Old.' }]", "notes = ['New.']", "remarks", False),
        ("remarks = [{ says = 'Old.' }]", "notes = ['New.']", "notes", True),
        ("remarks = [{ says = 'Old.' }]", "values.K = 1", "remarks", True),
    ],
)
def test_what_a_later_layer_keeps(first, second, key, is_kept):
    assert (value_at(layered(first, second), key) not in (None, {}, [])) == is_kept


@pytest.mark.parametrize(
    "keys",
    [
        "deck = { cards = { 1 = 9, 2 = 9 }, size = 18 }",
        "deck = { cards = { 1 = 9, 2 = 'not published' }, size = 10 }",
        "deck.cards = { 1000000 = 9, abcdefghijklmnopqrst = 9 }\nvalues.abcdefghijklmnopqrst = 1",
        "players = { min = 3, max = 3 }",
        "match.column.size = 2",
        "layout.removable-columns = true\nmatch.column.size = 2",
        "layout.loose-hand = 2\nmatch = { column = false, m = { shape = 'anywhere', size = 3 } }",
        "match.m = { shape = 'column', size = 2 }\nlayout.rows = 3\nscoring.column-bonus = [-5]",
        "play = { opening-where = 'different-columns', opening-cards = 3 }",
        "play = { opening = 'look', hold-cards = 2 }",
        "play.ends = 'everyone-up'",
    ],
)
def test_keys_at_the_edge_of_what_fits(golf, save_ruleset, keys):
    save_ruleset("ours", f"extends = 'six'\n{keys}")
    golf.ok("check", "ours")


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("deck.size = 52", "deck.size"),
        ("deck = { cards = { 1 = 9, 2 = 9 }, size = 19 }", "deck.size"),
        ("deck = { cards = { 1 = 9, 2 = 'not published' }, size = 9 }", "deck.size"),
        ("deck.cards.abcdefghijklmnopqrstu = 9", "cannot be the name"),
        ("layout = { removable-columns = true, rows = 3 }\nmatch.column.size = 2", "cannot hold"),
        ("layout.rows = false", "rows and columns are not given"),
        ("layout.columns = false", "rows and columns are not given"),
        ("play = { opening-where = 'middle-and-outer', opening-cards = 3 }", "middle column"),
        ("play.opening-where = 'middle-and-outer'\nlayout.columns = 1", "middle column"),
        ("play.opening-where = 'middle-and-outer'\nlayout.columns = 4", "middle column"),
        (
            "play.opening-where = 'middle-and-outer'\nlayout.loose-hand = 3\nmatch.column = false",
            "middle column",
        ),
        ("play = { opening-where = 'same-column', opening-cards = 3 }", "no room for 3"),
        ("play = { opening-where = 'different-columns', opening-cards = 4 }", "no room for 4"),
        ("play.hold-cards = 2", "play.hold-cards"),
        ("power.p = { cards = [], does = 'Peek.' }", "power.p.cards: no cards"),
        ("hole.exact-hand.h = { scores = 0, others-score = 1 }", "exact-hand.h.cards: no cards"),
        ("settle = ['jokrs']", "settle: there is no house rule"),
        ("variant = 'six'", "variant: unknown key"),
        ("[rules]", "rules: unknown key"),
        ("play.zzz = 1", "goes above the first one"),
        ("format = 0", "format: the number is out of range"),
        ("title = ' '", "the text is empty"),
        ("title = 5", "but found a number"),
        ("title = 0.5", "but found a decimal"),
        ("title = true", "but found true or false"),
        ("title = []", "but found a list"),
        ("title = {}", "but found a table"),
        ("title = 2024-01-05", "but found a date"),
        ("play.extra-turn = 1", "true or false without quotes"),
        ("play.ends = 1", 'expected "all-up"'),
        ("play = false", "a table of keys"),
        ("play.extra.' ' = 'Sing.'", "the text is empty"),
        ('play.extra."a\\nb" = "Sing."', "control character"),
        ("match.column.shape = false", "match.column.shape: expected"),
        ("aliases = ['a', 0.5]", "aliases[2]"),
        ("remarks = [{ says = 'A.' }, {}]", "remarks[2].says: this key is missing"),
        ("[play]\n[play]", "only once"),
        ("title = \u201cOurs\u201d\nsource = 'Gran'", "curly quotes"),
    ],
)
def test_keys_just_past_it(golf, save_ruleset, keys, says):
    save_ruleset("ours", f"extends = 'six'\n{keys}")
    assert says in golf.refused("score", "-v", "ours", "77KQ25")


WHOLE_TABLES = {
    "match.ours": ["shape = 'row'"],
    "bonus.ours": ["earns = -5"],
    "power.ours": ["does = 'peek'"],
    "hole.exact-hand.ours": ["scores = 0", "others-score = 50"],
    "game.reset": ["at = 50", "to = 25"],
}
ALSO = {"power.ours": "cards = ['7']", "hole.exact-hand.ours": "cards = [3, 3, 4, 4, 5, 5]"}


@pytest.mark.parametrize("table", WHOLE_TABLES)
def test_a_key_with_no_default_must_be_given(golf, save_ruleset, table):
    def save(lines):
        other = ALSO.get(table, "")
        save_ruleset("ours", "\n".join(["extends = 'six'", f"[{table}]", other, *lines]))

    save(WHOLE_TABLES[table])
    golf.ok("ruleset", "show", "ours")
    for line in WHOLE_TABLES[table]:
        save(other for other in WHOLE_TABLES[table] if other != line)
        assert f"{table}.{line.split()[0]}" in golf.refused("ruleset", "show", "ours")
