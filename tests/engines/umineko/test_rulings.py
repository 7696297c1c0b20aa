"""Rulings on orders and nights that the records in tests/cases leave out. Seats: see `table`."""

import pytest

from tests.engines.umineko.table import Table, at

# Orders


@pytest.mark.parametrize(
    ("phase", "line", "reason"),
    [
        ("night 1", "10 knife 5", "not_your_skill"),
        ("night 1", "19 knife 5", "no_such_seat"),
        ("night 1", "1 knife 0", "no_such_seat"),
        ("night 1", "1 knife", "target_count"),
        ("night 1", "1 knife 5 6", "target_count"),
        ("night 1", "5 guard 10 10", "target_repeated"),
        ("night 1", "5 check 6", "check_detective"),
        ("night 1", "5 check 5", "check_detective"),
        ("night 1", "18 lovers 10 14", "not_tonight"),
        ("night 1", "1 vote 5", "not_day"),
        ("day 1", "1 knife 5", "not_night"),
        ("night 2", "18 sacrifice 1 2 3 4 5 6", "not_tonight"),
        ("night 2", "10 praise", "not_tonight"),
        ("night 2", "18 wrath 10", "not_tonight"),
        ("night 2", "17 withdraw knife", "not_your_skill"),
        ("night 2", "1 withdraw knife", "nothing_standing"),
        ("night 3", "10 praise 18", "target_count"),
        ("night 3", "18 swap", "swap_count"),
        ("night 3", "18 swap 10 14 11", "swap_count"),
        ("night 3", "18 swap 15 14", "swap_not_sacrifice"),
        ("night 3", "18 swap 10 11", "swap_already_sacrifice"),
        ("night 3", "18 swap 10 18", "target_self"),
        ("night 3", "18 swap 10 14 11 14", "target_repeated"),
        ("night 3", "18 swap 10 14 11 10", "target_repeated"),
        ("night 4", "18 wrath 10", "not_tonight"),
        ("night 4", "18 swap 10 15", "not_tonight"),
    ],
)
def test_a_step_against_the_rules_is_refused_with_its_reason(phase, line, reason):
    assert at(phase).refusal(line) == reason


def test_the_dead_neither_give_orders_nor_take_them():
    table = at("day 2").resolve("5 vote 1")
    assert table.refusal("1 knife 5") == "giver_dead"
    assert table.refusal("1 praise") == "giver_dead"
    assert table.refusal("2 knife 1") == "target_dead"
    assert table.refusal("18 swap 1 15") == "target_dead"


def test_a_groups_latest_order_stands():
    assert at("night 2").resolve("1 knife 10", "2 knife 11").dead == {11}


def test_any_killer_may_withdraw_the_knife():
    assert at("night 2").resolve("1 knife 10", "2 withdraw knife").dead == set()


def test_an_absolute_knife_replaced_by_a_plain_one_is_not_spent():
    table = at("night 2").resolve("1 absolute 10", "2 knife 11")
    assert table.dead == {11}
    assert table.uses_left(1, "absolute") == 1


def test_withdrawing_the_knife_takes_back_an_absolute_one_but_not_the_reverse():
    table = at("night 2").play("1 absolute 10", "1 withdraw knife", "1 knife 11")
    assert table.refusal("1 withdraw absolute") == "nothing_standing"
    assert table.resolve("1 absolute 10", "2 withdraw knife").dead == set()


def test_one_seat_cannot_withdraw_anothers_praise():
    assert at("night 3").play("10 praise").refusal("11 withdraw praise") == "nothing_standing"


def test_withdrawn_praise_lets_the_wrath_strike():
    table = at("night 3").resolve("10 praise", "10 praise", "18 wrath 15", "10 withdraw praise")
    assert table.dead == {15}


def test_an_order_takes_effect_though_its_giver_dies_that_night():
    assert at("night 4").resolve("1 knife 9", "9 heal 10", "18 curse 10").dead == {9}


def test_a_heal_that_saves_nobody_is_spent():
    assert at("night 2").resolve("9 heal 10").until("night 4").refusal("9 heal 11") == "used_up"


