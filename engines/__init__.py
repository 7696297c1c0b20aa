"""The rules of the games: no I/O, no clock, no platform and no sentence for people."""
