"""From players' words to the terms that are searched for.

Questions and sentences both pass through here, so a synonym need be listed only once.
"""

import re

from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import folded

# Each term, with the other words and phrases that mean it.
_SYNONYMS = {
    "draw": "draws, drew, drawn, drawing, take, takes, took, taken, taking, pick, picks, picked, "
    "picking, pick up, picked up, picking up, grab, grabbed, pull, pulled",
    "throw": "throws, threw, thrown, throwing, toss, tossed, chuck, ditch, dump, bin, junk",
    "throwin": "throw in, thrown in, throwing in, snap, snaps, snapped, snapping, slap, slapped, "
    "slapping, jump in, burn",
    "swap": "swaps, swapped, swapping, switch, switched, exchange, replace, replaced, replacing, "
    "trade, traded, trading, substitute",
    "flip": "flips, flipped, flipping, reveal, revealed, expose, uncover, turn up, turn over, "
    "turned up, turned over, turning up, turning over, turns up, turns over",
    "look": "looks, looked, looking, peek, peeks, peeked, peeking, peak, see, saw, seen, check, "
    "glance, view, inspect",
    "hidden": (
        "face down, facedown, upside down, unseen, covered, unrevealed, unflipped, unturned, "
        "cards down, card down, unknown"
    ),
    "faceup": "face up, showing, visible, exposed",
    "goout": "ender, go out, goes out, went out, going out, gone out, putt out, putting out, "
    "putts out, putted out",
    "runout": "run out, runs out, ran out, running out",
    "hole": "holes, round, rounds",
    "player": "players, people, person, persons",
    "other": "others, opponent, opponents, opponent's, another player, someone else, "
    "somebody else, someone elses, someone else's, each other player",
    "someone": "somebody, anyone, anybody",
    "everyone": "everybody",
    "deck": "decks, pack, packs",
    "deal": "deals, dealt, dealing",
    "start": (
        "starts, started, starting, begin, begins, beginning, open, opening, kick off, kicks off, "
        "tee off"
    ),
    "end": "ends, ended, ending, finish, finished, finishes, stop, done, is over, its over",
    "match": "matches, matched, matching, same, equal, identical, alike, duplicate, duplicates",
    "ofakind": "of a kind, of kind",
    "triple": "triples, triplet, triplets, trips, trio",
    "pair": "pairs, paired, twins",
    "cancel": "cancels, cancelled, canceled, cancelling, canceling, cancellation, negate",
    "column": "columns, col, vertical, vertically, stacked, above, underneath, beneath, on top of, "
    "up and down, top and bottom, top to bottom",
    "row": "rows, horizontal, horizontally, across, sideways, side by side, next to, beside, "
    "next door, left to right, adjacent",
    "diagonal": "diagonals, diagonally",
    "worth": "value, values, valued, cost, costs, wrth",
    "negative": "negatives, minus, subtract",
    "win": "wins, won, winner, winners, winning, victory, champion",
    "lose": "loses, lost, loser, losing",
    "tie": (
        "ties, tied, tying, tiebreak, tiebreaker, is a draw, its a draw, it a draw, in a draw, "
        "dead heat, level, same score, same total, "
        "same points, equal points, joint, drawn game"
    ),
    "wrong": (
        "mistake, mistakes, incorrect, incorrectly, wrongly, fail, failed, mess up, false, "
        "botch, blew, miss, missed"
    ),
    "knock": "knocks, knocked, knocking, knocker, rap, raps, rapped",
    "call": "calls, called, calling, caller, declare, announce, yell",
    "turn": "turns, take a turn, take my turn, take your turn, take their turn, my go, your go",
    "try": "tries, tried, trying, attempt",
    "penalty": "penalties, penalised, penalized, punishment, punished",
    "colour": "color, colors, colours",
    "must": "have to, has to, had to, got to, gotta, need to, required, obliged, mandatory",
    "not": (
        "no, dont, doesnt, didnt, cant, isnt, arent, wasnt, werent, wont, havent, never, "
        "cannot, without"
    ),
    "many": "how many, number of",
    "lower": "less, fewer, smaller, better",
    "higher": "bigger, worse",
    "setup": "set up, lay out",
    "discard": "discards, discarded, discarding, waste",
    "stock": "stockpile, draw pile, draw deck, drawing pile, talon, supply",
    "all": "everything, entire",
    "power": "powers, ability, abilities",
    "again": "once more",
    "several": "multiple, more than one",
    "accident": "accidentally, accidently, accidental, by mistake, inadvertently, unintentionally",
    "wise": "is it better, better to, best to, is it worth, worth it",
    "shouldi": "should i, shall i",
    "outofturn": "out of turn, go out of turn, goes out of turn, went out of turn",
    "points": "pts, strokes",
    "black": "blk",
    "0": "zero, nil, nought",
    "11": "eleven",
    "12": "twelve",
    "13": "thirteen",
    "100": "hundred, one hundred",
    "ace": "aces",
    "jack": "jacks, knave, j",
    "queen": "queens, q",
    "king": "kings, k",
    "joker": "jokers, jk, jokr",
    "rank2": "deuce, deuces",
}
_NUMBERS = {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number}
_PLURALS = {f"{word}s": n for word, n in _NUMBERS.items()} | {"sixes": "6", "zeros": "0"}
_PLURALS |= {"zeroes": "0", "elevens": "11", "twelves": "12", "thirteens": "13"}
del _PLURALS["ones"]  # as in "the hidden ones"


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that say nothing of the subject.
FILLER = _word_set(
    """a an the i im ive id ill me my mine we us our weve you your youre he she him her his they
    them their theyre it its this that thats these those there theres here is are am was were be
    been being do did doing can could may might should would will shall have has had having
    allowed allow able legal ok okay possible permitted supposed of in on at to for with by as
    and or but if so than though because about into please really actually little kindly even
    ever some something thing things yes hey hi um well now say says said think thinks know tell
    wondering question rule rules golf dad mum mom grandma grandpa granny gran nan brother
    sister wife husband son daughter friend uncle aunt kid kids mate guy s t"""
)
# Words that help only next to another: "who starts", "not lowest".
ONLY_IN_PHRASES = _word_set(
    """who whose what which when where why how many much not get gets got go goes going just only
    still then from after before does each every all any own more 1 2 3 other someone everyone
    happens happen mean means off up down under over time times left right next back play plays
    playing work works way put make makes need needs use using want like too out shouldi"""
)
_CONTRACTED = {"whats": "what", "whos": "who", "whens": "when", "wheres": "where", "hows": "how"}
_CONTRACTED["wat"] = "what"
_WORD = re.compile(r"(?<![\w-])-\d+s?|\w+")
_PHRASES = {
    tuple(phrase.replace("'", "").split()): term
    for term, phrases in _SYNONYMS.items()
    for phrase in phrases.split(", ")
}
# For each word that starts a phrase, the length of the longest one.
_LONGEST_PHRASE = {phrase[0]: len(phrase) for phrase in sorted(_PHRASES, key=len)}


