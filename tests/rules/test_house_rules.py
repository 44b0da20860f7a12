import pytest
from support import HOUSE_RULES, ROOT, VARIANTS

FACE_UP = {"six", "eight", "nine", "ten", "play-nine", "skyjo"}
KNOCKING = set(VARIANTS) - FACE_UP
FIXED = {"four", "four-pairs", "six", "eight", "nine", "ten", "play-nine"}
STANDARD = FIXED - {"play-nine"} | {"cambio"}
# Any house rule that is not listed fits every variant.
FITS = {
    **dict.fromkeys(["jokers", "twos-plus-2"], STANDARD),
    **{name: FACE_UP for name in HOUSE_RULES if name.startswith(("extra-", "flip-", "start-"))},
    **dict.fromkeys(["pairs-anywhere", "rows", "blocks"], FIXED),
    "knock-after-turn": KNOCKING,
    "power-cards": KNOCKING & STANDARD,
    "diagonals": {"four", "four-pairs", "nine"},
    "four-of-a-kind": FIXED - {"four", "nine"},
    "negative-pairs-keep": FIXED - {"four"} | {"skyjo"},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_house_rule_works_or_says_that_it_does_not_fit(golf, variant):
    listed = [
        line.split()[0].removesuffix("[=N]") for line in golf.ok("house-rules", variant).lines
    ]
    assert listed == [name for name in HOUSE_RULES if variant in FITS.get(name, VARIANTS)]
    for name in HOUSE_RULES:
        rules = ["-v", variant, "--house", name]
        if name not in listed:
            assert f"{name} does not fit {variant}: it needs" in golf.refused("rules", *rules)
            continue
        page = golf.ok("rules", *rules, "--json").json
        items = [item for section in page["sections"] for item in section["items"]]
        [example] = [item["example"] for item in items if "example" in item]
        assert golf.total(example["layout"], *rules) == example["total"]
        assert page["house"][0].startswith(name)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_changes_the_page_whatever_it_is_called(golf, save_ruleset, name):
    save_ruleset("house/renamed", (ROOT / "rulesets" / "house" / f"{name}.toml").read_bytes())
    variant = "nine" if "nine" in FITS.get(name, VARIANTS) else "four-pairs"

    def rules_text(*options):
        sections = golf.ok("rules", variant, "--json", *options).json["sections"]
        return [part for part in sections if part["section"] not in ("source", "settle")]

    assert rules_text("--house", "renamed") == rules_text("--house", name) != rules_text()


@pytest.mark.parametrize(
    ("house", "says"),
    [
        ("holes,play-to", "holes=18 and play-to=100 conflict"),
        ("knock-double,knock-worst", "conflict"),
        ("jokers=-5,jokers=0", "conflict"),
        ("extra-turn=2", "takes no number"),
        ("jokers=lots", "not a whole number"),
        ("holes=0", "from 1 to 1,000"),
        ("holes=1001", "from 1 to 1,000"),
        ("four-of-a-kind,pairs-anywhere", "needs column matches"),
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


def test_an_overruled_house_rule_is_no_longer_named(golf, save_ruleset):
    save_ruleset("ours", 'extends = "six"\nhouse = ["jokers=-5", "holes", "extra-turn"]')
    page = golf.ok("rules", "ours", "--house", "play-to", "--value", "joker=0", "--json").json
    assert page["house"] == ["extra-turn", "play-to=100", "joker=0"]


def test_a_broken_house_rule_leaves_the_rest_listed(golf, save_ruleset):
    save_ruleset("house/odd", '[house-rule]\nsummary = "Odd."\nneeds = ["a round table"]')
    listed = golf.ok("house-rules")
    assert len(listed.lines) == len(HOUSE_RULES)
    assert "odd.toml: house-rule.needs" in listed.err
