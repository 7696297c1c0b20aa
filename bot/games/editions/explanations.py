"""What the keys of a side, a role, a skill and the day say, as clauses without a full stop.

Nothing here reads a `text`. A key that names only what is not in play says nothing.
"""

from collections.abc import Iterable, Iterator

from bot.core.text.wording import LANGUAGES, Joined, Text, Translated, Wording, listing, render
from bot.games.editions import names
from bot.games.editions.conditions import all_of, any_of, picks_anyone, when, who
from engines.editions.reading import GRIEF, RULING, VOTE
from engines.editions.schema import Edition, Skill


def joined(clauses: Iterable[Wording]) -> Wording:
    return Joined(tuple(clauses), Text("post-semicolon"))


def sentence(clauses: Iterable[Wording]) -> Wording:
    """Empty if there are no clauses."""
    if not (parts := tuple(clauses)):
        return ""
    texts = {each: render(Text("post-sentence", clauses=joined(parts)), each) for each in LANGUAGES}
    return Translated({language: text[0].upper() + text[1:] for language, text in texts.items()})


def acts_at_night(skill: Skill) -> bool:
    return skill.when in ("night", "late", "auto")


def of_side(rules: Edition, key: str) -> Iterator[Wording]:
    side = rules.sides[key]
    yield (
        Text("post-wins", when=when(rules, side.wins)) if side.wins else Text("post-wins-by-ruling")
    )
    if picks_anyone(rules, side.members):
        yield Text("post-members", who=who(rules, side.members or ""))


def of_role(rules: Edition, key: str) -> Iterator[Wording]:
    role = rules.roles[key]
    if role.tags:
        yield Text("post-tags", tags=all_of(names.term(rules, tag) for tag in role.tags))
    if role.room:
        yield Text("post-room", room=names.term(rules, role.room))
    if picks_anyone(rules, role.knows):
        yield Text("post-knows", who=who(rules, role.knows or ""))
    if role.inherits in rules.roles:
        yield Text("post-inherits", role=names.role(rules, role.inherits or ""))
    if immune := _skills(rules, role.immune):
        yield Text("post-immune", skills=all_of(immune))
    if role.lives > 1:
        yield Text("post-lives", count=role.lives)
        if role.lives_against is not None:
            yield Text("post-lives-against", skills=any_of(_skills(rules, role.lives_against)))
    if role.spared:
        yield Text("post-spared")
    for skill, condition in role.gains.items():
        yield Text("post-gains", skill=names.skill(rules, skill), when=when(rules, condition))


def skills_held(rules: Edition, role: str) -> Wording:
    skills = _skills(rules, rules.roles[role].skills)
    return Text("post-skills", skills=listing(skills)) if skills else Text("post-no-skills")


def of_skill(rules: Edition, key: str) -> Iterator[Wording]:
    """Whom it can name and what it does to them."""
    skill = rules.skills[key]
    if skill.if_ and acts_at_night(skill):
        yield Text("post-if", when=when(rules, skill.if_))
    yield from _automatic_targets(rules, skill) if skill.when == "auto" else _targets(rules, skill)
    finding = _finding(rules, skill) if acts_at_night(skill) else ()
    does = [*_effect(rules, skill), *finding, *_costs(rules, skill)]
    yield from does or [Text("edition-effect-none")]


def of_use(rules: Edition, key: str) -> Iterator[Wording]:
    """Who gives the order, and what stands in its place."""
    skill = rules.skills[key]
    if skill.shared:
        yield Text("post-shared")
    rivals = (k for k in rules.skills if k != key and rules.slot_of(k) == rules.slot_of(key))
    if others := _skills(rules, rivals):
        yield Text("post-slot", skills=all_of(others))
    if skill.extra_use and skill.uses is not None:
        entry = "post-extra-use-by-night" if skill.is_ordered_by_night else "post-extra-use"
        yield Text(entry, when=when(rules, skill.extra_use))
    if skill.from_grave:
        yield Text("post-auto-from-grave" if skill.when == "auto" else "post-from-grave")
    if skill.random and skill.is_ordered_by_night:
        yield Text("post-random")
    if word := names.first_word(skill.declines):
        yield Text("post-declines", word=word)


def of_talk(rules: Edition) -> Iterator[Wording]:
    yield Text("post-speeches", how=rules.speeches)
    if picks_anyone(rules, rules.day.no_speech):
        yield Text("post-no-speech", who=who(rules, rules.day.no_speech or ""))
    yield Text("post-last-words", whose=rules.day.last_words)


def of_vote(rules: Edition) -> Iterator[Wording]:
    day = rules.day
    yield Text("post-vote", tie=day.tie)
    if day.tie == "runoff":
        yield Text("post-tied-vote" if day.tied_vote else "post-tied-do-not-vote")
    if picks_anyone(rules, day.no_vote):
        yield Text("post-no-vote", who=who(rules, day.no_vote or ""))
    if picks_anyone(rules, day.extra_vote):
        yield Text("post-extra-vote", who=who(rules, day.extra_vote or ""))


def _skills(rules: Edition, keys: Iterable[str]) -> list[Wording]:
    return [Text("quoted", text=names.skill(rules, key)) for key in keys if key in rules.skills]


def _automatic_targets(rules: Edition, skill: Skill) -> Iterator[Wording]:
    if skill.draw:
        pools = (who(rules, each) for each in skill.draw)
        yield Text("post-draw", pools=Joined(tuple(pools), Text("post-draw-else")))
    elif skill.who is not None:
        yield Text("post-automatic", who=who(rules, skill.who))


