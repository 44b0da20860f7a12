"""Whatever comes in, the outcome is a result or the project's own error."""

import copy
import shutil
import tomllib
from pathlib import Path

import tomli_w
from hypothesis import given
from hypothesis import strategies as st
from support import DATA, PUBLISHED, ROOT, VARIANTS, all_keys

from golfcli import GolfError, load_rules, score
from golfcli.rules.model import RULESET_FILE

PIECES = [*"7KQ25A0 /|,;:\t\n\r#\"'[]-\\\x00♥é", " ", " ", "10", "joker", "none", "red-", "Ann"]
PIECES += ["7 7 K Q 2 5", "7 K 2\n", "name,layout\n", "c1;c2;c3\n", "r1c1,r2c1\n", "\n\n", "-2"]
PIECES += [
    *"{}()+_?",
    '{"cards": [7, 2], "name": ',
    '"rows": [[',
    "| name | hand |\n|--|--|\n",
    "JK",
]
PIECES += ["Row 1,Row 2\n", "top left,top right,middle\n", "9 of clubs", "+--+\n", "Hole,Ann,Bob\n"]
TEXT = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=25).map("".join)
RULES = {name: load_rules(name) for name in ("six", "four", "cambio", "skyjo", "schnitzel")}

WORDS = ["six", "cabo", "jokers=-5", "rows", "column", "row", "diagonal", "block", "anywhere"]
WORDS += ["K", "QS", "joker", "7", "-5", "not published", "knock", "call", "look", "fails", "loses"]
WORDS += ["adjacent", "lowest", "highest", "safe-ender", "stock", "everyone-up", "away", "play-on"]
WORDS += ["same-column", "none", "Bob", "7 7 K Q 2 5", "5=K", "x/y.toml", "\0.toml"]
SAFE_TEXT = st.text(st.characters(codec="utf-8"), max_size=6)
SCALARS = (
    st.sampled_from(WORDS)
    | st.integers(-2, 12)
    | st.booleans()
    | st.integers()
    | st.floats()
    | SAFE_TEXT
    | st.dates()
)
VALUES = SCALARS | st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)
KEYS = [key.split(".") for key, _ in all_keys(RULESET_FILE)]


def read(path):
    return tomllib.loads(Path(path).read_text(encoding="utf-8"))


RULESETS = [read(ROOT / "rulesets" / f"{name}.toml") for name in VARIANTS] + list(
    map(read, PUBLISHED)
)
HOUSE = [read(path) for path in sorted((ROOT / "rulesets" / "house").iterdir())]
GAMES = [read(DATA / "format-1" / name) for name in ("game.toml", "cabo-game.toml")]
GAMES += [read(path) for path in sorted(DATA.glob("format-[23]/*.toml"))]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@st.composite
def damaged(draw, originals, new_keys=()):
    """A good file with a few keys changed, removed or added, and now and then a few bytes."""
    data = copy.deepcopy(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 3))):
        if new_keys and draw(st.booleans()):
            *tables, key = [
                draw(st.sampled_from(WORDS)) if k == "NAME" else k
                for k in draw(st.sampled_from(new_keys))
            ]
            holder = data
            for table in tables:
                holder = (
                    holder.setdefault(table, {}) if isinstance(holder.get(table, {}), dict) else {}
                )
        else:
            holder, key = draw(st.sampled_from(list(places(data)) or [(data, "format")]))
            if data and draw(st.booleans()):
                del holder[key]
                continue
        holder[key] = draw(VALUES)
    content = tomli_w.dumps(data).encode()
    if draw(st.integers(0, 5)) == 5:
        cut = draw(st.integers(0, len(content)))
        content = content[:cut] + draw(st.binary(max_size=4)) + content[cut + 1 :]
    return content


def assert_answered(ran, statuses=(0,)):
    assert ran.status in statuses or (ran.status == 2 and "error: " in ran.err)
    assert "\x1b" not in ran.out + ran.err


@given(TEXT, st.sampled_from(list(RULES)))
def test_layouts(text, variant):
    try:
        result = score(text, RULES[variant])
    except GolfError as error:
        assert error.message
        assert error.hint
    else:
        again = " / ".join(map(" ".join, result.rows)) or "none"
        assert score(again, RULES[variant]).total == result.total


@given(
    TEXT.map(lambda text: text.encode(errors="surrogatepass")) | st.binary(),
    st.sampled_from(list(RULES)),
    st.sampled_from(
        [
            "score",
            "score --strict",
            "score --cards 2-3 --name 1",
            "score --expect-column name",
            "score --format csv",
            "score --format text",
            "hole --ender none",
        ]
    ),
)
def test_piped_input(golf, content, variant, command):
    assert_answered(golf(*command.split(), "-v", variant, stdin=content))


@given(damaged(RULESETS, KEYS))
def test_rulesets(golf, content):
    Path("fuzzed.toml").write_bytes(content)
    shown = golf("ruleset", "show", "fuzzed.toml")
    assert_answered(shown)
    if shown.status == 0:
        for command in (
            "rules",
            "rules --format markdown",
            "rules --short --format html",
            "rules twos pair knock tie start suit",
            "compare",
            "game blank",
        ):
            golf.ok(*command.split(), "-v", "fuzzed.toml")
        assert_answered(golf("hole", 1, 2, "--ender", "none", "-v", "fuzzed.toml"))
        assert_answered(golf("check", "fuzzed.toml"), statuses=(0, 1))
        Path("fuzzed.toml").write_text(shown.out, encoding="utf-8")
        assert golf.ok("ruleset", "show", "fuzzed.toml").out == shown.out


