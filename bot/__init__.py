"""The bot: command line, configuration, core, games and adapters."""
