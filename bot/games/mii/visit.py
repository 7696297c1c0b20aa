"""One command from someone who has a character, and how such commands are declared."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, cast

from bot.core.call import AnyCall
from bot.core.chat import MENTION
from bot.core.commands import Command, Refused, Takes
from bot.core.wording import Text, Wording, lines
from bot.games.mii import reading, refusals, steps, terms
from bot.games.mii.realm import Realm
from bot.games.mii.settings import NAME
from engines.mii import parties
from engines.mii.events import Change
from engines.mii.refusals import Refused as RuleRefused
from engines.mii.state import Character, Piece
from engines.mii.world import World

if TYPE_CHECKING:
    from bot.games.mii.game import Mii

_MOST_WORDS_IN_A_NAME = 8


class Visit:
    def __init__(self, call: AnyCall, realm: Realm, me: Character) -> None:
        self.call, self.realm = call, realm
        self.world, self.store = realm.world, realm.store
        self.words, self.now, self.rng = call.words, call.tx.now, call.tx.hall.rng
        self._id = realm.asker = me.id
        if self.store.chats.get(me.id) != call.incoming.chat:
            self.store.chats[me.id] = call.incoming.chat
            self.store.save(me)

    @property
    def me(self) -> Character:
        return self.store.loaded[self._id]

    def keep(self, change: Change) -> Wording | None:
        """Saves it, and returns what happened."""
        self.store.save(change.character)
        return terms.sentences(*self.realm.narrate(change.events))

    def reply(
        self, *parts: Wording | None, step: steps.Step | None = None, also: Iterable[str] = ()
    ) -> None:
        self.realm.tell([self._id, *also], *parts, step=step)

    async def team(self) -> tuple[Character, ...]:
        party = await self.store.party(self.me.party)
        members = await self.store.characters(party.members if party else ())
        return parties.team(self.world, party, self.me, members)

    def piece(self, words: str, listed: Iterable[Piece], unknown: Wording) -> Piece:
        return item_named(self.world, words, listed, unknown)

    def item_and_amount(self, words: str) -> tuple[str, str]:
        """An item's own name may look like an amount, as "半张地图" does."""
        known = (terms.said(item.name) for item in self.world.items.values())
        is_name = reading.name_key(words) in (s for name in known for s in reading.spellings(name))
        return (words, "") if is_name else reading.split_amount(words)

    def from_bag(self, words: str) -> Piece:
        return self.piece(words, (stack.piece for stack in self.me.bag), Text("mii-not-in-bag"))

    async def other(self) -> tuple[Character, str]:
        return await named_player(self.call, self.realm)


def realm_of(call: AnyCall) -> Realm:
    return cast("Mii", call.tx.hall.worlds[NAME]).realm(call.tx)


def item_named(world: World, words: str, listed: Iterable[Piece], unknown: Wording) -> Piece:
    others = ((Piece(item.id), terms.said(item.name)) for item in world.items.values())
    return reading.pick(words, terms.pieces(world, listed), unknown, others)


async def named_player(call: AnyCall, realm: Realm) -> tuple[Character, str]:
    """The character with whose name or @ the words begin, and the rest of them."""
    store, words = realm.store, call.words
    if MENTION in words and call.parsed.mentions:
        if owned := await store.owned_by(call.parsed.mentions[0]):
            return owned[0], words.replace(MENTION, " ").strip()
        raise Refused(Text("mii-they-have-no-character"))
    parts = words.removeprefix("@").split()
    if not parts:
        raise example(call)
    for length in range(min(len(parts), _MOST_WORDS_IN_A_NAME), 1, -1):
        if id := await store.bearer("mii_characters", "".join(parts[:length])):
            return await store.character(id), " ".join(parts[length:])
    found = await store.characters(await store.named("mii_characters", parts[0]))
    if len(found) > 1:
        raise reading.unclear(each.name for each in found)
    if not found:
        raise Refused(Text("mii-no-such-player"))
    return found[0], " ".join(parts[1:])


def example(call: AnyCall) -> Refused:
    assert call.parsed.command
    return Refused(Text("mii-example", usage=call.parsed.command.usage))


def open_command(
    run: Callable[[AnyCall], Awaitable[None]],
    chinese: str,
    english: str,
    *aliases: str,
    offered: bool = False,
) -> Command:
    """One that needs no character. Its names are given without the world's."""
    chinese, english, *others = (f"{NAME} {name}".strip() for name in (chinese, english, *aliases))
    # Each takes words, or a stray one would be answered with the whole list of commands.
    return Command(run, chinese, english, tuple(others), Takes.WORDS, offered=lambda _: offered)


def command(handle: Callable[[Visit], Awaitable[None]], *names: str) -> Command:
    async def run(call: AnyCall) -> None:
        realm = realm_of(call)
        owned = await realm.store.owned_by(call.incoming.sender)
        if not owned:
            raise Refused(lines(Text("mii-no-character"), steps.step("create").wording))
        try:
            await handle(Visit(call, realm, owned[0]))
        except RuleRefused as refusal:
            known, now = realm.store.loaded, call.tx.now
            raise Refused(refusals.explain(realm.world, refusal, owned[0], known, now)) from None

    return open_command(run, *names)
