"""How each piece moves and captures, and the chains and pushes that follow a capture."""

import pytest

from engines.events import Party
from engines.lelu import events
from engines.lelu.events import Force, Means
from tests.engines.lelu.duel import Duel

KING = "A2 B1 B2"
ROOK = "A2 A3 A4 A5 A6 A7 A8 B1 C1 D1 E1 F1 G1 H1"
BISHOP = "B2 C3 D4 E5 F6 G7 H8"


@pytest.mark.parametrize(
    ("piece", "targets"),
    [
        ("CC", ROOK),
        ("LC", ROOK),
        ("PK", "B3 C2"),
        ("NB", BISHOP),
        ("QG", f"{ROOK} {BISHOP}"),
        ("CH:1", f"{KING} A3 C1 C3"),
        ("CH:4", f"{ROOK} {BISHOP}"),
        *((code, KING) for code in ("P", "CH", "DF", "SS", "PR", "WM", "RP", "JG")),
    ],
)
def test_moves_from_a_corner(piece, targets):
    assert Duel(f"A1:1{piece}").targets("A1").split() == sorted(targets.split())


def test_a_pawn_of_side_2_goes_down_and_is_not_promoted():
    duel = Duel("B1:2P", to_move=2)
    assert duel.targets("B1") == "A1 A2 B2"
    assert duel.play("B1-A1, pass").targets("A1") == "A2"


@pytest.mark.parametrize("piece", ["P", "RP", "CC", "CH:1", "QG"])
def test_nothing_captures_through_a_wall(piece):
    duel = Duel(f"C8:1{piece} E8:2P E7:2SS", to_move=2).play("wall E7 D8 right")
    assert duel.refusal("C8-E8").why == "wall_in_the_way"


def test_pk_leaps_a_wall_but_does_not_land_on_it():
    duel = Duel("A1:1PK C1:2SS", to_move=2).play("wall C1 B2 right")
    assert duel.targets("A1") == "C2"


def test_ch_keeps_its_count_when_captured():
    duel = Duel("D4:1CH:1 D5:2P E5:2P").play("D4-D5, E5-D5, pass, D5-D6, revive CH A3")
    assert duel["A3"].range == 4


# LC


@pytest.mark.parametrize("screen", ["1P", "2P"])
def test_lc_fires_over_a_piece_of_either_side_at_the_next_only(screen):
    duel = Duel(f"A1:1LC A2:1P C1:{screen} E1:2P G1:2P")
    assert duel.targets("A1") == "B1 E1"


@pytest.mark.parametrize("screen", ["", "B8:1P", "E8:1P"])
def test_a_wall_is_no_screen_and_stops_the_shot(screen):
    duel = Duel(f"A8:1LC {screen} G8:2P D7:2SS", to_move=2).play("wall D7 D8 right")
    assert duel.refusal("A8-G8").why == "wall_in_the_way"


def test_lc_may_stop_and_its_turn_ends_by_itself_when_it_has_no_shot():
    position = "A1:1LC B1:1P E1:2P E3:2P E6:2P"
    assert Duel(position).play("A1-E1, stop").events == [events.Stopped(Party.TABLE, 1)]
    assert Duel(position).play("A1-E1, E1-E6").state.to_move == 2


def test_lc_does_not_go_on_after_a_plain_move():
    assert Duel("A1:1LC B2:2P B3:2P").play("A1-B1").state.to_move == 2


# RP


@pytest.mark.parametrize(
    ("prey", "others", "targets"),
    [
        ("PK", "F5:2P D8:2P", "F5"),
        ("NB", "G7:2P D8:2P", "G7"),
        ("QG", "G7:2P D8:2P E4:2P", "D8 E4 G7"),
        ("LC", "D7:2P D8:2P", "D8"),
        ("CH:2", "H4:2P", "H4"),
        ("CH:1", "G4:2P E5:2P", "E5"),
        ("P", "D8:2P F4:2P E3:2P", "E3 F4"),
    ],
)
def test_rp_goes_on_by_its_own_pattern_or_that_of_its_prey(prey, others, targets):
    duel = Duel(f"C4:1RP D4:2{prey} {others}").play("C4-D4")
    assert duel.legal == [f"D4-{target}" for target in targets.split()]


def test_rp_borrows_a_mimics_form():
    duel = Duel("C4:1RP D4:2NB:4 D8:2CC G7:2P", to_move=2).play("mimic D4 D8, C4-D4")
    assert duel.legal == ["D4-D8"]


