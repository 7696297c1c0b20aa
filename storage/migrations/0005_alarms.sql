-- Something that a world has to do at a set time, under a key of its own choosing.
CREATE TABLE alarms (world TEXT, key TEXT, due_at REAL NOT NULL, PRIMARY KEY (world, key));
CREATE INDEX alarms_by_time ON alarms (due_at);
