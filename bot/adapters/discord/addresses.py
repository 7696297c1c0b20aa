"""How Discord's people and places are addressed."""

from typing import NamedTuple, Self

from bot.core.chat import Address


def person(user_id: int) -> Address:
    return f"discord:{user_id}"


def channel(guild_id: int, channel_id: int) -> Address:
    return f"discord:channel:{guild_id}:{channel_id}"


def aside(interaction_id: int, user_id: int) -> Address:
    """An ephemeral answer. It ends with its reader, who gets it by DM once it has expired."""
    return f"discord:aside:{interaction_id}:{user_id}"


def is_channel(address: Address) -> bool:
    return address.startswith("discord:channel:")


def last_id(address: Address) -> int:
    return int(address.rpartition(":")[2])


class Room(NamedTuple):
    """All that is needed to make a window or find it again, so nothing else is stored."""

    style: str
    guild_id: int
    parent_id: int
    table_id: int
    number: int

    @classmethod
    def at(cls, address: Address) -> Self:
        style, *ids = address.split(":")[2:]
        return cls(style, *map(int, ids))

    @property
    def address(self) -> Address:
        return ":".join(("discord", "room", *map(str, self)))

    @property
    def name(self) -> str:
        return f"nekobako-{self.table_id}-{self.number}"
