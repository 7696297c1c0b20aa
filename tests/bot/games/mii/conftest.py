import logging

import pytest

from tests.support.chat import Bot
from tests.support.mii import Players, Threes, tiny_mii


@pytest.fixture
async def mii(tmp_path, caplog):
    """People 1 to 4 have new characters, with 3 in every attribute and 100 coins."""
    async with Bot(tmp_path, Threes(0), mii=tiny_mii()) as bot:
        players = Players(bot)
        await players.all_type(range(1, 5), "mii 创建", private=True)
        players.forget()
        yield players
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
