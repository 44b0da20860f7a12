"""Measure golf against its speed and memory targets: python benchmarks/run.py

Every figure but the library's is for a whole process. Runs alternate with their yardstick, and the
best run of each is compared, since a busy machine only ever adds time. It exits with 1 if a target
is missed.
"""

import argparse
import filecmp
import json
import os
import platform
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
GOLF = str(Path(sys.executable).parent / "golf")
DECK = [rank + suit for rank in [*"A23456789", "10", *"JQK"] for suit in "CDHS"]
SEED = 18
LABELLED = ("Player {n}: {cards}",)
TABLE = ("Player {n},{cells}", "Name,Card 1,Card 2,Card 3,Card 4,Card 5,Card 6\n")
MEGABYTE = 1_000_000
# The two PYTHON settings would unbuffer the baseline's output and recompile golf on every start.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE") and not name.startswith("GOLF_")
}


class Job(NamedTuple):
    command: Sequence[str]
    stdin: Path = Path(os.devnull)
    stdout: Path = Path(os.devnull)
    rulesets: Path = Path(os.devnull)

    def run(self) -> str:
        with self.stdin.open("rb") as stdin, self.stdout.open("wb") as stdout:
            return subprocess.run(
                self.command,
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=ENVIRONMENT | {"GOLF_RULESETS": str(self.rulesets)},
                check=True,
                text=True,
            ).stderr


