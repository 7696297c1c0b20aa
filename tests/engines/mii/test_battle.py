"""Unless a test says otherwise, everyone is level 3 with PHY 4 and MTS 5, and dice show 3."""

from random import Random

import pytest
from pydantic import TypeAdapter

from engines.mii import tactics
from engines.mii.battle import act, auto_finish, auto_turn, begin
from engines.mii.battle_state import Act, Battle, Happening, Kind, Move, Side
from engines.mii.refusals import Why
from engines.mii.rules import Effect, Skill, Temper
from tests.engines.mii.cast import Dice, monster, player, refused


def start(*units, dice=None):
    return begin("b", Kind.HUNT, "wheatfield", units, dice or Dice()).battle


def move(battle, do, target=None, dice=None):
    return act(battle, battle.waiting_for, Move(do, target), dice or Dice()).battle


def turns(*units, count, dice=None):
    battle, beats = begin("b", Kind.HUNT, "wheatfield", units, dice or Dice())
    beats += auto_finish(battle, Dice()).beats
    return "".join(str(beat.actor) for beat in beats[:count])


@pytest.mark.parametrize(
    ("do", "armour", "damage", "mana"),
    [
        (Act.ATTACK, 0, 4 * 3 + 3, 0),
        (Act.ATTACK, 6, 4 * 3 + 3 - 6, 0),
        (Act.ATTACK, 99, 1, 0),
        (Skill.FIREBALL, 99, 2 * 5, 2),
        (Skill.PROPHECY, 99, 3 * 3 + 4 * 5, 4),
        (Skill.EXHORT, 99, 2 * 7 + 3, 3),
        (Skill.VOLLEY, 6, 4 * 3 + 3 - 6, 1),
    ],
)
def test_damage_and_mana(do, armour, damage, mana):
    ann, foe = move(start(player("ann", *Skill), monster(armour=armour, level=2, phy=7)), do).units
    assert (200 - 1 - foe.health, 10 - ann.mana) == (damage, mana)  # 暗算 took 1 first


@pytest.mark.parametrize(
    ("mine", "its", "order"),
    [(7, 4, "0001010"), (5, 4, "0101010"), (4, 4, "1010101"), (2, 4, "1101010")],
)
def test_the_faster_takes_the_difference_in_turns_and_then_the_slower_moves(mine, its, order):
    assert turns(player(ppt=mine), monster(ppt=its), count=7) == order


def test_equal_players_toss_a_coin():
    pair = player("ann"), player("bob", side=Side.DEFENDERS)
    assert turns(*pair, count=4, dice=Dice(draws=[0.1, 0.9])) == "0101"
    assert turns(*pair, count=4, dice=Dice(draws=[0.9, 0.1])) == "1010"


def test_opening_turns_are_measured_against_the_fastest_enemy():
    units = player("ann", ppt=8), player("bob", ppt=5), monster(ppt=5), monster(ppt=1)
    assert turns(*units, count=10) == "00" + "0213" + "0213"


def test_a_volley_goes_on_while_the_coin_allows():
    battle = start(player("ann", Skill.VOLLEY), monster())
    assert move(battle, Skill.VOLLEY, dice=Dice(draws=[0.49, 0.1, 0.5])).units[1].health == 155


@pytest.mark.parametrize(("ppt", "armour", "damage"), [(9, 2, 3), (9, 50, 1), (4, 0, 0), (3, 0, 0)])
def test_an_ambush_is_the_lead_in_ppt_less_armour(ppt, armour, damage):
    battle = start(player("ann", Skill.AMBUSH, ppt=ppt), monster(armour=armour))
    assert battle.units[1].health == 200 - damage
    with refused(Why.SKILL_PASSIVE):
        move(battle, Skill.AMBUSH)


def test_cleave_keeps_the_turn_and_spreads_one_attack():
    battle = move(start(player("ann", Skill.CLEAVE), monster(), monster()), Skill.CLEAVE)
    assert (battle.units[0].health, battle.units[0].mana) == (200, 9)
    with refused(Why.ALREADY_IN_EFFECT):
        move(battle, Skill.CLEAVE)
    battle = move(move(battle, Act.ATTACK), Act.ATTACK, 2)
    assert [unit.health for unit in battle.units[1:]] == [185, 170]


def test_a_bound_enemy_loses_a_turn_and_must_act_before_it_is_bound_again():
    battle = move(start(player("ann", Skill.BIND), monster()), Skill.BIND)
    assert (battle.units[0].health, battle.units[0].mana) == (200, 8)
    with refused(Why.ALREADY_IN_EFFECT):
        move(battle, Skill.BIND)
    assert move(move(battle, Act.ATTACK), Skill.BIND).units[0].health == 185


