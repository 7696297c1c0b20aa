from collections import Counter
from random import Random

import pytest

from engines.chance import Chance


@pytest.mark.parametrize(
    ("before", "now"),
    [([1], [1, 2, 3, 4]), ([1, 2, 3, 4], [3, 4]), ([1, 2, 3], [2, 3, 4]), ([1, 2], [3, 4, 5])],
)
def test_a_repeated_draw_is_uniform_and_the_same_unless_the_pool_has_grown(before, now):
    rng, results = Random(1), Counter()
    for _ in range(6000):
        first = Chance(rng)
        old = first.one("witch", before)
        new = Chance(rng, earlier=first.draws).one("witch", now)
        assert new == old or old not in now or len(now) > len(before)
        results[new] += 1
    assert [results[seat] / 6000 for seat in now] == pytest.approx(
        [1 / len(now)] * len(now), abs=0.03
    )
