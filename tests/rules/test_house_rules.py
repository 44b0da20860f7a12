from itertools import groupby

import pytest
from support import HOUSE_RULES, ROOT, VARIANTS

from golfcli import limits

LOOSE = {"cambio", "cabo", "cabo-2010", "schnitzel", "malaysian", "pablo", "cumbia", "cabo-52"}
LOOSE |= {"cactus", "dacz"}
FOUR = {"four", "four-pairs"}
FACE_UP = {"six", "eight", "nine", "ten", "play-nine", "skyjo"}
FIXED = FOUR | FACE_UP - {"skyjo"}
LOOKING = FOUR | LOOSE
KNOCKING = LOOKING - {"malaysian"}
STANDARD = set(VARIANTS) - {"cabo", "cabo-2010", "schnitzel", "play-nine", "skyjo"}
CARDS = ["jokers", "twos-plus-2", "one-eyed-jacks", "spade-queen", "jack-skips", "two-decks"]
# Any house rule that is not listed fits every variant.
FITS = {
    **dict.fromkeys(CARDS, STANDARD),
    **{name: FACE_UP for name in HOUSE_RULES if name.startswith(("extra-", "flip-", "start-"))},
    **{name: KNOCKING | FACE_UP for name in HOUSE_RULES if name.startswith("knock-")},
    **dict.fromkeys(["pairs-anywhere", "rows", "blocks", "adjacent-pairs"], FIXED),
    **dict.fromkeys(["face-up", "flip-and-lock", "look-near-row"], FIXED),
    **dict.fromkeys(
        ["paid-looks", "look-again", "look-any-two", "look-at-one", "hold-cards"], LOOKING
    ),
    **dict.fromkeys(["pairs-in-line", "replace-unseen-once"], FOUR),
    "knock-after-turn": KNOCKING,
    "knock-bonus": (KNOCKING | FACE_UP) - {"cabo", "cabo-2010", "pablo", "cactus"},
    "jokers-keep": {"eight"},
    "power-cards": KNOCKING & STANDARD,
    "diagonals": {*FOUR, "nine"},
    "four-of-a-kind": FIXED - {"four", "nine"},
    "negative-pairs-keep": FIXED - {"four"} | {"skyjo"},
    "wild-jacks": FIXED & STANDARD - {"four"},
    "remove-lines": {"four-pairs", "six", "nine", "ten"},
    "four-jokers": {"eight"},
    "start-middle-and-outer": {"six", "nine", "ten"},
    "rearrange": FACE_UP,
    "lock-columns": FACE_UP - {"nine", "skyjo"},
}


