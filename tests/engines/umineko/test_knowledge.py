"""Who is told what. Seats: see `table`."""

import pytest

from engines.events import Event, Party
from engines.umineko.events import (
    Body,
    Checked,
    CompanionGained,
    Dawn,
    GameOver,
    GraveyardEntered,
    LoverBound,
    OrderGiven,
    RoleGiven,
    SacrificesRevealed,
    Sensed,
    YouDied,
)
from tests.engines.umineko.table import Table, at

EVERY_SEAT = set(range(1, 19))


def test_the_deal_tells_each_seat_its_role_and_the_table_nothing():
    table = Table()
    assert table.hearers(RoleGiven) == EVERY_SEAT
    assert table.public == []
    assert table.view(1).companions == {2: "killer", 3: "killer", 4: "killer"}
    assert table.view(9).companions == table.view(10).companions == {}


@pytest.mark.parametrize(
    ("phase", "line", "hearers"),
    [
        ("night 1", "1 knife 10", {1, 2, 3, 4}),
        ("night 2", "1 knife 10", {1, 2, 3, 4, 17}),
        ("night 2", "5 guard 10 11", {5, 6, 7, 8}),
        ("night 2", "9 heal 10", {9}),
        ("night 2", "16 blue 18", {16}),
        ("night 2", "18 lovers 10 15", {18}),
        ("night 3", "1 praise", {1}),
        ("night 4", "18 curse 10", {14, 18}),
    ],
)
def test_an_order_is_heard_by_its_giver_or_the_group_whose_skill_it_is(phase, line, hearers):
    table = at(phase).play(line)
    assert table.hearers(OrderGiven) == hearers
    assert table.public == []


def test_an_order_that_will_fail_for_a_secret_reason_looks_like_any_other():
    locked = at("night 4").resolve("18 curse 6").resolve().play("18 curse 7")
    unlocked = at("night 4").resolve("1 knife 6").resolve().play("18 curse 7")
    assert locked.events == unlocked.events
    assert locked.view(18) == unlocked.view(18)


def test_dawn_names_the_dead_in_seat_order_and_no_cause():
    table = at("night 4", lovers="3 15").resolve("1 knife 15", "18 curse 10", "16 red 5")
    bodies = tuple(Body(seat, None) for seat in (3, 10, 15, 16))
    assert table.public == [Dawn(Party.TABLE, 4, bodies)]


def test_a_conversion_a_save_and_a_quiet_night_look_alike_to_the_table():
    nights = [["1 knife 10"], ["1 knife 5", "9 heal 5"], []]
    for lines in nights:
        assert Table().resolve(*lines).public == [Dawn(Party.TABLE, 1, ())]


@pytest.mark.parametrize(
    ("reveal", "seat", "shown"),
    [
        ("none", 17, None),
        ("side", 17, "black"),
        ("side", 16, "white"),
        ("side", 18, "witch"),
        ("role", 17, "accomplice"),
    ],
)
def test_a_death_shows_what_the_option_says(reveal, seat, shown):
    table = at("night 2", reveal=reveal).resolve(f"1 knife {seat}")
    assert table.event(Dawn).dead == (Body(seat, shown),)
    assert table.view(10).table.dead == (Body(seat, shown),)


def test_night_one_tells_only_the_witch_the_killers_and_those_who_changed_role():
    table = at("day 1")
    assert table.hearers(RoleGiven) == {16, 17}
    assert table.hearers(CompanionGained) == {1, 2, 3, 4, 17}
    assert table.hearers(SacrificesRevealed) == {18}
    assert table.hearers(Event) == {1, 2, 3, 4, 16, 17, 18}


def test_a_sacrifice_cannot_tell_that_it_is_one():
    assert at("day 3").view(10) == at("day 3", sacrifices="1 5 15 11 12 13").view(10)


def test_a_first_witch_killed_on_night_one_still_learns_the_sacrifices():
    table = Table().resolve("18 sacrifice 1 5 9 10 11 12", "1 knife 18", accomplice=10, hunter=11)
    assert table.hearers(SacrificesRevealed) == {18}
    colours = {1: "black", 5: "white", 9: "white", 10: "black", 11: "civilian", 12: "civilian"}
    assert table.event(SacrificesRevealed).colours == colours


def test_the_first_witch_learns_the_colour_of_a_sacrifice_who_died_that_night():
    table = Table().resolve("18 sacrifice 1 5 10 11 12 13", "1 knife 5")
    assert table.event(SacrificesRevealed).colours[5] == "white"