def test_a_guard_may_stand_beside_a_check():
    table = at("night 4").resolve("5 guard 10 11", "5 check 1", "1 knife 10", "18 curse 11")
    assert table.dead == set()
    assert [check.target for check in table.state.checks] == [1]


def test_a_spent_blue_leaves_the_red():
    table = at("night 2").resolve("16 blue 10").until("night 4").resolve("16 red 18")
    assert table.dead == {18}


def test_checks_end_with_the_night_that_the_option_names():
    table = at("night 2", check_nights=2).resolve("5 check 1").resolve()
    assert table.refusal("5 check 2") == "not_tonight"


@pytest.mark.parametrize(("last_night", "usable"), [(0, True), (8, False), (9, True)])
def test_the_option_decides_whether_witches_curse_on_night_nine(last_night, usable):
    table = at("night 4", witch_last_night=last_night).resolve("1 knife 10")
    table.until("night 7").resolve("1 knife 11").until("night 9")
    assert any(a.skill == "curse" and a.usable for a in table.view(18).abilities) == usable


# Night 1


def test_with_no_order_any_seat_but_the_witch_may_be_drawn_as_a_sacrifice():
    draws = [Table(seed=seed).resolve().state.sacrifices for seed in range(30)]
    assert {len(draw) for draw in draws} == {6}
    assert set().union(*draws) == set(range(1, 18))


def test_with_no_knife_an_accomplice_and_another_seat_as_hunter_are_drawn():
    table = Table("KDCCW", sacrifices=2).resolve()
    assert {table.drawn["accomplice"], table.drawn["hunter"]} == {3, 4}


def test_an_absolute_knife_converts_a_civilian_through_a_heal():
    table = Table().resolve("1 absolute 10", "9 heal 10")
    assert table.dead == set()
    assert table.state.role(10) == "accomplice"


def test_the_only_civilian_becomes_the_accomplice_and_there_is_no_hunter():
    table = Table("KDCW", sacrifices=2).resolve("4 sacrifice 1 2")
    assert table.state.roles == ("killer", "detective", "accomplice", "witch")
    assert table.drawn == {"accomplice": 3}


def test_with_no_order_on_night_two_there_are_no_lovers():
    assert at("day 2").state.lovers == set()


# Saves


def test_a_heal_stops_knife_curse_and_red_on_one_seat():
    table = at("night 4").resolve("1 knife 10", "18 curse 10", "16 red 10", "9 heal 10")
    assert table.dead == set()


def test_a_heal_stops_the_blue():
    assert at("night 2").resolve("16 blue 18", "9 heal 18").dead == set()


def test_a_guard_fails_when_knife_and_curse_share_a_target():
    assert at("night 4").resolve("1 knife 10", "18 curse 10", "5 guard 10 11").dead == {10}


def test_a_working_guard_stops_the_red_too():
    table = at("night 4").resolve("1 knife 10", "18 curse 11", "16 red 10", "5 guard 10 11")
    assert table.dead == set()


def test_a_guard_works_against_the_wrath():
    assert at("night 3").resolve("1 knife 10", "18 wrath 11", "5 guard 10 11").dead == set()


def test_praise_leaves_the_witch_no_target_and_so_breaks_the_guard():
    table = at("night 3").resolve("1 knife 10", "18 wrath 11", "5 guard 10 11", "15 praise")
    assert table.dead == {10, 18}


def test_a_guard_works_though_the_curse_is_void():
    table = at("night 4").resolve("18 curse 6").resolve()
    assert table.resolve("1 knife 10", "18 curse 7", "5 guard 7 10").dead == {6}


def test_a_guard_does_not_stop_grief():
    table = at("night 4", lovers="10 15")
    table.resolve("1 knife 10", "18 curse 11", "5 guard 10 11", "16 red 15")
    assert table.dead == {10, 15}


def test_a_guard_does_not_save_a_doomed_hunter():
    table = at("night 4").resolve("1 knife 16", "18 curse 11", "5 guard 16 11", "16 red 1")
    assert table.dead == {16}


@pytest.mark.parametrize(("target", "dead"), [(1, 16), (5, 16), (16, 16), (9, 9), (14, 14)])
def test_the_red_dooms_the_hunter_on_a_killer_a_detective_or_himself(target, dead):
    assert at("night 4").resolve(f"16 red {target}").dead == {dead}