def _targets(rules: Edition, skill: Skill) -> Iterator[Wording]:
    if skill.effect == "move":
        yield Text("post-pairs", who=who(rules, skill.target))
    elif skill.targets > 1 or (skill.targets and skill.target.strip()):
        among = who(rules, skill.target, "one" if skill.targets == 1 else "many")
        yield Text("post-targets", count=skill.targets, who=among)
    if skill.sees in rules.skills:
        yield Text("post-sees", skill=names.skill(rules, skill.sees or ""))
    if skill.keeps:
        yield Text("post-keeps", when=when(rules, skill.keeps))


def _effect(rules: Edition, skill: Skill) -> Iterator[Wording]:
    effect: str | None = skill.effect
    mark = names.term(rules, skill.mark or "none")
    if effect == "mark" and not skill.targets and skill.when != "auto":
        yield Text("post-marks-self", mark=mark)
    elif effect:
        role = names.role(rules, skill.to) if skill.to else ""
        yield Text(f"edition-effect-{effect}", mark=mark, role=role)
    if effect in ("kill", "doom", "convert") and skill.only is not None:
        yield Text("post-only", who=who(rules, skill.only))
    match effect:
        case "block" if skill.total:
            yield Text("post-total")
        case "mark" | "bind" | "move":
            yield from _of_mark(skill)
        case "kill" | "doom":
            yield from _of_kill(rules, skill)
        case "protect":
            yield from _of_protection(rules, skill)
        case "convert" if skill.clears:
            marks = (Text("quoted", text=names.term(rules, each)) for each in skill.clears)
            yield Text("post-clears", marks=all_of(marks))
        case None if skill.announced and skill.when == "auto":
            yield Text("post-signal")


def _of_mark(skill: Skill) -> Iterator[Wording]:
    if skill.effect == "bind":
        yield Text("post-bound-know")
    if skill.effect == "move" and skill.leave:
        yield Text("post-leave", count=skill.leave)
    if skill.announced:
        yield Text("post-announced")
    if skill.fades:
        yield Text("post-fades")


def _of_kill(rules: Edition, skill: Skill) -> Iterator[Wording]:
    if picks_anyone(rules, skill.backfires):
        yield Text("post-backfires", who=who(rules, skill.backfires or "", "one"))
    if skill.effect == "doom" or not acts_at_night(skill):
        return  # the rest is about strikes
    if pierced := _skills(rules, skill.pierces):
        yield Text("post-pierces", skills=all_of(pierced))
    if rooms := [names.term(rules, room) for room in skill.spares if room in rules.rooms]:
        yield Text("post-spares", rooms=any_of(rooms))
    if recruits := skill.recruits:
        fitting, role = who(rules, recruits.who, "one"), names.role(rules, recruits.to)
        yield Text("post-recruits", who=fitting, role=role, last=recruits.last)


def _of_protection(rules: Edition, skill: Skill) -> Iterator[Wording]:
    if skill.stops is not None:
        yield Text("post-stops", skills=all_of(_skills(rules, skill.stops)))
    if cancelled := _skills(rules, skill.cancels):
        yield Text("post-cancels", skills=any_of(cancelled))
    if skill.struck_by:
        first, second = (any_of(_skills(rules, keys)) for keys in skill.struck_by)
        yield Text("post-struck-by", first=first, second=second)
    if skill.kills_on_repeat:
        yield Text("post-kills-on-repeat")


def _finding(rules: Edition, skill: Skill) -> Iterator[Wording]:
    if skill.shows:
        *cases, (_, rest) = skill.shows
        shown = [
            Text("post-shown-as", who=who(rules, selector), label=names.term(rules, label))
            for selector, label in cases
            if picks_anyone(rules, selector)
        ]
        last = "post-rest-shown-as" if shown else "post-all-shown-as"
        shown.append(Text(last, label=names.term(rules, rest)))
        yield Text("post-shows", cases=Joined(tuple(shown), Text("post-pause")))
    elif skill.shows_role:
        yield Text("post-shows-role")


def _costs(rules: Edition, skill: Skill) -> Iterator[Wording]:
    drags = skill.drags if skill.is_ordered_by_night else None
    if drags:
        yield Text("post-drags", how=drags)
    causes = _skills(rules, skill.not_after)
    causes += [Text("post-cause-vote")] * (VOTE in skill.not_after)
    causes += [Text("ruling")] * (RULING in skill.not_after)
    can_grieve = any(each.effect == "bind" for each in rules.skills.values())
    causes += [Text("post-cause-grief")] * (GRIEF in skill.not_after and can_grieve)
    if causes and (drags or skill.when == "death"):
        yield Text("post-not-after", causes=any_of(causes))
    if skill.when != "day":
        return
    if skill.costs_life:
        yield Text("post-costs-life")
    if skill.ends_day:
        yield Text("post-ends-day" if skill.backfires is None else "post-ends-day-unless")
    held = {"runoff": rules.day.tie == "runoff"}
    stages = [s for s in skill.also_in if skill.interrupts(s) and held.get(s, rules.day.sheriff)]
    if stages:
        named = (Text(f"post-stage-{stage.replace('_', '-')}") for stage in stages)
        yield Text("post-also-in", stages=all_of(named))
