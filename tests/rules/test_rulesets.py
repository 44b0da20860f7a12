import tomllib
from pathlib import Path

import pytest
import typer
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows
from support import DATA, PUBLISHED, THIRTEEN, VARIANTS, all_keys, posix_only

from golfcli.errors import GolfError
from golfcli.rules import find
from golfcli.rules.find import user_folder
from golfcli.rules.model import HOUSE_FILE, RULESET_FILE
from golfcli.storage.schema import Value

SIX = 'extends = "six"\n'


@pytest.mark.parametrize(
    ("name", "layout", "total"),
    [
        ("joker-pairs", "joker K 4 4 A A", 15),
        ("joker-pairs", "joker joker 4 4 A 3", -1),
        ("rows-first", "Q K Q / Q Q Q / Q K Q", 48),
        ("rows-first", "J 2 A / J 3 A / J 4 K", 11),
        ("one-row", "7 K 7 3", 3),
        ("one-row", "5 5 7 7", -10),
        ("one-row", "5 5 5 5", -30),
        ("one-row", "9 9 9 9", -30),
        ("sixteen", "7 1 2 0 / 3 7 2 0 / -3 1 7 0 / wild 1 2 7", -5),
        ("sixteen", "7 7 7 7 | 1 1 1 2 | 0 0 0 0 | -3 3 3 3", 11),
    ],
)
def test_published_ways_to_play(golf, name, layout, total):
    assert golf.total("-v", DATA / "published" / f"{name}.toml", layout) == total


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (SIX + "[hole.adjust.x]\nwho = 'lowest'", "hole.adjust.x: it does nothing"),
        (SIX + "[hole.adjust.x]\nset = 0\nadd = 1", "cannot be given together"),
        (SIX + "[match.column]\nsize = 3", "a column of 2 cannot hold"),
        (SIX + "[bonus.x]\nshape = 'row'\nearns = 1", "bonus.x: no match can earn it"),
        (SIX + "titel = 'x'", "titel: unknown key\nhint: did you mean title?"),
        (SIX + "[play]\nextra_turn = true", "play.extra_turn: unknown key"),
        (SIX + "[values]\nK = true", "values.K: expected a whole number"),
        (SIX + "[values]\nK = 1.5", "values.K: expected a whole number"),
        (SIX + "[values]\nZ = 1", "values.Z: 'Z' is not a card"),
        (SIX + "[values]\nK = 1\nking = 2", "given a value twice"),
        (SIX + "[values]\nK = 0x" + "f" * 9000, "values.K: the number is out of range"),
        (SIX + "[values]\nK = " + "9" * 9000, "too many digits"),
        (SIX + "[layout]\nrows = 11", "layout.rows: the number is out of range"),
        (SIX + "[layout]\nrows = 1", "match.column: a column match does not fit a 1x3 grid"),
        (SIX + "[layout]\nloose-hand = 4", "a loose hand has no columns"),
        (SIX + "[match.d]\nshape = 'diagonal'", "match.d: a diagonal match does not fit"),
        (SIX + "[match.d]\nearns = 1", "match.d.shape: this key is missing"),
        (SIX + "[match.d]\nshape = 'anywhere'\nsize = 1", "match.d.size"),
        (SIX + "[match.column]\nonly = ['QS']", "match.column.only: cards match by rank"),
        (SIX + "[match]\ncolum = false", "match.colum: there is nothing of that name"),
        (SIX + "[game]\nholes = 9\nuntil-reaches = 50", "cannot be given together"),
        (SIX + "[play]\nopening-cards = 7", "play.opening-cards"),
        (SIX + "[hole]\nempty-hand-wins = true", "never empty"),
        (SIX + "[deck.cards]\n'a b' = 1", "deck.cards.a b"),
        (SIX + "[deck.cards]\nwild = 1", "values.wild: this card has no value"),
        (SIX + "house = ['diagonals']", "house: the house rule diagonals does not fit"),
        (SIX + "house = ['holes', 'play-to']", "house: the house rules holes=18 and play-to=100"),
        (SIX + "house = 'jokers'", "house: expected a list"),
        (SIX + 'title = "\\u001b[2J"', "title: '\\x1b[2J' holds a control character"),
        (SIX + "title = \u201cOurs\u201d", "curly quotes"),
        ("extends = 'skyjo'\n[match.row]\nshape = 'row'", "column matches only"),
        ("extends = 'sx'", "extends: there is no variant named 'sx'"),
        ("extends = 'bad'", "cycle (bad -> bad)"),
        ("format = 2\nnovelty = 1", "upgrade golf"),
        ("", "layout: the rows and columns are not given"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("a" + ".a" * 100_000 + " = 1", "nested too deeply"),
        ("#" * 300_000, "256 KiB"),
        ("\0" * 100, "binary"),
    ],
    ids=lambda text: ascii(text[-30:]),
)
def test_a_broken_ruleset_names_its_file_and_key(golf, save_ruleset, content, says):
    path = save_ruleset("bad", content)
    message = golf.refused("rules", "bad")
    assert str(path) in message
    assert says in message


