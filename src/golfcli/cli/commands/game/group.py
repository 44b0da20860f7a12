"""golf game, which gathers its commands from the modules beside this one."""

from importlib import import_module

from golfcli.cli.command import new_group

_GROUPS = {
    "At the table": ("play", ["new", "play", "add", "show", "rules", "blank"]),
    "When things change": (
        "changes",
        ["fix", "undo", "revert", "join", "leave", "rename", "amend", "extend", "end"],
    ),
    "The season": ("season", ["again", "stats", "import"]),
}

app = new_group(
    "game",
    """Keep the scorecard for a game.

    \b
    Examples:
      golf game play Ann Bob Cy
      golf game add ann 77kq25 bob 9 cy 4
    """,
    {heading: names for heading, (_, names) in _GROUPS.items()},
)
for _module, _ in _GROUPS.values():
    app.add_typer(import_module(f"golfcli.cli.commands.game.{_module}").app)
