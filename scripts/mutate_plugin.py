"""What scripts/mutate adds to pytest: finding the tests that run each line, and running a list."""

import json
import os
from pathlib import Path

import coverage
import pytest

SECONDS = {}


def pytest_collection_modifyitems(items):
    if listed := os.environ.get("MUTATE_TESTS"):
        places = {name: n for n, name in enumerate(json.loads(Path(listed).read_text()))}
        wanted = [item for item in items if item.nodeid in places]
        items[:] = sorted(wanted, key=lambda item: places[item.nodeid])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if measuring := coverage.Coverage.current():
        measuring.switch_context(item.nodeid)


def pytest_runtest_logreport(report):
    SECONDS[report.nodeid] = SECONDS.get(report.nodeid, 0) + report.duration


def pytest_sessionfinish(session):
    if coverage.Coverage.current():
        (session.config.rootpath / "seconds.json").write_text(json.dumps(SECONDS))
