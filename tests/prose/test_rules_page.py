import re

import pytest
from support import PUBLISHED, VARIANTS


# A grid played face up, one played face down, a shrinking one, and three kinds of loose hand.
@pytest.mark.parametrize("variant", ["six", "four", "skyjo", "cabo", "cactus", "schnitzel"])
def test_page(golf, snapshot, variant):
    assert golf.ok("rules", variant).out == snapshot


FACTS = {
    "four-pairs": ["2 rows of 2", "A pair in a column cancels", "2 to 6 players", "knock"],
    "eight": ["2 rows of 4", "Joker -5", "four of a kind earns -10", "unless only one is hidden"],
    "nine": ["3 rows of 3", "Three of a kind in a column", "any three", "two 9s cost 18"],
    "ten": ["2 rows of 5", "2 decks for 2 to 6 players", "any two"],
    "play-nine": ["2 rows of 4", "six of a kind earns -15", "keep their value", "2 to 6 players"],
    "cambio": ["Red king -1", "in a square", "loses a tie", "One hole is the whole game"],
    "cabo-2010": ["2 to 5 players", "adds 5", "never grow", "every time"],
    "cabo-52": ["Play 9 holes", "during your turn", "if a hand is empty"],
    "cumbia": ["Play 7 holes", "costs 10 points", "-10"],
    "dacz": ["adds 10", "adds 5", "reaches 100"],
    "malaysian": ["when the stock runs out", "make an opponent shuffle"],
    "pablo": ["scores -10", "highest of the others' scores", "reaches 100"],
}


@pytest.mark.parametrize("variant", FACTS)
def test_the_other_pages_state_their_facts(golf, variant):
    page = golf.ok("rules", variant).prose
    assert [fact for fact in FACTS[variant] if fact not in page] == []


def test_the_json_has_the_notes_on_sources(golf):
    assert golf.ok("rules", "six", "--json").json["ruleset"]["notes"] == []
    assert "reported" in golf.ok("rules", "skyjo", "--json").json["ruleset"]["notes"][0]


def test_page_with_house_rules(golf, snapshot):
    assert golf.ok("rules", "six", "--house", "extra-turn,jokers=-5").out == snapshot


def test_markdown(golf, snapshot):
    assert golf.ok("rules", "nine", "--format", "markdown").out == snapshot


