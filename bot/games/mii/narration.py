"""The engine's events, in one line for each character."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.core.wording import Joined, Text, Wording, duration
from bot.games.mii import terms
from engines.mii import events as e
from engines.mii.state import Character, Goods, Piece, Stack
from engines.mii.world import World


def narrate(
    world: World,
    events: Sequence[e.Event],
    characters: Mapping[str, Character],
    now: float,
    *,
    named: bool = False,
) -> list[Wording]:
    told = []
    for who in dict.fromkeys(event.who for event in events):
        own = _merged(event for event in events if event.who == who)
        own.sort(key=lambda event: isinstance(event, e.Spent))  # the cost comes last
        if line := terms.sentences(*(_sentence(world, event, now) for event in own)):
            told.append(Text("mii-about", name=characters[who].name, what=line) if named else line)
    return told


def route(world: World, travelled: e.Travelled) -> Wording:
    stops = tuple(terms.name(world.places, place) for place in travelled.route)
    return Text("mii-travelled", route=Joined(stops, " → "))


def _merged(events: Iterable[e.Event]) -> list[e.Event]:
    """With all gains as one, where the first stood."""
    merged: list[e.Event] = []
    money, position = 0, None
    items: Counter[Piece] = Counter()
    for event in events:
        if not isinstance(event, e.Gained):
            merged.append(event)
            continue
        if position is None:
            position = len(merged)
            merged.append(event)
        money += event.money
        items.update({stack.piece: stack.count for stack in event.stacks})
        merged[position] = e.Gained(event.who, money, tuple(Stack(*it) for it in items.items()))
    return merged


def _sentence(world: World, event: e.Event, now: float) -> Wording | None:
    match event:
        case e.Gained(_, money, stacks):
            return Text("mii-gained", goods=terms.goods(world, Goods(money, stacks)))
        case e.Spent(_, money, stacks):
            return Text("mii-spent", goods=terms.goods(world, Goods(money, stacks)))
        case e.Stowed(_, piece):
            return Text("mii-stowed", item=terms.piece(world, piece))
        case e.Equipped(_, piece) | e.Reforged(_, _, piece):
            key = "mii-equipped" if isinstance(event, e.Equipped) else "mii-reforged"
            return Text(
                key, item=terms.piece(world, piece), does=terms.qualities(world, piece) or ""
            )
        case e.Raised(_, attribute, before, after, extra):
            name = terms.term(attribute)
            return Text("mii-raised", attribute=name, before=before, after=after, extra=extra)
        case e.Learned(_, skill):
            return Text("mii-learned", skill=terms.term(skill), does=Text(f"mii-does-{skill}"))
        case e.LevelReached(_, level):
            return Text("mii-level-reached", level=level)
        case e.Restored(_, health, mana):
            return Text("mii-restored", health=health, mana=mana)
        case e.Reached(_, _, place):
            return Text("mii-reached", place=terms.name(world.places, place))
        case e.QuestReady(_, quest):
            return Text("mii-quest-ready", quest=terms.name(world.quests, quest))
        case e.QuestDone(_, quest, experience):
            name_of_quest = terms.name(world.quests, quest)
            return Text("mii-quest-done", quest=name_of_quest, experience=experience)
        case e.EpicBeaten(_, _, returns):
            return Text("mii-epic-beaten", wait=duration(returns - now))
        case e.Woke(_, city):
            return Text("mii-woke", city=terms.name(world.places, city))
    return None  # a journey is told once for all who made it