def test_extends_goes_sixteen_deep(golf, save_ruleset):
    for level in range(1, 18):
        save_ruleset(f"level{level}", f'extends = "level{level - 1}"' if level > 1 else SIX)
    assert golf.total("-v", "level16", THIRTEEN) == 13
    assert "16 levels" in golf.refused("rules", "level17")


def test_a_broken_ruleset_does_not_stop_the_others(golf, save_ruleset):
    save_ruleset("bad", "extends = ")
    save_ruleset("good", SIX + "aliases = ['fine']")
    assert golf.total("-v", "fine", THIRTEEN) == 13
    listed = golf.ok("variants")
    assert [line.split()[0] for line in listed.lines[-2:]] == ["good", "bad"]
    assert "bad.toml" in listed.err
    checked = golf("check")
    assert (checked.status, "ok     good" in checked.out) == (2, True)


def test_your_own_file_comes_first_but_no_built_in_builds_on_it(golf, save_ruleset):
    save_ruleset("six", 'extends = "six"\nvalues.K = 5')
    save_ruleset("ours", 'extends = "six"')
    save_ruleset("house/jokers", '[house-rule]\nsummary = "Ours."\n[values]\njoker = 9')
    assert [golf.total(THIRTEEN, "-v", name) for name in ("six", "ours", "6")] == [18, 18, 13]
    assert golf.total("K K K K K K K K K joker", "-v", "ten", "--house", "jokers") == 9
    assert golf.ok("check", "rows", "ten").err == ""
    golf.ok("ruleset", "new", "plain", "--from", "6")
    assert golf.total(THIRTEEN, "-v", "plain") == 13


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_ruleset_saved_on_windows(golf, save_ruleset, encoding):
    save_ruleset("ours", f'{SIX}title = "Chez Zoë"\n'.replace("\n", "\r\n").encode(encoding))
    assert golf.ok("rules", "OURS").lines[0] == "Chez Zoë"


def test_layers_apply_in_order(golf, save_ruleset):
    save_ruleset("base", SIX + "[values]\njoker = 1")
    save_ruleset("listed", 'extends = "base"\nhouse = ["jokers=2"]')
    save_ruleset("own", 'extends = "base"\nhouse = ["jokers=2"]\n[values]\njoker = 3')
    steps = [["base"], ["listed"], ["own"], ["own", "--house=jokers=4"]]
    steps.append(["own", "--value=joker=5", "--house=jokers=4"])
    assert [golf.total("joker K K K K K", "-v", *step) for step in steps] == [1, 2, 3, 4, 5]


def test_false_removes_what_was_inherited(golf, save_ruleset):
    save_ruleset("plain", 'extends = "eight"\n[values]\njoker = false')
    assert "no jokers" in golf.refused("score", "-v", "plain", "joker K K K K K K K")


def test_a_path_finds_the_parent_beside_it(golf):
    Path("club").mkdir()
    Path("club/base.toml").write_text(SIX + "[values]\nQ = 0")
    Path("club/top.toml").write_text('extends = "base"')
    assert golf.total("-v", "club/top.toml", THIRTEEN) == 3


@pytest.mark.parametrize("variant", VARIANTS + PUBLISHED)
def test_show_loads_back_to_the_same_rules_under_another_name(golf, variant):
    def rules_text(name):
        page = golf.ok("rules", name, "--json").json
        # The marks go, and with them the splitting of changed values from their neighbours.
        # So does the standard, from which the worked example is altered.
        differing = ("Card values", "A worked example")
        parts = [part for part in page["sections"][:-2] if part["title"] not in differing]
        items = [item | {"changed": None} for part in parts for item in part["items"]]
        return items, page["ruleset"]["values"]

    shown = golf.ok("ruleset", "show", variant).out
    Path("copy.toml").write_text(shown, encoding="utf-8")
    assert not {"extends", "house"} & tomllib.loads(shown).keys()
    assert golf.ok("ruleset", "show", "copy.toml").out == shown
    assert rules_text("copy.toml") == rules_text(variant)
    golf.ok("check", "copy.toml")


