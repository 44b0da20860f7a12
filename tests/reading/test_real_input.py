"""Input as people bring it, from data/input.jsonl. The outcomes are model-labelled.

A case runs `args` after any command in `before`. Its `input` is piped in, and is also the file
s.csv. `right` is what the writer meant, and `must` is the least that golf owes them:

- read: the right result.
- safe: that, or a refusal with no wrong total.
- refuse: a refusal.
"""

import json
import shlex
from pathlib import Path

import pytest
from support import DATA


def cases(name):
    lines = (DATA / name).read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line]


def named_results(command, answers):
    """What the command printed, as pairs of a name and its figures."""
    if command[0] == "score":
        return [(answer.get("label"), answer.get("total")) for answer in answers]
    if not answers:
        return []
    [answer] = answers
    if command[0] == "odds":
        return [(None, round(answer["expected"], 3))]
    if command[0] == "hole":
        return [(player["name"], player["score"]) for player in answer["players"]]
    if command[1] == "add":
        return [(player["name"], player["holes"][0]) for player in answer["players"]]
    if "games" in answer:
        games = [{p["name"]: p["holes"] for p in game["players"]} for game in answer["games"]]
        return [(None, game) for game in games]
    return [(player["name"], player["holes"]) for player in answer["players"]]


def run(golf, case):
    text, command = case.get("input", ""), shlex.split(case["args"])
    Path("s.csv").write_bytes(text.encode())
    if "before" in case:
        golf.ok(*shlex.split(case["before"]))
    ran = golf(*command, "--json", stdin=text)
    return ran, named_results(command, [json.loads(line) for line in ran.lines])


def start_of(case):
    return ascii(case.get("input", case["args"])[:40])


@pytest.mark.parametrize("case", cases("input.jsonl"), ids=start_of)
def test_case(golf, case):
    right = case.get("right")
    ran, results = run(golf, case)
    figures = [figure for _, figure in results]
    meant = list(right.values()) if isinstance(right, dict) else right or []

    is_read = ran.status == 0 and (right in (figures, dict(results)) or figures == [right])
    is_refused = ran.status == 2 and all(figure is None or figure in meant for figure in figures)
    enough = {
        "read": [is_read],
        "safe": [is_read, is_refused],
        "refuse": [is_refused],
    }
    assert any(enough[case["must"]]), f"{results}\n{ran.err}"
