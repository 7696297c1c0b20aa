import pytest
from typer.testing import CliRunner

from bot.adapters.qq.settings import TOKEN_VARIABLES
from bot.cli import app


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in an empty folder. An exception fails the test."""
    monkeypatch.chdir(tmp_path)
    for name in (*TOKEN_VARIABLES, "NEKOBAKO_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    return lambda *arguments: CliRunner().invoke(
        app, [*map(str, arguments)], catch_exceptions=False
    )
