-- Schema 5, as stored in a duel after its draft. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE achievements (account TEXT, name TEXT, PRIMARY KEY (account, name));
CREATE TABLE advice (subject TEXT PRIMARY KEY);
CREATE TABLE alarms (world TEXT, key TEXT, due_at REAL NOT NULL, PRIMARY KEY (world, key));
CREATE TABLE bot_accounts (platform TEXT PRIMARY KEY, account TEXT NOT NULL);
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_chat INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE TABLE house_rules (chat TEXT, game TEXT, body TEXT NOT NULL, PRIMARY KEY (chat, game));
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'1FB80C388B299139A87707A30629A0AE');
INSERT INTO "inputs" VALUES(1800072000.0,X'2756C5B0FF15324387D46326ECB754CC');
INSERT INTO "inputs" VALUES(1800072000.0,X'40DF0B9BC4932DB127BEA15CB714C76F');
INSERT INTO "inputs" VALUES(1800072000.0,X'51E338FE9D69B6AFB223CB3670515E18');
INSERT INTO "inputs" VALUES(1800072000.0,X'57D371B28107EA6CB0D1818D9C921899');
INSERT INTO "inputs" VALUES(1800072000.0,X'617C2CFDE43CA46F03A3E3C6D4A3F500');
INSERT INTO "inputs" VALUES(1800072000.0,X'81346BEA9B990EB4A35A90EBD38774E9');
INSERT INTO "inputs" VALUES(1800072000.0,X'AA249DA3DA7CF58AE57480BD85E3B0DA');
INSERT INTO "inputs" VALUES(1800072000.0,X'ACE37AB4B05AADCD6175EA2BD064EAE3');
INSERT INTO "inputs" VALUES(1800072000.0,X'BFCFBFD3BD5E8FA6A3E9B9071BB4C508');
INSERT INTO "inputs" VALUES(1800072000.0,X'D3B60CF3C6161ABAB443E12F68E155F7');
INSERT INTO "inputs" VALUES(1800072000.0,X'DD8978FB99F23E70D4A06AB5352F4A2B');
INSERT INTO "inputs" VALUES(1800072000.0,X'E5E2060722CDCE77B82739CFE4D87731');
INSERT INTO "inputs" VALUES(1800072000.0,X'F247292BB4414782C2677034E666ADC5');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,1800072000.0,'deal','{"setup": {}, "game": "lelu", "group": "qq:group:island", "host": "qq:1", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}], "rules": {"schedule": "fast", "minutes": {"turn": 5.0}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {}}, "set_roles": []}');
INSERT INTO "journal" VALUES(2,1,1800072000.0,'step','{"move": "ban QG"}');
INSERT INTO "journal" VALUES(3,1,1800072000.0,'step','{"move": "ban PK"}');
INSERT INTO "journal" VALUES(4,1,1800072000.0,'step','{"move": "ban NB"}');
INSERT INTO "journal" VALUES(5,1,1800072000.0,'step','{"move": "ban LC"}');
INSERT INTO "journal" VALUES(6,1,1800072000.0,'step','{"move": "ban CH"}');
INSERT INTO "journal" VALUES(7,1,1800072000.0,'step','{"move": "ban JG"}');
INSERT INTO "journal" VALUES(8,1,1800072000.0,'step','{"move": "pick CC A3"}');
INSERT INTO "journal" VALUES(9,1,1800072000.0,'step','{"move": "pick WM H3"}');
INSERT INTO "journal" VALUES(10,1,1800072000.0,'step','{"move": "pick DF A4"}');
INSERT INTO "journal" VALUES(11,1,1800072000.0,'step','{"move": "pick RP H4"}');
INSERT INTO "journal" VALUES(12,1,1800072000.0,'step','{"move": "pick SS A5"}');
INSERT INTO "journal" VALUES(13,1,1800072000.0,'step','{"move": "pick PR H5"}');
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE "last_games" (
    address TEXT, game TEXT, table_id INTEGER NOT NULL, PRIMARY KEY (address, game)
);
CREATE TABLE links (address TEXT PRIMARY KEY, twin TEXT NOT NULL);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    expires_at REAL NOT NULL,
    topic TEXT,
    table_id INTEGER,
    phase INTEGER,
    doubts INTEGER NOT NULL