def test_the_witchs_own_praise_dooms_her():
    assert at("night 3").resolve("18 praise", "18 wrath 10").dead == {18}


# Limits on the witch's strike


def detectives_are_locked(table):
    return 8 not in table.until("night 5").resolve("14 curse 8").dead


@pytest.mark.parametrize(
    ("phase", "lovers", "lines", "locked"),
    [
        pytest.param("night 3", None, ["18 wrath 6"], True, id="wrath"),
        pytest.param("night 4", None, ["1 knife 6"], False, id="knife"),
        pytest.param("night 4", None, ["1 knife 6", "18 curse 6"], True, id="knife and curse"),
        pytest.param("night 4", None, ["18 curse 2"], False, id="curse on the other group"),
        pytest.param("night 4", None, ["18 curse 6", "9 heal 6"], False, id="healed curse"),
        pytest.param(
            "night 4",
            None,
            ["1 absolute 6", "18 curse 6", "9 heal 6"],
            False,
            id="healed curse and absolute knife",
        ),
        pytest.param("night 4", "6 15", ["1 knife 15"], True, id="grief"),
        pytest.param("night 4", "6 15", ["1 knife 6"], False, id="a knifed lover"),
        pytest.param("night 4", "6 15", ["1 knife 6", "18 curse 15"], False, id="both struck"),
        pytest.param("day 4", "6 15", ["remove 15"], True, id="grief for a removed lover"),
        pytest.param("day 4", None, ["remove 6"], False, id="removal"),
        pytest.param("day 4", None, ["1 vote 6"], False, id="execution"),
    ],
)
def test_only_grief_or_the_witchs_own_kill_locks_a_group(phase, lovers, lines, locked):
    table = at(phase, lovers=lovers).resolve(*lines, witch=14)
    assert detectives_are_locked(table) == locked


def test_a_lock_begins_on_the_next_night():
    table = at("night 4", lovers="6 15").resolve("remove 15", "18 curse 7")
    assert table.dead == {6, 7, 15}


def test_a_lock_does_not_wear_off():
    table = at("night 4").resolve("18 curse 6").until("night 7")
    assert table.resolve("18 curse 7").dead == {6}


def test_a_lock_voids_the_wrath():
    table = at("day 2", lovers="6 15").resolve("1 vote 15")
    assert table.resolve("18 wrath 7").dead == {6, 15}


def test_a_curse_is_void_on_one_of_the_last_two_detectives_if_they_are_lovers():
    table = at("night 4", lovers="7 8").play("remove 5", "remove 6")
    assert table.resolve("18 curse 7").dead == {5, 6}


def test_a_void_curse_locks_nothing():
    table = at("night 4").play("remove 5", "remove 6").resolve("1 knife 7", "18 curse 8")
    assert table.dead == {5, 6, 7}
    assert table.state.locked_from == {}


def test_grief_for_a_cursed_outsider_may_kill_the_last_detective():
    table = at("night 4", lovers="8 15").play("remove 5", "remove 6", "remove 7")
    assert table.resolve("18 curse 15").state.winners == ("black",)


def test_the_witches_may_curse_their_own_last_member():
    assert at("night 4").play("remove 14").resolve("18 curse 18").dead == {14, 18}


# The new witch


def test_the_pools_for_the_new_witch_count_the_sacrifices_after_the_swap():
    table = at("night 3").resolve("18 swap 10 14", "10 praise", "14 praise")
    assert table.drawn == {"witch": 10}


def test_a_praiser_who_dies_that_night_is_not_the_new_witch():
    table = at("night 3").resolve("14 praise", "1 knife 14")
    assert table.drawn == {"witch": 15}


def test_a_lover_who_becomes_the_witch_stays_a_lover():
    table = at("night 3", lovers="14 15").resolve(witch=15)
    assert table.resolve("1 vote 14").dead == {14, 15}


def test_with_no_civilian_left_there_is_no_new_witch():
    table = Table("KDCCW", sacrifices=2).resolve("5 sacrifice 1 2").until("night 3")
    table.resolve("1 praise")
    assert table.drawn == {}
    assert [table.state.role(seat) for seat in table.state.alive].count("witch") == 0