@given(damaged(HOUSE, KEYS), st.sampled_from(list(RULES)), st.sampled_from(["odd", "odd=3"]))
def test_house_rules(golf, save_ruleset, content, variant, house):
    save_ruleset("house/odd", content)
    assert_answered(golf("rules", variant, "--house", house))
    assert_answered(golf("check", "odd"), statuses=(0, 1))


@given(damaged(GAMES))
def test_games(golf, content):
    game = Path("golf-game.toml")
    game.write_bytes(content)
    shown = golf("game", "show")
    assert_answered(shown)
    undone = golf("game", "undo")
    assert_answered(undone)
    if undone.status == 0:
        golf.ok("game", "show")
    else:
        assert game.read_bytes() == content


def pieces(*parts, most=14):
    return st.lists(st.sampled_from(parts) | SAFE_TEXT, max_size=most)


CELLS = [
    "Hole",
    "Player",
    "Date",
    "Game",
    "Score",
    "Total",
    "Reset",
    "Out",
    "Ann",
    "Bob",
    "Round 1",
]
CELLS += ["1", "1", "2", "2", "3", "50", "100", "-4", "7*", "", "", "-", '"', "1 (not counted)"]
SHEETS = st.lists(st.lists(st.sampled_from(CELLS), min_size=2, max_size=4), max_size=5)
HEADERS = ["", "Hole,Ann,Bob\n1,50,2\n", "Player,1,2\n", "player,hole,score\n", "Date,Ann,Bob,Cy\n"]


@given(
    st.sampled_from(HEADERS),
    SHEETS.map(lambda rows: "\n".join(map(",".join, rows))) | TEXT,
    st.sampled_from(["", "--running", "-v cabo", "--house lives=1"]),
)
def test_scorecards(golf, header, rows, options):
    Path("card.csv").write_bytes((header + rows).encode(errors="surrogatepass"))
    ran = golf("game", "import", "card.csv", "--force", *options.split())
    assert_answered(ran)
    if ran.status == 0 and "Started" in ran.out:
        golf.ok("game", "show")
    shutil.rmtree("golf-games", ignore_errors=True)


TYPED = [
    "an",
    "Ann:",
    "a",
    "bo=",
    "Bob",
    "b",
    "B 2",
    "jack",
    "13",
    "4,",
    "7",
    "77kq25",
    "-",
    "/",
    "none",
]


@given(pieces(*TYPED, most=8), st.sampled_from(["six", "cambio", "cabo"]), st.booleans())
def test_tired_typing(golf, words, variant, at_the_prompt):
    Path("golf-game.toml").unlink(missing_ok=True)
    golf.ok("game", "new", "Ann", "B 2", "Jack", "-v", variant)
    if at_the_prompt:
        lines = "\n".join([*words, "back", "undo", *words, "penalty a=1", "rules 7", *words])
        assert_answered(golf("game", "play", stdin=lines))
    else:
        assert_answered(golf("game", "add", "--out", "none", "--", *words))
    golf.ok("game", "show")


CHANGES = [
    "add 9 1 30",
    "add 30 2",
    "add 1 - 30 4",
    "join D",
    "join A --start 3",
    "leave A",
    "leave B",
]
CHANGES += ["undo", "end", "revert", "fix 1 A=30", "fix 2 B=-", "fix 1 A=1", "extend 5", "join B"]
CHANGES += [
    f"amend --house {rule}" for rule in ("lives=1", "elimination=30", "play-to=30", "holes=1")
]


@given(st.lists(st.sampled_from(CHANGES), max_size=10), st.sampled_from(["six", "cactus", "cabo"]))
def test_any_run_of_changes_leaves_a_game_that_adds_up(golf, changes, variant):
    Path("golf-game.toml").unlink(missing_ok=True)
    golf.ok("game", "new", "A", "B", "C", "-v", variant)
    for change in changes:
        assert_answered(
            golf("game", *change.split(), *["--out", "none"] * change.startswith("add"))
        )
    for player in golf.ok("game", "show", "--json").json["players"]:
        assert sum(filter(None, player["holes"])) + sum(player["resets"]) == player["total"]


CARDS = ["7", "7H", "K", "JH", "2", "?", "_", "??", "-", "/", "77", "JK", "joker", "12"]


@given(
    st.lists(st.sampled_from(CARDS), min_size=4, max_size=4).map(" ".join) | TEXT,
    st.sampled_from(["four", "cabo", "cambio"]),
    st.sampled_from(["--seen", "--draw", "--against"]),
    pieces(*CARDS, most=2).map(" ".join),
)
def test_odds(golf, layout, variant, option, cards):
    assert_answered(golf("odds", "-v", variant, f"{option}={cards}", "--", layout))


@given(pieces("twos", "nine", "pair", "2s", "going", "a", "-", "x.toml", "king's", "(", most=3))
def test_topics(golf, words):
    assert_answered(golf("rules", "--", *words))