def names_listed(golf, *variant):
    return [rule["name"] for rule in golf.ok("house-rules", *variant, "--json").json["house_rules"]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_house_rule_works_or_says_that_it_does_not_fit(golf, variant):
    listed = names_listed(golf, variant)
    assert sorted(listed) == [name for name in HOUSE_RULES if variant in FITS.get(name, VARIANTS)]
    for name in HOUSE_RULES:
        rules = ["-v", variant, "--house", name]
        if name not in listed:
            assert f"{name} does not fit {variant}: " in golf.refused("rules", *rules)
            continue
        page = golf.ok("rules", *rules, "--json").json
        items = [item for section in page["sections"] for item in section["items"]]
        [example] = [item["example"] for item in items if "example" in item]
        assert golf.total(example["layout"], *rules) == example["total"]
        assert page["house"][0].startswith(name)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_changes_the_page_and_the_comparison_whatever_it_is_called(
    golf, save_ruleset, name
):
    save_ruleset("house/renamed", (ROOT / "rulesets" / "house" / f"{name}.toml").read_bytes())
    preferred = ["six"] * (name == "two-decks") + ["nine", "four-pairs", "eight"]
    variant = next(variant for variant in preferred if variant in FITS.get(name, VARIANTS))

    def rules_text(*options):
        sections = golf.ok("rules", variant, "--json", *options).json["sections"]
        return [part for part in sections if part["section"] not in ("source", "settle")]

    assert rules_text("--house", "renamed") == rules_text("--house", name) != rules_text()
    save_ruleset("ours", f"extends = '{variant}'\nhouse = ['{name}']")
    rows = golf.ok("compare", variant, "ours", "--diff", "--json").json["rows"]
    assert {row["label"] for row in rows} - {"Follows"}


@pytest.mark.parametrize(
    ("house", "says"),
    [
        ("holes,play-to", "holes=18 and play-to=100 conflict"),
        ("knock-double,knock-worst", "conflict"),
        ("knock-double,knock-add-lowest", "conflict"),
        ("knock-bonus,knock-zero", "no other reward"),
        ("knock-minus-players,knock-bonus", "no other reward"),
        ("match-play,lives", "conflict"),
        ("holes,elimination", "conflict"),
        ("jokers=-5,jokers=0", "conflict"),
        ("extra-turn=2", "takes no number"),
        ("jokers=lots", "not a whole number"),
        ("holes=0", "from 1 to 1,000"),
        ("holes=1001", "from 1 to 1,000"),
        ("four-of-a-kind,pairs-anywhere", "needs column matches"),
        ("remove-lines,four-of-a-kind", "needs matches that earn nothing"),
        ("look-near-row,hold-cards=5", "either the cards looked at, or all"),
    ],
)
def test_bad_lists(golf, house, says):
    assert says in golf.refused("rules", "--house", house)


@pytest.mark.parametrize(
    "house", ["pairs-anywhere,negative-pairs-keep", "negative-pairs-keep,pairs-anywhere"]
)
def test_one_house_rule_may_meet_the_need_of_another(golf, house):
    assert golf.total("-v", "four", "--house", house, "--value", "5=-5", "5 K A 5") == -9


def test_of_three_the_one_worth_least_counts(golf):
    assert (
        golf.total("-v", "four", "--house", "pairs-anywhere", "--value", "QS=40", "QH QD QS K")
        == 10
    )


@pytest.mark.parametrize("layout", ["7 7 7 / 7 7 K / K A A", "7 7 K / K A A / 7 7 7"])
def test_where_the_odd_card_lies_does_not_change_the_score(golf, layout):
    assert golf.total("-v", "nine", "--house", "pairs-anywhere,rows", layout) == 0


def test_a_jack_needs_its_suit_when_some_are_wild(golf):
    assert "whether J is wild" in golf.refused("score", "--house", "wild-jacks", "J 9 K K 3 3")


def test_too_many_ways_to_match_are_refused(golf, save_ruleset, monkeypatch):
    monkeypatch.setattr(limits, "WAYS_TO_MATCH", 6)
    options = ["-v", "four", "--house", "pairs-in-line"]
    assert "more than 6 ways" in golf.refused("score", *options, "9 9 9 9")
    assert golf.total(*options, "9 9 9 3") == 12


def test_too_many_ways_on_one_piped_line_lose_no_other_line(golf, monkeypatch):
    monkeypatch.setattr(limits, "WAYS_TO_MATCH", 6)
    lines = "9 9 9 3\n9 9 9 9\n9 9 9 3\n"
    result = golf("score", "-v", "four", "--house", "pairs-in-line", stdin=lines)
    assert (result.status, result.out.split()) == (2, ["12", "error", "12"])
    assert "line 2" in result.err


def test_an_overruled_house_rule_is_no_longer_named(golf, save_ruleset):
    save_ruleset("ours", 'extends = "six"\nhouse = ["jokers=-5", "holes", "extra-turn"]')
    page = golf.ok("rules", "ours", "--house", "play-to", "--value", "joker=0", "--json").json
    assert page["house"] == ["extra-turn", "play-to=100", "joker=0"]


def test_a_new_penalty_takes_all_of_the_old_one_away(golf, save_ruleset):
    save_ruleset("ours", 'extends = "four"\nhouse = ["knock-minus-players"]')
    hole = golf.ok(
        "hole", 3, 8, "-v", "ours", "--house", "knock-penalty", "--out", "Player 1", "--json"
    )
    assert hole.json["players"][0]["score"] == 3


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("-v cambio --value K=13", "replaces red-K=-1"),
        ("--house one-eyed-jacks,jack-skips", "overrules part of one-eyed-jacks"),
    ],
)
def test_a_note_says_what_is_overruled(golf, options, says):
    assert says in golf.ok("rules", *options.split()).err


@pytest.mark.parametrize(
    ("typed", "right"),
    [("blocks=25", "blocks=-25"), ("four-of-a-kind=9", "=-9"), ("knock-bonus=-5", "knock-bonus=5")],
)
def test_a_reward_that_adds_points_is_refused_unless_it_is_stored(golf, save_ruleset, typed, right):
    assert right in golf.refused("rules", "--house", typed)
    save_ruleset("ours", f'extends = "six"\nhouse = ["{typed}"]')
    assert golf.ok("rules", "ours", "--json").json["house"] == [typed]


def test_no_note_without_cause(golf):
    assert not golf.ok(
        "rules", "--value", "K=13,KD=0", "--house", "jokers=5,blocks,knock-penalty"
    ).err


def test_a_broken_house_rule_leaves_the_rest_listed_a_line_each(golf, save_ruleset):
    save_ruleset("house/odd", '[house-rule]\nsummary = "Odd."\nneeds = ["a round table"]')
    listed = golf.ok("house-rules")
    assert len(listed.lines) == len(HOUSE_RULES)
    assert "odd.toml: house-rule.needs" in listed.err
    topics = [line.split(maxsplit=1)[1].partition(":")[0] for line in listed.lines]
    assert len(list(groupby(topics))) == len(set(topics)) > 1


def test_a_wild_card_takes_the_highest_card_left(golf):
    options = ["-v", "four", "--house", "pairs-anywhere,wild-jacks"]
    # The jack cancels the 9, whichever card is met first, and leaves 3 + 4.
    assert golf.total(*options, "JH 3 9 4") == golf.total(*options, "JH 9 4 3") == 7


def test_matched_jokers_keep_their_value_in_any_shape(golf):
    rules = ["--house", "jokers=-5,jokers-keep,rows"]
    assert golf.total("joker 2 9 / joker 2 8", *rules) == -10 + 17
    assert golf.total("joker joker joker / 4 4 4", *rules) == -15
    assert golf("hole", "Ann: -30", "Bob: 1", *rules).status == 0


@pytest.mark.parametrize(("hand", "score"), [(3, -4), (8, 1), (9, 18)])
def test_the_knock_bonus_goes_with_a_penalty(golf, hand, score):
    rules = ["--house", "knock-bonus=7,knock-double", "--ender", "Ann", "--json"]
    assert golf.ok("hole", f"Ann: {hand}", "Bob: 8", *rules).json["players"][0]["score"] == score
