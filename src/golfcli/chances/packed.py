"""Dealing the ranks one after another, and counting the ways to reach each total.

The ways to reach each total are a polynomial, or generating function: the coefficient of x**t is
the number of ways to total t. Dealing another rank multiplies that by the rank's own polynomial.
There is one such polynomial for each set of spots that may still be free.

Each is packed into one integer, with a field of bits for each coefficient, so that multiplying the
integers multiplies the polynomials. That is known as Kronecker substitution.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from golfcli.chances.symmetry import Twins, all_steps

_BITS_IN_A_STEP = 40_000  # that can be added in the time of one step of scoring
_FEWEST_BITS = 12_000  # since adding smaller numbers is no quicker
WIDEST_RANGE = 5_000  # of the totals that are packed

# For each filling, by its number: the ways for a rank to fill just those spots, by what it scores.
Fillings = dict[int, Counter[int]]


class _Factor(NamedTuple):
    """A packed integer, without the zeros at its end. A shift is far quicker than multiplying."""

    digits: int
    zeros: int


def _lowest(rank: Fillings) -> int:
    return min(min(scores) for scores in rank.values())


def range_of_totals(ranks: Sequence[Fillings]) -> int:
    """About how many fields a packed integer will have."""
    return 2 * max(max(map(max, rank.values())) - _lowest(rank) for rank in ranks)


def steps_to_add(additions: int, bits: int = 0) -> int:
    return additions * max(bits, _FEWEST_BITS) // _BITS_IN_A_STEP


def deal_ranks(ranks: Sequence[Fillings], groups: list[Twins], deals_in_all: int) -> dict[int, int]:
    """The ways to reach each total."""
    bits, steps = deals_in_all.bit_length(), all_steps(groups)
    so_far = [0 for _ in steps]
    so_far[-1] = 1  # every spot is free, and the total is the lowest
    for rank in ranks:
        factors, factor_of = _factors(rank, bits, len(steps))
        after = [0 for _ in steps]
        for state, ways in enumerate(so_far):
            products: dict[int, int] = {}
            for filling, rest, choices in steps[state] if ways else ():
                if (factor := factor_of[filling]) is not None:
                    if factor not in products:
                        products[factor] = ways * factors[factor].digits << factors[factor].zeros
                    after[rest] += products[factor] if choices == 1 else products[factor] * choices
        so_far = after
    packed, field = so_far[0], (1 << bits) - 1
    counts = (packed >> n * bits & field for n in range(packed.bit_length() // bits + 1))
    return {total: ways for total, ways in enumerate(counts, sum(map(_lowest, ranks))) if ways}


def _factors(rank: Fillings, bits: int, states: int) -> tuple[list[_Factor], list[int | None]]:
    """The different packed scores of a rank, and which of them each filling has, if any."""
    low = _lowest(rank)
    numbers: dict[int, int] = {}
    factor_of: list[int | None] = [None for _ in range(states)]
    for filling, scores in rank.items():
        packed = sum(ways << (score - low) * bits for score, ways in scores.items())
        factor_of[filling] = numbers.setdefault(packed, len(numbers))
    factors = []
    for packed in numbers:
        zeros = (packed & -packed).bit_length() - 1
        factors.append(_Factor(packed >> zeros, zeros))
    return factors, factor_of
