"""A slow, plain Golf scorer, written from docs/rulesets.md. It shares no code with golfcli.

Rules are the dictionary that a ruleset file parses to, with no `extends` or `house`. A layout is a
list of rows, and a card is spelled as "7", "QS", "joker", or "-" for an empty spot.
"""

from itertools import combinations


def rank_of(card):
    return card[:-1] if card[-1] in "CDHS" else card


def spellings_of(card):
    """The keys that speak of a card, from the most exact."""
    colour = {"D": "red", "H": "red", "C": "black", "S": "black"}.get(card[-1])
    return [card, f"{colour}-{rank_of(card)}", rank_of(card)]


def value_of(card, rules):
    if card == "-":
        return 0
    for key in spellings_of(card):
        if key in rules["values"]:
            return rules["values"][key]
    return int(rank_of(card))


def shapes(match, height, width):
    """Each list of (row, column) that makes a whole shape, from the top left."""
    rows, columns = range(height), range(width)
    return {
        "column": [[(r, c) for r in rows] for c in columns],
        "row": [[(r, c) for c in columns] for r in rows],
        "diagonal": [[(n, n) for n in rows], [(n, width - 1 - n) for n in rows]],
        "block": [
            [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
            for r in rows[:-1]
            for c in columns[:-1]
        ],
        "adjacent": [
            [(r, c), (r + down, c + across)]
            for r in rows
            for c in columns
            for down, across in ((1, 0), (0, 1))
            if r + down in rows and c + across in columns
        ],
        "anywhere": [],
    }[match["shape"]]


def packings(matches):
    """Every choice of these matches in which no two share a card."""
    found = [([], set())]
    for match in matches:
        spots = set(match[2])
        found += [([*made, match], used | spots) for made, used in found if not used & spots]
    return [made for made, _ in found]


class Hand:
    """A match that has been made is its rule, its rank and its spots."""

    def __init__(self, rows, rules):
        self.rules = rules
        self.scoring = rules.get("scoring", {})
        removes = rules.get("layout", {}).get("empty-spots")
        self.shared = self.scoring.get("share-cards", True) and not removes
        self.height, self.width = len(rows), len(rows[0])
        self.cards = {(r, c): rows[r][c] for c in range(self.width) for r in range(self.height)}
        self.rank = {spot: rank_of(card) for spot, card in self.cards.items()}
        self.value = {spot: value_of(card, rules) for spot, card in self.cards.items()}
        named = set(self.scoring.get("wild", []))
        self.wild = [spot for spot, card in self.cards.items() if named & set(spellings_of(card))]

    def in_turn(self):
        matches = sorted(self.rules.get("match", {}).values(), key=lambda m: m.get("priority", 100))
        if self.shared:
            matches.sort(key=lambda match: match["shape"] == "anywhere")
        return matches

    @staticmethod
    def allows(match, rank):
        return (
            rank != "-"
            and rank in match.get("only", [rank])
            and rank not in match.get("except", [])
        )

    def match_of(self, match, spots):
        """What these cards make under this rule, if anything."""
        natural = [spot for spot in spots if spot not in self.wild]
        rank, *others = {self.rank[spot] for spot in natural or spots[:1]}
        return (match, rank, list(spots)) if not others and self.allows(match, rank) else None

    def placed(self, match):
        """The matches that a rule could make in its own places, with or without wild cards."""
        found = []
        for line in shapes(match, self.height, self.width):
            size = match.get("size", len(line))
            sizes = range(size, len(line) + 1) if self.shared else [size]
            parts = [part for n in sizes for part in combinations(line, n)]
            made = [made for part in parts if (made := self.match_of(match, part))]
            # Where cards are shared, a match takes in all that it can of its line.
            found += [m for m in made if not any(set(m[2]) < set(other[2]) for other in made)]
        return found

    def sets(self, match, used):
        size = match.get("size", 2)
        for rank in set(self.rank.values()):
            spots = [s for s in self.cards if self.rank[s] == rank and s not in self.wild]
            spots = [s for s in spots if self.shared or s not in used]
            spots.sort(key=lambda spot: (-self.value[spot], spot in used))
            while len(spots) >= size:
                yield spots[:size]
                spots = spots[size:]

    def with_natural_matches(self, made):
        made = list(made)
        for match in self.in_turn():
            tries = self.placed(match)
            if match["shape"] == "anywhere":
                tries = [self.match_of(match, spots) for spots in self.sets(match, used_by(made))]
            for found in filter(None, tries):
                is_free = self.shared or not used_by(made) & set(found[2])
                if is_free and not self.has_wild(found):
                    made.append(found)
        return made

    def has_wild(self, match):
        return any(spot in self.wild for spot in match[2])

    def with_wild_sets(self, match, made):
        """Every point at which the wild cards could stop making sets anywhere."""
        size, used = match.get("size", 2), used_by(made)
        spare = [spot for spot in self.wild if self.shared or spot not in used]
        spare.sort(key=lambda spot: (spot in used, -self.value[spot]))
        left = [s for s in self.cards if s not in used and s not in self.wild]
        groups = [
            [s for s in left if self.rank[s] == r] for r in dict.fromkeys(map(self.rank.get, left))
        ]
        groups.sort(key=lambda group: -sum(map(self.value.get, group)))
        stops = [(made, spare)]
        for group in groups:
            needed, rank = size - len(group), self.rank[group[0]]
            if self.allows(match, rank) and needed <= len(spare):
                made, spare = [*made, (match, rank, group + spare[:needed])], spare[needed:]
                stops.append((made, spare))
        for made, spare in stops:
            yield made
            while len(spare) >= size:
                own, spare = spare[:size], spare[size:]
                rank = self.rank[min(own, key=lambda spot: spot[::-1])]
                if self.allows(match, rank):
                    made = [*made, (match, rank, own)]
                    yield made

    def every_way(self):
        """For best-matches: any matches at all, if none that must be made is left open."""
        placed = [found for match in self.in_turn() for found in self.placed(match)]
        sets = [
            found
            for match in self.in_turn()
            if match["shape"] == "anywhere"
            for spots in combinations(self.cards, match.get("size", 2))
            if (found := self.match_of(match, spots))
        ]
        required = placed + [found for found in sets if not self.has_wild(found)]
        return passing_none_up(packings(placed + sets), required)

    def ways(self):
        if self.scoring.get("best-matches") and not self.shared:
            return self.every_way()
        choices = [m for match in self.in_turn() for m in self.placed(match) if self.has_wild(m)]
        starts = [choices] if self.shared else packings(choices)
        ways = [self.with_natural_matches(start) for start in starts]
        for match in self.in_turn():
            if match["shape"] == "anywhere":
                ways = [more for made in ways for more in self.with_wild_sets(match, made)]
        return passing_none_up(ways, choices)

    def total(self, made):
        cancelled, replaced, total = used_by(made), set(), 0
        for bonus in sorted(
            self.rules.get("bonus", {}).values(), key=lambda b: not b.get("in-place")
        ):
            for rank in bonus.get("only", set(self.rank.values())):
                shaped = [m for m in made if bonus.get("shape") in (None, m[0]["shape"])]
                found = sorted(
                    {tuple(sorted(s[::-1] for s in m[2])) for m in shaped if m[1] == rank}
                )
                times = len(found) // bonus.get("matches", 2)
                total += times * bonus["earns"]
                if bonus.get("in-place"):
                    replaced |= {
                        s[::-1] for spots in found[: times * bonus.get("matches", 2)] for s in spots
                    }
            made = [m for m in made if not set(m[2]) <= replaced]
        total += sum(match.get("earns", 0) for match, _, _ in made)
        for spot, value in self.value.items():
            kept = value < 0 and self.scoring.get("negatives-keep-value")
            kept = kept or self.rank[spot] in self.scoring.get("keep-value", ())
            kept = kept and spot not in replaced
            if kept or spot not in cancelled:
                total += value
        steps = self.scoring.get("column-bonus") or [0]
        whole = [m for m in made if m[0].get("size", self.height) == self.height]
        columns = {spots[0]: rank for match, rank, spots in whole if match["shape"] == "column"}
        for rank in set(columns.values()):
            further = list(columns.values()).count(rank) - 1
            total += sum((steps + steps[-1:] * further)[:further])
        return total


def used_by(made):
    return {spot for _, _, spots in made for spot in spots}


def passing_none_up(ways, required):
    with_spots = [(made, used_by(made)) for made in ways]
    return [made for made, used in with_spots if all(used & set(m[2]) for m in required)]


def layout_total(rows, rules):
    hand = Hand(rows, rules)
    return min(map(hand.total, hand.ways()))


def has_too_many(rows, rules):
    """Whether a layout has more of a card than the largest table's own decks hold."""
    deck, cards = rules["deck"], [card for row in rows for card in row]
    steps = [step for step in deck.get("extra-deck-at", []) if step <= rules["players"]["max"]]
    decks = max(deck.get("decks", 1) + len(steps), deck.get("at-least", 1))
    counted = {card: n for card, n in deck["cards"].items() if n != "not published"}
    return any(cards.count(card) > n * decks for card, n in counted.items())


def hole_of_cards(cards, ender, rules):
    """The scores and the winners, from each player's loose hand."""
    keys = rules["hole"]
    hands = {name: sum(value_of(card, rules) for card in cards[name]) for name in cards}
    if keys.get("empty-hand-wins") and [] in cards.values():
        scores, winners = hands, [name for name in cards if not cards[name]]
    else:
        scores = hole_scores(hands, ender, rules)
        for hand in keys.get("exact-hand", {}).values():
            holds = {name: sorted(cards[name]) == sorted(hand["cards"]) for name in cards}
            if any(holds.values()):
                scores = {n: hand["scores" if holds[n] else "others-score"] for n in cards}
        numbers = hands if keys.get("won-by") == "hand" else scores
        winners = [name for name in numbers if numbers[name] == min(numbers.values())]
    if keys.get("ender-tie") == "loses" and winners != [ender]:
        winners = [name for name in winners if name != ender]
    return scores, winners


def hole_scores(hands, ender, rules):
    """Each player's score, from hands that are totals. `hands` is by name."""
    keys = rules.get("hole", {})
    scores = dict(hands)
    for step in keys.get("adjust", {}).values():
        scores = adjusted(scores, ender, step, keys.get("ender-tie", "safe") != "safe")
    failed = False
    if ender:
        others = [hand for name, hand in hands.items() if name != ender]
        ties = keys.get("ender-tie", "safe") != "safe" and hands[ender] in others
        failed = ties or any(other < hands[ender] for other in others)
    if failed:
        penalty = keys.get("failed-ender", {})
        if penalty.get("take-highest"):
            scores[ender] = max(hands.values())
        if scores[ender] > 0:
            scores[ender] *= penalty.get("multiply", 1)
        scores[ender] += penalty.get("add", 0)
    if keys.get("lowest-scores-zero"):
        lowest = [name for name in hands if hands[name] == min(hands.values())]
        for name in [ender] if ender and not failed else set(lowest) - {ender}:
            scores[name] = 0
    if ender and not failed and keys.get("ender-at-most-zero"):
        scores[ender] = min(scores[ender], 0)
    return scores


def hole_winners(hands, ender, rules):
    by_hand = rules.get("hole", {}).get("won-by") == "hand"
    numbers = hands if by_hand else hole_scores(hands, ender, rules)
    winners = [name for name in numbers if numbers[name] == min(numbers.values())]
    if rules.get("hole", {}).get("ender-tie") == "loses" and winners != [ender]:
        return [name for name in winners if name != ender]
    return winners


def adjusted(scores, ender, step, tie_fails):
    """The scores after one of the named adjustments."""
    new = dict(scores)
    for name, score in scores.items():
        others = [n for other, n in scores.items() if other != name]
        beaten, tied = score > min(others), score == min(others)
        picked = {
            "everyone": True,
            "ender": name == ender,
            "lowest-ender": name == ender and score < min(others),
            "tied-ender": name == ender and tied,
            "beaten-ender": name == ender and beaten,
            "failed-ender": name == ender and (beaten or (tied and tie_fails)),
            "safe-ender": name == ender and not (beaten or (tied and tie_fails)),
            "lowest": not beaten,
            "highest": score >= max(others),
            "tied": score in others,
            "at-or-below-ender": ender not in (None, name) and score <= scores[ender],
        }[step.get("who", "everyone")]
        if not picked or step.get("score", score) != score:
            continue
        [action] = step.keys() & {"set", "cap", "add", "subtract", "multiply"}
        amount = {"lowest": min(others), "highest": max(others)}.get(step[action], step[action])
        amount *= len(scores) if step.get("per-player") else 1
        amount = max(amount, 0) if step.get("never-negative") else amount
        new[name] = {
            "set": amount,
            "cap": min(score, amount),
            "add": score + amount,
            "subtract": score - amount,
            "multiply": score * amount if score > 0 else score,
        }[action]
    return new


def game_result(holes, rules):
    """The totals, the winners and who is still in, from holes of hands by name and an ender."""
    keys = rules["game"]
    reset = keys.get("holes") != 1 and keys.get("reset")
    totals = dict.fromkeys(holes[0][0], 0)
    resets, wins, lives_lost = dict(totals), dict(totals), dict(totals)
    over = False
    for number, (hands, ender) in enumerate(holes, 1):
        scores = hole_scores(hands, ender, rules)
        for name in scores:
            totals[name] += scores[name]
            if reset and totals[name] == reset["at"] and resets[name] < reset.get("limit", 999):
                totals[name] = reset["to"]
                resets[name] += 1
            wins[name] += name in hole_winners(hands, ender, rules)
            lives_lost[name] += scores[name] == max(scores.values())
        still_in = [
            name
            for name in scores
            if lives_lost[name] != keys.get("lives") and totals[name] < keys.get("out-at", 10**9)
        ]
        if keys.get("holes") == number == 1:
            winners = hole_winners(hands, ender, rules)
            if keys.get("tie-break") != "play-on" or len(winners) == 1:
                return totals, winners, still_in
            over = True
            continue
        highest = max(totals.values())
        over = (
            over
            or len(still_in) < 2
            or number == keys.get("holes")
            or highest >= keys.get("until-reaches", highest + 1)
            or highest > keys.get("until-passes", highest)
        )
        leaders = still_in or list(scores)
        if keys.get("won-by") == "holes":
            leaders = [name for name in leaders if wins[name] == max(wins.values())]
        leaders = [name for name in leaders if totals[name] == min(map(totals.get, leaders))]
        if keys.get("tie-break") == "last-hole":
            leaders = [name for name in leaders if scores[name] == min(map(scores.get, leaders))]
        if over and not (keys.get("tie-break") == "play-on" and len(leaders) > 1 and still_in):
            return totals, leaders, still_in
    return totals, [], still_in
