"""The yardstick for start-up: a Typer command that does nothing."""

import typer

app = typer.Typer(rich_markup_mode=None)


@app.command()
def nothing() -> None:
    pass


app()
