"""What a group keeps between games: its house rules, its subscribers and its last game."""

from storage.database import Database, Write


def save_rules(chat: str, game: str, body: str) -> Write:
    return Write("REPLACE INTO house_rules VALUES (?, ?, ?)", (chat, game, body))


async def rules(database: Database, chat: str, game: str) -> str:
    rows = await database.read(
        "SELECT body FROM house_rules WHERE chat = ? AND game = ?", chat, game
    )
    return str(rows[0][0]) if rows else "{}"


def subscribe(chat: str, account: str) -> Write:
    return Write("REPLACE INTO subscribers VALUES (?, ?)", (chat, account))


def unsubscribe(chat: str, account: str) -> Write:
    return Write("DELETE FROM subscribers WHERE chat = ? AND account = ?", (chat, account))


async def subscribers(database: Database, chat: str) -> list[str]:
    rows = await database.read("SELECT account FROM subscribers WHERE chat = ?", chat)
    return [account for (account,) in rows]


def note_last_game(address: str, table_id: int) -> Write:
    sql = "REPLACE INTO last_games SELECT ?, game, id FROM tables WHERE id = ?"
    return Write(sql, (address, table_id))


async def last_game(database: Database, address: str, game: str | None = None) -> int | None:
    """Of a group or of a person."""
    rows = await database.read(
        "SELECT table_id FROM last_games WHERE address = ? AND game = coalesce(?, game)"
        " ORDER BY rowid DESC",
        *(address, game),
    )
    return int(rows[0][0]) if rows else None
