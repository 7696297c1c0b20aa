-- A group's last duel must not hide its last game of another kind. The latest has the highest rowid.
CREATE TABLE last_games_by_game (
    address TEXT, game TEXT, table_id INTEGER NOT NULL, PRIMARY KEY (address, game)
);
INSERT INTO last_games_by_game
SELECT address, game, table_id FROM last_games JOIN tables ON tables.id = table_id;
DROP TABLE last_games;
ALTER TABLE last_games_by_game RENAME TO last_games;

-- One Elo rating for each person and kind of duel.
CREATE TABLE ratings (
    account TEXT, game TEXT,
    name TEXT NOT NULL,
    elo REAL NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (account, game)
);
CREATE INDEX ratings_by_elo ON ratings (game, elo);

-- Who has played a rated duel in a group, and so is on its leaderboard.
CREATE TABLE rated_in (chat TEXT, game TEXT, account TEXT, PRIMARY KEY (chat, game, account));
