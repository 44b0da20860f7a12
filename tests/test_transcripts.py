"""The corners of each command, as the pages in transcripts/ show them.

Each section is a test in an empty folder. Its heading states the rule, and its output pins the
details. After `pytest --snapshot-update`, read what changed against the heading.
"""

import datetime
import re
from pathlib import Path

import pytest
from console import run_page
from filelock import FileLock
from support import posix_only

FOLDER = Path(__file__).with_name("transcripts")


def sections():
    for page in sorted(FOLDER.glob("*.md")):
        for section in re.split(r"(?m)^## (?=.*\n\n(?:```|<!--))", page.read_text("utf-8"))[1:]:
            yield pytest.param(page, section, id=f"{page.stem}: {section.splitlines()[0]}")


def the_same_on_any_day(text):
    text = text.replace(datetime.date.today().isoformat(), "TODAY")
    return re.sub(r"\b(?=\d*[a-f])[0-9a-f]{12}\b|(?<=-)\d{12}(?=\.toml)", "ID", text)


@pytest.mark.parametrize(("page", "section"), list(sections()))
@posix_only
def test_transcript(golf, page, section, request, tmp_path_factory):
    steps = [
        step._replace(printed=the_same_on_any_day(step.printed)) for step in run_page(section, golf)
    ]
    assert steps
    if request.config.getoption("--snapshot-update"):
        with FileLock(tmp_path_factory.getbasetemp().parent / "transcripts.lock"):
            text = page.read_text("utf-8").replace(section, as_printed(section, steps))
            page.write_text(text, "utf-8")
    else:
        for step in steps:
            step.check()


def as_printed(section, steps):
    """The section, with the new output of each step that no longer matches."""
    done, rest = "", section
    for step in steps:
        before, _, rest = rest.partition(f"$ {step.command}\n{step.shown}")
        done += f"{before}$ {step.command}\n{step.shown if step.matches() else step.printed}"
    return done + rest
