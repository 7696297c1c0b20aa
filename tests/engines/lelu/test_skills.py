"""Swap, zone, wall, prayer, wind and judgement."""

import pytest

from engines.events import Party
from engines.lelu import events
from engines.lelu.pieces import Code
from tests.engines.lelu.duel import Duel

# Swap


def test_the_ally_may_land_anywhere_from_the_old_square_to_just_before_its_own():
    assert Duel("A1:1CC D1:1P H1:2P").starting("swap A1 ") == ["D1 A1", "D1 B1", "D1 C1"]


@pytest.mark.parametrize("line", ["C1:1P D1:1P E1:2P", "C1:2P D1:1P E1:2P", "B2:1P C3:2P"])
def test_a_swap_needs_an_ally_then_an_enemy_in_a_straight_line(line):
    assert Duel(f"A1:1CC {line}").starting("swap") == []


@pytest.mark.parametrize("maker", ["B2 B1", "D2 D1"])
def test_a_wall_on_either_side_of_the_ally_stops_a_swap(maker):
    duel = Duel(f"A1:1CC C1:1P E1:2P {maker[:2]}:2SS", to_move=2).play(f"wall {maker} left")
    assert duel.starting("swap") == []


@pytest.mark.parametrize(
    ("position", "swap", "mark"),
    [("H2:1CC H5:1P H8:2P", "H2 H5 H4", "H5"), ("H2:1CC H7:1P H8:2P", "H2 H7 H4", "H4")],
)
def test_in_a_swap_cc_marks_first_and_otherwise_the_ally(position, swap, mark):
    assert Duel(position).play(f"swap {swap}").state.marks[1] == (mark,)


# Zone


def test_a_zone_goes_on_any_square_but_its_present_centre():
    duel = Duel("A1:1DF")
    assert len(duel.starting("zone")) == 64
    assert len(duel.play("zone A1 H8, pass").starting("zone")) == 63


def test_a_zone_is_three_by_three_and_a_protected_piece_blocks_a_line():
    duel = Duel("A1:1DF E5:1P E3:1P F6:1P E8:2CC H8:2NB").play("zone A1 D4")
    assert "E5" not in duel.targets("E8")
    assert "E4" not in duel.targets("E8")
    assert "F6" in duel.targets("H8")


@pytest.mark.parametrize(
    ("position", "zone", "capture"),
    [
        ("D4:1DF D8:2CC", "D4 D4", "D8-D4"),
        ("D1:1DF A4:1P A8:2CC", "D1 A4", "A8-A4"),
        ("D1:1DF H4:1P H8:2CC", "D1 H4", "H8-H4"),
    ],
)
def test_a_zone_protects_neither_its_maker_nor_a_piece_on_either_base(position, zone, capture):
    assert capture in Duel(position).play(f"zone {zone}").legal


def test_a_zone_does_not_protect_the_enemy_and_stays_when_its_maker_moves():
    duel = Duel("A1:1DF D1:1CC D4:2P H8:2P").play("zone A1 D4, H8-H7, A1-A2, H7-H8, D1-D4")
    assert (duel.board, duel.state.zones(1)) == ("A2:1DF D4:1CC H8:2P", ["D4"])


# Wall


@pytest.mark.parametrize(
    ("start", "squares"),
    [
        ("C4 up", "C4 D4 E4 F4 G4"),
        ("C2 down", "C2 B2 A2"),
        ("C3 down", "C3"),
        ("B2 left", "B2 B1"),
    ],
)
def test_a_wall_stops_at_the_edge_or_before_a_base_or_a_piece(start, squares):
    duel = Duel("B3:1SS")
    [built] = duel.play(f"wall B3 {start}").events
    assert built.wall == tuple(squares.split())
    assert duel.state.walls == sorted(built.wall)


def test_each_direction_is_a_step_even_where_the_walls_are_the_same():
    assert Duel("B2:1SS A2:1P").starting("wall B2 A1 ") == ["down", "left", "right"]


def test_a_wall_of_seven_is_allowed():
    assert len(Duel("B2:1SS C8:2P").play("wall B2 C1 right").state.walls) == 7


def test_a_revived_maker_may_build_again():
    duel = Duel("D4:1SS D8:2CC").play("wall D4 E4 up, D8-D4, pass, D4-D5, revive SS A3")
    assert "wall A3 B3 up" in duel.legal