def test_a_killer_who_dies_on_night_one_never_learns_the_accomplice():
    table = Table().resolve("1 knife 2", accomplice=10)
    assert table.hearers(CompanionGained) == {1, 3, 4, 10}
    assert 10 not in table.view(2).companions


def test_a_detective_who_dies_in_the_night_misses_his_own_check():
    table = at("night 2").resolve("5 check 1", "1 knife 5")
    assert table.hearers(Checked) == {6, 7, 8}
    assert table.view(5).checks == ()


def test_an_executed_detective_keeps_old_checks_and_gets_no_new_ones():
    table = at("night 2").resolve("5 check 1").resolve("1 vote 5").resolve("6 check 2")
    assert [check.target for check in table.view(5).checks] == [1]
    assert [check.target for check in table.view(6).checks] == [1, 2]


def test_each_lover_learns_the_others_seat_and_no_role():
    table = at("day 2", lovers="2 6")
    assert table.hearers(LoverBound) == table.hearers(Event) == {2, 6}
    assert (table.view(2).partner, table.view(6).partner) == (6, 2)
    assert 6 not in table.view(2).companions


def test_the_hunter_gets_one_list_of_the_living_witches_praisers_and_sacrifices():
    table = at("night 3").resolve("7 praise", "1 knife 10", "18 swap 11 3", witch=15)
    assert table.hearers(Sensed) == {16}
    assert table.event(Sensed).seats == (1, 3, 5, 7, 12, 13, 15)


def test_a_hunter_who_dies_on_night_three_gets_no_list():
    table = at("night 3").resolve("1 knife 16")
    assert table.hearers(Sensed) == set()
    assert table.view(16).sensed is None


def test_the_new_witch_learns_the_sacrifices_the_lovers_and_the_colours_of_night_one():
    table = at("night 3", lovers="2 6").resolve("18 swap 1 3", witch=14)
    ritual = table.view(14).ritual
    assert ritual.sacrifices == {3, 5, 10, 11, 12, 13}
    assert ritual.lovers == {2, 6}
    assert ritual.revealed == {1: "black", 5: "white"} | dict.fromkeys(range(10, 14), "civilian")


def test_a_living_first_witch_meets_the_new_one():
    table = at("day 3")
    assert table.hearers(CompanionGained) == {14, 18}
    assert table.view(18).companions == {14: "witch"}


def test_a_dead_first_witch_cannot_tell_which_sacrifice_became_the_witch():
    def her_view(heir):
        table = at("night 3", sacrifices="10 11 12 13 14 15")
        return table.resolve("1 praise", witch=heir).view(18)

    assert her_view(10) == her_view(11)


def test_the_doctor_learns_of_his_second_heal_at_nightfall():
    table = at("day 1").play("remove 5")
    assert table.uses_left(9, "heal") == 1
    assert table.resolve("1 vote 6").uses_left(9, "heal") == 2


@pytest.mark.parametrize(
    ("phase", "absent"),
    [("night 2", {11}), ("day 2", {10, 11}), ("night 3", {11}), ("night 4", {10, 11})],
)
def test_the_dead_but_not_the_removed_are_awaited_on_nights_two_and_three(phase, absent):
    table = at("day 1").resolve("remove 11", "1 vote 10").until(phase)
    assert set(table.view(1).table.awaited) == EVERY_SEAT - absent


def test_the_graveyard_opens_to_all_the_dead_once_night_three_is_over():
    table = at("day 2").resolve("1 vote 10")
    assert table.hearers(YouDied) == {10}
    assert table.hearers(GraveyardEntered) == set()
    assert table.play("remove 11").hearers(GraveyardEntered) == set()
    assert table.resolve("1 knife 12").hearers(GraveyardEntered) == {10, 11, 12}
    assert table.resolve("1 vote 13").hearers(GraveyardEntered) == {13}


def test_the_end_shows_the_table_every_secret():
    table = at("day 6", lovers="2 6").resolve()
    end = table.event(GameOver)
    assert end in table.public
    assert end.dealt[13:] == ("civilian", "civilian", "civilian", "civilian", "witch")
    assert end.roles[13:] == ("witch", "civilian", "hunter", "accomplice", "witch")
    assert (end.sacrifices, end.lovers) == ({1, 5, 10, 11, 12, 13}, {2, 6})
