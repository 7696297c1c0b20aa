"""LeLu, a duel on 8×8 squares. bot/locales/en/lelu.md has the rules; `engine` is the way in."""