@pytest.mark.parametrize(("before", "after"), [(100, 100 + 3 * 5), (195, 200)])
def test_a_blessing_heals_up_to_the_maximum(before, after):
    battle = start(player("ann", Skill.BLESS, ppt=9, health=before), monster())
    ann = move(battle, Skill.BLESS).units[0]
    assert (ann.health, ann.mana) == (after, 9)


def test_a_shield_cancels_one_damage_of_any_kind_and_does_not_stack():
    battle = start(player("ann", Skill.SHELTER, ppt=6), monster(Skill.PROPHECY))
    battle = move(battle, Skill.SHELTER)
    with refused(Why.ALREADY_IN_EFFECT):
        move(battle, Skill.SHELTER)
    battle = move(battle, Act.ATTACK)
    assert (battle.units[0].health, battle.units[0].mana) == (200, 7)
    assert move(battle, Act.ATTACK).units[0].health == 200 - 29


@pytest.mark.parametrize(
    ("effect", "strength", "mine", "its"),
    [
        (Effect.PIERCE, 4, 85, 186),
        (Effect.CRITICAL, 100, 85, 175),
        (Effect.LEECH, 50, 90, 190),
        (Effect.VENOM, 7, 85, 183),
        (Effect.STUN, 100, 100, 190),
        (Effect.FURY, 40, 85, 184),
        (Effect.THORNS, 3, 85, 187),
        (Effect.REGROWTH, 2, 89, 190),
    ],
)
def test_special_effects_over_one_round(effect, strength, mine, its):
    battle = start(player(health=100, effects={effect: strength}), monster(armour=5))
    assert [unit.health for unit in move(battle, Act.ATTACK).units] == [mine, its]


def test_a_patient_monster_winds_up_and_a_mage_interrupts_it():
    battle = move(start(player("ann", Skill.BIND), monster(temper=Temper.PATIENT)), Act.ATTACK)
    assert move(battle, Act.ATTACK).units[0].health == 200 - 30
    assert tactics.choose(battle.units, 0, Dice()) == Move(Skill.BIND, 1)
    assert not move(battle, Skill.BIND).units[1].wound_up


def test_the_computer_heals_in_danger_and_saves_mana_on_a_sure_kill():
    priest = player("ann", Skill.BLESS, Skill.PROPHECY, mts=9, health=20)
    assert tactics.choose([priest, monster()], 0, Dice()) == Move(Skill.BLESS, 0)
    assert tactics.choose([priest, monster(health=5)], 0, Dice()) == Move(Act.ATTACK, 1)


def test_failing_to_flee_costs_the_turn():
    battle = start(player(), monster())
    assert move(battle, Act.FLEE, dice=Dice(draws=[0.71])).units[0].health == 185
    assert move(battle, Act.FLEE, dice=Dice(draws=[0.69])).winner is Side.DEFENDERS


def test_illegal_moves_are_refused():
    battle = start(player("ann", Skill.FIREBALL, Skill.BLESS, mana=1), monster())
    for illegal, why in [
        (Move(Skill.FIREBALL), Why.NO_MANA),
        (Move(Skill.VOLLEY), Why.SKILL_UNKNOWN),
        (Move(Skill.BLESS), Why.UNHURT),
        *((Move(Act.ATTACK, target), Why.BAD_TARGET) for target in (0, -1, 2)),
    ]:
        with refused(why):
            act(battle, "ann", illegal, Dice())
    with refused(Why.NOT_YOUR_TURN, who="ann"):
        act(battle, "bob", Move(Act.ATTACK), Dice())


def test_a_time_out_plays_one_whole_turn():
    battle, beats = auto_turn(start(player("ann", Skill.CLEAVE), monster(), monster()), Dice())
    assert [beat.what for beat in beats] == [Happening.READIED, *[Happening.HIT] * 4]
    assert battle.waiting_for == "ann"


def test_a_battle_that_nobody_can_win_is_drawn():
    battle = auto_finish(start(player(armour=99), monster(armour=99)), Dice()).battle
    assert (battle.over, battle.winner) == (True, None)


def test_a_stored_battle_goes_on_the_same():
    battle = start(player("ann", *Skill), monster(effects={Effect.VENOM: 2}), monster(Skill.BIND))
    battle = move(battle, Act.ATTACK)
    adapter = TypeAdapter(Battle)
    loaded = adapter.validate_json(adapter.dump_json(battle))
    assert auto_finish(loaded, Random(1)) == auto_finish(battle, Random(1))
