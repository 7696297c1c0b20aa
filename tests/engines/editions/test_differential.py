"""The XXXIX file against engines/umineko. benchmarks/editions_differential.py is the long form."""

from collections import Counter

from tests.engines.editions.differential import compare
from tests.engines.umineko.random_games import BOARDS, SKILLS


def test_the_file_plays_as_the_umineko_engine_does():
    seen = sum((compare(board, seed) for board in BOARDS for seed in range(6)), Counter())
    assert {"refused", "remove", "withdraw", "vote", *SKILLS} <= seen.keys()


def test_both_refuse_the_doctors_second_heal_on_the_night_that_a_detective_is_removed():
    assert compare("xxxix-open", 488)["refused"]
