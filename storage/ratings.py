"""Elo ratings. A query takes an address and its twin, which may be the same."""

from typing import NamedTuple

from storage.database import Database, Write
from storage.standings import Pair


class Rating(NamedTuple):
    account: str
    game: str
    name: str
    elo: float
    won: int = 0
    drawn: int = 0
    lost: int = 0


def save(rating: Rating) -> Write:
    return Write("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", rating)


def list_in(chat: str, rating: Rating) -> Write:
    return Write("REPLACE INTO rated_in VALUES (?, ?, ?)", (chat, rating.game, rating.account))


async def of_person(database: Database, accounts: Pair, game: str) -> Rating | None:
    """Of two accounts that were rated before they were linked, the one that has played more."""
    rows = await database.read(
        "SELECT * FROM ratings WHERE account IN (?, ?) AND game = ?"
        " ORDER BY won + drawn + lost DESC, account",
        *(*accounts, game),
    )
    return Rating(*rows[0]) if rows else None


async def best(database: Database, game: str, count: int) -> list[Rating]:
    query = "SELECT * FROM ratings WHERE game = ? ORDER BY elo DESC LIMIT ?"
    return [Rating(*row) for row in await database.read(query, game, count)]


async def best_in(database: Database, chats: Pair, game: str, count: int) -> list[Rating]:
    rows = await database.read(
        "SELECT DISTINCT ratings.* FROM rated_in CROSS JOIN ratings USING (account, game)"
        " WHERE chat IN (?, ?) AND game = ? ORDER BY elo DESC LIMIT ?",
        *(*chats, game, count),
    )
    return [Rating(*row) for row in rows]
