"""The environment variables that golf follows, and what each does."""

VARIABLES = {
    "GOLF_VARIANT": "The variant to use where none is named.",
    "GOLF_GAME": "The game's file, where --file is not given.",
    "GOLF_RULESETS": "The folder of your own rulesets.",
    "XDG_CONFIG_HOME": "On Linux and macOS, where golf/rulesets is kept.",
    "COLUMNS": "The width of the text, in place of the terminal's.",
    "NO_COLOR": "Turns colour off.",
    "FORCE_COLOR": "Turns colour on, even in a pipe.",
}