, extras TEXT);
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE rated_in (chat TEXT, game TEXT, account TEXT, PRIMARY KEY (chat, game, account));
CREATE TABLE ratings (
    account TEXT, game TEXT,
    name TEXT NOT NULL,
    elo REAL NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (account, game)
);
CREATE TABLE standings (
    chat TEXT, account TEXT, game TEXT, role TEXT, side TEXT,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, account, game, role, side)
);
CREATE TABLE subscribers (chat TEXT, account TEXT, PRIMARY KEY (chat, account));
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,'lelu',1,'{"id":1,"game":"lelu","group":"qq:group:island","group_name":"island","host":"qq:1","phase":{"serial":13,"opened_at":1800072000.0,"length":300.0,"deadline":1800072300.0,"reminded":false,"credited_at":0.0,"unheard":[],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null,"have_proposed":[]},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"2":{"account":"qq:2","name":"P2","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null}},"start_wanted":false,"state":{"phase":"play","to_move":1,"turns":{"1":0,"2":0},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A3":{"side":1,"code":"CC","form":"CC","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"A4":{"side":1,"code":"DF","form":"DF","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"A5":{"side":1,"code":"SS","form":"SS","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B1":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B2":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B3":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B4":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B5":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B6":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B7":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B8":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G1":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G2":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G3":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G4":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G5":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G6":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G7":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G8":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H3":{"side":2,"code":"WM","form":"WM","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H4":{"side":2,"code":"RP","form":"RP","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H5":{"side":2,"code":"PR","form":"PR","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]}},"marks":{"1":[],"2":[]},"captives":[],"pawns_off":{"1":0,"2":0},"continuation":null,"winners":[],"ending":null},"rooms":{},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"fast","minutes":{"turn":5.0},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":true,"by_dm":false,"invited":null,"followers":[],"have_moved":[1,2],"offer":null,"drawing":{"kind":"board","state":{"phase":"play","banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A3":{"side":1,"code":"CC","form":"CC"},"A4":{"side":1,"code":"DF","form":"DF"},"A5":{"side":1,"code":"SS","form":"SS"},"B1":{"side":1,"code":"P","form":"P"},"B2":{"side":1,"code":"P","form":"P"},"B3":{"side":1,"code":"P","form":"P"},"B4":{"side":1,"code":"P","form":"P"},"B5":{"side":1,"code":"P","form":"P"},"B6":{"side":1,"code":"P","form":"P"},"B7":{"side":1,"code":"P","form":"P"},"B8":{"side":1,"code":"P","form":"P"},"G1":{"side":2,"code":"P","form":"P"},"G2":{"side":2,"code":"P","form":"P"},"G3":{"side":2,"code":"P","form":"P"},"G4":{"side":2,"code":"P","form":"P"},"G5":{"side":2,"code":"P","form":"P"},"G6":{"side":2,"code":"P","form":"P"},"G7":{"side":2,"code":"P","form":"P"},"G8":{"side":2,"code":"P","form":"P"},"H3":{"side":2,"code":"WM","form":"WM"},"H4":{"side":2,"code":"RP","form":"RP"},"H5":{"side":2,"code":"PR","form":"PR"}}},"names":{"1":"P1","2":"P2"},"table_id":1,"targets":[],"touched":["H5"]}}');
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
INSERT INTO "timers" VALUES(1,'qq',1800072240.0);
CREATE TABLE victories (
    chat TEXT, game TEXT, side TEXT,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, game, side)
);
CREATE INDEX open_tables ON tables (id) WHERE is_open;
CREATE INDEX journal_by_table ON journal (table_id);
CREATE TRIGGER journal_is_never_changed BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE INDEX history_by_seat ON history (table_id, is_chat, seat);
CREATE INDEX outbox_by_topic ON outbox (recipient, topic) WHERE topic IS NOT NULL;
CREATE INDEX timers_by_time ON timers (platform, due_at);
CREATE INDEX standings_by_account ON standings (account);
CREATE INDEX ratings_by_elo ON ratings (game, elo);
CREATE INDEX alarms_by_time ON alarms (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',14);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
