"""A turn, and the powers of cards."""

from collections.abc import Iterator

from golfcli.prose.rules.ending import stock_ends_hole
from golfcli.prose.rules.names import card_name, ending_verb, rank_words
from golfcli.prose.rules.sentence import Sentence, as_asked, own_words, step
from golfcli.prose.rules.setup import looks_again
from golfcli.rules.model import Power, Ruleset
from golfcli.text.english import capitalised, listing

_HOW_POWERS_WORK = {
    "when-drawn": "Throw a card away as you draw it from the stock, to use its power.",
    "when-discarded": "A card acts when it is discarded.",
}
_FORCED_FLIPS = {
    "never": "",
    "always": ", but then you must turn one of your cards up",
    "unless-last": ", but then you must turn one of your cards up, unless only one is hidden",
}


def _starter(who: str, rules: Ruleset) -> str:
    return {
        "left-of-dealer": "The player on the dealer's left",
        "highest-opening": "The player with the highest opening cards, added up,",
        "winner": "Each hole's winner",
        "ender": f"Whoever {ending_verb(rules, past=True)}",
    }[who]


def _has_one_starter(rules: Ruleset) -> bool:
    return rules.play.starter == rules.play.first_starter or rules.game.holes == 1


def first_turn(rules: Ruleset) -> Iterator[Sentence]:
    starts = f"{_starter(rules.play.first_starter, rules)} starts"
    which = "" if _has_one_starter(rules) else " the first hole"
    sentence = Sentence(
        f"{starts}{which}, and play passes clockwise.",
        keys="play.first-starter play.starter",
        brief="" if rules.play.first_starter == "left-of-dealer" else f"{starts}{which}.",
        unless="next-starter",
    )
    return step(rules, "first_turn", sentence)


def later_first_turns(rules: Ruleset) -> Iterator[Sentence]:
    if not (_has_one_starter(rules) or own_words(rules, "first_turn")):
        text = f"{_starter(rules.play.starter, rules)} starts the next hole."
        yield Sentence(text, keys="play.starter", names="next-starter", brief="")


def drawing(rules: Ruleset) -> Iterator[Sentence]:
    # A table that has its own words on swapping may not allow every card.
    swap = "" if own_words(rules, "swapping") else ", and swap it for any card of yours"
    sentence = Sentence(
        "On your turn, take the top card of the stock or of the discard pile, and look at it "
        "before you decide what to do.",
        brief=f"Take from the stock or the discard pile{swap}.",
    )
    return step(rules, "draw", sentence)


def swapping(rules: Ruleset) -> Iterator[Sentence]:
    text = "You may swap the card that you took for any of your cards"
    if rules.play.face_up:
        text += ", face up or face down"
    if not looks_again(rules):
        text += ", but you may not look at a hidden one first"
    swap = Sentence(f"{text}.", keys="play.ends", brief="")
    yield from step(rules, "swapping", swap, details_of=["draw"])
    text = "The card that you swap out goes face up on the discard pile."
    old_card = Sentence(text, brief="Discard the old card.")
    yield from step(rules, "old_card", old_card, details_of=["draw"])


def placing(rules: Ruleset) -> Iterator[Sentence]:
    play = rules.play
    side = "face up" if play.face_up else "face down"
    if play.hold_cards == rules.grid.cells:
        text = "A card that you swap in joins your hand."
    elif play.hold_cards:
        text = f"A card that you swap in takes the old one's place, in your hand or {side}."
    else:
        text = f"A card that you swap in takes the old one's place, {side}."
    brief = text if play.hold_cards else f"The new one lies {side}."
    sentence = Sentence(text, keys="play.ends play.hold-cards", brief=brief)
    return step(rules, "placing", sentence)


def throwing_away(rules: Ruleset) -> Iterator[Sentence]:
    forced = _FORCED_FLIPS[rules.play.flip_on_discard]
    sentence = Sentence(
        f"A card from the stock may be thrown away unused{forced}.",
        keys="play.flip-on-discard",
        names="flip-after-throwing" if forced else "",
        brief=f"A stock card may be thrown away unused{forced}.",
    )
    yield from step(rules, "throwing_away", sentence)
    if rules.play.face_up and not (forced or own_words(rules, "throwing_away")):
        text = "Throwing away a stock card does not make you turn one of your cards up."
        yield Sentence(
            text,
            keys="play.flip-on-discard",
            names="flip-after-throwing",
            on_page=False,
        )


