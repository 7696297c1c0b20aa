"""Games for two that are played in turns, with nothing hidden."""
