"""Saying back how a line of hands was read, so that a slip shows at once."""

from collections.abc import Iterator

from golfcli.cli.prompt.draft import Draft
from golfcli.game.entering.hole import sits_out
from golfcli.game.entering.line import Said
from golfcli.game.entries import is_total
from golfcli.prose.results.notes import entry_notes, other_way
from golfcli.prose.rules.names import ending_verb


def echo(said: Said, draft: Draft) -> Iterator[str]:
    """The lines to print for what is about to join the draft."""
    is_for_the_one_asked = list(said.hands) == draft.waiting[:1]
    ends_the_hole = set(draft.waiting) <= set(said.hands)
    for player, text in said.hands.items():
        reading, *notes = _reading(player, text, draft)
        if player in draft.hands:
            yield f"{player}: {reading}, which replaces {draft.hands[player]}"
        elif is_for_the_one_asked:
            yield reading
        elif notes or not (ends_the_hole and is_total(text)):  # the hole's report has numbers
            yield f"{player}: {reading}"
        yield from notes
    if said.ender:
        ended = f"{said.ender} {ending_verb(draft.game.rules, past=True)}"
        if draft.ender not in (None, said.ender):
            yield f"{ended}, and not {draft.ender}"
        elif not ends_the_hole:
            yield ended


def _reading(player: str, text: str, draft: Draft) -> Iterator[str]:
    """What a hand comes to, and then any likely slip."""
    if sits_out(text):
        yield "sits out" if player in draft.onlookers else "sits out, for the hole's highest score"
        return
    rules = draft.game.rules
    entry = draft.entry(text)
    if not entry.score:
        yield f"hand {entry.hand}"
        yield from entry_notes(entry, rules)
        return
    yield f"hand {entry.hand} ({entry.score.layout})"
    if other := other_way(entry.score, rules):
        yield f"as {other.layout} it would be {other.total}"
