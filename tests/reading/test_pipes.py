import csv
import json
from pathlib import Path

import pytest
from support import THIRTEEN

FLAT = [THIRTEEN, "7H 7S K Q 2 K", "10D A 3C 8S JH JD"]
NAMES = ["Renée", "Søren", "Jo"]
CARDS = "Card 1,Card 2,Card 3,Card 4,Card 5,Card 6"
PLAIN = "".join(f"{layout}\n" for layout in FLAT)


def table(header, row):
    rows = [
        row.format(*layout.split(), name=name, layout=layout, cells=layout.replace(" ", ","))
        for name, layout in zip(NAMES, FLAT, strict=True)
    ]
    return "\n".join([header, *rows, ""]).lstrip("\n")


UNNAMED = {
    "plain": PLAIN,
    "notepad": "\ufeff" + PLAIN.replace("\n", "\r\n").rstrip(),
    "old-mac": PLAIN.replace("\n", "\r"),
    "unicode-line-ends": PLAIN.replace("\n", "\u2028"),
    "dos-copy": PLAIN + "\x1a",
    "joined-files": "".join(f"\ufeff{layout}\n" for layout in FLAT),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16-be": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "utf-32": PLAIN.encode("utf-32"),
    "tabs": PLAIN.replace(" ", "\t"),
    "json": "".join(json.dumps(layout.split()) + "\n" for layout in FLAT),
    "phone": PLAIN.replace("H", "\u2665\ufe0f").replace("S", "\u2664").replace(" K", "\u00a0K"),
    "grids": "7 K 2\n7 Q 5\n\n7 K 2\n# the swap\n7 Q K\n# next\n10 3 J\nA 8 J",
    "fenced": f"```text\n{PLAIN}```\n",
    "titled": f"Hole 1\n======\nPlayed at 19:30\nDate: 3 May 2026\nScores:\n\n{PLAIN}",
    "numbered-header": table("c1,c2,c3,c4,c5,c6", "{cells}"),
    "dated": table("Date,2026-05-03", "{cells}"),
}
NAMED = {
    "notes": table("Cabin cup\n\n# deal one", "{name}: {layout}  # fine"),
    "windows-1252": table(f"Player,{CARDS}", "{name},{cells}").replace(",", ";").encode("cp1252"),
    "sheets": table("player,layout", '{name},"{layout}"'),
    "no-header": table("", "{name},{cells}"),
    "no-header-one-field": table("", '"{name}","{layout}"'),
    "reversed": table(
        "Card 6,Card 5,Card 4,Card 3,Card 2,Card 1,Name", "{5},{4},{3},{2},{1},{0},{name}"
    ),
    "more-columns": table(f"sep=,\nHole,Who,{CARDS},Total", "3,{name},{cells},9") + ",,,,,,,,39\n",
    "other-language": table("Spieler,a,b,c,d,e,f", "{name},{cells}"),
    "spots": table("name,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3", "{name},{0},{2},{4},{1},{3},{5}"),
    "cell-with-line-break": table("name,hand", '{name},"{0} {2} {4}\n{1} {3} {5}"'),
    "labelled-grids": table("", "{name}:\n{0} {2} {4}\n{1} {3} {5}"),
    "grids-beside-labels": table("", "{name}: {0} {2} {4}\n      {1} {3} {5}"),
}


@pytest.mark.parametrize("form", UNNAMED | NAMED)
def test_files_as_people_save_them(golf, form):
    content = (UNNAMED | NAMED)[form]
    Path("saved").write_bytes(content.encode() if isinstance(content, str) else content)
    assert golf.ok("score", stdin=content).lines == ["13", "8", "22"]
    answers = map(json.loads, golf.ok("score", "--file", "saved", "--json").lines)
    labels = NAMES if form in NAMED else [None] * 3
    assert [(a["label"], a["total"]) for a in answers] == list(
        zip(labels, [13, 8, 22], strict=True)
    )


@pytest.mark.parametrize(
    "line",
    [
        "7 7 K Q 2",
        "1 1 11 12 13 5",
        "7X 7Y KZ QZ 2Z 5Z",
        "H7 S7 HK SQ D2 C5",
        "7H7SKQ2Z",
        "7-7-K-Q-2-5",
        "seven seven king queen two five",
        "? ? ? ? 2 5",
        "#N/A",
        "Ann: 7 7",
        'Ann,"7H 7S K Q 2 5Z"',
        "9,7,7,K,Q,2,5",
        "Jack,7,7,K,Q,2,5",
        "7 K 2",
        "7 K 2\n7 Q 5\n7 K 2\n7 Q 5",
        "7 K Z\n7 Q 5",
        "7 K 2\n7 Q",
        "7" * 100_000,
        "\x1b[31m: 7 7 K Q 2 5",
    ],
    ids=lambda line: ascii(line[:30]),
)
def test_a_bad_first_layout_is_one_error_and_never_a_title(golf, line):
    ran = golf("score", stdin=f"{line}\n{THIRTEEN}\n")
    assert (ran.status, ran.lines) == (2, ["error", "13"])
    assert ran.err.startswith("error: line 1: ")


@pytest.mark.parametrize("row", ["Ann,", "Ann,later", 'Ann,"7 7 K', "Ann,7 7 K Q 2 5,9"])
def test_a_bad_row_under_a_header_is_an_error(golf, row):
    assert golf("score", stdin=f"name,layout\n{row}\nBob,{THIRTEEN}").lines == ["error", "13"]


