"""Every key that a ruleset or a house rule may hold, with its type and default."""

from golfcli import limits
from golfcli.schema import Many, Named, Spec, Table, Value, choice, flag, number, read_text, text

FORMAT = 1
NOT_PUBLISHED = "not published"
SHAPES = ("column", "row", "diagonal", "block", "anywhere")
DEFAULT_HOLES = 9
LENGTH_KEYS = ("holes", "until-reaches", "until-passes")


def _number_or_unpublished(low: int) -> Value:
    read = number(low=low).read
    return Value(lambda found: found if found == NOT_PUBLISHED else read(found))


def _read_word(found: object) -> str:
    """Text, where a bare number is as good as a quoted one."""
    return str(number().read(found)) if type(found) is int else read_text(found)


WORD = Value(_read_word)

# What a ruleset says about play and scoring. A house rule may set any of it.
PLAY_KEYS: dict[str, Spec] = {
    "players": Table({"min": number(2, 2, limits.PLAYERS), "max": number(None, 2, limits.PLAYERS)}),
    "deck": Table(
        {
            "decks": number(1, low=1),
            "extra-deck-at": Many(number(None, 2, limits.PLAYERS)),
            "jokers": number(low=1),
            "size": number(low=1),
            "cards": Named(_number_or_unpublished(1)),
        }
    ),
    "layout": Table(
        {
            "rows": number(None, 1, limits.GRID_SIDE),
            "columns": number(None, 1, limits.GRID_SIDE),
            "removable-columns": flag(),
            "loose-hand": number(None, 1, limits.LOOSE_CARDS),
        },
        either=(("rows", "columns", "removable-columns"), ("loose-hand",)),
    ),
    "values": Named(_number_or_unpublished(-limits.NUMBER)),
    "match": Named(
        Table(
            {
                "shape": choice(*SHAPES, required=True),
                "size": number(low=2),
                "only": Many(WORD),
                "except": Many(WORD),
                "earns": number(0),
                "priority": number(100),
            },
            optional=True,
        )
    ),
    "scoring": Table(
        {"share-cards": flag(True), "negatives-keep-value": flag(), "column-bonus": Many(number())}
    ),
    "play": Table(
        {
            "opening": choice("flip", "look", default="flip"),
            "opening-cards": number(2, low=0),
            "opening-where": choice(
                "any", "nearest", "same-column", "different-columns", default="any"
            ),
            "ends": choice("all-up", "knock", "call", default="all-up"),
            "call": text(),
            "knock-when": choice("instead-of-turn", "after-turn"),
            "extra-turn": flag(),
            "flip-instead-of-draw": flag(),
            "flip-on-discard": choice("never", "unless-last", "always", default="never"),
            "powers-work": choice("when-drawn", "when-discarded", default="when-drawn"),
            "extra": Named(text()),
        }
    ),
    "power": Named(Table({"cards": Many(WORD), "does": text(required=True)}, optional=True)),
    "hole": Table(
        {
            "ender-tie": choice("safe", "fails", "loses", default="safe"),
            "ender-at-most-zero": flag(),
            "lowest-scores-zero": flag(),
            "empty-hand-wins": flag(),
            "failed-ender": Table(
                {"take-highest": flag(), "multiply": number(1, low=1), "add": number(0)},
                optional=True,
                whole=True,
            ),
            "exact-hand": Named(
                Table(
                    {
                        "cards": Many(WORD),
                        "scores": number(required=True),
                        "others-score": number(required=True),
                    },
                    optional=True,
                )
            ),
        }
    ),
    "game": Table(
        {
            "tie-break": choice("none", "last-hole", default="none"),
            "holes": number(None, 1, limits.HOLES),
            "until-reaches": number(low=1),
            "until-passes": number(low=1),
            "reset": Table(
                {"at": number(required=True), "to": number(required=True), "limit": number(low=1)},
                optional=True,
            ),
        },
        either=tuple((key,) for key in LENGTH_KEYS),
    ),
}

_EXAMPLE_KEYS: dict[str, Spec] = {
    "name": text(),
    "layout": text(),
    "swap": text(),
    "columns": Many(number()),
    "total": number(),
    "entries": Many(WORD),
    "ender": WORD,
    "scores": Many(number()),
    "holes": Many(Many(WORD)),
    "enders": Many(WORD),
    "totals": Many(number()),
    "winners": Many(WORD),
}

# A ruleset once its layers are merged, as `golf ruleset show` prints it and a game stores it.
RESOLVED = Table(
    {
        "format": number(FORMAT),
        "title": text(),
        "aliases": Many(WORD),
        "source": text(),
        "notes": Many(text()),
        "sample": text(),
        "settle": Many(text()),
        "pairs-cancel-in": text(),
        **PLAY_KEYS,
        "examples": Many(Table(_EXAMPLE_KEYS)),
    }
)
NOT_INHERITED = ("title", "aliases", "examples")

RULESET_FILE = Table({"extends": WORD, "house": Many(text()), **RESOLVED.keys})

HOUSE_FILE = Table(
    {
        "format": number(FORMAT),
        "house-rule": Table(
            {
                "summary": text(required=True),
                "source": text(),
                "note": text(),
                "number": text(),
                "needs": Many(text()),
                "group": text(),
            }
        ),
        **PLAY_KEYS,
        "examples": Many(Table({"variant": text(required=True), **_EXAMPLE_KEYS})),
    }
)
