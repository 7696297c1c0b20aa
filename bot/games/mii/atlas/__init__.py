"""The world map: `chart` says what it shows, and `painting` draws that."""