def test_only_a_header_gives_a_loose_hand_a_name_field(golf):
    assert golf.ok("score", "-v", "cabo", stdin="id,card1,card2,total\n1,3,4,7\n2,5,,5").lines == [
        "7",
        "5",
    ]
    assert golf.ok("score", "-v", "cabo", stdin="Game,Friday\n1,3,4").lines == ["8"]
    assert golf("score", "-v", "cabo", stdin="Ann,3,4").lines == ["error"]


def test_lines_that_could_be_one_shrunken_grid_are_asked_about(golf):
    lines = "1 2 3\n1 2 3\n1 2 3\n"
    assert golf("score", "-v", "skyjo", stdin=lines).lines == ["error"]
    assert golf.ok("score", "-v", "skyjo", "--strict", stdin=lines).lines == ["6"] * 3
    assert golf.ok("score", "-v", "skyjo", stdin=f"Ann:\n{lines}").lines == ["0"]


def test_a_title_that_names_a_variant_is_asked_about(golf):
    lines = "Skyjo night\n5 5 3 4 2 2\n"
    assert "-v skyjo" in golf.refused("score", stdin=lines)
    assert golf.ok("score", "-v", "skyjo", stdin=lines).lines == ["21"]


def test_a_title_is_noted_and_only_at_the_top(golf):
    ran = golf("score", stdin=f"Cabin cup\n{THIRTEEN}\nCabin cup\n")
    assert ran.lines == ["13", "error"]
    assert ran.err.startswith("note: line 1: skipped")


def test_strict_answers_every_line(golf):
    ran = golf(
        "score", "--strict", stdin=f"Title\n\n# c\n7 K 2\n7 Q 5\nAnn,7,7,K,Q,2,5\nAnn: {THIRTEEN}\n"
    )
    assert ran.lines == ["error"] * 6 + ["13"]


def test_errors_keep_their_place_deep_in_a_long_input(golf):
    ran = golf("score", stdin=PLAIN * 2000 + "oops\n" + PLAIN * 2000)
    assert ran.lines == ["13", "8", "22"] * 2000 + ["error"] + ["13", "8", "22"] * 2000
    assert "line 6001" in ran.err


def test_json(golf):
    good, bad = map(
        json.loads, golf("score", "--json", stdin="Ann: T\u2665 10S K Q 2 5\n7 7").lines
    )
    assert good["rows"] == [["10H", "K", "2"], ["10S", "Q", "5"]]
    assert good["columns"][2] == {"cards": ["2", "5"], "score": 3}
    assert (good["label"], good["total"], good["bonuses"]) == ("Ann", 13, [])
    assert (bad["line"], "needs 6 cards" in bad["error"]) == (2, True)


def test_csv_reads_back_in(golf):
    written = golf.ok("score", "-v", "skyjo", "--format", "csv", stdin="=Ann: -2 -1 0\n").out
    assert written == "line,label,layout,total,error\n1,'=Ann,'-2 / -1 / 0,-3,\n"
    again = golf.ok("score", "-v", "skyjo", "--json", stdin=written).json
    assert (again["label"], again["total"]) == ("=Ann", -3)


def test_csv_error_row(golf):
    [row] = csv.DictReader(golf("score", "--format", "csv", stdin="7 7 K Q =2+2 5").lines)
    assert (row["line"], row["total"], row["error"]) == ("1", "", "'=2+2' is not a card")


def test_text_gives_a_breakdown_for_each(golf):
    assert golf.ok("score", "--format", "text", stdin=PLAIN).out.count("Column 1") == 3


def test_expect_applies_to_every_layout_and_bad_input_outranks_it(golf):
    ran = golf("score", "--expect", 13, stdin=PLAIN)
    assert (ran.status, ran.lines, ran.err.count("expected 13")) == (1, ["13", "8", "22"], 2)
    assert golf("score", "--expect", 13, stdin="7 7\n" + PLAIN).status == 2


def test_options_reach_piped_layouts(golf):
    assert golf("score", "--decks", 1, stdin=f"{THIRTEEN}\n7H 7H K Q 2 5").lines == ["13", "error"]
    assert golf.ok("score", "--swap", "r2c3=K", stdin=f"{THIRTEEN}\n" * 2).lines == ["8", "8"]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "no layout"),
        (b"# just a comment\n\n", "no layout"),
        (b"PK\x03\x04\x14\0sheet", "save it as CSV"),
        (bytes(range(256)), "binary"),
        (THIRTEEN.encode("utf-16-le"), "UTF-8"),
    ],
)
def test_unusable_input(golf, content, says):
    assert says in golf.refused("score", "--format", "csv", stdin=content)


def test_unreadable_paths(golf):
    assert "no such file" in golf.refused("score", "--file", "missing.txt")
    assert "a folder" in golf.refused("score", "--file", ".")


def test_the_fast_path_waits_for_a_grid_that_came_before(golf):
    ran = golf.ok("score", stdin=f"{THIRTEEN}\n7 K 2\n7 Q K\n{FLAT[2]}\n")
    assert ran.lines == ["13", "8", "22"]


@pytest.mark.parametrize(
    ("header", "total"),
    [("Top 1,Top 2,Top 3,Bottom 1,Bottom 2,Bottom 3", 13), ("c1r1,c1r2,c2r1,c2r2,c3r1,c3r2", 27)],
)
@pytest.mark.parametrize("order", ["rows", "columns"])
def test_headings_that_place_the_cards_outrank_the_order(golf, header, total, order):
    ran = golf.ok("score", "--order", order, stdin=f"{header}\n" + "7,K,2,7,Q,5\n" * 3)
    assert ran.lines == [str(total)] * 3
