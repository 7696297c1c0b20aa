"""The computer opponent. Its time is counted in looks at the clock, so no test is timed."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from engines.lelu.opponent import plan
from engines.lelu.state import Phase
from engines.lelu.steps import Step
from tests.engines.lelu.duel import SIX_BANS, Duel


def looks(limit):
    taken = count()
    return lambda: next(taken) >= limit


def planned(duel, level=3, limit=1500, seed=0):
    return plan(duel.state, level, Random(seed), looks(limit))


def on_the_brink(duel, side):
    """The side needs only one more mark, on column 5 or 6."""
    row = "H" if side == 1 else "A"
    duel.state = replace(duel.state, marks={**duel.state.marks, side: (f"{row}3", f"{row}4")})
    return duel


@pytest.mark.parametrize(("level", "limit"), [(1, 0), (2, 30), (3, 0), (3, 30)])
@pytest.mark.parametrize("seed", range(2))
def test_a_plan_is_exactly_one_legal_turn(level, limit, seed):
    duel, rng = Duel(), Random(seed)
    while (side := duel.state.to_move) and duel.state.turns[2] < 40:
        for move in plan(duel.state, level, rng, looks(limit)):
            assert duel.state.to_move == side
            duel.play(move, prayer=rng.random() < 0.5)
        assert duel.state.to_move != side


def test_it_takes_up_a_turn_that_is_under_way():
    duel = Duel("A1:1RP B1:2P C1:2P D1:2P").play("A1-B1")
    assert planned(duel) == ["B1-C1", "C1-D1"]


def test_it_passes_when_it_must_and_has_no_plan_after_the_end():
    assert planned(Duel("H1:2P")) == ["pass"]
    assert planned(Duel().step(Step(end="draw"))) == []


def test_it_does_not_look_again_once_time_is_up():
    answers = iter([False] * 50 + [True])
    duel = Duel("B1:1P B2:1CC G1:2P G2:2QG")
    assert plan(duel.state, 3, Random(0), answers.__next__)[0] in duel.legal


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_bans_qg_or_takes_it(level):
    assert planned(Duel(), level) == ["ban QG"]
    assert planned(Duel().play(SIX_BANS), level)[0].startswith("pick QG")


def test_its_drafts_vary():
    armies = set()
    for seed in range(8):
        duel, rng = Duel(), Random(seed)
        while duel.state.phase is not Phase.PLAY:
            duel.play(*plan(duel.state, 3, rng, looks(0)))
        armies.add(frozenset(duel.state.banned))
    assert len(armies) >= 4


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_takes_a_win_even_with_no_time(level):
    assert planned(on_the_brink(Duel("A5:1CC A1:2QG"), 1), level, limit=0) == ["A5-H5"]


@pytest.mark.parametrize("level", [2, 3])
def test_it_stops_a_win_rather_than_take_a_richer_prize(level):
    duel = on_the_brink(Duel("B1:1CC B5:2P G1:2QG"), 2)
    assert planned(duel, level) == ["B1-B5"]


@pytest.mark.parametrize(
    ("position", "brink", "step"),
    [
        ("H1:1CC H5:1PK H8:2P", 1, "swap H1 H5"),
        ("A1:1NB:4 B2:1P H8:2QG G8:2P G7:2P H7:2P", None, "mimic A1 H8"),
        ("A1:1DF F5:1P F4:1P F6:1P G4:2P G5:2P G6:2P H1:2P", None, "zone A1"),
        ("C3:1SS H5:2CC", 2, "wall C3"),
        ("B1:1WM B5:2P", 2, "wind B1 right"),
        ("H1:1JG:4 B5:2P", 2, "judge H1 B5"),
        ("A1:1LC B1:1P E1:2P E3:2P E6:2P", None, "E1-E6"),
        ("E6:1PK G7:2P H7:2P G8:2P H8:2P", None, "E6-G7"),
    ],
)
def test_it_uses_a_skill_where_that_is_best(position, brink, step):
    duel = on_the_brink(Duel(position), brink) if brink else Duel(position)
    assert planned(duel)[-1].startswith(step)


def test_it_prays_for_a_lost_pawn_when_nothing_presses():
    duel = Duel("A1:1PR F8:1P G8:2P", to_move=2).play("G8-F8")
    assert planned(duel)[0].startswith("pray A1 P")


def test_it_revives_where_the_elite_can_win_at_once():
    duel = Duel("D4:1QG E4:2P", to_move=2).play("E4-D4")
    revival, action = planned(on_the_brink(duel, 1))
    assert revival.startswith("revive QG")
    assert duel.play(f"{revival}, {action}").state.winners == (1,)
