"""A hole on the terminal: how each entry was read and adjusted, and who won."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from golfcli.game.entries import Entry
from golfcli.game.hole import HoleScore
from golfcli.game.standings import CountedHole
from golfcli.output.terminal.breakdown import card_rows, grid_lines, note_lines
from golfcli.output.terminal.screen import Lines, Screen, bands
from golfcli.prose.results.notes import entry_notes, reading_notes
from golfcli.prose.results.outcome import (
    adjustment_reasons,
    announce,
    score_list,
)
from golfcli.prose.rules.names import ending_verb
from golfcli.rules.model import Ruleset
from golfcli.text.english import capitalised

_GAP = 3
LONGEST_NAME = 13  # in a block, so that five players fit across 80 columns


def _adjustments(result: HoleScore, player: str, rules: Ruleset) -> Iterator[str]:
    before = result.hole.entries[player].hand
    for reason, after in adjustment_reasons(result, player, rules):
        yield f"{reason}: {before} to {after}"
        before = after


def _outcome(result: HoleScore, player: str) -> Text:
    """A player's hand, with their score if that has been adjusted."""
    hand = result.hole.entries[player].hand
    if result.adjustments[player]:
        return Text.assemble(f"hand {hand}, ", (f"score {result.scores[player]}", "cyan"))
    return Text.assemble("score " if result.hole.final else "hand ", (str(hand), "cyan"))


def hole_lines(screen: Screen, result: HoleScore, rules: Ruleset, prize: str = "the hole") -> Lines:
    """Each entry in full, one under another."""
    lines: Lines = []
    for player, entry in result.hole.entries.items():
        role = f" ({ending_verb(rules, past=True)})" if player == result.hole.ender else ""
        outcome = _outcome(result, player)
        lines += screen.paragraph(Text.assemble(screen.text(player, "bold"), role, ": ", outcome))
        if entry.score:
            lines += grid_lines(screen, entry.score, brief=True)
        if not result.hole.final:
            lines += note_lines(screen, entry_notes(entry, rules), indent=2)
        for change in _adjustments(result, player, rules):
            lines += screen.paragraph(screen.text(capitalised(change), "yellow"), "  ")
    if any(result.adjustments.values()) or any(e.score for e in result.hole.entries.values()):
        lines += screen.paragraph(score_list(result.scores), "Scores: ")
    won = announce(result.winners, prize, result.decided_by, rules)
    return lines + screen.paragraph(screen.text(won, "bold green"))


def missed_lines(screen: Screen, row: CountedHole) -> Lines:
    return screen.paragraph(score_list(row.prices), "Missed, at a price: ") if row.prices else []


def _block(screen: Screen, player: str, entry: Entry, height: int) -> list[Text]:
    """A player's name, then `height` lines for their cards, then their hand."""
    rows = card_rows(screen, entry.score) if entry.score else []
    widths = [screen.widest(column) for column in zip(*rows, strict=True)]
    for row in rows:
        for card, width in zip(row, widths, strict=True):
            card.pad_left(width - card.cell_len)
    cards = [Text(" ").join(row) for row in rows]
    name = screen.text(player, "bold")
    name.truncate(max(LONGEST_NAME, screen.widest(cards)), overflow="crop")
    padding = [Text() for _ in range(height - len(cards))]
    return [name, *cards, *padding, Text.assemble("hand ", (str(entry.hand), "cyan"))]


def _side_by_side(screen: Screen, entries: Mapping[str, Entry]) -> Lines:
    height = max(entry.score.layout.height for entry in entries.values() if entry.score)
    blocks = [_block(screen, player, entry, height) for player, entry in entries.items()]
    widths = [min(screen.widest(block), screen.width) for block in blocks]
    lines: Lines = []
    for band in bands(widths, screen.width, _GAP):
        for cells in zip(*blocks[band], strict=True):
            if any(cells):  # as none is, where every hand in the band came as a number
                lines += screen.row(cells, widths[band], gap=" " * _GAP)
    return lines


def adjustment_lines(screen: Screen, result: HoleScore, rules: Ruleset) -> Lines:
    """A sentence for each change that the rules or a penalty made to a hand."""
    hand_names = tuple(hand.name for hand in rules.hole.exact_hands)
    lines: Lines = []
    for player in result.hole.entries:
        for change in _adjustments(result, player, rules):
            # "Ann knocked, but..." is a sentence, where "Ann: kamikaze by Bob" needs its colon.
            joint = ": " if change.startswith(hand_names) else " "
            lines += screen.paragraph(screen.text(f"{player}{joint}{change}", "yellow"))
    return lines


def brief_lines(screen: Screen, row: CountedHole, rules: Ruleset) -> Lines:
    """The entries side by side where they fit, and then only what changed or may be misread."""
    result, entries = row.result, row.result.hole.entries
    lines: Lines = []
    if any(entry.score for entry in entries.values()):
        lines += _side_by_side(screen, entries)
    else:
        hands = {player: entry.hand for player, entry in entries.items()}
        lines += screen.paragraph(score_list(hands), "Scores: " if result.hole.final else "Hands: ")
    lines += adjustment_lines(screen, result, rules)
    notes = () if result.hole.final else reading_notes(entries, rules)
    return lines + missed_lines(screen, row) + note_lines(screen, notes)