@pytest.mark.parametrize("width", ["80", "40"])
def test_comparison(golf, snapshot, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", width)
    assert golf.ok("compare").out == snapshot


@pytest.mark.parametrize(
    "command",
    [
        *(["rules", name] for name in VARIANTS + PUBLISHED),
        ["compare", *VARIANTS],
        ["game", "blank"],
    ],
)
def test_everything_fits_forty_columns(golf, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "40")
    assert max(map(len, golf.ok(*command).lines)) <= 40


@pytest.mark.parametrize(
    ("variant", "players", "decks"),
    [
        ("six", 4, 1),
        ("six", 5, 2),
        ("six", 8, 2),
        ("six", 9, 3),
        ("nine", 6, 2),
        ("nine", 7, 3),
        ("four", 7, 1),
        ("four", 8, 2),
        ("four-pairs", 5, 2),
        ("eight", 8, 2),
        ("eight", 9, 3),
        ("ten", 7, 3),
    ],
)
def test_decks_follow_the_players(golf, variant, players, decks):
    assert (
        f"For {players} players, use {decks} deck"
        in golf.ok("rules", variant, "--players", players).out
    )
    assert golf.ok("rules", variant, "--players", players, "--json").json["decks"] == decks


def test_a_table_that_the_decks_cannot_serve_is_told_so(golf):
    assert "need more decks" in golf.ok("rules", "six", "--players", 30).prose
    assert "2 to 4 players, not 5" in golf.refused("rules", "cabo", "--players", 5)


@pytest.mark.parametrize(
    "section", ["setup", "turn", "ending", "scoring", "game", "slips", "sources"]
)
def test_one_section(golf, section):
    page = golf.ok("rules", "--section", section, "--json").json
    assert {part["section"] for part in page["sections"]} == {section}


@pytest.mark.parametrize(
    ("options", "gone", "come"),
    [
        (["six", "--house", "extra-turn"], "ends at once", "* When someone goes out, each other"),
        (["six", "--house", "jokers=-5"], "no jokers", "* Joker -5"),
        (["six", "--house", "jokers"], "only 2s are", "only 2s and jokers are worth less"),
        (["six", "--house", "twos-plus-2"], "Total 13", "Total 17"),
        (["six", "--house", "twos-plus-2"], "points of credit", "no card is worth less"),
        (["six", "--house", "negative-pairs-keep"], "points of credit", "keep their value"),
        (["six", "--house", "pairs-anywhere"], "outside a column", "* A pair anywhere cancels"),
        (["six", "--house", "play-to"], "9 holes", "until a total reaches 100"),
        (["six", "--house", "holes"], "holes Play", "* Play 18 holes"),
        (["six", "--value", "joker=-5"], "Add two jokers", "plus 2 jokers"),
        (["six", "--value", "K=5"], "A king is worth 0", "* King 5"),
        (["six", "--value", "J=11"], "* Queen", "* Jack 11 Queen 10"),
        (["nine", "--house", "pairs-anywhere"], "cancels nothing", "one worth least still counts"),
        (["eight", "--house", "pairs-anywhere"], "earn a bonus", "A pair anywhere cancels"),
        (["four", "--house", "knock-after-turn"], "whole turn", "at the end of your turn"),
        (["four", "--house", "rows"], "Nothing cancels", "A pair in a row cancels"),
        (["six", "--house", "rearrange"], "Never rearrange", "you may rearrange"),
        (["four", "--house", "look-again"], "second look", "look again"),
        (["four", "--house", "face-up"], "When you think", "You go out"),
        (["six", "--house", "jokers,twos-plus-2"], "twos count +2", "Joker -2"),
        (["nine", "--house", "rows"], "Total 27", "in row 1 cancel"),
        (["four", "--house", "knock-double"], "ender", "24 against 11"),
        (["cabo", "--house", "knock-double"], "adds 10", "doubles the score"),
    ],
)
def test_a_change_rewrites_what_it_outdates(golf, options, gone, come):
    page = golf.ok("rules", *options).prose
    assert gone not in page
    assert come in page


def test_asking_for_what_the_variant_does_marks_nothing(golf):
    page = golf.ok("rules", "eight", "--house", "extra-turn").prose
    assert "*" not in page
    assert "own changes" not in page


def test_a_tables_rules_are_not_passed_off_as_pagats(golf):
    assert (
        "rules), apart from the table's own changes"
        in golf.ok("rules", "nine", "--value", "K=1").prose
    )


def test_a_page_has_an_example_even_when_the_sample_no_longer_fits(golf, save_ruleset):
    save_ruleset("wide", 'extends = "six"\n[layout]\ncolumns = 4')
    assert "Column 4" in golf.ok("rules", "wide").out


@pytest.mark.parametrize("name", ["SIX", "six-card", "6-card", "6", "Hara-Kiri"])
def test_other_names(golf, name):
    assert golf.ok("rules", name, "--json").json["name"] == "six"


def test_the_environment_sets_the_default_variant(golf, monkeypatch):
    monkeypatch.setenv("GOLF_VARIANT", "nine")
    assert golf.ok("rules").lines[0] == "Nine-card Golf"
    assert golf.ok("rules", "-v", "four").lines[0] == "Four-card Golf"
    monkeypatch.setenv("GOLF_VARIANT", "nien")
    assert "$GOLF_VARIANT: there is no variant named 'nien'" in golf.refused("rules")


def test_unknown_names_get_the_nearest(golf):
    assert "did you mean skyjo?" in golf.refused("rules", "skijo")
    assert "did you mean jokers?" in golf.refused("rules", "--house", "joker")
    assert "--house extra-turn" in golf.refused("rules", "-v", "extra-turn")


def test_variants_are_listed_a_line_each(golf):
    assert sorted(line.split()[0] for line in golf.ok("variants").lines) == VARIANTS


NOTATION = r"\b(?:[AJQK]|\d+)[CDHS]\b|\b[JQK]\b(?![♣♦♥♠])|\br\dc\d|\b(?:[AJQK]|\d+)=|\dx\d"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_page_speaks_to_a_player(golf, variant):
    page = golf.ok("rules", variant).prose
    assert not re.search(r"\bender\b|--[a-z]|our ruling\b|no caller|costs a card", page)
    assert not re.search(NOTATION, page + golf.ok("rules", variant, "--short").prose)
    assert all(words in page for words in ("Shuffle all", "look at it", "no passing"))
    assert page.find("Pagat") == page.find("Pagat (a website")
    in_order = ["called a hole", "and the deal", "A turn", "How the hole ends", "Card values"]
    in_order += ["A worked example", "The end of the game", "Common slips"]
    assert sorted(in_order, key=page.index) == in_order


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_short_card_fits_a_screen(golf, variant):
    lines = golf.ok("rules", variant, "--short").lines
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)


