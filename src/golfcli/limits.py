"""The sizes past which input is refused."""

LINE_BYTES = 4 * 1024
JSON_BYTES = 8 * 1024 * 1024  # one value, such as an array that is the whole file
ROW_LINES = 200  # in one row of a table
RULESET_BYTES = 256 * 1024
GAME_BYTES = 8 * 1024 * 1024
GRID_SIDE = 10
LOOSE_CARDS = 64
WAYS_TO_MATCH = 20_000  # for one layout, where wild cards leave a choice
FACE_DOWN_CARDS = 30  # in one layout
CARDS_IN_ODDS = 200  # in all the layouts of one question
EXTENDS_DEPTH = 16
NUMBER = 1_000_000
PLAYERS = 50
HOLES = 1_000
WORKBOOK_BYTES = 16 * 1024 * 1024  # once unpacked
SHEET_CELLS = 2_000_000  # in a scorecard to import, not counting its empty rows and columns
WORKSHEET_SPAN = 100_000_000  # cells, with the empty ones
