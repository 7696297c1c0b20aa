"""How computer players answer what they see. Each share is over the same hundred seeds."""

from random import Random

from engines.umineko import computer
from engines.umineko.computer import Ground, Remark, Says
from tests.engines.umineko.table import at

CHANCE = 0.15  # well above a blind choice among seventeen


def share(table, seat, line, decide=computer.choose, **options):
    """How often the seat takes a step whose line, such as "vote 2", starts like this one."""

    def words(step):
        return [step.do, *filter(None, [step.role]), *map(str, step.targets)]

    view, wanted = table.view(seat), line.split()
    choices = (decide(view, Random(seed), **options) for seed in range(100))
    return sum(any(words(s)[: len(wanted)] == wanted for s in steps) for steps in choices) / 100


def after_a_hit():
    """Day 2, and the detectives have found the killer in seat 2."""
    return at("night 2").resolve("5 check 2")


def test_a_first_claim_is_neither_obeyed_nor_ignored():
    assert 0.3 < share(at("day 1").play("10 claim killer 11"), 12, "vote 11") < 0.85


def test_a_claim_of_more_checks_than_nights_turns_on_its_maker():
    table = at("day 1").play("10 claim killer 11", "10 claim killer 13")
    assert share(table, 12, "vote 11") < CHANCE < share(table, 12, "vote 10")


def test_a_counter_claim_weakens_the_first():
    table = at("day 1").play("10 claim killer 11")
    alone = share(table, 12, "vote 11")
    assert share(table.play("5 claim killer 2"), 12, "vote 11") < alone - 0.15


def test_those_who_know_a_claim_for_a_lie_vote_against_its_maker():
    table = at("day 1").play("1 claim killer 11")
    assert share(table, 11, "vote 1") > 0.7
    assert share(table, 5, "vote 1") > 0.7


def test_voting_against_a_detective_whom_the_night_bears_out_is_remembered():
    table = after_a_hit().resolve("5 claim killer 2", "6 vote 2", "7 vote 2", "3 vote 5")
    table.resolve("1 knife 5", witch=14)
    assert share(table, 12, "vote 3") > 2 * share(table, 12, "vote 4")


def test_one_detective_comes_out_with_a_killer_and_the_rest_stay_hidden():
    assert share(at("day 1"), 5, "claim", computer.claims) == 0
    table = after_a_hit()
    assert share(table, 5, "claim killer 2", computer.claims) > 0.3
    table.play("5 claim killer 2")
    assert share(table, 6, "claim", computer.claims) == 0
    assert share(table, 6, "vote 2") > 0.7


def test_an_accused_killer_sometimes_counter_claims():
    table = after_a_hit().play("5 claim killer 2")
    assert 0.1 < share(table, 2, "claim detective", computer.claims) < 0.6


def test_killers_do_not_vote_as_a_block():
    assert share(at("day 1").play("1 vote 10", "2 vote 10"), 3, "vote 10") < 0.3
    assert share(after_a_hit().play("5 claim killer 2"), 3, "vote 2") > CHANCE


def test_killers_and_the_doctor_both_go_to_a_detective_who_has_come_out():
    table = after_a_hit().resolve("5 claim killer 2")
    assert share(table, 1, "knife 5") + share(table, 1, "absolute 5") == 1
    assert share(table, 1, "absolute 5") > 0
    assert share(table, 1, "absolute", sparing=True) == 0
    assert share(table, 9, "heal 5") > 0.5


def test_killers_see_through_a_civilians_false_check():
    table = at("day 1").resolve("10 claim killer 11")
    assert share(table, 1, "knife 10") < CHANCE


def test_the_witch_curses_sacrifices_and_the_hunter_keeps_to_his_list():
    table = at("night 4").play("remove 1", "remove 5", "remove 10", "remove 11", "remove 12")
    assert share(table, 14, "curse 13") > 0.7
    assert share(table, 16, "red") == sum(share(table, 16, f"red {s}") for s in (13, 14, 18)) > 0


def test_a_standing_order_is_left_alone_but_another_may_be_proposed():
    table = after_a_hit().resolve("5 claim killer 2").play("1 knife 10")
    assert share(table, 3, "knife") == share(table, 3, "absolute") == 0
    [proposal] = computer.proposals(table.view(17), Random(0))
    assert (proposal.do, proposal.targets) == ("knife", (5,))
    assert computer.remark_on(table.view(17), proposal) == Remark(Says.PROPOSES, 5, Ground.CLAIMED)


def test_a_vote_is_reconsidered_on_news_and_seldom_without():
    table = at("day 1").play("12 vote 13")
    assert share(table, 12, "vote") < 0.05
    assert share(table.play("5 claim killer 2", "5 vote 2"), 12, "vote 2") > 0.3


def test_a_remark_backs_the_seats_vote_with_a_public_reason():
    said = computer.remark(at("day 1").play("5 claim killer 2", "3 vote 2").view(3), Random(0))
    assert (said.about, said.ground, said.other) == (2, Ground.ACCUSED, 5)
