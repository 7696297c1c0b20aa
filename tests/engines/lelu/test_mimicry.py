"""NB in each form. There is one NB in a game, so its own is the form that it cannot take."""

import pytest

from engines.lelu.pieces import Code, Piece
from tests.engines.lelu.duel import Duel

MODELS = [code for code in Code if code is not Code.NB]


def mimic_of(code, others=""):
    """Side 1 to move, with NB on D4 in the form of the enemy that was on H1."""
    duel = Duel(f"D4:1NB:4 H1:2{code} H7:2P {others}")
    return duel.play("mimic D4 H1, H7-H8")


@pytest.mark.parametrize("code", MODELS)
def test_a_mimic_has_the_steps_that_its_model_would_have_on_its_side(code):
    others = "D2:1P D1:2P F4:2P F5:2P G4:2P C3:2P"
    model = Duel(f"D4:1{code} H1:2P H8:2P {others}")
    assert mimic_of(code, others).legal == model.legal


@pytest.mark.parametrize("code", MODELS)
def test_a_captured_mimic_is_a_plain_elite_that_waits_unless_it_was_qg(code):
    duel = mimic_of(code, "E4:2P A8:1P").play("A8-A7, E4-D4")
    [captive] = duel.state.captives
    assert captive.piece == Piece(1, Code.NB, Code.NB, falls=1)
    assert (captive.wait, duel.state.pawns_off[1]) == (0 if code is Code.QG else 1, 0)


def test_nb_may_mimic_any_piece_of_either_side_but_itself():
    assert Duel("D4:1NB:4 A1:1P H1:2CC").starting("mimic D4 ") == ["A1", "H1"]


def test_agility_grows_to_four_in_any_form_and_a_second_mimicry_is_allowed():
    duel = mimic_of("CC")
    assert duel["D4"].agility == 1
    duel.play("D4-D5, H8-H7, D5-D4, H7-H8, D4-D5, H8-H7, D5-D4, H7-H8")
    assert duel["D4"].agility == 4
    assert duel.play("mimic D4 H8")["D4"].form is Code.P


def test_a_mimic_of_pk_pushes():
    duel = mimic_of("PK", "F5:2P F6:2P").play("D4-F5")
    assert duel.board == "F5:1NB F7:2P H1:2PK H8:2P"


def test_a_mimic_of_lc_goes_on_and_may_not_mimic_meanwhile():
    duel = mimic_of("LC", "D5:2P D6:2P E6:2P F6:2P").play("D4-D6")
    assert duel.legal == ["D6-F6", "stop"]


def test_a_mimic_of_rp_must_go_on():
    assert mimic_of("RP", "D6:2CC D1:2P").play("D4-D6").legal == ["D6-D1"]


def test_a_mimic_of_ch_counts_from_nothing():
    duel = mimic_of("CH:3", "D5:2P")
    assert duel["D4"].range == 1
    assert duel.play("D4-D5")["D5"].range == 2


def test_a_mimic_of_jg_gathers_its_own_judgement():
    duel = mimic_of("JG:3", "A1:1RP B1:2P C1:2P D1:2P E1:2P")
    assert duel["D4"].judgement == 0
    duel.play("A1-B1, B1-C1, C1-D1, D1-E1, H8-H7, judge D4 H7")
    assert (duel["D4"].judgement, duel["H1"].judgement) == (1, 8)


def test_a_mimic_of_pr_prays():
    duel = mimic_of("PR", "A1:1P B1:2P").play("A1-A2, B1-A2, pray D4 P A3")
    assert "A3:1P" in duel.board


def test_df_and_its_mimic_have_a_zone_each_and_can_protect_each_other():
    duel = Duel("D4:1NB:4 D5:1DF H4:2CC H5:2QG A8:2P")
    duel.play("mimic D4 D5, A8-A7, zone D4 D4, A7-A8")
    assert {"H4-D4", "H5-D5"} & set(duel.play("D4-C4, A8-A7, C4-D4").legal) == {"H4-D4"}
    duel.play("A7-A8, zone D5 D4")
    assert duel.state.zones(1) == ["D4", "D4"]
    assert not {"H4-D4", "H5-D5"} & set(duel.legal)


def test_ss_and_its_mimic_have_a_wall_each_and_one_stops_at_the_other():
    duel = Duel("D4:1NB:4 G3:2SS").play("mimic D4 G3, wall G3 F3 right, wall D4 E4 up")
    assert duel["D4"].wall == ("E4",)
    assert len(duel.state.walls) == 7


@pytest.mark.parametrize(("code", "skill"), [("DF", "zone D4 B2"), ("SS", "wall D4 E4 up")])
def test_a_zone_or_wall_goes_when_nb_mimics_again_even_the_same_piece(code, skill):
    duel = mimic_of(code).play(f"{skill}, H8-H7, D4-D5, H7-H8, D5-D4, H8-H7")
    assert duel.state.walls or duel.state.zones(1)
    duel.play("mimic D4 H1")
    assert (duel.state.walls, duel.state.zones(1)) == ([], [])
