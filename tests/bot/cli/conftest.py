import pytest
from typer.testing import CliRunner

from bot.adapters.discord import settings as discord
from bot.adapters.qq import settings as qq
from bot.cli import app


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in an empty folder. An exception fails the test."""
    monkeypatch.chdir(tmp_path)
    for name in (*qq.TOKEN_VARIABLES, *discord.TOKEN_VARIABLES, "NEKOBAKO_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    return lambda *arguments: CliRunner().invoke(
        app, [*map(str, arguments)], catch_exceptions=False
    )
