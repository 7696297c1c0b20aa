"""`python -m bot` is the `nekobako` command."""

from bot.cli import app

app(prog_name="nekobako")