@pytest.mark.parametrize("rules", ["nine", "-v six --house jokers=-5 --value Q=12"])
def test_the_short_card_ends_with_the_command_for_the_whole_page(golf, rules):
    _, _, *command = golf.ok("rules", *rules.split(), "--short").lines[-1].split()
    assert golf.ok(*command).out == golf.ok("rules", *rules.split()).out


def test_short_card(golf, snapshot):
    assert golf.ok("rules", "cabo", "--short").out == snapshot


def test_a_table_says_a_step_in_its_own_words_or_not_at_all(golf, save_ruleset):
    save_ruleset(
        "ours", "extends = 'six'\n[play.says]\nopening = 'Flip a corner.'\ndiscard = 'none'"
    )
    page = golf.ok("rules", "ours").prose
    assert ("* Flip a corner." in page, "turn up any" in page, "must be used" in page) == (
        True,
        False,
        False,
    )
    assert "corner" not in golf.ok("rules", "ours", "--house", "start-same-column").prose


def test_a_remark_is_inherited_only_while_it_is_true(golf, save_ruleset):
    save_ruleset("same", "extends = 'four'\nvalues.Q = 12")
    save_ruleset("paired", "extends = 'four'\nmatch.column.shape = 'column'")
    assert "disagree on pairs" in golf.ok("rules", "same", "--section", "sources").prose
    assert "disagree on pairs" not in golf.ok("rules", "paired", "--section", "sources").prose


def test_the_page_says_when_a_rule_is_only_reported(golf):
    assert "reported" not in golf.ok("rules", "six").prose
    assert "reported" in golf.ok("rules", "six", "--house", "lives").prose
    assert "borrowed from four-card Golf" in golf.ok("rules", "schnitzel").prose


def test_a_removed_column_that_earns_must_be_typed_in(golf, save_ruleset):
    save_ruleset("ours", "extends = 'skyjo'\nmatch.column.earns = -5")
    assert "must be typed in" in golf.ok("rules", "ours").prose


def test_compare_scores_one_hand_under_each(golf):
    found = golf.ok("compare", "four", "four-pairs", "six", "--layout", "9 9 2 K", "--json").json
    assert [hand["total"] for hand in found["layout"]] == [20, 2, None]
    assert "needs 4 cards" in golf.refused("compare", "four", "six", "--layout", "9 9")
    assert "do not differ" in golf.ok("compare", "six", "6", "--diff").out


def test_variants_as_json(golf):
    listed = {
        variant["name"]: variant for variant in golf.ok("variants", "--json").json["variants"]
    }
    assert sorted(listed) == VARIANTS
    assert (listed["six"]["rows"], listed["dacz"]["aliases"]) == (2, ["dutch"])


def test_changed_values_and_matches_are_put_in_words(golf):
    changes = ["--value", "QS=40", "--house", "blocks,one-eyed-jacks,diagonals,adjacent-pairs"]
    for words in ([], ["--short"], ["queens"], ["--format", "markdown"]):
        page = golf.ok("rules", "nine", *words, *changes).prose.partition("More golf rules")[0]
        assert "queen of spades" in page.lower()
        assert not re.search(NOTATION, page)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("four", "the variant four-pairs"),
        ("four-pairs", "the variant four."),
        ("four", "in private"),
        ("nine", "Rows do not cancel"),
        ("six", "holes=18 Play 18 holes."),
        ("four", "Instead of drawing, you may knock"),
        ("four", "no penalty for a player who knocks"),
        ("nine --short", "A pair does not cancel"),
        ("skyjo --short", "lies face up"),
        ("cabo --short", "to use its power"),
        ("six --house blocks", "-20 in six-card"),
        ("six", "play-to=100 Play until"),
        ("four --house look-again", "Nobody may look at any other hidden card"),
        ("four --house knock-minus-players,knock-zero", "First, a player who knocks and is lowest"),
        ("cabo --house elimination", "That comes first, so the player stays in"),
    ],
)
def test_what_a_learner_needs_is_said(golf, options, says):
    assert says in golf.ok("rules", *options.split()).prose


