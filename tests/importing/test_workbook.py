"""Importing an Excel workbook."""

import subprocess
import sys
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from support import column

from golfcli import limits

CARD = [["Hole", "Ann", "Bob"], [1, 5, 9], [2, 7.0, -2]]
WORKSHEET = "xl/worksheets/sheet1.xml"


def save(**worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("club.xlsx")
    return "club.xlsx"


def rewrite(old, new, part=WORKSHEET):
    """Change the workbook's XML to what another program would have saved."""
    with zipfile.ZipFile("club.xlsx") as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts[part] = parts[part].replace("<v />", "<v></v>").replace("<v/>", "<v></v>")
    assert old in parts[part]
    parts[part] = parts[part].replace(old, new)
    with zipfile.ZipFile("club.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def test_a_worksheet_is_read_as_its_csv_would_be(golf):
    padded = [["Friday, at\nGran's"], [], *([None, *row] for row in CARD)]
    golf.ok("game", "import", save(Empty=[], Notes=[["Bring snacks"]], Scores=padded))
    assert column(golf, "holes") == [[5, 7], [9, -2]]


def test_real_dates_need_no_guess(golf):
    rows = [["Date", "Ann", "Bob"], [date(2024, 1, 5), 45, 60], [datetime(2024, 2, 1, 20), 52, 38]]
    ran = golf.ok("game", "import", save(Scores=rows), "--totals", "--json")
    assert [game["date"] for game in ran.json["games"]] == ["2024-01-05", "2024-02-01"]
    assert ran.err == ""


def test_one_of_several_worksheets_is_chosen(golf):
    book = save(May=CARD, June=[CARD[0], [1, 3, 4]])
    assert "add --worksheet June" in golf.refused("game", "import", book)
    assert "did you mean June?" in golf.refused("game", "import", book, "--worksheet", "Jnue")
    golf.ok("game", "import", book, "--worksheet", "june")
    assert column(golf, "holes") == [[3], [4]]
    golf.ok("game", "import", book, "--worksheet", "May", "--force")
    assert len(golf.ok("game", "list", "--json").json["games"]) == 2


def test_a_formula_gives_its_saved_value(golf):
    book = save(Scores=[*CARD, [3, "=B2+1", 1, '=""']])
    assert "formula in B4 has no saved value" in golf.refused("game", "import", book)
    rewrite("<f>B2+1</f><v></v>", "<f>B2+1</f><v>6</v>")
    rewrite('<c r="D4">', '<c r="D4" t="str">')
    golf.ok("game", "import", book)
    assert column(golf, "holes") == [[5, 7, 6], [9, -2, 1]]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("</sheetData>", "", "damaged"),
        ("<sheetData>", "<sheetData>" + " " * limits.WORKBOOK_BYTES, "over the limit of 16"),
        ('<row r="3"', '<row r="900000000"', "spans too many"),
    ],
    ids=["cut", "large", "far"],
)
def test_a_workbook_that_cannot_be_read(golf, old, new, says, monkeypatch):
    monkeypatch.setattr(limits, "WORKSHEET_SPAN", 1000)
    save(Scores=CARD)
    rewrite(old, new)
    assert says in golf.refused("game", "import", "club.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.xlsx", b"Hole,Ann,Bob\n1,5,9\n", "is no .xlsx file"),
        ("a.xls", b"\xd0\xcf\x11\xe0\0\0", "save it as CSV or .xlsx"),
        ("a.ods", b"PK\x03\x04", "again as .xlsx or CSV"),
    ],
)
def test_other_files_are_told_what_to_be(golf, name, content, says):
    Path(name).write_bytes(content)
    assert says in golf.refused("game", "import", name)


def test_only_a_workbook_imports_openpyxl():
    Path("card.csv").write_text("Hole,Ann,Bob\n1,5,9\n")
    script = (
        "from golfcli.cli.app import run; import sys; run(['game', 'import', 'card.csv']); "
        "print('openpyxl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split()[-1] == "False"


def test_an_empty_workbook_is_called_so(golf):
    assert "has no scores" in golf.refused("game", "import", save(Scores=[]))


def test_a_number_is_read_as_the_spreadsheet_shows_it(golf):
    save(Scores=CARD)
    rewrite("<v>9</v>", "<v>9.000000000000002</v>")
    golf.ok("game", "import", "club.xlsx")
    assert column(golf, "holes") == [[5, 7], [9, -2]]


def test_the_zero_of_a_formula_that_was_never_calculated_is_no_score(golf):
    book = save(Scores=[*CARD, [3, "=2+3", 1]])
    rewrite("<f>2+3</f><v></v>", "<f>2+3</f><v>0</v>")
    assert "formula in B4 has no saved value" in golf.refused("game", "import", book)
    rewrite(' fullCalcOnLoad="1"', "", "xl/workbook.xml")
    golf.ok("game", "import", book)


def test_what_is_hidden_is_left_out(golf):
    book = load_workbook(save(Scores=[[*CARD[0], "Cy"], [1, 5, 9, 0]], Old=CARD))
    book["Scores"].column_dimensions["D"].hidden = True
    book["Old"].sheet_state = "hidden"
    book.save("club.xlsx")
    assert "hidden, and left out: 'Cy'" in golf.ok("game", "import", "club.xlsx").err
    assert column(golf, "name") == ["Ann", "Bob"]


def test_a_workbook_is_known_by_its_content(golf):
    content = Path(save(Scores=[["Hole", "Ann_x000D_ Lee", "Bob"], [1, 5, 9]])).read_bytes()
    golf.ok("game", "import", "-", stdin=content)
    assert column(golf, "name") == ["Ann Lee", "Bob"]


def test_a_strict_workbook_is_told_what_to_be(golf):
    save(Scores=CARD)
    rewrite("<workbook ", '<workbook conformance="strict" ', "xl/workbook.xml")
    assert "an ordinary .xlsx" in golf.refused("game", "import", "club.xlsx")


def test_text_counts_against_the_limit_and_empty_cells_do_not(golf, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_CELLS", 1000)
    save(Scores=CARD)
    rewrite("</row></sheetData>", '<c r="XFD3" s="0"/></row></sheetData>')
    golf.ok("game", "import", "club.xlsx")
    book = save(Scores=[[1, *["x" * 32_000] * 100]] * 3)
    assert "text is over the limit of 8 MiB" in golf.refused("game", "import", book)


def test_a_cells_time_of_day_is_not_stored(golf):
    save(Sheet=[["Date", "Ann", "Bob"], [datetime(2024, 1, 5, 20, 15), 45, 60]])
    golf.ok("game", "import", "club.xlsx")
    [game] = Path("golf-games").iterdir()
    assert "20:15" not in game.read_text().partition("started")[0]
