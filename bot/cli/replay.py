"""`nekobako replay`: records from files, retold or summed up."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from random import SystemRandom

from bot import faults
from bot.core.wording import Text, Wording, lines, render
from bot.faults import Fault
from bot.games import GAMES
from engines.records import BadRecord, replay

LARGEST_FILE = 256 * 2**20
LARGEST_RECORD = 4 * 2**20


def print_replays(files: Sequence[Path], language: str, *, as_json: bool) -> bool:
    """False if any record was malformed. The others are still printed."""
    games = {game.engine.name: game(game.settings_type()) for game in GAMES}
    engines = {name: game.engine for name, game in games.items()}
    complaints = 0

    def complain(place: str, what: Wording) -> None:
        nonlocal complaints
        complaints += 1
        print(render(Text("fault-at", place=place, what=what), language), file=sys.stderr)

    for file in files:
        try:
            records = list(_records(file))
        except Fault as fault:
            complain(str(file), fault.wording)
            continue
        for place, text in records:
            if len(text) > LARGEST_RECORD:
                complain(place, faults.too_large(LARGEST_RECORD))
                continue
            try:
                played = replay(text, engines, SystemRandom())
            except BadRecord as bad:
                complain(place, faults.describe(bad.fault))
                continue
            if as_json:
                print(json.dumps(played.summary()))
            else:
                story = games[played.record.game].retell(played)
                print(render(lines(f"📄 {place}", *story, ""), language))
    return not complaints


def _records(file: Path) -> Iterator[tuple[str, str]]:
    """A file is one record or, as `export` writes it, one a line."""
    text = _read(file)
    numbered = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(numbered) > 1 and _is_an_object(numbered[0][1]):
        yield from ((f"{file}:{number}", line) for number, line in numbered)
    else:
        yield str(file), text


def _read(file: Path) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if file == Path("-") else file.open("rb") as stream:
            content = faults.read_at_most(stream, LARGEST_FILE)
        # PowerShell's `>` writes UTF-16.
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise Fault(Text("fault-unreadable", reason=error.strerror or "")) from None
    except UnicodeError:
        raise Fault(Text("fault-encoding")) from None


def _is_an_object(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False
