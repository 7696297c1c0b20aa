"""LeLu in chat. `game` is the way in."""
