"""The `nekobako` command. Each subcommand loads only what it needs."""

import asyncio
import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.core.wording import LANGUAGES, Text, lines, render
from bot.faults import Fault
from storage import backups
from storage.folder import FolderError

app = typer.Typer(
    help="A game referee for group chats.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, secrets included
)


class Language(StrEnum):
    CHINESE = "zh-CN"
    ENGLISH = "en"


ConfigOption = Annotated[Path, typer.Option("--config", "-c", help="The configuration file.")]
LanguageOption = Annotated[
    Language | None,
    typer.Option(
        "--language",
        "-l",
        envvar="NEKOBAKO_LANGUAGE",
        case_sensitive=False,
        help="The language of the output: else the configuration's, else zh-CN.",
    ),
]
DEFAULT_CONFIG = Path("config.toml")


@app.callback()
def _prepare() -> None:
    # Redirected output on Windows would otherwise be in a code page that lacks our characters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@app.command()
def play(
    game: Annotated[str, typer.Argument(help="The game to play.")] = "umineko",
    all_seats: Annotated[
        bool, typer.Option("--all-seats", help="Play every seat and the moderator yourself.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Repeat a deal and its draws.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep a world's data in this folder.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Play in the terminal against computer players. Needs no account or configuration."""
    from bot.cli.play import play_in_terminal

    with _explained(language), suppress(KeyboardInterrupt):
        asyncio.run(
            play_in_terminal(game, language or LANGUAGES[0], seed, save, all_seats=all_seats)
        )


@app.command()
def init(config: ConfigOption = DEFAULT_CONFIG, language: LanguageOption = None) -> None:
    """Write a starter configuration with a fresh access token."""
    from bot.cli.setup import write_starter

    with _explained(language):
        print(render(write_starter(config, language or LANGUAGES[0]), language or LANGUAGES[0]))


@app.command()
def check(config: ConfigOption = DEFAULT_CONFIG, language: LanguageOption = None) -> None:
    """Check a configuration, its content, data folder and port. Exit status 2 for a fault."""
    from bot.cli.setup import examine
    from bot.config import load

    with _explained(language):
        loaded = load(config)
    with _explained(language or loaded.language):
        print(render(asyncio.run(examine(loaded)), language or loaded.language))


@app.command()
def run(config: ConfigOption = DEFAULT_CONFIG, language: LanguageOption = None) -> None:
    """Serve the platforms in the configuration until interrupted."""
    from bot.cli.serve import run_until_stopped
    from bot.config import load

    with _explained(language):
        loaded = load(config)
    with _explained(language or loaded.language), suppress(KeyboardInterrupt):
        if not run_until_stopped(loaded, language or loaded.language):
            raise typer.Exit(2)


@app.command()
def export(config: ConfigOption = DEFAULT_CONFIG, language: LanguageOption = None) -> None:
    """Print every game as one record per line, oldest first. Running games' secrets too."""
    from bot.cli.export import print_records
    from bot.config import load

    with _explained(language):
        loaded = load(config, platforms=False)
    with _explained(language or loaded.language):
        asyncio.run(print_records(loaded.data_dir))


@app.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="The copy to make: else one in the backup folder.")
    ] = None,
    config: ConfigOption = DEFAULT_CONFIG,
    language: LanguageOption = None,
) -> None:
    """Copy the database safely, even while it is being served."""
    from bot.config import load

    with _explained(language):
        loaded = load(config, platforms=False)
    with _explained(language or loaded.language):
        if file is None or file.is_dir():
            file = (file or loaded.backup_dir) / backups.name_for(time.time())
        backups.back_up(loaded.data_dir, file)
        print(render(Text("backup-done", path=str(file)), language or loaded.language))


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A copy that `backup` made.")],
    config: ConfigOption = DEFAULT_CONFIG,
    language: LanguageOption = None,
) -> None:
    """Go back to a backup, with the bot stopped. The database that it replaces is kept."""
    from bot.config import load

    with _explained(language):
        loaded = load(config, platforms=False)
    with _explained(language or loaded.language):
        aside = backups.restore(loaded.data_dir, file, time.time())
        kept = Text("restore-kept", path=str(aside)) if aside else None
        print(render(lines(Text("restore-done"), kept), language or loaded.language))


@app.command()
def replay(
    files: Annotated[list[Path], typer.Argument(help="Records; - reads standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each final state as one line of JSON.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Retell game records. Exit status 2 if one is malformed."""
    from bot.cli.replay import print_replays

    if not print_replays(files, language or LANGUAGES[0], as_json=as_json):
        raise typer.Exit(2)


@app.command()
def simulate(
    boards: Annotated[
        list[str] | None,
        typer.Argument(
            help='A board, or two to compare: XXXIX, 12, a name from --config, or "killer 3".',
            show_default="XXXIX",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="For each board.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Also draw the win rates.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option("--config", "-c", help="A configuration with boards in it.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Estimate an Umineko board's balance from games between computer players."""
    from bot.cli.simulate import configured_boards, print_simulation
    from bot.config import load

    with _explained(language):
        loaded = load(config, platforms=False) if config else None
    spoken = language or (loaded.language if loaded else LANGUAGES[0])
    with _explained(spoken):
        print_simulation(
            boards or ["XXXIX"],
            configured_boards(loaded) if loaded else {},
            spoken,
            games=games,
            seed=seed,
            workers=workers,
            as_json=as_json,
            chart=chart,
        )


@contextmanager
def _explained(language: str | None) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        wording, language = fault.wording, language or fault.language
    except FolderError as error:
        wording = Text(f"fault-folder-{error.trouble}", path=str(error.path), reason=error.detail)
    else:
        return
    print(render(wording, language or LANGUAGES[0]), file=sys.stderr)
    raise typer.Exit(2)