def test_rp_borrows_no_push_and_no_right_to_stop():
    duel = Duel("C4:1RP D4:2PK F5:2LC F6:2P").play("C4-D4, D4-F5")
    assert (duel.board, duel.legal) == ("F5:1RP F6:2P", ["F5-F6"])


def test_a_zone_goes_with_its_maker_in_the_middle_of_a_chain():
    duel = Duel("C4:1RP D4:2DF E4:2P", to_move=2).play("zone D4 E4, C4-D4")
    assert duel.legal == ["D4-E4"]


def test_a_wall_goes_with_its_maker_in_the_middle_of_a_chain():
    duel = Duel("C4:1RP D4:2SS F4:2P", to_move=2).play("wall D4 E4 up, C4-D4")
    assert (duel.state.walls, duel.legal) == ([], ["D4-F4"])


def test_rp_need_not_go_on_against_a_protected_piece():
    duel = Duel("C4:1RP D4:2P F4:2P H8:2DF", to_move=2).play("zone H8 G4, C4-D4")
    assert duel.state.to_move == 2


# PK


def test_a_push_moves_a_whole_run_and_no_ally():
    duel = Duel("B3:1PK D4:2P E5:2P F6:2CC D5:1P D6:2P").play("B3-D4")
    assert duel.board == "D4:1PK D5:1P D6:2P F6:2P G7:2CC"
    assert duel.events[-1] == events.Displaced(Party.TABLE, duel["F6"], "E5", "F6", Force.PUSH)


def test_a_plain_move_pushes_nothing():
    assert Duel("B3:1PK D5:2P").play("B3-D4").board == "D4:1PK D5:2P"


def test_a_wall_holds_a_run_still():
    duel = Duel("B3:1PK D4:2P D5:2P E7:2SS", to_move=2).play("wall E7 D6 right, B3-D4")
    assert duel.board == "D4:1PK D5:2P E7:2SS"


def test_the_wall_of_the_piece_that_pk_takes_is_gone_before_the_push():
    duel = Duel("B3:1PK E5:2SS D5:2P A8:1P", to_move=2)
    duel.play("wall E5 D6 right, A8-A7, E5-D4, B3-D4")
    assert duel.board == "A7:1P D4:1PK D6:2P"


def test_the_wall_of_a_crushed_maker_still_holds_in_that_push():
    duel = Duel("B3:1PK D4:2P D5:2P E5:2SS F6:1P", to_move=2).play("wall E5 D6 right, B3-D4")
    assert (duel.board, duel.state.walls) == ("D4:1PK D5:2P F6:1P", [])


def test_a_protected_last_piece_holds_its_run_even_as_the_maker_is_crushed():
    duel = Duel("B5:1PK D6:2P D7:2P D8:2P E6:2DF F6:1P", to_move=2).play("zone E6 D8, B5-D6")
    assert duel.board == "D6:1PK D7:2P D8:2P F6:1P"


def test_a_protected_piece_is_still_pushed_into_space():
    duel = Duel("B3:1PK D4:2P D5:2P H8:2DF", to_move=2).play("zone H8 D6, B3-D4")
    assert duel.board == "D4:1PK D6:2P H8:2DF"


def test_a_crush_counts_for_the_ally_and_starts_no_chain():
    duel = Duel("B3:1PK D4:2P D5:2P D6:1CH E4:2P F4:1RP G4:2P").play("B3-D4")
    crushes = [e for e in duel.events if isinstance(e, events.Captured) and e.means is Means.PUSH]
    assert [(e.square, e.captor.code) for e in crushes] == [("E4", "RP"), ("D5", "CH")]
    assert (duel["D6"].taken, duel.state.to_move) == (1, 2)


def test_a_judge_crushed_in_a_push_gains_from_the_whole_push():
    duel = Duel("B3:1PK D4:2P D5:2JG D6:1P E4:2P F4:1P").play("B3-D4")
    assert duel.state.captives[0].piece.judgement == 3


def test_a_judge_that_pk_takes_gains_nothing_from_the_push():
    duel = Duel("B3:1PK D4:2JG D5:2P D6:1P").play("B3-D4")
    assert duel.state.captives[0].piece.judgement == 1


def test_being_pushed_onto_a_base_marks_nothing():
    duel = Duel("E3:1PK C4:2P B4:2P").play("E3-C4")
    assert (duel.board, duel.state.marks[2]) == ("A4:2P C4:1PK", ())
