"""Putting a question to the person at the terminal."""

import sys

from golfcli.cli.errors import tell, tell_details, tell_plainly
from golfcli.cli.fixes import fix_for, flag_for
from golfcli.cli.system import stdin_is_a_keyboard
from golfcli.errors import GolfError
from golfcli.questions import Choice, Dialogue, Question
from golfcli.text.english import listing
from golfcli.text.normalise import folded


def new_dialogue() -> Dialogue:
    can_ask = stdin_is_a_keyboard() and sys.stderr is not None and sys.stderr.isatty()
    return Dialogue(_put if can_ask else None, {})


def _put(question: Question) -> str:
    tell("question", question.message)
    tell_details(question)
    for number, choice in enumerate(question.choices, 1):
        tell_plainly(f"  {number}  {choice.meaning}", later_indent=" " * 5)
    if question.hint:
        tell("hint", question.hint)
    numbers = listing(range(1, len(question.choices) + 1), "or")
    while typed := _typed_line(f"Type {numbers}, or Enter to stop> "):
        if chosen := _chosen(typed, question):
            if flag := flag_for(question, chosen):
                tell("note", f"next time, {flag} spares this question")
            return chosen.answer
    raise GolfError(question.message, fix_for(question))


def _typed_line(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    keyboard = sys.__stdin__  # since a command that the prompt runs is given no standard input
    line = keyboard.readline() if keyboard else ""
    if not line:
        print(file=sys.stderr)
    return folded(line)


def _chosen(typed: str, question: Question) -> Choice | None:
    """The choice with this number, or the only one whose answer starts this way."""
    if typed.isdecimal():
        by_number = {str(number): choice for number, choice in enumerate(question.choices, 1)}
        return by_number.get(typed)
    start = typed.lstrip("-")
    fitting = [choice for choice in question.choices if folded(choice.answer).startswith(start)]
    return fitting[0] if start and len(fitting) == 1 else None
