"""What the bot's operators can ask of it in chat."""

from bot.core import health
from bot.core.call import AnyCall
from bot.core.commands import Command, Refused, TableKind, Where
from bot.core.wording import Text, Wording, lines, listing

MOST_LISTED = 20


async def show_health(call: AnyCall) -> None:
    hall, sender = call.tx.hall, call.incoming.sender
    if not call.is_operator:
        raise Refused(Text("only-operator"))
    # For whom something waits, and how much, says who has a room or a skill.
    tables = (hall.tables.get(table_id) for table_id in hall.tables)
    has_a_side = any(
        table.seat_of(sender) or sender in table.former_players
        for table in tables
        if table and table.in_play and not hall.is_duel(table)
    )
    found = health.examine(hall)
    report: list[Wording] = [Text("health-title", tables=found.tables)]
    for platform, (is_online, backlog, undeliverable) in found.platforms.items():
        state = "health-online" if is_online else "health-offline"
        report.append(Text(state, platform=Text(f"platform-{platform}")))
        if not has_a_side:
            who = listing(address.partition(":")[2] for address in undeliverable[:MOST_LISTED])
            report.append(
                Text("health-backlog", backlog=backlog, count=len(undeliverable), who=who)
            )
    call.reply(lines(*report, Text("health-withheld") if has_a_side else None))


COMMANDS = (
    Command(
        show_health,
        "运行状态",
        "health",
        where=Where.PRIVATE,
        offered=lambda call: call.is_operator,
        at=TableKind.ANY,
        answers_questions=True,
    ),
)
