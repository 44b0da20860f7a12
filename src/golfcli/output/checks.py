"""The lines that `golf check` prints."""

from golfcli.examples import CheckedExample
from golfcli.text.english import counted


def no_examples_line(name: str) -> str:
    return f"ok     {name}: valid, with no examples"


def outcome_line(name: str, outcome: CheckedExample) -> str:
    if outcome.faults:
        return f"WRONG  {name}: {outcome.subject}: {'; '.join(outcome.faults)}"
    return f"ok     {name}: {outcome.subject} = {outcome.answer}"


def summary_line(checked: int, wrong: int, errors: int) -> str:
    summary = f"{counted(checked, 'example')} checked, {wrong} wrong"
    return f"{summary}; {counted(errors, 'error')}" if errors else summary
