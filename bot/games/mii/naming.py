"""The names that people give to characters and factions."""

from bot.core.commands import Refused
from bot.core.spelling import NAME_LENGTH, display_name, one_line
from bot.core.wording import Text
from bot.games.mii.reading import name_key
from bot.games.mii.store import Store
from storage.mii import Named


def is_usable(name: str) -> bool:
    """Others must be able to type it, and not have it read as a number."""
    key = name_key(name)
    return any(character.isalpha() for character in key)


async def unused(store: Store, table: Named, typed: str, owner: str | None = None) -> str:
    name = display_name(typed)
    if len(one_line(typed)) > NAME_LENGTH or not is_usable(name):
        raise Refused(Text("mii-bad-name", count=NAME_LENGTH))
    if await store.bearer(table, name) not in (None, owner):
        raise Refused(Text("mii-name-taken", name=name))
    return name
