"""golf game, which gathers its commands from the modules beside this one."""

from golfcli.cli.command import new_group
from golfcli.cli.commands.game import changes, importing, play, season

_HEADINGS = {
    "At the table": ["new", "play", "add", "show", "rules", "blank"],
    "When things change": [
        "fix",
        "undo",
        "revert",
        "join",
        "leave",
        "rename",
        "amend",
        "extend",
        "end",
    ],
    "The season": ["again", "list", "stats", "import", "drop", "restore"],
}
SUBCOMMANDS = [name for names in _HEADINGS.values() for name in names]

app = new_group(
    "game",
    """Keep the scorecard for a game.

    \b
    Examples:
      golf game play Ann Bob Cy
      golf game add ann 77kq25 bob 9 cy 4
    """,
    _HEADINGS,
)
for _module in (play, changes, season, importing):
    app.add_typer(_module.app)