# Prayer


def test_a_prayer_names_each_captured_piece_once_and_each_empty_base_square():
    duel = Duel("A3:1PR A4:1P A5:2P D4:1P D5:1P D6:1CC D3:2RP", to_move=2)
    duel.play("D3-D4, D4-D5, D5-D6")
    assert duel.starting("pray A3 ") == ["CC A6", "P A6"]


@pytest.mark.parametrize(("granted", "off"), [(True, 0), (False, 1)])
def test_a_pawn_comes_back_only_by_a_granted_prayer(granted, off):
    duel = Duel("A1:1PR D4:1P E4:2P", to_move=2).play("E4-D4, pray A1 P A5", prayer=granted)
    assert duel.events[0] == events.Prayed(Party.TABLE, duel["A1"], "A1", Code.P, "A5", granted)
    assert ("A5:1P" in duel.board, duel.state.pawns_off[1]) == (granted, off)
    assert duel.state.to_move == 2


def test_an_nb_revived_by_prayer_gains_agility_in_that_turn():
    duel = Duel("A1:1PR D4:1NB:3 E4:2P", to_move=2).play("E4-D4, pray A1 NB A5")
    assert duel["A5"].agility == 1


# Wind


def test_the_wind_carries_protected_pieces_over_a_wall():
    duel = Duel("A8:1WM B8:2P C8:2CC G7:2SS H1:2DF A1:1P", to_move=2)
    duel.play("wall G7 G8 right, A1-A2, zone H1 B8, wind A8 up")
    assert duel.board == "A2:1P A8:1WM F8:2P G7:2SS H1:2DF H8:2CC"


def test_being_blown_onto_a_base_marks_nothing():
    duel = Duel("F4:1WM D4:2P").play("wind F4 down")
    assert (duel.board, duel.state.marks[2]) == ("A4:2P F4:1WM", ())
    assert [type(event) for event in duel.events] == [events.WindBlew, events.Displaced]


# Judgement


def test_jg_gains_from_every_capture_of_either_side():
    assert Duel("A1:1JG D4:1P E4:2P F4:2P").play("D4-E4, F4-E4")["A1"].judgement == 2


def test_a_verdict_costs_four_and_gives_one_back():
    duel = Duel("A1:1JG:4 G1:2P G2:2P").play("judge A1 G1")
    assert (duel["A1"].judgement, duel.state.to_move) == (1, 2)


def test_jg_may_stop_and_stops_by_itself_with_nothing_left_to_destroy():
    assert Duel("A1:1JG:8 G1:2P G2:2P").play("judge A1 G1").legal == ["judge A1 G2", "stop"]
    assert Duel("A1:1JG:8 G1:2P").play("judge A1 G1").state.to_move == 2


def test_jg_may_destroy_protected_allies_but_not_protected_enemies():
    own = Duel("A1:1JG:4 A2:1DF D4:1P").play("zone A2 D4, pass")
    assert own.starting("judge A1 ") == ["A2", "D4"]
    enemy = Duel("A1:1JG:8 H8:2DF D4:2P", to_move=2).play("zone H8 D4")
    assert enemy.starting("judge A1 ") == ["H8"]
    assert enemy.play("judge A1 H8").legal == ["judge A1 D4", "stop"]


def test_an_ally_that_jg_destroys_starts_waiting_in_that_same_turn():
    duel = Duel("A1:1JG:8 D4:1CC D5:1QG").play("judge A1 D5")
    assert duel.legal == ["judge A1 D4", "stop"]
    assert duel.play("judge A1 D4").state.waiting(1) == {"QG": 0, "CC": 0}


@pytest.mark.parametrize("back", ["pray A1 JG A3", "A1-A2, D4-D5, revive JG A3"])
def test_jg_gains_from_its_own_capture_and_loses_half_on_reviving(back):
    duel = Duel("A1:1PR D4:1JG:6 E4:2P", to_move=2).play("E4-D4").play(back)
    assert duel["A3"].judgement == 4


def test_jg_gains_nothing_while_it_is_off():
    duel = Duel("C4:1P D4:1JG E4:2P", to_move=2).play("E4-D4, C4-D4")
    assert duel.state.captives[0].piece.judgement == 1
