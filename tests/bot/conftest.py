import logging

import pytest

from tests.support.chat import Bot


@pytest.fixture
async def bot(tmp_path, caplog, request):
    async with Bot(tmp_path / "data") as bot:
        yield bot
    # The referee survives an exception, so a test would not otherwise notice one.
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("breaks_something"))


@pytest.fixture
async def lobby(bot):
    """An empty lobby, opened by the moderator."""
    return await bot.table().open(people=())


@pytest.fixture
async def table(bot):
    """Night 1, dealt as `Rigged` says."""
    return await bot.table().deal()