def taking_the_discard(rules: Ruleset) -> Iterator[Sentence]:
    sentence = Sentence(
        "A card taken from the discard pile must be used: you may not throw it straight back.",
        brief="",
    )
    return step(rules, "discard", sentence)


def flipping(rules: Ruleset) -> Iterator[Sentence]:
    allowed = rules.play.flip_instead_of_draw
    text = "You may not spend a turn just turning one card up."
    if allowed:
        text = "Instead of drawing, you may spend your turn just turning one of your cards up."
    sentence = Sentence(text, keys="play.flip-instead-of-draw", on_page=allowed)
    return step(rules, "flipping", sentence, details_of=[] if allowed else ["draw"])


def passing(rules: Ruleset) -> Iterator[Sentence]:
    text = "There is no passing: you may not skip your turn."
    sentence = Sentence(text, brief="", unless="knock-instead")
    return step(rules, "passing", sentence, details_of=["draw"])


def knocking_instead(rules: Ruleset) -> Iterator[Sentence]:
    if rules.play.knock_when == "instead-of-turn" and not own_words(rules, "ending"):
        text = f"Instead of drawing, you may {rules.play.ends}, to bring on the end of the hole."
        yield Sentence(text, "play.knock-when", "knock-instead", brief="")


def rearranging(rules: Ruleset) -> Iterator[Sentence]:
    if rules.grid.loose:
        text = "Hands grow and shrink in play, and may end with any number of cards, even none."
    elif rules.play.hold_cards == rules.grid.cells:
        text = ""
    else:
        text = "You may never rearrange your cards: each stays in its spot until it is replaced."
    sentence = Sentence(
        text,
        keys="layout.loose-hand play.hold-cards",
        names="loose-hand" if rules.grid.loose else "fixed-spots",
        brief="",
    )
    return step(rules, "rearranging", sentence)


def extra_rules(rules: Ruleset) -> Iterator[Sentence]:
    """The rules that a variant or a table gives in its own words."""
    play = rules.play
    for name, text in play.extra.items():
        yield as_asked(Sentence(text, f"play.extra.{name}"), name, rules)
    if not (play.extra or play.says):
        yield Sentence(
            "Nobody may throw in a matching card while another player is playing.",
            keys="play.extra",
            names="no-throwing-in",
            on_page=False,
        )


def empty_stock(rules: Ruleset) -> Iterator[Sentence]:
    text = "If the stock runs out, shuffle all the discards but the top one into a new stock."
    if rules.play.ends == "stock":
        text = ""
    elif stock_ends_hole(rules):
        text = "The hole also ends if the stock runs out."
    sentence = Sentence(text, keys="play.empty-stock", brief=None if stock_ends_hole(rules) else "")
    return step(rules, "empty_stock", sentence)


def powers_intro(rules: Ruleset) -> str:
    if rules.play.powers_work == "when-drawn":
        return (
            "To use the power of one of these cards, throw it away as you draw it from the stock:"
        )
    return "These cards have powers, which act when they are discarded:"


def power_cards(power: Power) -> str:
    return listing(map(card_name, power.cards), "or")


def powers(rules: Ruleset) -> Iterator[Sentence]:
    """A sentence for each power. The page has them as a table instead."""
    if not rules.powers:
        text = "No card has a special power."
        yield Sentence(text, keys="power", names="power no-powers", on_page=False)
    else:
        yield Sentence("", brief=_HOW_POWERS_WORK[rules.play.powers_work], on_page=False)
    drawn = "drawn " if rules.play.powers_work == "when-drawn" else ""
    for power in rules.powers:
        ranks = rank_words(card.rank for card in power.cards)

        asked = ", ".join(
            f"{name} power" for name in [*ranks.split(), *map(card_name, power.cards)]
        )
        yield Sentence(
            f"Discard any {drawn}{power_cards(power)} to use its power: {power.does}.",
            keys=f"power.{power.name}",
            unless="discarded-power",
            brief=f"{capitalised(power_cards(power))}: {power.does}.",
            names="power",
            about=f"{power.name} {ranks}",
            words=f"{asked}, {power.does}, blind {power.name}",
            on_page=False,
        )


def discarded_power(rules: Ruleset) -> Iterator[Sentence]:
    if not rules.powers:
        return
    text = ""
    if rules.play.powers_work == "when-drawn":
        text = (
            "A power card that is taken from the discard pile is an ordinary card, with no power."
        )
    sentence = Sentence(text, keys="play.powers-work", brief="")
    yield from step(rules, "discarded_power", sentence, details_of=["discard", "throwing_away"])