@pytest.mark.parametrize(
    ("keys", "gone", "come"),
    [
        (
            "hole.adjust.x = { who = 'failed-ender', multiply = 2, per-player = true }",
            "doubles the score",
            "by 2 times the number of players",
        ),
        ("play.says.tie = 'Draw a card.'", "shares the win", "Draw a card."),
        ("layout.empty-spots = true\nplay.says.removal = 'Later.'", "at once. An empty", "Later."),
        ("bonus.pair = { matches = 1, earns = -10 }", "points of credit", "bonus of -10 each"),
        (
            "bonus.two.earns = -10\nbonus.three = { matches = 3, earns = -5 }",
            "bonus of -5",
            "-10 for two and -15 for three",
        ),
        ("match.column = { earns = 5, says = 'Pairs cost 5.' }", "earns 5", "Pairs cost 5."),
        (
            "settle = ['rows']\nmatch.row.shape = 'row'\nscoring.share-cards = false",
            "cancels too",
            "in a row",
        ),
    ],
)
def test_a_tables_own_rules_are_worded_truly(golf, save_ruleset, keys, gone, come):
    save_ruleset("ours", f"extends = 'six'\n{keys}")
    page = golf.ok("rules", "ours").prose
    assert (gone in page, come in page) == (False, True)


def test_a_pair_that_gains_by_a_bonus_wastes_no_credit(golf, save_ruleset):
    save_ruleset("ours", "extends = 'six'\nbonus.pair = { matches = 1, earns = -10 }")
    assert "credit" not in golf.ok("score", "-v", "ours", "2 3 4 / 2 5 6").out


def test_a_replaced_ending_leaves_no_knock_behind(golf, save_ruleset):
    save_ruleset(
        "ours", "extends = 'four'\nplay.says = { ending = 'Play four turns.', last-turns = 'none' }"
    )
    for command in ("rules ours", "rules ours ending", "rules ours --short", "compare ours"):
        shown = golf.ok(*command.split()).prose.partition("House rules that change")[0]
        assert ("Play four turns" in shown, "knock" in shown) == (True, False), command


@pytest.mark.parametrize(
    "keys", ["house = ['negative-pairs-keep']", "layout.rows = 5", "house = ['blocks']"]
)
def test_the_example_can_be_dealt_from_the_smallest_tables_deck(golf, save_ruleset, keys):
    save_ruleset("ours", f"extends = 'six'\n{keys}")
    sections = golf.ok("rules", "ours", "--json").json["sections"]
    [example] = [
        item["example"] for part in sections for item in part["items"] if "example" in item
    ]
    golf.ok("score", "-v", "ours", "--decks", 1, example["layout"])


@pytest.mark.parametrize("house", ["flip-and-lock", "replace-unseen-once"])
def test_the_summary_does_not_offer_a_swap_that_a_house_rule_forbids(golf, house):
    summary = golf.ok("rules", "four", "--house", house, "--short").prose
    assert "swap it for any card of yours" not in summary


@pytest.mark.parametrize("variant", ["cabo", "skyjo"])
def test_a_game_with_its_own_deck_is_not_told_to_use_one_deck(golf, variant):
    assert "Use 1 deck" not in golf.ok("rules", variant).prose


def test_a_tables_own_title_stands_for_its_house_rules(golf, save_ruleset):
    save_ruleset("ours", "extends = 'six'\ntitle = 'Our golf'\nhouse = ['jokers']")
    assert golf.ok("rules", "ours", "--short").lines[0] == "Our golf"
    assert golf.ok("score", "-v", "ours", "--house", "rows", "77KQ25").lines[0] == "Our golf (rows)"
    golf.ok("game", "new", "Ann", "Bob", "-v", "ours")
    assert golf.ok("game", "rules", "kings").lines[0] == "Our golf"


@pytest.mark.parametrize(
    ("variant", "address"),
    [
        ("six", "https://www.pagat.com/draw/golf.html"),
        ("cambio", "https://domsgameindex.com/gamerules/cambio"),
        ("cabo", "https://whatsericplaying.com/2019/03/25/cabo/"),
        ("play-nine", "https://playnine.com/pages/how-to-play"),
        ("skyjo", "https://64-ounce-games.myshopify.com/pages/skyjo-rules"),
    ],
)
def test_a_source_is_cited_by_its_address(golf, variant, address):
    assert address in golf.ok("rules", variant, "--section", "sources").out.split()
