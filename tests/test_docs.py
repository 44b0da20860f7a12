"""The manual and the help say what the program does."""

import doctest
import json
import re
import runpy
import shlex
from pathlib import Path

import openpyxl
import pytest
from console import BLOCK, run_page
from support import HOUSE_RULES, ROOT, all_keys, every_command, posix_only

from golfcli import limits
from golfcli.rules.house.needs import NEEDS
from golfcli.rules.model import HOUSE_FILE, RULESET_FILE
from golfcli.storage.schema import Value

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = {page.name: page.read_text(encoding="utf-8") for page in PAGES}


def save_league_workbook():
    """The one file of the manual's examples that a page cannot hold."""
    book = openpyxl.Workbook()
    book.active.title = "Spring"
    for sheet, first in [(book.active, 5), (book.create_sheet("Autumn"), 3)]:
        for row in [["Hole", "Cy", "Dee"], [1, first, 8], [2, 9, 6]]:
            sheet.append(row)
    book.save("league.xlsx")


@pytest.mark.parametrize("page", [name for name, text in TEXT.items() if "```console" in text])
@posix_only
def test_commands_print_what_the_page_shows(golf, page, tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_RULESETS", str(tmp_path / ".config" / "golf" / "rulesets"))
    save_league_workbook()
    for step in run_page(TEXT[page], golf):
        step.check()


@pytest.mark.parametrize("page", ["README.md", "python.md"])
def test_the_python_example(page):
    [code] = [body for _, kind, body in BLOCK.findall(TEXT[page]) if kind == "pycon"]
    example = doctest.DocTestParser().get_doctest(code, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_table_of_notations(golf):
    table = TEXT["notation.md"].split("| You type |")[1].split("\n\n")[0]
    cells = [row.split(" | ")[0] for row in table.splitlines()[2:]]
    typed = [code.replace("\\|", "|") for cell in cells for code in re.findall("`(.+?)`", cell)]
    assert {golf.total(*(shlex.split(t) if t.startswith("--") else [t])) for t in typed} == {13}


def test_every_key_is_documented_with_its_default():
    documented = dict(re.findall(r"^\| `(\S+)` \| (.+?) \|", TEXT["rulesets.md"], re.MULTILINE))
    keys = dict([*all_keys(RULESET_FILE), *all_keys(HOUSE_FILE)])
    assert documented.keys() == keys.keys()
    for key, spec in keys.items():
        if isinstance(spec, Value) and spec.default is not None:
            assert documented[key] == f"`{json.dumps(spec.default)}`", key
        if isinstance(spec, Value) and not key.endswith(".cards"):
            assert (documented[key] == "required") == spec.required, key
    assert all(f'`"{need}"`' in TEXT["rulesets.md"] for need in NEEDS)


def test_the_limits_are_those_of_the_manual():
    table = TEXT["scripting.md"].split("## Limits")[1]
    units = {"KiB": 2**10, "MiB": 2**20, "": 1}
    figures = re.findall(r"(?m)^\|.*\| ([\d,]+) ?(KiB|MiB|).*\|$", table)
    names = """LINE_BYTES JSON_BYTES ROW_LINES RULESET_BYTES GAME_BYTES SHEET_CELLS WORKBOOK_BYTES
        WORKSHEET_SPAN GRID_SIDE LOOSE_CARDS WAYS_TO_MATCH EXTENDS_DEPTH NUMBER PLAYERS HOLES"""
    stated = [int(number.replace(",", "")) * units[unit] for number, unit in figures]
    assert stated == [getattr(limits, name) for name in names.split()]


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", TEXT[page.name]):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
    assert all(f"docs/{page.name}" in TEXT["README.md"] for page in PAGES[1:])


def test_every_command_is_documented_and_its_examples_work(golf):
    Path("scores.csv").write_text("Hole,Ann,Bob\n1,5,9\n")
    shown_running = re.findall(r"(?m)^\$ .*", "".join(TEXT.values()))
    for words in every_command():
        assert f"\n  {words[-1]} " in golf.ok(*words[:-1], "-h").out, words
        assert any(f"golf {' '.join(words)}" in text for text in shown_running), words
        examples = re.findall(r"^    (golf .*)", golf.ok(*words, "-h").out, re.MULTILINE)
        assert examples, words
        for example in examples:
            Path("golf-game.toml").unlink(missing_ok=True)
            if words[0] == "game" and words[1] not in ("new", "import"):
                golf.ok("game", "new", "Ann", "Bob", "Cy")
                golf.ok("game", "add", 1, 2, 3)
            golf.ok(*shlex.split(example)[1:])


def test_no_help_breaks_a_word_at_forty_columns(golf, monkeypatch):
    for words in [(), ("game",), ("ruleset",), *every_command()]:
        monkeypatch.setenv("COLUMNS", "80")
        wide = golf.ok(*words, "--help").out
        monkeypatch.setenv("COLUMNS", "40")
        narrow = golf.ok("help", *words)
        assert max(map(len, narrow.lines)) <= 40, words
        assert narrow.out.replace("|", " | ").split() == wide.replace("|", " | ").split()


def test_every_house_rule_is_in_the_manual():
    assert [name for name in HOUSE_RULES if f"`{name}" not in TEXT["variants.md"]] == []


def test_the_reference_is_current():
    page = runpy.run_path(str(ROOT / "docs" / "reference.py"))["page"]
    assert TEXT["reference.md"] == page(), "run python docs/reference.py"


def test_every_variable_that_is_read_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    read = set(re.findall(r'(?:environ\.get\(|envvar=)"(\w+)"', source))
    listed = runpy.run_path(str(ROOT / "docs" / "reference.py"))["VARIABLES"]
    assert read - {"HOME"} == listed.keys() - {"FORCE_COLOR"}  # which rich reads


def test_no_help_or_error_shows_typers_notation(golf):
    texts = [golf.ok(*words, "-h").out for words in every_command()]
    texts += [golf.refused(name, "7", "--decks", 0) for name in ("score", "odds")]
    assert re.findall(r"[{}<>]|\[required|env var", "".join(texts)) == []


def as_sampled(data):
    """JSON as the manual shows it: rounded, with one object to a list, and no id or ruleset."""
    if isinstance(data, float):
        return round(data, 2)
    if isinstance(data, list):
        return list(map(as_sampled, data[:1] if data and isinstance(data[0], dict) else data))
    if isinstance(data, dict):
        return {key: key in ("id", "ruleset") or as_sampled(item) for key, item in data.items()}
    return data


def test_each_json_sample_is_what_its_command_prints(golf):
    samples = 0
    for _, kind, body in BLOCK.findall(TEXT["json.md"]):
        if kind == "sh":
            ran = golf.ok(*shlex.split(body)[1:])
        elif kind == "json":
            assert as_sampled(json.loads(body)) == as_sampled(ran.json)
            samples += 1
    assert samples == TEXT["json.md"].count("--json\n```")
