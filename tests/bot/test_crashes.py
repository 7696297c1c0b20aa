"""The quick form of `python -m benchmarks.crashes`, and proof that its audit can fail."""

import asyncio
import copy
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.crashes.purses import MiiLoad
from tests.support.crashes.tables import ClockLoad, LeluLoad, UminekoLoad
from tests.support.crashes.trial import Trial

FIRST_ADVANCE = '(SELECT min(id) FROM journal WHERE body LIKE \'%"do": "advance"%\')'
FIRST_BAN = "(SELECT min(id) FROM journal WHERE body LIKE '%ban QG%')"
DAMAGE = {
    "lost": f"DELETE FROM journal WHERE id = {FIRST_BAN}",
    "applied twice": "INSERT INTO journal SELECT NULL, table_id, at, kind, body FROM journal,"
    f" (SELECT 1 UNION SELECT 2) WHERE id = {FIRST_ADVANCE}",
    "never heard": "UPDATE journal SET body = json_set(body, '$.draws.sacrifices', ("
    " SELECT json_group_array(key + 1) FROM (SELECT roles.key FROM journal AS deal,"
    " json_each(deal.body, '$.setup.roles') AS roles WHERE roles.value != 'witch'"
    " AND roles.key + 1 NOT IN (SELECT value FROM json_each(journal.body, '$.draws.sacrifices'))"
    f" AND deal.table_id = journal.table_id LIMIT 6))) WHERE id = {FIRST_ADVANCE}",
    "does not replay": "UPDATE tables SET body = json_set(body, '$.state.round', 99)",
    "turned": "UPDATE mii_characters SET body = json_set(body, '$.money', 1000)",
    "integrity": "PRAGMA writable_schema = ON; UPDATE sqlite_master"
    " SET sql = replace(sql, '(table_id,', '(seat,') WHERE name = 'history_by_seat'",
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    async def play():
        loads = UminekoLoad, LeluLoad, MiiLoad, ClockLoad
        trial = Trial(tmp_path_factory.mktemp("crashes"), 0, loads)
        trial.always_repeats = True
        _, duel = trial.games[1]

        def all_are_under_way():
            moderated, timed = (str(trial.napcat.groups[group]) for group in (1000, 1003))
            return len(duel) > 4 and "第1天结束" in moderated and "天亮了" in timed

        try:
            await trial.kill_under_load(until=all_are_under_way)
            await trial.finish()
        finally:
            await trial.close()
        return trial

    return asyncio.run(play())


def test_a_kill_loses_nothing_and_repeats_nothing(played):
    faults, tally = played.audit()
    assert faults == []
    assert tally["umineko draws"]
    assert tally["lelu games"]
    assert tally["acknowledged events sent again"] == 4
    assert tally["deadlines"]


@pytest.mark.parametrize("fault", DAMAGE)
def test_the_audit_notices_damage_to_what_is_stored(played, tmp_path, fault):
    trial = copy.copy(played)
    trial.file = shutil.copytree(played.file.parent, tmp_path / "data") / played.file.name
    with closing(sqlite3.connect(trial.file)) as database:
        triggers = "DROP TRIGGER journal_is_never_cut; DROP TRIGGER journal_is_never_changed;"
        database.executescript(triggers + DAMAGE[fault])
    assert fault in "\n".join(trial.audit()[0])


@pytest.mark.parametrize(("copies", "fault"), [(0, "never heard"), (2, "or twice")])
def test_the_audit_notices_a_dawn_that_is_missing_or_repeated(played, monkeypatch, copies, fault):
    heard, dawn = played.napcat.groups[1000], "第1天，天亮了"
    [line] = {line for message in heard for line in message.split("\n") if dawn in line}
    others = [message.replace(line, "") for message in heard]
    monkeypatch.setitem(played.napcat.groups, 1000, others + [line] * copies)
    [found] = played.audit()[0]
    assert fault in found