def words_of(text: str) -> list[str]:
    return _WORD.findall(re.sub("['\u2019]", "", folded(text)))


def synonym_words() -> set[str]:
    return {word for phrase in _PHRASES for word in phrase} | _NUMBERS.keys() | _PLURALS.keys()


def rank_term(number: str) -> str:
    """The term for a card that is a number, as against a count of that many."""
    return f"rank{number.replace('-', 'minus')}"


def _term(word: str) -> str:
    word = _CONTRACTED.get(word) or _NUMBERS.get(word, word)
    if word in _PLURALS:
        return rank_term(_PLURALS[word])
    if re.fullmatch(r"-?\d+s", word):
        return rank_term(word[:-1])
    return word


def with_synonyms(words: list[str]) -> list[str]:
    """The term for each word or phrase, the longest phrase first."""
    terms = []
    place = 0
    while place < len(words):
        for length in range(_LONGEST_PHRASE.get(words[place], 0), 0, -1):
            phrase = tuple(words[place : place + length])
            if phrase in _PHRASES:
                terms.append(_PHRASES[phrase])
                place += len(phrase)
                break
        else:
            terms.append(_term(words[place]))
            place += 1
    return terms


def searchable(terms: list[str]) -> list[str]:
    """The terms without filler, and with "minus5" for -5, whose sign the index would drop."""
    return [term.replace("-", "minus") for term in terms if term not in FILLER]


def terms_of(text: str) -> list[str]:
    return searchable(with_synonyms(words_of(text)))
