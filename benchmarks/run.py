"""Measure golf against its speed and memory targets: python benchmarks/run.py

Every figure is for a whole process. Runs alternate with their yardstick, and the best run of each
is compared, since a busy machine only ever adds time. It exits with 1 if a target is missed.
"""

import argparse
import filecmp
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
GOLF = str(Path(sys.executable).parent / "golf")
DECK = [rank + suit for rank in [*"A23456789", "10", *"JQK"] for suit in "CDHS"]
SEED = 18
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

    def run(self) -> str:
        with self.stdin.open("rb") as stdin, self.stdout.open("wb") as stdout:
            return subprocess.run(
                self.command,
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=ENVIRONMENT,
                check=True,
                text=True,
            ).stderr


class Finding(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool = True


def write_layouts(path: Path, lines: int, cards: int, *, labelled: bool = False) -> Path:
    deal = random.Random(SEED)
    with path.open("w") as file:
        for number in range(lines):
            label = f"Player {number}: " if labelled else ""
            file.write(f"{label}{' '.join(deal.sample(DECK, cards))}\n")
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
    expected, got, other = folder / "expected.txt", folder / "got.txt", folder / "other.txt"
    shapes = ["-v", "nine", "--house", "rows,diagonals,blocks"]
    works = {
        "six-card totals": (Job([GOLF, "score"], six, got), 1.2),
        "nine-card totals": (Job([GOLF, "score", "-v", "nine"], nine, other), 0.9),
        "nine-card with rows,diagonals,blocks": (Job([GOLF, "score", *shapes], nine, other), 0.05),
        "six-card as JSON": (Job([GOLF, "score", "--json"], six, other), 0.05),
    }
    baseline = Job([sys.executable, str(HERE / "baseline.py")], six, expected)
    base, *times = best_seconds([baseline, *(job for job, _ in works.values())], rounds)
    if not filecmp.cmp(expected, got, shallow=False):
        sys.exit("golf and the baseline give different totals")
    yield Finding("baseline script", f"{lines / base:,.0f} lines/s")
    for (work, (_, least)), seconds in zip(works.items(), times, strict=True):
        measured = f"{lines / seconds:,.0f} lines/s, {base / seconds:.3g}x"
        yield Finding(work, measured, f"at least {least}x", base / seconds >= least)


def memory(folder: Path, lines: int) -> Iterator[Finding]:
    def peak(count: int, *, labelled: bool = False) -> float:
        layouts = write_layouts(folder / "memory.txt", count, 6, labelled=labelled)
        return (
            int(Job([sys.executable, str(HERE / "peak.py"), GOLF, "score"], layouts).run())
            / MEGABYTE
        )

    small = peak(lines // 2)
    yield Finding(f"peak memory, {lines // 2:,} lines", f"{small:.1f} MB")
    for labelled in (False, True):
        large = peak(lines * 5, labelled=labelled)
        work = f"peak memory, {lines * 5:,} lines{', each labelled' * labelled}"
        yield Finding(
            work, f"{large:.1f} MB", "within 10 MB, under 80", large <= small + 10 and large < 80
        )


def start_up(rounds: int) -> Iterator[Finding]:
    layout = "7H 7S K Q 2 5"
    works = {
        "start to exit, one total": (Job([GOLF, "score", "--format", "total", layout]), 1.5),
        "start to exit, the breakdown": (Job([GOLF, "score", layout]), 2.1),
        "start to exit, golf rules six": (Job([GOLF, "rules", "six"]), 2.1),
    }
    empty = Job([sys.executable, str(HERE / "empty_typer.py")])
    base, *times = best_seconds([empty, *(job for job, _ in works.values())], rounds)
    yield Finding("empty Typer command", f"{base * 1000:.0f} ms")
    for (work, (_, most)), seconds in zip(works.items(), times, strict=True):
        measured = f"{seconds * 1000:.0f} ms, {seconds / base:.2f}x"
        yield Finding(work, measured, f"at most {most}x", seconds / base <= most)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1_000_000, help="lines for the speed runs")
    parser.add_argument(
        "--rounds", type=int, default=3, help="runs of each; 10 times that for start-up"
    )
    parser.add_argument("--only", choices=["throughput", "memory", "start-up"])
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "throughput": throughput(Path(folder), options.lines, options.rounds),
            "memory": memory(Path(folder), options.lines),
            "start-up": start_up(options.rounds * 10),
        }
        for name in [options.only] if options.only else parts:
            for work, measured, target, met in parts[name]:
                verdict = f"{target}: {'met' if met else 'MISSED'}" if target else ""
                print(f"{work:<46} {measured:<28} {verdict}".rstrip(), flush=True)
                all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
