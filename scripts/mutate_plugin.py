"""What scripts/mutate adds to pytest: finding the tests that run each line, and running a list."""

import json
import os
import sys
from pathlib import Path

import coverage
import pytest

IS_MEASURING = "MUTATE_MEASURE" in os.environ
SECONDS = {}


def pytest_configure(config):
    if IS_MEASURING and hasattr(config, "workerinput"):  # as only xdist's workers have
        root = config.rootpath
        lines = coverage.Coverage(root / ".coverage", data_suffix=True, source=[str(root / "src")])
        lines.start()
        sys.addaudithook(note_another_process)


def note_another_process(event, details):
    """Coverage cannot follow golf into another process, so such a test may meet any line."""
    if event == "os.forkpty" or (event == "subprocess.Popen" and "golfcli" in str(details[1])):
        with Path(os.environ["MUTATE_MEASURE"]).open("a") as listing:
            print(os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0], file=listing)


def pytest_collection_modifyitems(items):
    if listed := os.environ.get("MUTATE_TESTS"):
        places = {name: n for n, name in enumerate(json.loads(Path(listed).read_text()))}
        wanted = [item for item in items if item.nodeid in places]
        items[:] = sorted(wanted, key=lambda item: places[item.nodeid])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if lines := coverage.Coverage.current():
        lines.switch_context(item.nodeid)


def pytest_runtest_logreport(report):
    SECONDS[report.nodeid] = SECONDS.get(report.nodeid, 0) + report.duration


def pytest_sessionfinish(session):
    if lines := coverage.Coverage.current():
        lines.stop()
        lines.save()
    elif IS_MEASURING:
        (session.config.rootpath / "seconds.json").write_text(json.dumps(SECONDS))