def test_show_leaves_out_examples_that_a_change_outdates(golf):
    assert "examples" not in golf.ok("ruleset", "show", "six", "--value", "Q=0").out


def test_new_saves_rules_that_every_command_takes(golf):
    made = golf.ok(
        "ruleset", "new", "Friday", "--from", "9", "--house", "jokers=-5,rows", "--value", "j=11"
    )
    path = user_folder() / "friday.toml"
    assert str(path) in made.out
    assert tomllib.loads(path.read_text()) == {
        "format": 1,
        "title": "Friday",
        "extends": "nine",
        "house": ["jokers=-5", "rows"],
        "values": {"J": 11},
    }
    assert golf.total("-v", "friday", "4 4 4 / J joker K / K K A") == 7
    for command in (
        "rules",
        "house-rules",
        "compare",
        "check",
        "ruleset show",
        "game blank",
        "hole 1 2",
        "game new A B",
    ):
        golf.ok(*command.split(), "-v", "friday")


def test_new_replaces_nothing_unasked(golf):
    golf.ok("ruleset", "new", "ours", "--output", "ours.toml", "--value", "Q=0")
    assert "--force" in golf.refused("ruleset", "new", "ours", "--output", "ours.toml")
    assert golf.total("-v", "ours.toml", THIRTEEN) == 3
    golf.ok("ruleset", "new", "later", "--from", "ours.toml")
    assert golf.total("-v", "later", THIRTEEN) == 3
    golf.ok("ruleset", "new", "ours", "--output", "ours.toml", "--force")
    assert golf.total("-v", "ours.toml", THIRTEEN) == 13


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["six"], "built-in variant six"),
        (["turtle"], "built-in variant four"),
        (["../up"], "cannot be a ruleset's name"),
        (["ours", "--house", "diagonals"], "does not fit"),
    ],
)
def test_new_refuses_and_writes_nothing(golf, arguments, says):
    assert says in golf.refused("ruleset", "new", *arguments)
    assert not user_folder().exists()


def test_the_default_folder_is_typers(monkeypatch):
    monkeypatch.delenv("GOLF_RULESETS")
    assert user_folder() == Path(typer.get_app_dir("golf")) / "rulesets"


def test_the_built_in_examples_hold(golf):
    checked = golf.ok("check")
    assert "ok     six: the guide's game, all nine holes = 70, 71" in checked.lines
    assert all(
        any(f" {name}: " in line and " = " in line for line in checked.lines) for name in VARIANTS
    )


@pytest.mark.parametrize(
    ("example", "status", "says"),
    [
        (f"layout = '{THIRTEEN}'\ntotal = 12", 1, "expected total 12, but got 13"),
        (f"layout = '{THIRTEEN}'\ntotal = 13\ncolumns = [3, 10, 0]", 1, "expected columns"),
        ("entries = [1, 2]\nscores = [1, 3]", 1, "expected scores 1, 3, but got 1, 2"),
        ("entries = ['A: 1', 'B: 2']\nscores = [1, 2]\nwinners = ['b']", 1, "but got A"),
        ("holes = [[1, 2]]\ntotals = [2, 1]", 1, "expected totals"),
        (f"layout = '{THIRTEEN}'", 2, "examples[1]: total: this key is missing"),
        (f"layout = '{THIRTEEN}'\ntotal = 13\nscores = [1]", 2, "scores cannot go with layout"),
        ("layout = '7 7'\ntotal = 0", 2, "needs 6 cards"),
    ],
)
def test_check_catches_a_bad_example(golf, save_ruleset, example, status, says):
    save_ruleset("ours", f"{SIX}[[examples]]\n{example}")
    checked = golf("check", "ours")
    assert checked.status == status
    assert says in checked.out + checked.err


def test_a_users_names_outrank_built_ins_that_came_later(golf, save_ruleset):
    save_ruleset("pablo", SIX + "aliases = ['nines', 'cactus']\n[values]\nK = 7")
    save_ruleset("house/lives", "[house-rule]\nsummary = 'Ours.'\n[values]\n5 = -5")
    for name in ("pablo", "nines", "cactus"):
        assert golf.total("-v", name, "--house", "lives", THIRTEEN) == 10
    assert golf.ok("rules", "dutch").lines[0] == "Dacz"
    assert "ok     lives: valid" in golf.ok("check", "lives").out


def test_new_refuses_every_built_in_name(golf):
    assert "already means the built-in" in golf.refused("ruleset", "new", "dacz")


