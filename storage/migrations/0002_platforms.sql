-- JSON: buttons and menus, and whom a message for a room stands for. See bot.core.chat.Extras.
ALTER TABLE outbox ADD COLUMN extras TEXT;

-- Two groups that share their tables, or one person's two accounts. A pair has a row each way.
CREATE TABLE links (address TEXT PRIMARY KEY, twin TEXT NOT NULL);

-- Advice that is given only once.
CREATE TABLE advice (subject TEXT PRIMARY KEY);
