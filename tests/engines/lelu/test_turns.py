"""The draft, revival, marks and the ways a duel ends."""

from dataclasses import replace

import pytest

from engines.events import Party
from engines.lelu import events
from engines.lelu.pieces import Code
from engines.lelu.state import Ending, Phase
from engines.lelu.steps import Step
from tests.engines.lelu.duel import SIX_BANS, Duel


def marked(duel, side_1=(), side_2=()):
    duel.state = replace(duel.state, marks={1: side_1, 2: side_2})
    return duel


def test_side_1_bans_first_and_picks_first():
    duel = Duel()
    assert (duel.state.to_move, len(duel.legal)) == (1, 12)
    duel.play(SIX_BANS)
    assert duel.events == [events.Banned(Party.TABLE, 2, Code.JG)]
    assert (duel.state.phase, duel.state.to_move, len(duel.legal)) == (Phase.PICK, 1, 6 * 4)
    duel.play("pick QG A4")
    assert duel.events == [events.Picked(Party.TABLE, duel["A4"], "A4")]
    assert duel.state.pool == ["CC", "PK", "NB", "LC", "CH"]


def test_the_draft_is_no_turn_and_gives_no_agility():
    picks = "pick NB A3, pick CC H3, pick PK A4, pick QG H4, pick LC A5, pick CH H5"
    duel = Duel().play(SIX_BANS).play(picks)
    assert (duel.state.turns, duel["A3"].agility) == ({1: 0, 2: 0}, 0)


def test_the_wait_doubles_with_each_capture_and_prayer_does_not_reset_it():
    duel, waits = Duel("A1:1PR A4:1CC B4:2QG", to_move=2), []
    for _ in range(4):
        duel.play("B4-A4")
        waits.append(duel.state.waiting(1)["CC"])
        duel.play("pray A1 CC A5, A4-B4, A5-A4")
    assert waits == [1, 2, 4, 8]


def test_qg_never_waits_however_often_it_falls():
    duel = Duel("A4:1QG A5:2CC", to_move=2).play("A5-A4, revive QG A5, A5-A6, A4-A6")
    assert duel.state.waiting(1) == {"QG": 0}


def test_a_side_chooses_which_elite_revives_and_must_place_them_all():
    duel = Duel("A1:1P D4:1CC D5:1PK D3:2RP", to_move=2).play("D3-D4, D4-D5, A1-B1, D5-E5")
    assert len(duel.legal) == 2 * 4
    duel.play("revive PK A3")
    assert duel.events == [events.Revived(Party.TABLE, duel["A3"], "A3")]
    assert duel.legal == ["revive CC A4", "revive CC A5", "revive CC A6"]


def test_an_elite_with_no_room_is_not_placed_later_in_the_turn():
    duel = Duel("A3:1LC A4:1P A5:1P A6:1P B3:1P C3:2P C5:2P C7:2P E1:1QG F1:2P", to_move=2)
    duel.play("F1-E1, A3-C3")
    assert duel.legal == ["C3-C7", "stop"]
    assert duel.play("stop, E1-D1").legal == ["revive QG A3"]


def test_a_mark_is_told_with_its_count():
    duel = Duel("G3:1P B1:2P").play("G3-H3")
    assert duel.events[-1] == events.Marked(Party.TABLE, 1, "H3", 1)


def test_a_side_does_not_mark_its_own_base_or_a_square_it_merely_stands_on():
    duel = Duel("A2:1P H3:1P D1:2P").play("A2-A3")
    assert duel.state.marks == {1: (), 2: ()}


def test_a_chain_marks_the_first_unmarked_square_even_after_a_marked_one():
    duel = marked(Duel("G2:1RP H3:2P H4:2P H5:2P"), ("H3",)).play("G2-H3, H3-H4, H4-H5")
    assert duel.state.marks[1] == ("H3", "H4")


def test_a_winning_push_is_completed_and_the_turn_is_not_ended():
    duel = marked(Duel("F4:1PK H5:2P H6:2P A1:1NB"), ("H3", "H4")).play("F4-H5")
    assert duel.board == "A1:1NB H5:1PK H7:2P"
    assert duel["A1"].agility == 0
    assert duel.events[-1] == events.Ended(Party.TABLE, (1,), Ending.MARKS)


def test_a_win_cuts_a_chain_short():
    duel = marked(Duel("G5:1RP H5:2P H6:2P"), ("H3", "H4")).play("G5-H5")
    assert (duel.state.winners, duel.state.continuation, duel.legal) == ((1,), None, [])


@pytest.mark.parametrize(
    ("side_1", "side_2", "winners"),
    [((), (), ()), (("H3",), (), (1,)), (("H3",), ("A3", "A4"), (2,)), (("H3",), ("A3",), ())],
)
def test_more_marks_win_when_side_2_has_ended_its_hundredth_turn(side_1, side_2, winners):
    duel = marked(Duel(""), side_1, side_2).play(", ".join(["pass"] * 199))
    assert duel.state.phase is Phase.PLAY
    duel.play("pass")
    assert (duel.state.ending, duel.state.winners) == (Ending.TURN_LIMIT, winners)


@pytest.mark.parametrize(
    ("step", "ending", "winners"),
    [
        (Step(end="resign", side=1), Ending.RESIGN, (2,)),
        (Step(end="timeout", side=2), Ending.TIMEOUT, (1,)),
        (Step(end="draw"), Ending.AGREED_DRAW, ()),
    ],
)
def test_a_duel_can_end_off_the_board_even_in_the_draft(step, ending, winners):
    duel = Duel().step(step)
    assert duel.events == [events.Ended(Party.TABLE, winners, ending)]
    assert (duel.state.phase, duel.state.to_move, duel.legal) == (Phase.OVER, None, [])
    assert duel.refusal("ban QG").why == "game_over"
