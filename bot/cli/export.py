"""`nekobako export`: the journal, as records."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from engines.records import FORMAT
from storage import folder, journal
from storage.journal import Entry, Kind


async def print_records(data_dir: Path) -> None:
    async with folder.reading(data_dir) as database:
        if database:
            async for table_id, entries in journal.games(database):
                print(json.dumps(record(table_id, entries), ensure_ascii=False))


def record(table_id: int, entries: Sequence[Entry]) -> dict[str, object]:
    deal, last = entries[0], entries[-1]
    steps: list[Entry] = []
    notes = []
    for entry in entries:
        if entry.kind is Kind.STEP:
            steps.append(entry)
        elif entry.kind is Kind.NOTE:
            notes.append({**entry.body, "at": _time(entry), "before_step": len(steps)})
    has_ended = last.kind is Kind.END
    return {
        "format": FORMAT,
        "game": deal.body["game"],
        "setup": deal.body["setup"],
        "steps": [step.body for step in steps],
        "table": table_id,
        **{key: deal.body[key] for key in ("group", "host", "players")},
        "status": last.body["ending"] if has_ended else "running",
        "dealt_at": _time(deal),
        "ended_at": _time(last) if has_ended else None,
        "step_times": [_time(step) for step in steps],
        "notes": notes,
    }


def _time(entry: Entry) -> str:
    return datetime.fromtimestamp(entry.at, UTC).isoformat(timespec="seconds")
