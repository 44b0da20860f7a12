"""What users type stays text, in a terminal, in Markdown and in a spreadsheet."""

import csv
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len
from support import THIRTEEN

NAMES = ["[/x]", "[bold]Al", "a|b", "*_`<i>&amp;", "李 雷", 'O"Neil, Jr', "back\\", "👩‍💻"]
FORMULAS = ["=1+1", "+Ann", "@SUM(A1)", "-2+3"]


def markdown_texts(source):
    """The text of each paragraph and cell, which must hold no markup once it is parsed."""
    inlines = [
        token
        for token in MarkdownIt("js-default", {"html": True}).parse(source)
        if token.type == "inline"
    ]
    return [
        "".join(child.content for child in token.children if child.type == "text")
        for token in inlines
    ]


def html_texts(source):
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.feed(source)
    return texts


@pytest.mark.parametrize("name", NAMES + FORMULAS)
def test_a_name_comes_back_as_typed(golf, name):
    golf.ok("game", "new", name, "Bob")
    golf.ok("game", "add", f"{name}: {THIRTEEN}", -2, "--ender", name)
    assert f"{name} (went out): hand 13" in golf.ok("game", "show", 1).out
    assert name in html_texts(golf.ok("game", "show", "--format", "html").out)
    assert name in markdown_texts(golf.ok("game", "stats", "--format", "markdown").out)
    assert golf.ok("game", "show", "--json").json["players"][0]["name"] == name
    assert golf.ok("score", f"{name}: {THIRTEEN}").out.startswith(f"{name}: ")
    cells = markdown_texts(golf.ok("game", "show", "--format", "markdown").out)
    assert cells[cells.index("Hole") :][:6] == ["Hole", name, "Bob", "1", "13", "-2"]


def test_no_csv_holds_a_formula_and_scores_stay_numbers(golf, save_ruleset):
    save_ruleset("sly", 'extends = "six"\ntitle = "=cmd()"')
    golf.ok("game", "new", *FORMULAS)
    golf.ok("game", "add", -2, -4, 0, 1)
    piped = "".join(f"{name}: {THIRTEEN}\n{name}\n" for name in FORMULAS)
    outputs = [
        golf.ok("game", "show", "--format", "csv"),
        golf.ok("game", "blank", *FORMULAS, "-v", "sly", "--format", "csv"),
        golf("score", "--format", "csv", stdin=piped),
        golf.ok("game", "stats", "--format", "csv"),
    ]
    cells = [cell for output in outputs for row in csv.reader(output.lines) for cell in row]
    assert {cell for cell in cells if re.match(r"\s*[=+@-]", cell)} == {"-2", "-4", "-2.0", "-4.0"}
    assert cells.count("'=1+1") == 5


def test_a_rulesets_words_stay_text(golf, save_ruleset):
    words = ["[/b] <script> *loud* :smile:", "1. first", "--- then", "# heading"]
    extras = "".join(f"rule{n} = '{text}'\n" for n, text in enumerate(words))
    save_ruleset("ours", f"extends = 'six'\ntitle = '{words[0]}'\n[play.extra]\n{extras}")
    save_ruleset("unmarked", golf.ok("ruleset", "show", "ours").out)
    assert all(text in golf.ok("rules", "unmarked").out for text in words)
    page = golf.ok("rules", "unmarked", "--format", "html").out
    assert (set(words) <= set(html_texts(page)), re.search("<script|src=|href=", page)) == (
        True,
        None,
    )
    assert set(words) <= set(
        markdown_texts(golf.ok("rules", "unmarked", "--format", "markdown").out)
    )


def test_wide_names_keep_the_columns_straight(golf):
    golf.ok("game", "new", "李雷", "Zoe\u0308", "Bob")
    table = [
        line
        for line in golf.ok("game", "add", 1, 2, 3).lines
        if re.match(r" *(Hole|1|Total) ", line)
    ]
    assert (len(table), len(set(map(cell_len, table)))) == (3, 1)


def test_names_match_whatever_their_case_or_composition(golf):
    golf.ok("game", "new", "Zoë", "Straße")
    assert "Straße wins it" in golf.ok("game", "add", "STRASSE: 1", "zoe\u0308: 2").out


@pytest.mark.parametrize("name", ["\x1b[31mAnn", "An\nn", "\u202eAnn", "\udcff", "", "a:b", "bob"])
def test_names_that_cannot_be_used(golf, name):
    assert golf.refused("game", "new", name, "Bob").replace("\n", "").isprintable()


def test_a_quote_in_a_csv_field_is_doubled(golf):
    row = golf.ok("score", f'Al "Ace" Lee: {THIRTEEN}', "--format", "csv").lines[1]
    assert row == '1,"Al ""Ace"" Lee",7H K 2 / 7S Q 5,13,'


def test_a_command_offers_the_formats_that_can_write_its_result(golf):
    assert "not one of text, csv, markdown or html" in golf.refused(
        "game", "blank", "--format", "json"
    )
    assert golf.ok("game", "blank", "Ann", "--format", "CSV").lines[-1] == "Total,"
