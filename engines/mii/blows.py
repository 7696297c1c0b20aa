"""What each attack, skill and special effect does to the units."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engines.mii.battle_state import Beat, Happening, Unit
from engines.mii.rules import SKILLS, Effect, Skill, d6, happens

VENOM_TURNS = 3
MOST_DODGED = 50  # percent, however much gear adds up to


def foes(units: Sequence[Unit], of: int) -> list[int]:
    return [i for i, unit in enumerate(units) if unit.standing and unit.side is not units[of].side]


def friends(units: Sequence[Unit], of: int) -> list[int]:
    """The unit itself too."""
    return [i for i, unit in enumerate(units) if unit.standing and unit.side is units[of].side]


def attack_damage(attacker: Unit, target: Unit, die: int, *, critical: bool = False) -> int:
    damage = attacker.might + die
    if attacker.health * 2 <= attacker.max_health:
        damage += damage * attacker.effect(Effect.FURY) // 100
    if critical or attacker.wound_up:
        damage *= 2
    return max(1, damage - max(0, target.armour - attacker.effect(Effect.PIERCE)))


def spell_damage(skill: Skill, caster: Unit, target: Unit, die: int) -> int:
    """Of 火球术, 大预言术 or 劝勉, all of which ignore armour."""
    if skill is Skill.FIREBALL:
        return 2 * caster.attributes.mts
    if skill is Skill.PROPHECY:
        return caster.level * die + 4 * caster.attributes.mts
    return target.might + die


def blessing(caster: Unit) -> int:
    return caster.level * caster.attributes.mts


class Fray:
    """A working copy of a battle's units, and the record of what has been done to them."""

    def __init__(self, units: Sequence[Unit], rng: Random) -> None:
        self.units = list(units)
        self.rng = rng
        self.beats: list[Beat] = []

    def note(
        self,
        what: Happening,
        actor: int,
        target: int,
        by: Skill | Effect | None = None,
        amount: int = 0,
    ) -> None:
        self.beats.append(Beat(what, actor, target, by, amount, self.units[target].health))

    def ambush(self, actor: int) -> None:
        """On whoever it hurts most, among those who are slower."""
        speed = self.units[actor].attributes.ppt
        damages = {
            foe: max(1, lead - self.units[foe].armour)
            for foe in foes(self.units, actor)
            if (lead := speed - self.units[foe].attributes.ppt) > 0
        }
        if damages:
            target = max(damages, key=damages.__getitem__)
            self._hurt(actor, target, damages[target], Skill.AMBUSH)

    def start_turn(self, actor: int) -> bool:
        """Whether the unit gets to use it."""
        unit = self.units[actor]
        if unit.standing and unit.venom_turns:
            self.units[actor] = replace(unit, venom_turns=unit.venom_turns - 1)
            self._hurt(actor, actor, unit.venom, Effect.VENOM)
        if not self.units[actor].standing:
            return False
        self._heal(actor, actor, unit.effect(Effect.REGROWTH), Effect.REGROWTH)
        if clarity := unit.effect(Effect.CLARITY):
            mana = min(unit.max_mana, unit.mana + clarity)
            self.units[actor] = replace(self.units[actor], mana=mana)
        if unit.bound:
            self.units[actor] = replace(self.units[actor], bound=False, wound_up=False)
            self.note(Happening.TURN_LOST, actor, actor)
        return not unit.bound

    def attack(self, actor: int, target: int) -> None:
        unit = self.units[actor]
        for foe in foes(self.units, actor) if unit.cleaving else [target]:
            if self.units[actor].standing:
                self._strike(actor, foe, Skill.CLEAVE if unit.cleaving else None)
        if unit.cleaving or unit.wound_up:
            self.units[actor] = replace(self.units[actor], cleaving=False, wound_up=False)

    def cast(self, actor: int, skill: Skill, target: int) -> None:
        caster = self.units[actor]
        self.units[actor] = replace(caster, mana=caster.mana - SKILLS[skill].mana)
        match skill:
            case Skill.BIND:
                self._bind(actor, target, skill)
            case Skill.BLESS:
                self._heal(actor, target, blessing(caster), skill)
            case Skill.SHELTER:
                self.units[target] = replace(self.units[target], shielded=True)
                self.note(Happening.SHIELDED, actor, target, skill)
            case Skill.CLEAVE:
                self.units[actor] = replace(self.units[actor], cleaving=True)
                self.note(Happening.READIED, actor, actor, skill)
            case Skill.VOLLEY:
                self._strike(actor, target, skill)
                while self._both_stand(actor, target) and happens(self.rng, 50):
                    self._strike(actor, target, skill)
            case _:
                damage = spell_damage(skill, caster, self.units[target], d6(self.rng))
                self._hurt(actor, target, damage, skill)

    def _both_stand(self, one: int, other: int) -> bool:
        return self.units[one].standing and self.units[other].standing

    def _strike(self, actor: int, target: int, by: Skill | None) -> None:
        attacker, victim = self.units[actor], self.units[target]
        if happens(self.rng, min(MOST_DODGED, victim.effect(Effect.DODGE))):
            self.note(Happening.DODGED, actor, target, by)
            return
        critical = happens(self.rng, attacker.effect(Effect.CRITICAL))
        damage = attack_damage(attacker, victim, d6(self.rng), critical=critical)
        doubled = critical or attacker.wound_up
        self._hurt(actor, target, damage, by, Happening.CRITICAL if doubled else Happening.HIT)
        if victim.shielded:
            return
        drained = min(damage, victim.health) * attacker.effect(Effect.LEECH) // 100
        self._heal(actor, actor, drained, Effect.LEECH)
        if not self.units[target].standing:
            return
        if venom := attacker.effect(Effect.VENOM):
            self.units[target] = replace(self.units[target], venom=venom, venom_turns=VENOM_TURNS)
            if not victim.venom_turns:
                self.note(Happening.POISONED, actor, target, Effect.VENOM, venom)
        if not victim.unbindable and happens(self.rng, attacker.effect(Effect.STUN)):
            self._bind(actor, target, Effect.STUN)
        if thorns := victim.effect(Effect.THORNS):
            self._hurt(target, actor, thorns, Effect.THORNS)

    def _hurt(
        self,
        actor: int,
        target: int,
        damage: int,
        by: Skill | Effect | None,
        what: Happening = Happening.HIT,
    ) -> None:
        victim = self.units[target]
        if victim.shielded:
            self.units[target] = replace(victim, shielded=False)
            self.note(Happening.BLOCKED, actor, target, by)
            return
        self.units[target] = replace(victim, health=max(0, victim.health - damage))
        self.note(what, actor, target, by, damage)
        if damage >= victim.health:
            self.note(Happening.FELL, actor, target)

    def _heal(self, actor: int, target: int, most: int, by: Skill | Effect) -> None:
        unit = self.units[target]
        if amount := min(most, unit.max_health - unit.health):
            self.units[target] = replace(unit, health=unit.health + amount)
            self.note(Happening.HEALED, actor, target, by, amount)

    def _bind(self, actor: int, target: int, by: Skill | Effect) -> None:
        self.units[target] = replace(self.units[target], bound=True, unbindable=True)
        self.note(Happening.BOUND, actor, target, by)