def test_new_amends_a_saved_ruleset(golf):
    amend = ["ruleset", "new", "family", "--from", "family", "--force"]
    golf.ok("ruleset", "new", "family", "--house", "jokers=-5,holes", "--value", "Q=0")
    golf.ok(*amend, "--house", "extra-turn,play-to", "--value", "K=1")
    saved = tomllib.loads((user_folder() / "family.toml").read_text())
    assert saved["house"] == ["jokers=-5", "extra-turn", "play-to=100"]
    assert (saved["extends"], saved["values"]) == ("six", {"Q": 0, "K": 1})


def test_amending_outranks_the_files_own_keys_and_keeps_its_comments(golf, save_ruleset):
    path = save_ruleset("family", original := SIX + "[values]\njoker = 3  # Gran's rule")
    golf.ok("ruleset", "new", "family", "--from", "family", "--force", "--house", "jokers=-5")
    assert golf.total("-v", "family", "joker K K K K K") == -5
    assert path.with_name("family.toml.bak").read_text() == original


def test_false_clears_a_list(golf, save_ruleset):
    save_ruleset(
        "ours", "extends = 'eight'\nsettle = false\nhouse = false\nscoring.column-bonus = false"
    )
    assert golf.total("-v", "ours", "8 8 8 8 K K K K") == 0


def test_a_ruleset_saved_before_cabo_said_when_to_call_still_opens(golf, save_ruleset):
    save_ruleset("open", "extends = 'cabo'\nplay.ends = 'all-up'")
    assert golf.total("-v", "open", "1 2") == 3


def test_toml_1_1_is_read_on_every_python(golf, save_ruleset):
    save_ruleset("ours", SIX + "values = {\n  Q = 0,\n}")
    assert golf.total("-v", "ours", THIRTEEN) == 3


@posix_only
@pytest.mark.parametrize(
    ("system", "xdg", "config"),
    [
        (Unix, "", ".config"),
        (Unix, "settings", "settings"),
        (MacOS, "", "Library/Application Support"),
        (Windows, "", "Roaming"),
    ],
)
def test_each_system_has_its_folder_of_rulesets(monkeypatch, system, xdg, config):
    monkeypatch.delenv("GOLF_RULESETS")
    monkeypatch.setenv("XDG_CONFIG_HOME", xdg and str(Path.home() / xdg))
    monkeypatch.setattr("platformdirs.PlatformDirs", system)
    known_folders = {"CSIDL_APPDATA": str(Path.home() / "Roaming")}
    monkeypatch.setattr("platformdirs.windows.get_win_folder", known_folders.get)
    assert user_folder() == Path.home() / config / "golf" / "rulesets"


def test_listing_reads_each_file_a_fixed_number_of_times(golf, save_ruleset, monkeypatch):
    save_ruleset("base", SIX + "aliases = ['root']")
    for n in range(40):
        save_ruleset(f"child{n}", f"extends = '{'root' if n % 2 else 'turtle'}'")
    reads = []
    real = find.read_toml
    monkeypatch.setattr(find, "read_toml", lambda *given: reads.append(given) or real(*given))
    assert len(golf.ok("variants").lines) == len(VARIANTS) + 41
    assert len(reads) <= len(VARIANTS) + 41


@pytest.mark.parametrize(
    ("change", "stays"), [("values.K = 1", True), ("match.column.earns = -1", False)]
)
def test_a_sentence_on_a_match_goes_when_the_match_changes(golf, save_ruleset, change, stays):
    save_ruleset("base", "extends = 'six'\nmatch.column.says = 'Ask Gran.'")
    save_ruleset("ours", f"extends = 'base'\n{change}")
    assert ("Ask Gran." in golf.ok("rules", "ours").prose) == stays


def test_a_saved_ruleset_finds_a_parent_that_was_given_by_path(golf):
    Path("away").mkdir()
    Path("away/base.toml").write_text("extends = 'six'\nvalues.K = 4")
    golf.ok("ruleset", "new", "ours", "--from", "away/base.toml")
    assert golf.total("-v", "ours", THIRTEEN) == 17


def test_every_key_refuses_a_value_of_another_type():
    for key, spec in [*all_keys(RULESET_FILE), *all_keys(HOUSE_FILE)]:
        if isinstance(spec, Value):
            with pytest.raises(GolfError):
                pytest.fail(f"{key} took {spec.read(1.5)!r}")


def test_a_failed_enders_penalty_is_replaced_whole(golf, save_ruleset):
    save_ruleset("ours", "extends = 'six'\nhouse = ['knock-double']\nhole.failed-ender.add = 1")
    hole = golf.ok("hole", "-v", "ours", "9 out", 4, "--json").json
    assert hole["players"][0]["score"] == 10
