"""The terminal as a chat platform, for `nekobako play`."""
