-- Schema 2, as stored on day 1 of a game across both platforms, with windows and links. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE advice (subject TEXT PRIMARY KEY);
INSERT INTO "advice" VALUES('discord-channels:1456074443980800040');
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_chat INTEGER NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "history" VALUES(1,1,0,0,'🦋 风暴封住了六轩岛，猫箱就此合上。
「十八位贵客，欢迎入局。请尽情怀疑彼此吧。」
身份正在逐个私聊发出。没收到的，请私聊我发「身份」。');
INSERT INTO "history" VALUES(2,1,1,0,'1号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：2号 D2、3号 烛台🤖、4号 红茶🤖
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(3,1,2,0,'2号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：1号 user1、3号 烛台🤖、4号 红茶🤖
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(4,1,1,0,'🔒 杀手群在 QQ 群 888。请申请加入，我会自动通过；进群之前，消息照常私聊转给你。');
INSERT INTO "history" VALUES(5,1,1,0,'✓ 今晚全队的决定：刀 18号 金蝶🤖（由 3号 烛台🤖 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(6,1,2,0,'✓ 今晚全队的决定：刀 18号 金蝶🤖（由 3号 烛台🤖 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(7,1,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(8,1,0,0,'☀ 第1天，天亮了。昨夜死亡：18号 金蝶🤖。
「早餐的椅子空出来了。是人干的，还是魔法？」');
INSERT INTO "history" VALUES(9,1,1,0,'10号 风铃🤖 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(10,1,2,0,'10号 风铃🤖 成为了共犯，已加入小群。');
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'16EAD29767C4A09BBB4C67E420573CAC');
INSERT INTO "inputs" VALUES(1800072000.0,X'23C882C77887BE566F027B0425F5E7B2');
INSERT INTO "inputs" VALUES(1800072000.0,X'53897D1ED27D5F50EFA841ACA2015AD8');
INSERT INTO "inputs" VALUES(1800072000.0,X'875AD98B7541C21D57996A25B24D5F0E');
INSERT INTO "inputs" VALUES(1800072000.0,X'8903572DC8DFC230DE834D6BB57B87B8');
INSERT INTO "inputs" VALUES(1800072000.0,X'8EA262F4E262EAD9844FB96CC3F3087B');
INSERT INTO "inputs" VALUES(1800072000.0,X'9F76EA38CB54E25259919BCA861B447C');
INSERT INTO "inputs" VALUES(1800072000.0,X'B7FEFA890F22B93DDA1B18A5D4C435F8');
INSERT INTO "inputs" VALUES(1800072000.0,X'CA063894A519890FCEBA9488D2507E2B');
INSERT INTO "inputs" VALUES(1800072000.0,X'CC3F8B9605F1CA4EF3050AC1A3826FAD');
INSERT INTO "inputs" VALUES(1800072000.0,X'FC5F769C8F169ED9445433BA648458DE');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,1800072000.0,'deal','{"setup": {"roles": ["killer", "killer", "killer", "killer", "detective", "detective", "detective", "detective", "doctor", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "witch"]}, "game": "umineko", "group": "qq:group:777", "host": "qq:100", "players": [{"seat": 1, "name": "user1", "account": "qq:1", "linked": "discord:1456074443980800050"}, {"seat": 2, "name": "D2", "account": "discord:1456074443980800052"}, {"seat": 3, "name": "烛台🤖", "account": null}, {"seat": 4, "name": "红茶🤖", "account": null}, {"seat": 5, "name": "钥匙🤖", "account": null}, {"seat": 6, "name": "棋子🤖", "account": null}, {"seat": 7, "name": "海鸥🤖", "account": null}, {"seat": 8, "name": "信封🤖", "account": null}, {"seat": 9, "name": "银杯🤖", "account": null}, {"seat": 10, "name": "风铃🤖", "account": null}, {"seat": 11, "name": "琥珀🤖", "account": null}, {"seat": 12, "name": "雨伞🤖", "account": null}, {"seat": 13, "name": "灯塔🤖", "account": null}, {"seat": 14, "name": "羽笔🤖", "account": null}, {"seat": 15, "name": "挂钟🤖", "account": null}, {"seat": 16, "name": "纸鹤🤖", "account": null}, {"seat": 17, "name": "贝壳🤖", "account": null}, {"seat": 18, "name": "金蝶🤖", "account": null}]}');
INSERT INTO "journal" VALUES(2,1,1800072000.0,'step','{"seat": 3, "do": "knife", "targets": [18]}');
INSERT INTO "journal" VALUES(3,1,1800072000.0,'step','{"seat": 5, "do": "check", "targets": [18]}');
INSERT INTO "journal" VALUES(4,1,1800072000.0,'step','{"seat": 18, "do": "sacrifice", "targets": [12, 13, 14, 15, 16, 17]}');
INSERT INTO "journal" VALUES(5,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(6,1,1800072000.0,'step','{"do": "advance", "draws": {"accomplice": 10, "hunter": 11}}');
INSERT INTO "journal" VALUES(7,1,1800072000.0,'step','{"seat": 3, "do": "vote", "targets": [11]}');
INSERT INTO "journal" VALUES(8,1,1800072000.0,'step','{"seat": 4, "do": "vote", "targets": [11]}');
INSERT INTO "journal" VALUES(9,1,1800072000.0,'step','{"seat": 5, "do": "vote", "targets": [16]}');
INSERT INTO "journal" VALUES(10,1,1800072000.0,'step','{"seat": 6, "do": "vote", "targets": [17]}');
INSERT INTO "journal" VALUES(11,1,1800072000.0,'step','{"seat": 7, "do": "vote", "targets": [11]}');
INSERT INTO "journal" VALUES(12,1,1800072000.0,'step','{"seat": 8, "do": "vote", "targets": [17]}');
INSERT INTO "journal" VALUES(13,1,1800072000.0,'step','{"seat": 9, "do": "vote", "targets": [11]}');
INSERT INTO "journal" VALUES(14,1,1800072000.0,'step','{"seat": 10, "do": "vote", "targets": [17]}');
INSERT INTO "journal" VALUES(15,1,1800072000.0,'step','{"seat": 11, "do": "vote", "targets": [16]}');
INSERT INTO "journal" VALUES(16,1,1800072000.0,'step','{"seat": 12, "do": "vote", "targets": [1]}');
INSERT INTO "journal" VALUES(17,1,1800072000.0,'step','{"seat": 13, "do": "vote", "targets": [16]}');
INSERT INTO "journal" VALUES(18,1,1800072000.0,'step','{"seat": 14, "do": "vote", "targets": [11]}');
INSERT INTO "journal" VALUES(19,1,1800072000.0,'step','{"seat": 15, "do": "vote", "targets": [17]}');
INSERT INTO "journal" VALUES(20,1,1800072000.0,'step','{"seat": 16, "do": "vote", "targets": [14]}');
INSERT INTO "journal" VALUES(21,1,1800072000.0,'step','{"seat": 17, "do": "vote", "targets": [1]}');
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE links (address TEXT PRIMARY KEY, twin TEXT NOT NULL);
INSERT INTO "links" VALUES('discord:channel:1456074443980800040:1456074443980800042','qq:group:777');
INSERT INTO "links" VALUES('qq:group:777','discord:channel:1456074443980800040:1456074443980800042');
INSERT INTO "links" VALUES('discord:1456074443980800050','qq:1');
INSERT INTO "links" VALUES('qq:1','discord:1456074443980800050');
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
INSERT INTO "outbox" VALUES(51,'discord:channel:1456074443980800040:1456074443980800042','notice','法官提前结束了第1晚。',1801281600.0,NULL,1,1,0,NULL);
INSERT INTO "outbox" VALUES(56,'discord:channel:1456074443980800040:1456074443980800042','announcement','☀ 第1天，天亮了。昨夜死亡：18号 金蝶🤖。
「早餐的椅子空出来了。是人干的，还是魔法？」',1801281600.0,NULL,1,2,0,NULL);
INSERT INTO "outbox" VALUES(62,'discord:channel:1456074443980800040:1456074443980800042','announcement','🗳 第1天 · t1800072600 截止（R1800072600）
自由发言。投票发「/投 1」（换成座位号）或「/弃票」，好了发「/过」。
存活 17 人：1号 user1、2号 D2、3号 烛台🤖、4号 红茶🤖、5号 钥匙🤖、6号 棋子🤖、7号 海鸥🤖、8号 信封🤖、9号 银杯🤖、10号 风铃🤖、11号 琥珀🤖、12号 雨伞🤖、13号 灯塔🤖、14号 羽笔🤖、15号 挂钟🤖、16号 纸鹤🤖、17号 贝壳🤖',1801281600.0,NULL,1,2,0,'{"controls":[{"label":"投票给…","command":"vote","seats":{"1":"1号 user1","2":"2号 D2","3":"3号 烛台🤖","4":"4号 红茶🤖","5":"5号 钥匙🤖","6":"6号 棋子🤖","7":"7号 海鸥🤖","8":"8号 信封🤖","9":"9号 银杯🤖","10":"10号 风铃🤖","11":"11号 琥珀🤖","12":"12号 雨伞🤖","13":"13号 灯塔🤖","14":"14号 羽笔🤖","15":"15号 挂钟🤖","16":"16号 纸鹤🤖","17":"17号 贝壳🤖"},"count":1},{"label":"弃票","command":"abstain","seats":{},"count":1},{"label":"撤票","command":"unvote","seats":{},"count":1},{"label":"过","command":"ready","seats":{},"count":1},{"label":"我的身份","command":"role","seats":{},"count":1}],"accounts":[]}');
INSERT INTO "outbox" VALUES(64,'discord:channel:1456074443980800040:1456074443980800042','progress','票型（已投 15/17）
· 11号 琥珀🤖：5票（3号、4号、7号、9号、14号）
· 17号 贝壳🤖：4票（6号、8号、10号、15号）
· 16号 纸鹤🤖：3票（5号、11号、13号）
· 1号 user1：2票（12号、17号）
· 14号 羽笔🤖：1票（16号）
未投：1号、2号',1801281600.0,'1:progress',1,2,0,NULL);
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('discord',1800072000.0);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,'umineko',1,'{"id":1,"game":"umineko","group":"qq:group:777","group_name":"group777","host":"qq:100","phase":{"serial":2,"opened_at":1800072000.0,"length":600.0,"deadline":1800072600.0,"reminded":false,"credited_at":0.0,"unheard":["discord:channel:1456074443980800040:1456074443980800042"],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[]},"players":{"1":{"account":"qq:1","name":"user1","reach":"confirmed"},"2":{"account":"discord:1456074443980800052","name":"D2","reach":"confirmed"},"3":{"account":null,"name":"烛台🤖","reach":"confirmed"},"4":{"account":null,"name":"红茶🤖","reach":"confirmed"},"5":{"account":null,"name":"钥匙🤖","reach":"confirmed"},"6":{"account":null,"name":"棋子🤖","reach":"confirmed"},"7":{"account":null,"name":"海鸥🤖","reach":"confirmed"},"8":{"account":null,"name":"信封🤖","reach":"confirmed"},"9":{"account":null,"name":"银杯🤖","reach":"confirmed"},"10":{"account":null,"name":"风铃🤖","reach":"confirmed"},"11":{"account":null,"name":"琥珀🤖","reach":"confirmed"},"12":{"account":null,"name":"雨伞🤖","reach":"confirmed"},"13":{"account":null,"name":"灯塔🤖","reach":"confirmed"},"14":{"account":null,"name":"羽笔🤖","reach":"confirmed"},"15":{"account":null,"name":"挂钟🤖","reach":"confirmed"},"16":{"account":null,"name":"纸鹤🤖","reach":"confirmed"},"17":{"account":null,"name":"贝壳🤖","reach":"confirmed"},"18":{"account":null,"name":"金蝶🤖","reach":"confirmed"}},"start_wanted":false,"state":{"options":{"sacrifices":6,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["killer","killer","killer","killer","detective","detective","detective","detective","doctor","civilian","civilian","civilian","civilian","civilian","civilian","civilian","civilian","witch"],"roles":["killer","killer","killer","killer","detective","detective","detective","detective","doctor","accomplice","hunter","civilian","civilian","civilian","civilian","civilian","civilian","witch"],"phase":"day","round":1,"deaths":{"18":{"round":1,"phase":"night","cause":"struck"}},"winners":[],"orders":[],"votes":{"3":11,"4":11,"5":16,"6":17,"7":11,"8":17,"9":11,"10":17,"11":16,"12":1,"13":16,"14":11,"15":17,"16":14,"17":1},"candidates":[],"uses":[],"named":[12,13,14,15,16,17],"lovers":[],"heir":null,"locked_from":{},"checks":[{"night":1,"target":18,"shown":"civilian"}],"revealed":{"12":"civilian","13":"civilian","14":"civilian","15":"civilian","16":"civilian","17":"civilian"},"sensed":null},"rooms":{"killers":[1,2,3,4,10],"detectives":[5,6,7,8],"witches":[],"graveyard":[]},"windows":{"qq:room:888":{"room":"killers","bound_by":"qq:100","inside":[1],"is_blocked":false},"discord:room:channel:1456074443980800040:1456074443980800042:1:1":{"room":"killers","bound_by":null,"inside":[1,2],"is_blocked":false},"discord:room:channel:1456074443980800040:1456074443980800042:1:2":{"room":"detectives","bound_by":null,"inside":[],"is_blocked":false},"discord:room:channel:1456074443980800040:1456074443980800042:1:3":{"room":"witches","bound_by":null,"inside":[],"is_blocked":false},"discord:room:channel:1456074443980800040:1456074443980800042:1:4":{"room":"graveyard","bound_by":null,"inside":[],"is_blocked":false}},"twins":{"qq:group:777":"discord:channel:1456074443980800040:1456074443980800042","qq:1":"discord:1456074443980800050"},"is_open":true}');
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
INSERT INTO "timers" VALUES(1,'qq',1800072480.0);
CREATE INDEX open_tables ON tables (id) WHERE is_open;
CREATE INDEX journal_by_table ON journal (table_id);
CREATE TRIGGER journal_is_never_changed BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_is_never_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE INDEX history_by_seat ON history (table_id, is_chat, seat);
CREATE INDEX outbox_by_topic ON outbox (recipient, topic) WHERE topic IS NOT NULL;
CREATE INDEX timers_by_time ON timers (platform, due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',64);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
