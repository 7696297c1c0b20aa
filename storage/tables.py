"""Lobbies and games, each as one JSON document."""

from storage.database import Database, Write


def save(table_id: int, game: str, body: str, *, is_open: bool) -> Write:
    return Write(
        "INSERT INTO tables VALUES (?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET is_open = excluded.is_open, body = excluded.body",
        (table_id, game, is_open, body),
    )


def delete(table_id: int) -> Write:
    return Write("DELETE FROM tables WHERE id = ?", (table_id,))


async def load_open(database: Database) -> list[tuple[int, str, str]]:
    """The id, the game and the body of each table that has not ended."""
    return await database.read("SELECT id, game, body FROM tables WHERE is_open ORDER BY id")