class Finding(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool = True


def write_layouts(
    path: Path, lines: int, cards: int, form: str = "{cards}", header: str = ""
) -> Path:
    deal = random.Random(SEED)
    with path.open("w") as file:
        file.write(header)
        for number in range(lines):
            hand = deal.sample(DECK, cards)
            file.write(form.format(n=number, cards=" ".join(hand), cells=",".join(hand)) + "\n")
    return path


def best_seconds(jobs: Sequence[Job], rounds: int) -> list[float]:
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job.run()
            taken.append(time.perf_counter() - start)
    return [min(taken) for taken in times]


def throughput(folder: Path, lines: int, rounds: int) -> Iterator[Finding]:
    six = write_layouts(folder / "six.txt", lines, 6)
    nine = write_layouts(folder / "nine.txt", lines, 9)
    labelled = write_layouts(folder / "labelled.txt", lines, 6, *LABELLED)
    table = write_layouts(folder / "table.csv", lines, 6, *TABLE)
    expected, other = folder / "expected.txt", folder / "other.txt"
    totals = [folder / f"totals-{n}.txt" for n in range(3)]
    shapes = ["-v", "nine", "--house", "rows,diagonals,blocks"]
    works = {
        "six-card totals": (Job([GOLF, "score"], six, totals[0]), 1.2),
        "nine-card totals": (Job([GOLF, "score", "-v", "nine"], nine, other), 0.9),
        "nine-card with rows,diagonals,blocks": (Job([GOLF, "score", *shapes], nine, other), 0.05),
        "six-card, labelled lines": (Job([GOLF, "score"], labelled, totals[1]), 0.6),
        "six-card, CSV with a header and names": (Job([GOLF, "score"], table, totals[2]), 0.4),
        "six-card, JSON out": (Job([GOLF, "score", "--json"], six, other), 0.2),
        "six-card, CSV out": (Job([GOLF, "score", "--format", "csv"], six, other), 0.25),
    }
    baseline = Job([sys.executable, str(HERE / "baseline.py")], six, expected)
    base, *times = best_seconds([baseline, *(job for job, _ in works.values())], rounds)
    if not all(filecmp.cmp(expected, got, shallow=False) for got in totals):
        sys.exit("golf and the baseline give different totals")
    yield Finding("baseline script", f"{lines / base:,.0f} lines/s")
    for (work, (_, least)), seconds in zip(works.items(), times, strict=True):
        measured = f"{lines / seconds:,.0f} lines/s, {base / seconds:.3g}x"
        yield Finding(work, measured, f"at least {least}x", base / seconds >= least)


def json_input(folder: Path, lines: int, rounds: int) -> Iterator[Finding]:
    deal, count = random.Random(SEED), lines // 25
    hands = [{"name": f"Player {n}", "cards": deal.sample(DECK, 6)} for n in range(count)]
    (folder / "array.json").write_text(json.dumps(hands))
    (folder / "lines.json").write_text("\n".join(map(json.dumps, hands)))
    jobs = [Job([GOLF, "score"], folder / name) for name in ("lines.json", "array.json")]
    by_line, whole = best_seconds(jobs, rounds)
    measured = f"{whole:.2f} s and {by_line:.2f} s, {whole / by_line:.2f}x"
    work = f"{count:,} objects, as an array and one a line"
    yield Finding(work, measured, "at most 1.5x", whole <= 1.5 * by_line)


def memory(folder: Path, lines: int) -> Iterator[Finding]:
    def peak(count: int, form: Sequence[str] = (), options: Sequence[str] = ()) -> float:
        layouts = write_layouts(folder / "memory.txt", count, 6, *form)
        job = Job([sys.executable, str(HERE / "peak.py"), GOLF, "score", *options], layouts)
        return int(job.run().split()[-1]) / MEGABYTE

    small = peak(lines // 2)
    yield Finding(f"peak memory, {lines // 2:,} lines", f"{small:.1f} MB")
    works = {
        "plain": (lines * 5, (), ()),
        "labelled": (lines * 5, LABELLED, ()),
        "CSV in, JSON out": (lines * 2, TABLE, ["--json"]),
        "CSV in, CSV out": (lines * 2, TABLE, ["--format", "csv"]),
    }
    for work, (count, form, options) in works.items():
        large = peak(count, form, options)
        flat = large <= small + 10 and large < 80
        yield Finding(
            f"peak memory, {count:,} lines, {work}",
            f"{large:.1f} MB",
            "within 10 MB, under 80",
            flat,
        )


def start_up(rounds: int) -> Iterator[Finding]:
    layout = "7H 7S K Q 2 5"
    works = {
        "one total": (["score", "--format", "total", layout], 1.6),
        "the breakdown": (["score", layout], 2.2),
        "golf rules six": (["rules", "six"], 2.2),
        "a question": (["rules", "can i throw back the card i took off the pile"], 2.4),
        "a question that house rules bear on": (["rules", "nine", "do rows cancel"], 2.4),
    }
    yield from against_empty_command(works, rounds)


def library(folder: Path, rounds: int) -> Iterator[Finding]:
    output = folder / "calls.json"
    Job([sys.executable, str(HERE / "calls.py"), str(rounds)], stdout=output).run()
    times = json.loads(output.read_text())
    works = {
        "score(text)": ("text", "bare", 10),
        "score(list)": ("list", "bare", 10),
        "no rules given": ("text", "loaded", 1.5),
        "six by name": ("named", "loaded", 1.5),
        "pablo by name": ("pablo named", "pablo loaded", 1.5),
    }
    for name in ("bare", "loaded", "pablo loaded", "own file"):
        yield Finding(f"a call: {name}", f"{times[name]:.2f} us")
    for work, (name, yardstick, most) in works.items():
        ratio = times[name] / times[yardstick]
        measured = f"{times[name]:.2f} us, {ratio:.2f}x"
        yield Finding(work, measured, f"at most {most}x {yardstick}", ratio <= most)


def odds(rounds: int) -> Iterator[Finding]:
    openings = {
        "four": ("? ? / 3 K", 2.5),
        "six": ("7 ? ? / K ? ?", 2.5),
        "eight": ("7 ? ? ? / K ? ? ?", 2.5),
        "nine": ("7 ? ? / ? K ? / ? ? 4", 2.5),
        "ten": ("7 ? ? ? ? / ? K ? ? ?", 2.5),
        "skyjo": ("7 ? ? ? / ? 0 ? ? / ? ? ? ?", 6),
    }
    works = {
        f"odds, the opening of {name}": (["odds", "--json", "-v", name, layout], most)
        for name, (layout, most) in openings.items()
    }
    hardest = {
        "skyjo, 12 hidden": ["-v", "skyjo", "? " * 12],
        "skyjo, 9 hidden": ["-v", "skyjo", "4 ? ? ? / ? 5 ? ? / ? ? 6 ?"],
        "ten, 6 hidden": ["-v", "ten", "8 7 10 4 ? / ? ? ? ? ?"],
        "cumbia, 12 hidden": ["-v", "cumbia", "2S 9S 7C KH " + "? " * 12],
    }
    for name, position in hardest.items():
        card = "5H" if "cumbia" in position else "5"
        for flags in ([], ["--draw", card], ["--discard", card]):
            work = " ".join([f"odds, {name}", *flags[:1]])
            works[work] = (["odds", "--json", *position, *flags], 6)
    for name, layout in {"six": "7 K 2 / 7 Q ?", "skyjo": "4 1 2 3 / 0 5 7 8 / 9 2 6 ?"}.items():
        going_out = ["odds", "--json", "-v", name, layout, "--draw", "3", "--against", "12"]
        works[f"odds, going out in {name}"] = (going_out, 6)
    table = ["7 ? ? / K ? ?", *(f"--against={a} ? ? / ? {b} ?" for a, b in ("45", "Q2", "9A"))]
    works["odds, a sampled table of four"] = (["odds", "--json", *table], 12)
    yield from against_empty_command(works, rounds)


def against_empty_command(
    works: dict[str, tuple[list[str], float]], rounds: int
) -> Iterator[Finding]:
    empty = Job([sys.executable, str(HERE / "empty_typer.py")])
    jobs = [Job([GOLF, *arguments]) for arguments, _ in works.values()]
    base, *times = best_seconds([empty, *jobs], rounds)
    yield Finding("empty Typer command", f"{base * 1000:.0f} ms")
    for (work, (_, most)), seconds in zip(works.items(), times, strict=True):
        measured = f"{seconds * 1000:.0f} ms, {seconds / base:.2f}x"
        yield Finding(work, measured, f"at most {most}x", seconds / base <= most)


def block_rules(folder: Path, count: int) -> Job:
    blocks = "".join(f"match.b{n} = {{ shape = 'block', earns = -1 }}\n" for n in range(count))
    path = folder / "blocks.toml"
    path.write_text(f"extends = 'six'\nlayout = {{ rows = 10, columns = 10 }}\n{blocks}")
    return Job([GOLF, "score", "-v", str(path), "7 " * 100])


def aliased_rulesets(folder: Path, count: int) -> Job:
    (folder / "base.toml").write_text("extends = 'six'\naliases = ['root']")
    for number in range(count):
        (folder / f"child-{number}.toml").write_text("extends = 'root'")
    return Job([GOLF, "variants"], rulesets=folder)


def past_games(folder: Path, count: int) -> Job:
    rows = (f"{game},{hole},5,9,3,7\n" for game in range(count) for hole in range(1, 10))
    (folder / "season.csv").write_text("Game,Hole,Ann,Bob,Cy,Di\n" + "".join(rows))
    here = ["--file", str(folder / "golf-game.toml")]
    Job([GOLF, "game", "import", str(folder / "season.csv"), *here]).run()
    return Job([GOLF, "game", "stats", *here])


def imported_again(folder: Path, count: int, *, is_changed: bool = False) -> Job:
    """An import that changes no game; or one that changes all, and is then taken back."""
    scores = random.Random(count)
    here = ["--as", "season", "--replace", "--file", str(folder / "golf-game.toml")]
    rows = [
        f"{game},{hole},{','.join(str(scores.randrange(30)) for _ in range(4))}\n"
        for game in range(count)
        for hole in range(1, 10)
    ]
    (folder / "0.csv").write_text("Game,Hole,Ann,Bob,Cy,Di\n" + "".join(rows))
    (folder / "1.csv").write_text("Game,Hole,Ann,Rob,Cy,Di\n" + "".join(rows))
    Job([GOLF, "game", "import", str(folder / "0.csv"), "--per-hole", *here]).run()
    again = [GOLF, "game", "import", str(folder / f"{int(is_changed)}.csv"), "--per-hole", *here]
    if not is_changed:
        return Job(again)
    revert = [GOLF, "game", "revert", *here[-2:]]
    return Job(["sh", "-c", f"{shlex.join(again)} && {shlex.join(revert)}"])


def season_page(rounds: int) -> Iterator[Finding]:
    with tempfile.TemporaryDirectory() as folder:
        text = past_games(Path(folder), 1000)
        as_text, as_page = best_seconds([text, Job([*text.command, "--format", "html"])], rounds)
    measured = f"{as_page:.2f} s and {as_text:.2f} s, {as_page / as_text:.2f}x"
    yield Finding(
        "1,000 games, as a page and as text", measured, "at most 1.5x", as_page <= 1.5 * as_text
    )


def growth(rounds: int) -> Iterator[Finding]:
    """Ten times the work should take no more than about ten times as long."""
    works = {
        "block rules in a breakdown": (block_rules, 10),
        "rulesets that extend an alias": (aliased_rulesets, 30),
        "games in golf game stats": (past_games, 100),
        "games imported again": (imported_again, 100),
        "games all replaced, and reverted": (partial(imported_again, is_changed=True), 100),
    }
    for work, (prepare, count) in works.items():
        with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
            jobs = [prepare(Path(few), count), prepare(Path(many), 10 * count)]
            small, large = best_seconds(jobs, rounds)
        measured = f"{small:.2f} s and {large:.2f} s, {large / small:.1f}x"
        yield Finding(
            f"{count} and {10 * count:,} {work}", measured, "at most 12x", large <= 12 * small
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1_000_000, help="lines for the speed runs")
    parser.add_argument(
        "--rounds", type=int, default=6, help="runs of each; more for the short ones"
    )
    parser.add_argument(
        "--only",
        choices=["throughput", "json", "memory", "start-up", "library", "odds", "season", "growth"],
    )
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "throughput": throughput(Path(folder), options.lines, options.rounds),
            "json": json_input(Path(folder), options.lines, options.rounds),
            "memory": memory(Path(folder), options.lines),
            "start-up": start_up(options.rounds * 20),
            "library": library(Path(folder), options.rounds * 2),
            "odds": odds(options.rounds * 2),
            "season": season_page(options.rounds),
            "growth": growth(options.rounds),
        }
        for name in [options.only] if options.only else parts:
            for work, measured, target, met in parts[name]:
                verdict = f"{target}: {'met' if met else 'MISSED'}" if target else ""
                print(f"{work:<46} {measured:<28} {verdict}".rstrip(), flush=True)
                all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
