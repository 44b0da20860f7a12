import pytest
from support import PUBLISHED, VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_page(golf, snapshot, variant):
    assert golf.ok("rules", variant).out == snapshot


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
        ("four", 5, 2),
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


@pytest.mark.parametrize("section", ["setup", "turn", "ending", "scoring", "game", "slips"])
def test_one_section(golf, section):
    page = golf.ok("rules", "--section", section, "--json").json
    assert {part["section"] for part in page["sections"]} == {section}


@pytest.mark.parametrize(
    ("options", "gone", "come"),
    [
        (["six", "--house", "extra-turn"], "ends at once", "* Each other player then has one more"),
        (["six", "--house", "jokers=-5"], "no jokers", "* joker -5"),
        (["six", "--house", "jokers"], "only 2s beat it", "only 2s and jokers beat it"),
        (["six", "--house", "twos-plus-2"], "Total 13", "Total 17"),
        (["six", "--house", "twos-plus-2"], "points of credit", "no card beats it"),
        (["six", "--house", "negative-pairs-keep"], "points of credit", "keep their value"),
        (["six", "--house", "pairs-anywhere"], "outside a column", "* A pair anywhere cancels"),
        (["six", "--house", "play-to"], "9 holes", "until a total reaches 100"),
        (["six", "--house", "holes"], "--house holes", "* Each deal is a hole. Play 18 holes"),
        (["six", "--value", "joker=-5"], "Add jokers", "plus its jokers"),
        (["six", "--value", "K=5"], "A king is worth 0", "* K 5"),
        (["six", "--value", "J=11"], "* Q", "* J 11 Q 10"),
        (["nine", "--house", "pairs-anywhere"], "cancels nothing", "one worth least still counts"),
        (["eight", "--house", "pairs-anywhere"], "earn a bonus", "A pair anywhere cancels"),
        (["four", "--house", "knock-after-turn"], "whole turn", "at the end of your turn"),
        (["four", "--house", "rows"], "Nothing cancels", "A pair in a row cancels"),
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
        "Pagat, apart from the table's own changes"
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
    assert "--house jokers" in golf.refused("rules", "jokers")


def test_variants_are_listed_a_line_each(golf):
    assert sorted(line.split()[0] for line in golf.ok("variants").lines) == VARIANTS
