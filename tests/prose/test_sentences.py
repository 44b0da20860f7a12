"""What each unusual key does to the sentences, the worked example and the comparison.

A snapshot has only what differs from the variant. Under each sentence are the keys and the words
that a question finds it by, since no page shows those.
"""

from contextlib import suppress

import pytest

from golfcli.errors import GolfError
from golfcli.prose.page.comparison import comparison
from golfcli.prose.page.example import worked_example
from golfcli.prose.page.index import all_sentences
from golfcli.prose.rules.outline import outline
from golfcli.prose.rules.sources import source_notes
from golfcli.rules.find import house_rule_files
from golfcli.rules.load import load

SETS = "match.sets.shape = 'anywhere'"
APART = "scoring.share-cards = false"
# Each case is a variant, and then its changed keys, parted by " + ".
CASES = {
    "matches": [
        "nine + match.column.size = 2",
        f"nine + match.column.size = 2 + {APART} + scoring.wild = ['JH']",
        f"six + {SETS} + match.column = false + scoring.wild = ['2']",
        f"six + {SETS} + {APART} + scoring.best-matches = true + scoring.wild = ['JH', 'JS']",
        "six + match.column = false + match.near = { shape = 'adjacent', earns = -1 }",
        "six + match.block = { shape = 'block', earns = -20 } + match.column.except = ['2']",
        "six + scoring.keep-value = ['2'] + layout.empty-spots = true",
        "six + scoring.negatives-keep-value = true + layout.removable-columns = true",
        "nine + match.row.shape = 'row' + match.column.earns = 1 + values.2 = -1",
    ],
    "bonuses": [
        "six + bonus.b = { earns = -9, matches = 1, only = ['K'], in-place = true }",
        "six + bonus.b = { earns = -9, in-place = true } + bonus.c.earns = -1",
        "six + bonus.b = { earns = -1, matches = 1 } + bonus.c = { earns = -9, says = 'Ask.' }",
        "six + bonus.b = { earns = -1, matches = 1 } + bonus.c.earns = -9"
        " + layout.empty-spots = true",
        "ten + match.row = { shape = 'row', size = 2 } + bonus.b = { earns = -5, shape = 'row' }",
        "ten + match.near.shape = 'adjacent' + bonus.b = { earns = -5, shape = 'adjacent' }",
        f"cambio + {SETS} + bonus.b.earns = -5",
        "six + scoring.column-bonus = [-5, -1] + layout.removable-columns = true",
    ],
    "holes": [
        "six + hole.lowest-scores-zero = true",
        "four + hole.lowest-scores-zero = true + hole.ender-tie = 'loses' + hole.won-by = 'hand'",
        "four + hole.adjust.a = { score = 21, set = 0 } + hole.adjust.b.cap = 30",
        "four + hole.adjust.a = { who = 'ender', subtract = 1 } + hole.failed-ender.multiply = 2",
        "four + hole.adjust.a = { who = 'safe-ender', add = 1 } + hole.failed-ender.add = 2",
        "four + hole.adjust.a = { who = 'tied-ender', add = 1 } + hole.ender-at-most-zero = true",
        "four + hole.adjust.a = { who = 'tied-ender', add = 1 } + hole.failed-ender.add = 2"
        " + hole.ender-tie = 'fails' + hole.ender-at-most-zero = true",
        "four + hole.adjust.a = { who = 'beaten-ender', add = 1 }"
        " + hole.adjust.b = { who = 'lowest-ender', cap = 0 }"
        " + hole.adjust.c = { who = 'highest', add = 'lowest', never-negative = true }",
        "four + hole.adjust.a = { who = 'beaten-ender', set = 1 }"
        " + hole.adjust.b = { who = 'lowest-ender', add = 'lowest', never-negative = true }",
        "six + hole.adjust.a = { who = 'lowest', set = 0 }"
        " + hole.adjust.b = { who = 'tied', add = 1 }",
        "cambio + hole.empty-hand-wins = true + hole.failed-ender.take-highest = true",
    ],
    "games": [
        "six + game.until-reaches = 100 + game.reset = { at = 100, to = 50, limit = 2 }",
        "six + game.until-reaches = 100 + game.reset = { at = 50, to = 60 }",
        "six + game.out-at = 100 + game.reset = { at = 100, to = 50 } + game.tie-break = 'play-on'",
        "six + game.out-at = 100 + game.reset = { at = 50, to = 0 }",
        "six + game.holes = 1 + game.tie-break = 'play-on' + play.starter = 'winner'",
        "six + players = { min = 5, max = 8 } + deck.at-least = 2 + values.joker = 0",
        "six + players.max = 2 + play.starter = 'ender' + values.KH = -1"
        " + values.2 = 'not published'",
        "skyjo + deck.decks = 2 + deck.nicknames.12 = 'whale' + deck.nicknames.99 = 'ghost'",
    ],
    "play": [
        "six + play.ends = 'stock'",
        "six + play.ends = 'everyone-up' + play.opening-cards = 0",
        "six + play.says.ending = 'Shout.' + play.says.draw = 'Grab.' + play.says.tie = 'Cut.'",
        "four + play.says.ending = 'Shout.' + play.call = 'Golf' + play.opening-cards = 0",
        "four + play.hold-cards = 4",
        "four + play.hold-cards = 2 + play.call = 'Golf'",
        "four + play.look-again = true + play.opening-cards = 1",
        "four + play.says.looking = 'Pay first.' + play.opening-where = 'near-row'",
        "nine + play.opening-where = 'middle-and-outer' + play.opening-cards = 2",
        "six + play.opening-where = 'different-columns' + play.flip-instead-of-draw = true",
        "six + play.flip-on-discard = 'always' + play.says.empty-stock = 'Stop.'",
        "cabo + play.says.discard = 'Ask.' + play.says.next-deal = 'Cut.'",
        "cabo + play.says.throwing-away = 'Ask.' + play.says.deal = 'In a heap.'",
        "six + power.skip = { cards = ['QS'], does = 'skip' }"
        " + play.powers-work = 'when-discarded'",
    ],
}


