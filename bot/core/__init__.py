"""Commands, tables, rooms, the clock and delivery. It knows no game and no platform."""
