"""Evenings at a pseudo-terminal, typed by a host who slips but answers questions truthfully."""

import os
import re
import signal
import time
from random import Random

import pytest
from support import column, posix_only
from terminal import Terminal

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]
HOLES = 6
COMMAND = ["game", "play", *PLAYERS, "--holes", "99"]


def line_for(hands, players=PLAYERS):
    return " ".join(f"{player.lower()} {hands[player]}" for player in players)


class Host:
    def __init__(self, random):
        self.random = random
        self.open()

    def open(self):
        self.terminal = Terminal(*COMMAND)
        self.screen = self.terminal.until("> ")

    def type(self, line):
        os.write(self.terminal.handle, f"{line}\n".encode())
        self.screen = self.terminal.until("> ")

    def type_and_kill(self, line):
        os.write(self.terminal.handle, f"{line}\n".encode())
        time.sleep(self.random.choice([0, 0.002, 0.005, 0.01, 0.02, 0.05]))
        self.close()
        self.open()

    def close(self):
        os.kill(self.terminal.pid, signal.SIGKILL)
        self.terminal.status()

    def enter(self, number, hands, following):
        """Enter a hole. Returns how many holes that took care of."""
        slip = self.random.choice(["none", "typo", "doubled", "kill", "kill", "missed error"])
        first, rest = line_for(hands, PLAYERS[:2]), line_for(hands, PLAYERS[2:])
        if slip == "typo":
            self.type(line_for(hands).replace("bob", "bbo"))
            assert "did you mean Bob" in self.screen
        if slip == "missed error" and following:
            self.type(first)
            self.type(rest.replace("cy", "cyy"))
            self.type(line_for(following))
            self.type("next")
            if self.random.random() < 0.5:
                self.type_and_kill("")
            self.type(rest)
            return 2
        if slip == "kill":
            self.type(first)
            self.type_and_kill(rest)
            if int(re.findall(r"Hole (\d+)", self.screen)[-1]) == number:  # the line never arrived
                self.type(rest)
            return 1
        self.type(line_for(hands))
        if slip == "doubled":
            self.type(line_for(hands))
            if self.random.random() < 0.5:
                self.type_and_kill("")
            assert "same hands" in self.screen
            self.type("twice")
        return 1


@posix_only
@pytest.mark.parametrize("seed", range(6))
def test_the_scorecard_is_the_evening_that_was_meant(golf, seed):
    random = Random(seed)
    evening = [{player: random.randint(-2, 40) for player in PLAYERS} for _ in range(HOLES)]
    host, done = Host(random), 0
    while done < HOLES:
        following = evening[done + 1] if done + 1 < HOLES else None
        done += host.enter(done + 1, evening[done], following)
    host.close()
    assert column(golf, "holes") == [[hole[player] for hole in evening] for player in PLAYERS]