def described(rules):
    """Every sentence, with where it is shown and what it is found by."""
    searched = set(all_sentences(rules))
    for each in (sentence for chapter in outline(rules) for sentence in chapter.sentences):
        text = each.text if each.on_page else f"({each.text})"
        if each.brief not in (None, each.text):
            text += f" In brief: {each.brief or '-'}"
        if each in searched:
            found_by = [each.keys.split(" values.red")[0], each.names, each.about, each.words[:60]]
            text += "\n    " + " | ".join(part.strip() for part in found_by if part.strip())
        yield text
    yield from source_notes(rules)
    yield f"Example: {worked_example(rules).layout}"


def new_lines(rules, standard):
    usual = set(described(standard))
    return [line for line in described(rules) if line not in usual]


def with_and_without_its_keys(case, save_ruleset):
    variant, *keys = case.split(" + ")
    save_ruleset("ours", "\n".join([f"extends = '{variant}'", *keys]))
    return load("ours"), load(variant)


def test_six_card_golf_whole(snapshot):
    assert "\n".join(described(load("six"))) == snapshot


@pytest.mark.parametrize("variant", ["nine", "cabo", "cambio"])
def test_what_a_variant_says_otherwise(snapshot, variant):
    assert "\n".join(new_lines(load(variant), load("six"))) == snapshot


@pytest.mark.parametrize("group", CASES)
def test_what_a_key_changes(snapshot, save_ruleset, group):
    lines = []
    for case in CASES[group]:
        rules, standard = with_and_without_its_keys(case, save_ruleset)
        kept = {text.partition("\n")[0] for text in described(rules)}
        gone = [text for text in described(standard) if text.partition("\n")[0] not in kept]
        lines.append(f"\n# {case}")
        lines += [line for line in new_lines(rules, standard) if "These rules follow" not in line]
        lines.append(f"Lines that go: {len(gone)}")
        for fact in comparison([standard, rules])[:-1]:
            if fact.differs:
                lines.append(f"Compared, {fact.label}: {fact.values[1][:150]}")
    assert "\n".join(lines).strip() == snapshot


SPECIAL_EXAMPLES = [
    "six + bonus.b = { earns = -9, only = ['K'] }",
    "six + bonus.b.earns = -9",
    "six + scoring.keep-value = ['5']",
    f"six + {SETS} + {APART} + match.near.shape = 'adjacent'",
    "six + layout.rows = 3 + layout.columns = 4",
    "six + sample = 'A A A A 5 5'",
]


def test_the_worked_example_shows_what_was_changed(snapshot, save_ruleset):
    lines = []
    for variant in ("six", "four"):
        standard = str(worked_example(load(variant)).layout)
        lines.append(f"{variant}: {standard}")
        for name in house_rule_files():
            with suppress(GolfError):
                layout = str(worked_example(load(variant, [name])).layout)
                lines += [f"{variant} + {name}: {layout}"] if layout != standard else []
    for case in SPECIAL_EXAMPLES:
        rules, _ = with_and_without_its_keys(case, save_ruleset)
        lines.append(f"{case}: {worked_example(rules).layout}")
    assert "\n".join(lines) == snapshot
