"""The command in a line, as far as the open tables decide it. Nothing here changes anything."""

from bot.core.chat import MESSAGE_LENGTH, Incoming
from bot.core.parsing.parser import Parsed, Parser
from bot.core.routing import addressing, confirmation, table_choice
from bot.core.state.services import Services


def of(services: Services, parser: Parser, incoming: Incoming) -> Parsed:
    """The router and `claims` share it, so that the plugin takes what the router would run."""
    text = incoming.text[:MESSAGE_LENGTH]
    parsed = parser.parse(text, incoming.mentions)
    if parsed.command and parsed.command.longest:
        whole = incoming.text[: parsed.command.longest + MESSAGE_LENGTH]
        parsed = parser.parse(whole, incoming.mentions)
    parsed = table_choice.in_tables_words(services, incoming, text, parsed)
    parsed = table_choice.with_table_number(services, incoming, parsed)
    parsed = table_choice.without_other_games(services, incoming, parsed)
    parsed = addressing.with_quoted_target(incoming, parsed)
    if len(incoming.text) > MESSAGE_LENGTH:
        return parsed
    return confirmation.with_advance_confirmation(parser, incoming, parsed)
