"""Totals of games played and won. A query takes an address and its twin, which may be the same."""

from typing import NamedTuple

from storage.database import Database, Write

Pair = tuple[str, str]

_ADD = "DO UPDATE SET played = played + 1, won = won + excluded.won"


class Standing(NamedTuple):
    chat: str
    account: str
    game: str
    role: str
    side: str
    name: str
    played: int
    won: int


def add(standing: Standing) -> Write:
    return Write(
        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        f" ON CONFLICT (chat, account, game, role, side) {_ADD}, name = excluded.name",
        standing,
    )


def add_side(chat: str, game: str, side: str, *, won: bool) -> Write:
    sql = f"INSERT INTO victories VALUES (?, ?, ?, 1, ?) ON CONFLICT (chat, game, side) {_ADD}"
    return Write(sql, (chat, game, side, won))


def award(account: str, name: str) -> Write:
    return Write("REPLACE INTO achievements VALUES (?, ?)", (account, name))


async def of_person(database: Database, accounts: Pair) -> list[Standing]:
    rows = await database.read("SELECT * FROM standings WHERE account IN (?, ?)", *accounts)
    return [Standing(*row) for row in rows]


async def of_group(database: Database, chats: Pair) -> list[Standing]:
    rows = await database.read("SELECT * FROM standings WHERE chat IN (?, ?)", *chats)
    return [Standing(*row) for row in rows]


async def sides(database: Database, chats: Pair) -> list[tuple[str, int, int]]:
    """Each side, with its games played and won."""
    query = "SELECT side, sum(played), sum(won) FROM victories WHERE chat IN (?, ?) GROUP BY side"
    return await database.read(query, *chats)


async def achievements(database: Database, accounts: Pair) -> list[str]:
    query = "SELECT DISTINCT name FROM achievements WHERE account IN (?, ?) ORDER BY name"
    return [name for (name,) in await database.read(query, *accounts)]
