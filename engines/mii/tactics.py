"""How the computer plays a unit: monsters, routine fights, time-outs and siege defenders."""

from collections.abc import Sequence
from random import Random

from engines.mii.battle_state import Act, Move, Unit
from engines.mii.blows import attack_damage, blessing, foes, friends, spell_damage
from engines.mii.rules import SKILLS, Skill, Temper

_TYPICAL_DIE = 3
_SPELLS = (Skill.FIREBALL, Skill.EXHORT, Skill.PROPHECY)


def castable(unit: Unit) -> list[Skill]:
    """The skills that it knows, can choose and has the mana for."""
    return [s for s in unit.skills if s is not Skill.AMBUSH and SKILLS[s].mana <= unit.mana]


def choose(units: Sequence[Unit], actor: int, rng: Random) -> Move:
    """Always a legal move, and never flight."""
    unit, enemies = units[actor], foes(units, actor)
    if unit.wound_up:
        return Move(Act.ATTACK, _victim(units, actor, rng))
    skills = castable(unit)
    target = _victim(units, actor, rng)
    blow, damage = _best_blow(unit, units[target], skills)
    finishes = len(enemies) == 1 and damage >= units[target].health and not units[target].shielded
    if not finishes and (care := _care(units, actor, skills)):
        return care
    if blow is Act.ATTACK and unit.temper is Temper.PATIENT:
        return Move(Act.WIND_UP)
    if blow is Act.ATTACK and len(enemies) > 1 and Skill.CLEAVE in skills and not unit.cleaving:
        return Move(Skill.CLEAVE)
    return Move(blow, target)


def default_target(units: Sequence[Unit], actor: int, do: Act | Skill) -> int:
    """For a move that names none."""
    if do in (Skill.BLESS, Skill.SHELTER):
        return min(
            friends(units, actor),
            key=lambda i: (
                do is Skill.SHELTER and units[i].shielded,
                units[i].health / units[i].max_health,
            ),
        )
    enemies = foes(units, actor)
    if do is Skill.BIND:
        return min(enemies, key=lambda i: (units[i].unbindable, -units[i].might))
    return min(enemies, key=lambda i: units[i].health / units[i].might)


def _victim(units: Sequence[Unit], actor: int, rng: Random) -> int:
    enemies = foes(units, actor)
    match units[actor].temper:
        case Temper.WILD if len(enemies) > 1:
            return rng.choice(enemies)
        case Temper.PROUD | Temper.PATIENT:
            return max(enemies, key=lambda i: units[i].health)
    return default_target(units, actor, Act.ATTACK)


def _best_blow(unit: Unit, target: Unit, skills: list[Skill]) -> tuple[Act | Skill, int]:
    """The hardest, but the cheapest of those that would do; with its likely damage."""
    plain = attack_damage(unit, target, _TYPICAL_DIE)
    blows: dict[Act | Skill, int] = {Act.ATTACK: plain}
    if Skill.VOLLEY in skills:
        blows[Skill.VOLLEY] = plain + plain // 2
    if not target.shielded:
        blows |= {s: spell_damage(s, unit, target, _TYPICAL_DIE) for s in _SPELLS if s in skills}
    best = max(blows, key=lambda blow: min(blows[blow], target.health))  # cheapest listed first
    return best, blows[best]


def _care(units: Sequence[Unit], actor: int, skills: list[Skill]) -> Move | None:
    """A heal, shield or binding that is worth the turn."""
    if not skills:
        return None
    allies, enemies = friends(units, actor), foes(units, actor)
    weakest = default_target(units, actor, Skill.BLESS)
    ward = units[weakest]
    threat = sum(attack_damage(units[foe], ward, _TYPICAL_DIE) for foe in enemies)
    looming = [foe for foe in enemies if units[foe].wound_up and not units[foe].bound]
    if Skill.BIND in skills:
        outnumbered = enemies if len(allies) > len(enemies) else []
        for foe in looming or outnumbered:
            if not units[foe].unbindable:
                return Move(Skill.BIND, foe)
    if Skill.BLESS in skills:
        healing = min(blessing(units[actor]), ward.max_health - ward.health)
        in_danger = ward.health <= max(threat * 3 // 2, ward.max_health * 2 // 5)
        if in_danger and healing > threat:
            return Move(Skill.BLESS, weakest)
    if Skill.SHELTER in skills and looming:
        aimed_at = max(allies, key=lambda i: units[i].health)
        if not units[aimed_at].shielded and threat * 2 >= units[aimed_at].health:
            return Move(Skill.SHELTER, aimed_at)
    return None
