"""The sizes past which input is refused."""

LINE_BYTES = 4 * 1024
JSON_BYTES = 8 * 1024 * 1024  # one value, such as an array that is the whole file
ROW_LINES = 200  # in one row of a table
RULESET_BYTES = 256 * 1024
GAME_BYTES = 8 * 1024 * 1024
GRID_SIDE = 10
LOOSE_CARDS = 64
EXTENDS_DEPTH = 16
NUMBER = 1_000_000
PLAYERS = 50
HOLES = 1_000
