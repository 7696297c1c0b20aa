"""The language that a person or a group has chosen."""

from storage.database import Database, Write


def choose(address: str, language: str) -> Write:
    return Write("REPLACE INTO languages VALUES (?, ?)", (address, language))


async def load(database: Database) -> dict[str, str]:
    return dict(await database.read("SELECT address, language FROM languages"))
