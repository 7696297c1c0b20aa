"""Rulings on votes, removals and the end of the game. Seats: see `table`."""

import pytest

from engines.umineko.events import OrderVoided
from tests.engines.umineko.table import Table, at


def runoff_between_10_and_11():
    return at("day 1").resolve("1 vote 10", "2 vote 11")


# Votes


def test_most_votes_executes_without_a_majority():
    table = at("day 1").resolve("1 vote 10", "2 vote 10", "3 vote 11", "4 vote", "5 vote", "6 vote")
    assert table.dead == {10}
    assert table.phase == "night 2"


def test_a_day_of_abstentions_executes_nobody():
    table = at("day 1").resolve("1 vote", "2 vote")
    assert table.dead == set()
    assert table.phase == "night 2"


def test_a_vote_may_be_changed_or_withdrawn():
    table = at("day 1").resolve("1 vote 10", "1 vote 11", "2 vote 10", "2 withdraw vote")
    assert table.dead == {11}


def test_an_abstention_can_be_withdrawn_once():
    table = at("day 1").play("1 vote", "1 withdraw vote")
    assert table.refusal("1 withdraw vote") == "nothing_standing"


def test_a_vote_is_by_one_living_seat_for_one_living_seat():
    table = at("night 2").resolve("1 knife 10")
    assert table.refusal("10 vote 1") == "giver_dead"
    assert table.refusal("1 vote 10") == "target_dead"
    assert table.refusal("1 vote 11 12") == "target_count"


def test_a_tie_opens_a_runoff_with_fresh_votes_for_the_tied_only():
    table = runoff_between_10_and_11()
    assert table.phase == "runoff 1"
    assert table.view(1).table.votes == {}
    assert table.refusal("1 vote 12") == "not_a_candidate"


def test_the_tied_vote_in_their_own_runoff():
    assert runoff_between_10_and_11().resolve("10 vote 11").dead == {11}


def test_a_second_tie_executes_nobody():
    table = runoff_between_10_and_11().resolve("1 vote 10", "2 vote 11")
    assert table.dead == set()
    assert table.phase == "night 2"


def test_a_runoff_does_not_limit_the_next_days_vote():
    assert runoff_between_10_and_11().until("day 2").resolve("1 vote 12").dead == {12}


def test_without_runoffs_a_tie_executes_nobody():
    table = at("day 1", tie="none").resolve("1 vote 10", "2 vote 11")
    assert table.dead == set()
    assert table.phase == "night 2"


# Removal


@pytest.mark.parametrize("phase", ["night 3", "day 3"])
def test_a_removal_kills_at_once_with_grief_and_the_phase_goes_on(phase):
    table = at(phase, lovers="10 15").play("remove 10")
    assert table.dead == {10, 15}
    assert table.phase == phase


def test_only_one_living_seat_can_be_removed():
    table = at("day 1").play("remove 10")
    assert table.refusal("remove 10") == "target_dead"
    assert table.refusal("remove 19") == "no_such_seat"
    assert table.refusal("remove 11 12") == "target_count"


def test_a_removal_voids_votes_by_and_on_the_seat_and_its_lover():
    table = at("day 2", lovers="10 15")
    table.play("10 vote 1", "15 vote 1", "2 vote 10", "3 vote 15", "4 vote 5", "6 vote")
    assert table.play("remove 10").view(1).table.votes == {4: 5, 6: None}


def test_a_removed_candidate_leaves_the_runoff_and_the_other_still_needs_a_vote():
    table = runoff_between_10_and_11().play("remove 10")
    assert table.view(1).table.candidates == (11,)
    assert table.resolve().dead == {10}


def test_a_groups_order_outlives_its_removed_giver():
    assert at("night 2").resolve("1 knife 10", "remove 1").dead == {1, 10}


def test_a_removed_doctors_heal_is_void():
    assert at("night 2").resolve("1 knife 10", "9 heal 10", "remove 9").dead == {9, 10}


def test_a_removed_hunters_blue_is_void():
    assert at("night 2").resolve("16 blue 18", "remove 16").dead == {16}


def test_a_removed_seats_praise_is_void():
    assert at("night 3").resolve("10 praise", "18 wrath 11", "remove 10").dead == {10, 11}


def test_a_removed_first_witch_keeps_her_orders_and_her_skills():
    table = at("night 3").resolve("18 wrath 10", "remove 18", "18 swap 11 15")
    assert table.dead == {10, 18}
    assert 15 in table.state.sacrifices


def test_an_order_on_a_removed_seat_is_void_and_unspent_and_its_group_is_told():
    table = at("night 2").play("1 absolute 10", "remove 10")
    assert table.hearers(OrderVoided) == {1, 2, 3, 4, 17}
    assert table.resolve().uses_left(1, "absolute") == 1


def test_lovers_are_not_bound_if_one_is_removed_first():
    table = at("night 2").resolve("18 lovers 10 15", "remove 10")
    assert table.dead == {10}
    assert table.state.lovers == set()


def test_sacrifices_are_drawn_if_one_of_those_named_is_removed():
    table = Table().resolve("18 sacrifice 1 5 10 11 12 13", "remove 10")
    assert "sacrifices" in table.drawn


def test_a_removal_can_end_the_game_at_once():
    table = Table("KDCCW", sacrifices=2).play("remove 1")
    assert table.phase == "over 1"
    assert table.state.winners == ("white",)


def test_the_witch_cannot_win_by_a_removal_before_night_one_resolves():
    table = Table("KDMW", sacrifices=1).play("4 sacrifice 3", "remove 3")
    assert table.phase == "night 1"
    assert table.resolve(sacrifices=[3]).state.winners == ("witch",)


# The end


def test_every_side_whose_condition_holds_wins():
    table = Table("KDMW", sacrifices=1).resolve("4 sacrifice 1").resolve()
    table.resolve("4 lovers 1 2", "1 knife 2")
    assert table.state.winners == ("black", "white", "witch")


def test_a_living_accomplice_keeps_white_from_winning():
    table = at("day 1").play("remove 1", "remove 2", "remove 3", "remove 4")
    assert table.phase == "day 1"
    assert table.resolve("5 vote 17").state.winners == ("white",)


def test_a_new_witch_who_was_the_last_sacrifice_wins_at_that_dawn():
    table = Table("KDCCCW", sacrifices=1).resolve("6 sacrifice 5", accomplice=3, hunter=4)
    table.resolve("1 vote 4").resolve().resolve().resolve("1 praise")
    assert table.phase == "over 3"
    assert table.state.winners == ("witch",)


def test_a_game_without_deaths_is_a_draw_when_day_six_ends():
    table = at("day 6").resolve()
    assert table.phase == "over 6"
    assert table.state.winners == ()


@pytest.mark.parametrize(
    ("phase", "line", "end"),
    [
        ("day 3", "1 vote 10", "over 6"),
        ("night 4", "1 knife 10", "over 7"),
        ("day 5", "remove 10", "over 8"),
        ("day 6", "1 vote 10", "over 9"),
    ],
)
def test_a_draw_needs_three_rounds_without_a_death(phase, line, end):
    assert at(phase).resolve(line).until(end).state.winners == ()


def test_a_draw_waits_for_the_runoff():
    table = at("day 6").resolve("1 vote 10", "2 vote 11")
    assert table.phase == "runoff 6"
    assert table.resolve().phase == "over 6"
