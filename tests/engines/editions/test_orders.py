"""The keys that say who may give an order, when, and on whom."""

import pytest

from engines.editions.orders import uses_left
from tests.engines.editions.table import custom

KILL = {"effect": "kill"}
LOOK = {"shows": [["", "seen"]]}


def test_a_skill_works_from_its_first_round_to_its_last():
    table = custom("look plain", {"look": LOOK | {"first": 2, "last": 3}})
    refusals = [table.refusal("1 look 2")]
    refusals += [table.night().until("night").refusal("1 look 2") for _ in range(3)]
    assert refusals == ["not_this_round", None, None, "not_this_round"]


def test_a_shared_skill_has_one_order_and_one_count():
    table = custom("hit hit plain plain", {"hit": KILL | {"shared": True, "uses": 1}})
    assert table.night("1 hit 3", "2 hit 4").dead == [4]
    assert table.until("night").refusal("1 hit 3") == "used_up"


def test_otherwise_each_holder_has_their_own():
    table = custom("hit hit plain plain", {"hit": KILL | {"uses": 1}}).night("1 hit 3")
    assert table.until("night").refusal("1 hit 4") == "used_up"
    assert table.night("2 hit 4").dead == [3, 4]


def test_skills_of_a_slot_replace_each_other_and_any_withdraws_it():
    skills = {"hit": KILL, "look": LOOK | {"slot": "hit"}}
    table = custom("hit plain", skills, roles={"hit": {"skills": ["hit", "look"]}})
    assert (table.night("1 hit 2", "1 look 2").dead, table.shown) == ([], [{2: "seen"}])
    assert table.night("1 hit 2", "1 withdraw look").dead == []


def test_a_standing_order_spends_a_use_even_in_vain_and_a_withdrawn_one_does_not():
    table = custom("save plain", {"save": {"effect": "protect", "uses": 1}})
    table.night("1 save 2", "1 withdraw save").night("1 save 2")
    assert table.until("night").refusal("1 save 2") == "used_up"


def test_an_extra_use_is_there_while_its_condition_holds():
    table = custom("look plain plain", {"look": LOOK | {"uses": 1, "extra_use": "plain = 1"}})
    assert table.night("1 look 2").until("night").refusal("1 look 2") == "used_up"
    table.do("remove 3").night().until("night").night("1 look 2")
    assert table.until("night").refusal("1 look 2") == "used_up"


@pytest.mark.parametrize("when", ["night", "late"])
def test_an_extra_use_by_night_does_not_show_which_of_a_rounds_dead_brought_it(when):
    look = LOOK | {"when": when, "uses": 0, "extra_use": "plain <= 1"}
    table = custom("look plain plain", {"look": look}).until(when).do("remove 3")
    assert table.refusal("1 look 2") == "used_up"
    assert uses_left(table.until("day").state, 1, "look") == 0
    assert table.until(when).refusal("1 look 2") is None


def test_an_extra_use_by_day_comes_at_once():
    hit = KILL | {"when": "day", "uses": 0, "extra_use": "plain <= 2"}
    table = custom("hit plain plain plain", {"hit": hit}).until("day")
    assert table.refusal("1 hit 2") == "used_up"
    assert table.do("remove 3").refusal("1 hit 2") is None


def test_only_a_skill_from_the_grave_is_given_by_the_dead():
    table = custom("hit haunt plain plain", {"hit": KILL, "haunt": KILL | {"from_grave": True}})
    assert table.do("remove 1", "remove 2").refusal("1 hit 3") == "giver_dead"
    assert table.night("2 haunt 3").dead == [1, 2, 3]


def test_targets_are_counted_distinct_and_selected():
    table = custom("look plain plain plain", {"look": LOOK | {"targets": 2, "target": "-self"}})
    table.do("remove 4")
    assert [table.refusal(f"1 look {each}") for each in ("2", "2 2", "1 2", "2 4", "2 9")] == [
        "target_count",
        "target_repeated",
        "target_self",
        "target_dead",
        "no_such_seat",
    ]


def test_a_target_may_be_dead_if_its_selector_says_so():
    table = custom("look plain plain", {"look": LOOK | {"target": "dead"}}).do("remove 3")
    assert table.refusal("1 look 2") == "target_barred"
    assert table.night("1 look 3").shown == [{3: "seen"}]


def test_repeat_bars_the_seat_that_was_named_and_not_the_one_reached():
    skills = {"look": LOOK | {"repeat": False}, "turn": {"effect": "switch", "targets": 2}}
    table = custom("look turn plain plain", skills).night("1 look 3", "2 turn 3 4").until("night")
    assert (table.refusal("1 look 3"), table.refusal("1 look 4")) == ("named_last_night", None)
    assert table.night().until("night").refusal("1 look 3") is None


def test_an_order_is_given_and_withdrawn_only_in_its_own_stage():
    table = custom("hit slow plain", {"hit": KILL, "slow": KILL | {"when": "late"}})
    assert table.refusal("2 slow 3") == "not_now"
    table.do("1 hit 3", "advance")
    assert (table.refusal("1 hit 2"), table.refusal("1 withdraw hit")) == ("not_now", "not_now")


def test_a_late_giver_sees_the_target_only_with_a_use_left():
    save = {"when": "late", "effect": "protect", "sees": "hit", "uses": 1}
    table = custom("hit save plain plain", {"hit": KILL, "save": save}).do("1 hit 3", "advance")
    assert table.view(2).abilities[0].seen == (3,)
    assert table.refusal("2 save 4") == "not_the_one_seen"
    table.do("2 save 3", "advance").until("night").do("1 hit 4", "advance")
    assert table.view(2).abilities[0].seen is None


def test_keeps_is_judged_after_the_orders_marks():
    tag = {"effect": "mark", "mark": "it", "keeps": "it < 2"}
    table = custom("tag plain plain", {"tag": tag}).night("1 tag 2").until("night")
    assert (table.refusal("1 tag 3"), table.refusal("1 tag 2")) == ("breaks_its_rule", None)


def test_a_random_order_is_the_first_holders_and_only_when_none_was_given():
    table = custom("plain look look", {"look": LOOK | {"random": True, "target": "-self"}})
    table.night(look=3).night("3 look 1")
    assert [(each["to"], each["shows"]) for each in table.findings] == [
        ([2], {"3": "seen"}),
        ([3], {"1": "seen"}),
    ]


def test_nothing_is_drawn_for_a_holder_who_died_in_an_earlier_round():
    table = custom("hit plain plain plain", {"hit": KILL | {"random": True}})
    assert table.night(hit=2).execute(1).night().dead == [1, 2]


def test_an_automatic_skill_takes_no_order():
    table = custom("plague plain", {"plague": KILL | {"when": "auto"}})
    assert table.refusal("1 plague 2") == "not_your_skill"


def test_a_removal_voids_orders_by_and_on_the_dead_but_not_a_shared_one():
    skills = {"hit": KILL, "gang": KILL | {"shared": True}}
    table = custom("hit hit gang gang plain plain plain", skills)
    table.do("1 hit 5", "2 hit 6", "3 gang 7", "remove 1", "remove 6", "remove 3")
    assert [order.skill for order in table.state.orders] == ["gang"]
    assert table.night().dead == [1, 3, 6, 7]
