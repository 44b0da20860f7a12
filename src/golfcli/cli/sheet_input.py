"""Reading one sheet of an import: by its flags, or as it was read the last time."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from golfcli import limits
from golfcli.cli import options
from golfcli.cli.arrivals import Arrivals
from golfcli.cli.errors import tell
from golfcli.cli.input import input_name, is_stdin, whole_input
from golfcli.errors import GolfError, within
from golfcli.importing.scorecard import Imported, ImportOptions, read_scorecard
from golfcli.importing.sheets import Answers
from golfcli.prose.rules.summary import card_title
from golfcli.questions import Question, answer_to
from golfcli.reading.lines import split_lines
from golfcli.rules import find
from golfcli.text.encoding import decode
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import printable

_ZIP_START = b"PK\x03\x04"  # as a workbook has


class SheetRequest(NamedTuple):
    """What the command line says of every sheet."""

    given: Answers
    players: Sequence[str]
    date: str
    worksheet: str | None
    name: str | None
    as_past: bool


class SheetInput:
    def __init__(self, path: Path, request: SheetRequest) -> None:
        self.path, self._request = path, request
        self._content = whole_input(path, limits.GAME_BYTES)
        self._is_a_workbook = self._content.startswith(_ZIP_START) or path.suffix.lower() == ".xlsx"

    def read(self, arrivals: Arrivals) -> tuple[str, Imported]:
        """The sheet's name, which standard input lacks, and what it holds."""
        file_name = "" if is_stdin(self.path) else self.path.name
        worksheet = self._worksheet(file_name, list(arrivals.sheets))
        name = printable(self._request.name or f"{file_name} {worksheet or ''}").strip()
        with within(input_name(self.path)):
            lines, given = self._lines(worksheet), self._given()
        if name in arrivals.sheets:
            last = arrivals.sheets[name].answers
            if found := self._as_last_time(lines, name, given, last, arrivals):
                return name, found
        return name, self._read(lines, name, given)

    def _worksheet(self, file_name: str, known: list[str]) -> str | None:
        """The one that is asked for; or else the only one of this workbook that was ever read."""
        earlier = [name for name in known if name.startswith(f"{file_name} ")]
        chosen = self._request.worksheet or answer_to("worksheet")
        if self._is_a_workbook and not chosen and len(earlier) == 1 and file_name not in known:
            chosen = earlier[0].removeprefix(f"{file_name} ")
            tell("note", f"reading the worksheet {quoted(chosen)}, as last time")
        return chosen

    def _lines(self, worksheet: str | None) -> list[str]:
        if not self._is_a_workbook:
            if worksheet is not None:
                raise GolfError("only a workbook has worksheets", "leave out --worksheet")
            return split_lines(decode(self._content))
        from golfcli.importing.workbook import worksheet_lines  # openpyxl is slow to import

        lines, hidden = worksheet_lines(self._content, worksheet)
        if hidden:
            tell("note", f"hidden, and left out: {listing(map(quoted, hidden))}")
        return lines

    def _given(self) -> Answers:
        given = self._request.given
        variant, house, values = options.as_answered(given.variant, given.house, given.values)
        return given._replace(variant=variant, house=house, values=values)

    def _as_last_time(
        self, lines: list[str], name: str, given: Answers, last: Answers, arrivals: Arrivals
    ) -> Imported | None:
        """The last import's rules and answers hold only if they find one of the sheet's games."""
        if given.variant or given.house or given.values:
            last = last._replace(variant=None, house=None, values=None)
        merged = last._replace(**{key: said for key, said in given._asdict().items() if said})
        try:
            found = self._read(lines, name, merged)
        except Question:
            raise
        except GolfError:
            return None
        held, grown, _ = arrivals.compare(name, found)
        if not (held or grown):
            return None
        said = [last.variant, *(last.house or ()), *(last.values or ()), last.numbers, last.dates]
        words = list(filter(None, [*said, last.blanks and f"blanks as {last.blanks}"]))
        if words not in ([], [options.variant_or_default(None)]):
            found.report.append(f"Read as last time: {', '.join(words)}.")
        return found

    def _read(self, lines: list[str], name: str, answers: Answers) -> Imported:
        variant = options.variant_or_default(answers.variant)
        rules = options.chosen_rules(variant, answers.house, answers.values)
        request = ImportOptions(
            rules=rules,
            title=card_title(rules),
            sheet=name,
            answers=answers,
            players=self._request.players,
            date=self._request.date,
            as_past=self._request.as_past,
        )
        with within(input_name(self.path)):
            found = read_scorecard(lines, request)
        if find.is_path(variant):
            variant = str(find.find_variant(variant).absolute())
        return found._replace(answers=found.answers._replace(variant=variant))
