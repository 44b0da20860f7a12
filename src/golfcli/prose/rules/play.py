"""The steps of play, each with one sentence, which a table may replace with its own."""

from collections.abc import Callable

from golfcli.cards.card import COLOURS, Card
from golfcli.rules.model import NO_SENTENCE, Power, Ruleset
from golfcli.text.english import counted, listing, sentence, spelled

START = ("stock", "opening", "looking")
TURN = ("first_turn", "draw", "placing", "throwing_away", "discard", "flipping", "rearranging")
ENDING = ("ending", "last_turns", "other_ending")


def steps(rules: Ruleset, *names: str) -> list[str]:
    """The sentences for these steps, leaving out those with nothing to say."""
    said = (own_words(rules, name) or _GENERATED[name](rules) for name in names)
    return [text for text in said if text and text.lower() != NO_SENTENCE]


def own_words(rules: Ruleset, step: str) -> str | None:
    return getattr(rules.play.says, step, None)


def _deal(rules: Ruleset) -> str:
    grid = rules.grid
    shape = "" if grid.loose else f", in {counted(grid.rows, 'row')} of {grid.columns}"
    return f"Deal each player {counted(grid.cells, 'card')} face down{shape}."


def looks_again(rules: Ruleset) -> bool:
    return bool(own_words(rules, "looking") or rules.play.hold_cards)


def _opening(rules: Ruleset) -> str:
    play = rules.play
    when = "Before play" if play.opening_when == "before-play" else "As your own first turn begins"
    if play.hold_cards == rules.grid.cells:
        return f"{when}, pick up all your cards, and hold them in your hand."
    if not play.opening_cards:
        return "No card is turned up or looked at before play."
    count = spelled(play.opening_cards)
    cards = f"{count} card{'s' * (play.opening_cards > 1)}"
    which = {
        "any": f"any {count} of your cards",
        "nearest": f"the {cards} nearest you" if play.opening_cards > 1 else "one card nearest you",
        "same-column": f"{cards} in the same column",
        "different-columns": f"{cards} in different columns",
        "near-row": "the row nearest you",
        "middle-and-outer": "one card in the middle column and one in an outer column",
    }[play.opening_where]
    if play.opening == "flip":
        return f"{when}, turn up {which}."
    if play.hold_cards:
        return f"{when}, pick up {which}, to hold in your hand."
    return f"{when}, look {'' if looks_again(rules) else 'once '}at {which}."


def _looking(rules: Ruleset) -> str:
    play = rules.play
    if play.hold_cards == rules.grid.cells:
        return ""
    hidden = "a hidden card on the table" if play.hold_cards else "a hidden card"
    rule = f"nobody may look at {hidden}{', unless a power allows it' * bool(rules.powers)}"
    return sentence(f"after that, {rule}" if play.opening_cards else rule)


def _draw(rules: Ruleset) -> str:
    blind = "" if looks_again(rules) else ", without looking at that one first"
    return (
        "Take the top card of the stock or of the discard pile, and swap it for one of your "
        f"cards{blind}. The old card goes face up on the discard pile."
    )


def _placing(rules: Ruleset) -> str:
    if rules.play.hold_cards == rules.grid.cells:
        return "The new card joins your hand."
    held = "in your hand or " * bool(rules.play.hold_cards)
    return f"The new card takes its place, {held}face {'up' if rules.play.face_up else 'down'}."


def _throwing_away(rules: Ruleset) -> str:
    forced = {
        "never": "",
        "always": ", but then you must turn one of your cards up",
        "unless-last": ", but then you must turn one of your cards up, unless only one is hidden",
    }[rules.play.flip_on_discard]
    return f"A card from the stock may be thrown away unused{forced}."


def _flipping(rules: Ruleset) -> str:
    allowed = "Instead of drawing, you may spend your turn just turning one of your cards up."
    return allowed if rules.play.flip_instead_of_draw else ""


def _rearranging(rules: Ruleset) -> str:
    if rules.grid.loose:
        return (
            "Hands grow and shrink in play, so yours may end with any number of cards, even none."
        )
    return "" if rules.play.hold_cards == rules.grid.cells else "Never rearrange your cards."


def stock_ends_hole(rules: Ruleset) -> bool:
    return rules.play.empty_stock == "ends" or rules.play.ends == "stock"


def _empty_stock(rules: Ruleset) -> str:
    if rules.play.ends == "stock":
        return ""
    if stock_ends_hole(rules):
        return (
            "If the stock runs out, the hole ends with no caller."
            if rules.play.ends == "call"
            else "The hole also ends if the stock runs out."
        )
    return "If the stock runs out, shuffle all the discards but the top one into a new stock."


def _ending(rules: Ruleset) -> str:
    play = rules.play
    unaided = {
        "all-up": "You go out when all your cards are face up.",
        "everyone-up": "Nobody knocks: the hole ends when every player's cards are all face up.",
        "stock": "Nobody knocks or calls: the hole ends when the stock runs out.",
    }
    act = f'call "{play.call}"' if play.call and play.ends == "call" else play.ends
    when = {
        None: "",
        "instead-of-turn": ". That takes your whole turn",
        "during-turn": " during your turn",
        "after-turn": " at the end of your turn",
    }[play.knock_when]
    return unaided.get(play.ends, f"When you think that your hand is lowest, {act}{when}.")


def _last_turns(rules: Ruleset) -> str:
    play = rules.play
    if not play.extra_turn:
        return "The hole then ends at once." * play.has_ender
    no_knock = ", in which nobody may knock" * (play.ends == "knock")
    return f"Each other player then has one more turn{no_knock}, and the hole ends."


_GENERATED: dict[str, Callable[[Ruleset], str]] = {
    "deal": _deal,
    "stock": lambda _: "The rest is the stock. Turn up its top card to start the discard pile.",
    "opening": _opening,
    "looking": _looking,
    "first_turn": lambda _: "The player on the dealer's left starts, and play passes clockwise.",
    "draw": _draw,
    "placing": _placing,
    "throwing_away": _throwing_away,
    "discard": lambda _: "A card from the discard pile must be used.",
    "flipping": _flipping,
    "rearranging": _rearranging,
    "empty_stock": _empty_stock,
    "ending": _ending,
    "last_turns": _last_turns,
    "other_ending": lambda _: "",
    "counting": lambda _: "Turn all the cards up, and count them.",
    "next_deal": lambda _: "The deal passes to the left after each hole.",
}


def turn(rules: Ruleset) -> list[str]:
    last = [] if stock_ends_hole(rules) else steps(rules, "empty_stock")
    return [*steps(rules, *TURN), *rules.play.extra.values(), *last]


def ending(rules: Ruleset) -> list[str]:
    lines = steps(rules, *ENDING, *["empty_stock"] * stock_ends_hole(rules))
    if rules.hole.empty_hand_wins:
        lines.append("Getting rid of all your cards wins at once, whatever the others hold.")
    return lines


def card_name(card: Card) -> str:
    return f"{card.suit} {card.rank}" if card.suit in COLOURS else str(card)


def powers_intro(rules: Ruleset) -> str:
    if rules.play.powers_work == "when-drawn":
        return "Discarding one of these just after drawing it from the stock uses its power:"
    return "These cards act when they are discarded:"


def power_cards(power: Power) -> str:
    return listing(map(card_name, power.cards), "or")
