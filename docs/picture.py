"""Redraw picture.svg from the output of the installed golf."""

import io
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

WIDTH = 80
UNSEEN = ["game new Ann Bob Cy", "game add 12 7 20", "game add 5 15 -2", "game add 21 4 9"]
SHOWN = ["game add an 7H7SKQ25 bob 8D8CAA4H3 cy 9", 'odds "9 K ? / 7 ? 5" --draw 7']
# rich's own template links to a web font, which a picture in a README cannot load.
TEMPLATE = """<svg viewBox="0 0 {width} {height}"
 xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
.{unique_id}-title {{ font: bold 18px sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""


def golf(command: str, folder: str) -> str:
    return subprocess.run(
        [sys.executable, "-m", "golfcli", *shlex.split(command)],
        cwd=folder,
        env={"PATH": os.defpath, "FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": str(WIDTH)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout


def main() -> None:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    with tempfile.TemporaryDirectory() as folder:
        for command in UNSEEN:
            golf(command, folder)
        for command in SHOWN:
            console.print(Text.assemble(("$ ", "green"), (f"golf {command}", "bold")))
            console.print(Text.from_ansi(golf(command, folder)))
    picture = console.export_svg(title="golf", code_format=TEMPLATE, unique_id="golf")
    Path(__file__).with_name("picture.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
