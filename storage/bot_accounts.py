"""The account that the bot last had on each platform."""

from storage.database import Database, Write


def note(platform: str, account: str) -> Write:
    return Write("REPLACE INTO bot_accounts VALUES (?, ?)", (platform, account))


async def last(database: Database, platform: str) -> str | None:
    rows = await database.read("SELECT account FROM bot_accounts WHERE platform = ?", platform)
    return str(rows[0][0]) if rows else None
