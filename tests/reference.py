"""A slow, plain Golf scorer, written from docs/rulesets.md. It shares no code with golfcli.

Rules are the dictionary that a ruleset file parses to, with no `extends` or `house`. A layout is a
list of rows, and a card is its usual spelling, such as "7", "QS" or "joker".
"""


def rank_of(card):
    return card[:-1] if card[-1] in "CDHS" else card


def spellings_of(card):
    """The keys that speak of a card, from the most exact."""
    colour = {"D": "red", "H": "red", "C": "black", "S": "black"}.get(card[-1])
    return [card, f"{colour}-{rank_of(card)}", rank_of(card)]


def value_of(card, rules):
    for key in spellings_of(card):
        if key in rules["values"]:
            return rules["values"][key]
    return int(rank_of(card))


def places(match, height, width):
    """Each list of (row, column) that makes a shape, from the top left."""
    rows, columns = range(height), range(width)
    return {
        "column": [[(r, c) for r in rows] for c in columns],
        "row": [[(r, c) for c in columns] for r in rows],
        "diagonal": [[(n, n) for n in rows], [(n, width - 1 - n) for n in rows]],
        "block": [
            [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
            for r in range(height - 1)
            for c in range(width - 1)
        ],
    }[match["shape"]]


class Hand:
    def __init__(self, rows, rules):
        self.rules = rules
        self.scoring = rules.get("scoring", {})
        self.shared = self.scoring.get("share-cards", True)
        self.height, self.width = len(rows), len(rows[0])
        self.cards = {(r, c): rows[r][c] for c in range(self.width) for r in range(self.height)}
        self.rank = {spot: rank_of(card) for spot, card in self.cards.items()}
        self.value = {spot: value_of(card, rules) for spot, card in self.cards.items()}

    def in_turn(self):
        matches = sorted(self.rules.get("match", {}).values(), key=lambda m: m.get("priority", 100))
        if self.shared:
            matches.sort(key=lambda match: match["shape"] == "anywhere")
        return matches

    @staticmethod
    def allows(match, rank):
        return rank in match.get("only", [rank]) and rank not in match.get("except", [])

    def sets(self, match, used):
        size = match.get("size", 2)
        for rank in set(self.rank.values()):
            spots = [s for s in self.cards if self.rank[s] == rank]
            spots = [s for s in spots if self.shared or s not in used]
            spots.sort(key=lambda spot: (-self.value[spot], spot in used))
            while len(spots) >= size:
                yield spots[:size]
                spots = spots[size:]

    def matches(self):
        """Each match made, as its rule, its rank and its spots."""
        made = []
        for match in self.in_turn():
            if match["shape"] == "anywhere":
                tries = list(self.sets(match, used_by(made)))
            else:
                tries = places(match, self.height, self.width)
            for spots in tries:
                rank, *others = {self.rank[spot] for spot in spots}
                free = self.shared or not used_by(made) & set(spots)
                if not others and free and self.allows(match, rank):
                    made.append((match, rank, spots))
        return made

    def total(self, made):
        total = sum(match.get("earns", 0) for match, _, _ in made)
        for spot, value in self.value.items():
            kept = value < 0 and self.scoring.get("negatives-keep-value")
            if kept or spot not in used_by(made):
                total += value
        steps = self.scoring.get("column-bonus") or [0]
        columns = {spots[0]: rank for match, rank, spots in made if match["shape"] == "column"}
        for rank in set(columns.values()):
            further = list(columns.values()).count(rank) - 1
            total += sum((steps + steps[-1:] * further)[:further])
        return total


def used_by(made):
    return {spot for _, _, spots in made for spot in spots}


def layout_total(rows, rules):
    hand = Hand(rows, rules)
    return hand.total(hand.matches())


def hole_scores(hands, ender, rules):
    """Each player's score, from hands that are totals. `hands` is by name."""
    keys = rules.get("hole", {})
    scores = dict(hands)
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


def hole_winners(scores, ender, rules):
    winners = [name for name in scores if scores[name] == min(scores.values())]
    if rules.get("hole", {}).get("ender-tie") == "loses" and winners != [ender]:
        return [name for name in winners if name != ender]
    return winners


def game_result(holes, rules):
    """The totals and the winners, from holes of hands by name and an ender."""
    keys = rules["game"]
    reset = keys.get("reset")
    totals = dict.fromkeys(holes[0][0], 0)
    resets = dict(totals)
    for number, (hands, ender) in enumerate(holes, 1):
        scores = hole_scores(hands, ender, rules)
        for name in scores:
            totals[name] += scores[name]
            if reset and totals[name] == reset["at"] and resets[name] < reset.get("limit", 999):
                totals[name] = reset["to"]
                resets[name] += 1
        highest = max(totals.values())
        if keys.get("holes") == 1:
            return totals, hole_winners(scores, ender, rules)
        if (
            number == keys.get("holes")
            or highest >= keys.get("until-reaches", highest + 1)
            or highest > keys.get("until-passes", highest)
        ):
            leaders = [name for name in totals if totals[name] == min(totals.values())]
            if keys.get("tie-break") == "last-hole":
                best = min(scores[name] for name in leaders)
                leaders = [name for name in leaders if scores[name] == best]
            return totals, leaders
    return totals, []
