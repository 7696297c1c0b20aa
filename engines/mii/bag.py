"""The only functions through which money and items enter or leave a character."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engines.mii.events import Change, Gained, Spent
from engines.mii.refusals import Refused, Why
from engines.mii.state import Character, Piece, Stack


def plain(items: Mapping[str, int]) -> tuple[Stack, ...]:
    return tuple(Stack(Piece(item), count) for item, count in items.items())


def count(character: Character, piece: Piece) -> int:
    """In the bag: what is worn does not count."""
    return next((stack.count for stack in character.bag if stack.piece == piece), 0)


def pieces(character: Character, item: str) -> list[Piece]:
    """The forms of that item in the bag, the plainest first."""
    found = (stack.piece for stack in character.bag if stack.piece.item == item)
    return sorted(found, key=lambda piece: (piece.plus, piece.gem or ""))


def add(character: Character, money: int = 0, stacks: Iterable[Stack] = ()) -> Character:
    held = _counts(character)
    for stack in stacks:
        held[stack.piece] = held.get(stack.piece, 0) + stack.count
    return replace(character, money=character.money + money, bag=_stacks(held))


def remove(character: Character, money: int = 0, stacks: Iterable[Stack] = ()) -> Character:
    """Refused unless they have it all."""
    if money > character.money:
        raise Refused(Why.NO_MONEY, need=money, have=character.money, who=character.id)
    held = _counts(character)
    for stack in stacks:
        item, have = stack.piece.item, held.get(stack.piece, 0)
        if not have and any(worn.piece.item == item for worn in character.worn):
            raise Refused(Why.WORN, item=item, who=character.id)
        if have < stack.count:
            earlier = count(character, stack.piece) - have  # if the piece is named twice
            need, have = stack.count + earlier, have + earlier
            raise Refused(Why.NO_ITEM, item=item, need=need, have=have, who=character.id)
        held[stack.piece] = have - stack.count
    return replace(character, money=character.money - money, bag=_stacks(held))


def gain(character: Character, money: int = 0, stacks: tuple[Stack, ...] = ()) -> Change:
    """`add`, from outside the players' hands."""
    events = (Gained(character.id, money, stacks),) if money or stacks else ()
    return Change(add(character, money, stacks), events)


def pay(character: Character, money: int = 0, stacks: tuple[Stack, ...] = ()) -> Change:
    """`remove`, to outside the players' hands."""
    events = (Spent(character.id, money, stacks),) if money or stacks else ()
    return Change(remove(character, money, stacks), events)


def _counts(character: Character) -> dict[Piece, int]:
    return {stack.piece: stack.count for stack in character.bag}


def _stacks(held: Mapping[Piece, int]) -> tuple[Stack, ...]:
    return tuple(Stack(piece, count) for piece, count in held.items() if count)
