-- Schema 3, as stored in a paused daily game that has had an undo, after a finished one. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE achievements (account TEXT, name TEXT, PRIMARY KEY (account, name));
INSERT INTO "achievements" VALUES('qq:1','first-win');
INSERT INTO "achievements" VALUES('qq:1','survivor');
INSERT INTO "achievements" VALUES('qq:4','first-win');
INSERT INTO "achievements" VALUES('qq:4','survivor');
INSERT INTO "achievements" VALUES('qq:4','turncoat');
CREATE TABLE advice (subject TEXT PRIMARY KEY);
CREATE TABLE bot_accounts (platform TEXT PRIMARY KEY, account TEXT NOT NULL);
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    is_chat INTEGER NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "history" VALUES(1,1,0,0,'🦋 风暴封住了六轩岛，猫箱就此合上。
「各位贵客，欢迎入局。请尽情怀疑彼此吧。」
身份正在逐个私聊发出。没收到的，请私聊我发「身份」。');
INSERT INTO "history" VALUES(2,1,1,0,'1号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 2」全队每晚杀一人
·「绝对犯罪 2」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(3,1,2,0,'2号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 3」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(4,1,3,0,'3号 · 身份：医生
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「救 1」保对方当晚不被杀，只有第1晚能自救（剩 2 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(5,1,4,0,'4号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(6,1,5,0,'5号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(7,1,6,0,'6号 · 身份：魔女
你属于魔女方：活祭和魔女猎人全部死亡，且仍有魔女存活，即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「活祭 1 2」选定活祭，不选就随机抽
之后的夜晚：
·「情侣 1 2」连起两人，一个死另一个殉情（第2晚）
·「愤怒 1」全场没人赞颂时，杀死对方（第3晚）
·「换祭 1 2」把前一位活祭换成后一位（第3晚）
·「刀 1」魔女每晚合杀一人（第4至8晚）
·「赞颂」只要有人赞颂（包括你自己），你就会死；不赞颂就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(8,1,1,0,'✓ 今晚全队的决定：刀 2号 P2（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(9,1,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(10,1,0,0,'☀ 第1天，天亮了。昨夜死亡：2号 P2。
「早餐的椅子空出来了。是人干的，还是魔法？」');
INSERT INTO "history" VALUES(11,1,0,0,'🏁 游戏结束：黑方获胜！
「最后一位侦探也闭上了眼。真相就留在岛上吧。」
打开猫箱，全员身份：
1号 P1：杀手 🏆
2号 P2：侦探（死亡）
3号 P3：医生
4号 P4：平民→共犯（活祭） 🏆
5号 P5：平民→魔女猎人（活祭）
6号 P6：魔女');
INSERT INTO "history" VALUES(12,2,0,0,'🦋 风暴封住了六轩岛，猫箱就此合上。
「各位贵客，欢迎入局。请尽情怀疑彼此吧。」
身份正在逐个私聊发出。没收到的，请私聊我发「身份」。');
INSERT INTO "history" VALUES(13,2,1,0,'1号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 2」全队每晚杀一人
·「绝对犯罪 2」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(14,2,2,0,'2号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 3」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(15,2,3,0,'3号 · 身份：医生
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「救 1」保对方当晚不被杀，只有第1晚能自救（剩 2 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(16,2,4,0,'4号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(17,2,5,0,'5号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(18,2,6,0,'6号 · 身份：魔女
你属于魔女方：活祭和魔女猎人全部死亡，且仍有魔女存活，即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「活祭 1 2」选定活祭，不选就随机抽
之后的夜晚：
·「情侣 1 2」连起两人，一个死另一个殉情（第2晚）
·「愤怒 1」全场没人赞颂时，杀死对方（第3晚）
·「换祭 1 2」把前一位活祭换成后一位（第3晚）
·「刀 1」魔女每晚合杀一人（第4至8晚）
·「赞颂」只要有人赞颂（包括你自己），你就会死；不赞颂就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(19,2,2,0,'✓ 你的遗言：「再见」。死亡时会在群里念出，之前可以重写。');
INSERT INTO "history" VALUES(20,2,0,0,'P50 排在候补第 1 位，有空位就会自动接手。再发一次取消。');
INSERT INTO "history" VALUES(21,2,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(22,2,0,0,'☀ 第1天，天亮了。昨夜无人死亡。
「人都到齐了？可别以为什么都没发生。」');
INSERT INTO "history" VALUES(23,2,6,0,'🕯 第1晚看到的活祭：
· 4号 P4：黑方（杀手或共犯）
· 5号 P5：平民（或魔女猎人）');
INSERT INTO "history" VALUES(24,2,4,0,'4号 · 身份：共犯
你的身份变了：昨夜有人敲开了你的房门，从此你与杀手同罪。你不能出刀。
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1（杀手）
发「说 内容」，我会转给杀手群。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(25,2,1,0,'4号 P4 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(26,2,4,0,'4号 P4 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(27,2,5,0,'5号 · 身份：魔女猎人
你的身份变了：你不信世上有魔法，于是真实之刃选中了你。
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
之后的夜晚：
·「蓝刃 1」对方是魔女就死，不是就没事（第2至3晚、剩 1 次）
·「红刃 1」杀死对方；点到杀手、共犯、侦探或自己，死的是你（第4晚起、剩 1 次）
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(28,2,0,0,'↩ 法官撤销了上一次结算，回到第1晚。当时提交的指令和投票仍然有效，之后的作废。');
INSERT INTO "history" VALUES(29,2,1,0,'1号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 2」全队每晚杀一人
·「绝对犯罪 2」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(30,2,2,0,'2号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 3」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(31,2,3,0,'3号 · 身份：医生
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「救 1」保对方当晚不被杀，只有第1晚能自救（剩 2 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(32,2,4,0,'4号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(33,2,5,0,'5号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(34,2,6,0,'6号 · 身份：魔女
你属于魔女方：活祭和魔女猎人全部死亡，且仍有魔女存活，即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「活祭 1 2」选定活祭，不选就随机抽
之后的夜晚：
·「情侣 1 2」连起两人，一个死另一个殉情（第2晚）
·「愤怒 1」全场没人赞颂时，杀死对方（第3晚）
·「换祭 1 2」把前一位活祭换成后一位（第3晚）
·「刀 1」魔女每晚合杀一人（第4至8晚）
·「赞颂」只要有人赞颂（包括你自己），你就会死；不赞颂就发「不赞颂」（第3晚）
↩ 法官撤销了一步。你的生死、身份和已提交的指令，以这张卡为准；上面没有的指令请重新提交。');
INSERT INTO "history" VALUES(35,2,0,0,'⏸ 法官暂停了计时。指令照常可以提交，发「/法官 继续」恢复。');
CREATE TABLE house_rules (chat TEXT, game TEXT, body TEXT NOT NULL, PRIMARY KEY (chat, game));
INSERT INTO "house_rules" VALUES('qq:group:island','umineko','{"schedule":"daily","minutes":{},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{"killer":1,"detective":1,"civilian":2,"sacrifices":2}}');
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'083E43B72F34DB44752A10B54DA57033');
INSERT INTO "inputs" VALUES(1800072000.0,X'1795693C2E780B22A050918496A3A077');
INSERT INTO "inputs" VALUES(1800072000.0,X'19E3353740D51F45163997226F24C159');
INSERT INTO "inputs" VALUES(1800072000.0,X'3485C534FA5DEAA47DE2832EB40022D7');
INSERT INTO "inputs" VALUES(1800072000.0,X'3CC532AC5E8D5C06787D43E38B2524C2');
INSERT INTO "inputs" VALUES(1800072000.0,X'4E9B3A8C2A7C5A06AC30AD5AD126D01F');
INSERT INTO "inputs" VALUES(1800072000.0,X'4F0C8C233CF889E98D3AB054AC897CB7');
INSERT INTO "inputs" VALUES(1800072000.0,X'528BDDB9F38F4C74774373E6CF4D9F7C');
INSERT INTO "inputs" VALUES(1800072000.0,X'5561C75A48ECBB5E70855BD6B6215CDC');
INSERT INTO "inputs" VALUES(1800072000.0,X'6CF9AA0865742B05FB7BB96703D8C4F9');
INSERT INTO "inputs" VALUES(1800072000.0,X'6F9EDFC2D0E04ED4CB8904DD7FA5297C');
INSERT INTO "inputs" VALUES(1800072000.0,X'704BCF2225438863A2B2682D36828061');
INSERT INTO "inputs" VALUES(1800072000.0,X'7582C0A7C2DDA57A9A03286277E8F62A');
INSERT INTO "inputs" VALUES(1800072000.0,X'77AC5FC36D6AF758A34A5866C5524543');
INSERT INTO "inputs" VALUES(1800072000.0,X'81DBC894AA845957D9C84EAF77441942');
INSERT INTO "inputs" VALUES(1800072000.0,X'94BA0E26A57DED6A5FA3BEC62ED20D07');
INSERT INTO "inputs" VALUES(1800072000.0,X'9D25A561D6D44DAFB13A6F62CDB48EEF');
INSERT INTO "inputs" VALUES(1800072000.0,X'9E76D482CD0BC91A7006628995474840');
INSERT INTO "inputs" VALUES(1800072000.0,X'A1197C9E62A685EB9AFB185F95120B40');
INSERT INTO "inputs" VALUES(1800072000.0,X'CF3D440BDB3BC31249D4C8EBC07A6A95');
INSERT INTO "inputs" VALUES(1800072000.0,X'CFA63F8EDD47C83733B65070EBA0FA8B');
INSERT INTO "inputs" VALUES(1800072000.0,X'D389842D999A9D9FD95647D4369D8766');
INSERT INTO "inputs" VALUES(1800072000.0,X'D70A083CE9CCA7E939530D6DDE341E3D');
INSERT INTO "inputs" VALUES(1800072000.0,X'D88C652D36B6684D567B1C0CA4FB69C0');
INSERT INTO "inputs" VALUES(1800072000.0,X'DE62AB4B669FF4E56FFB1E3DBAD32FC5');
INSERT INTO "inputs" VALUES(1800072000.0,X'E57E31E6B46B3C073A80B462933CB066');
INSERT INTO "inputs" VALUES(1800072000.0,X'E700E4991FF4670FD642E402D636798D');
INSERT INTO "inputs" VALUES(1800072000.0,X'E9ED04EDE77EC90564FAB0C014391331');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,1800072000.0,'deal','{"setup": {"roles": ["killer", "detective", "doctor", "civilian", "civilian", "witch"], "options": {"sacrifices": 2}}, "game": "umineko", "group": "qq:group:island", "host": "qq:100", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}, {"seat": 3, "name": "P3", "account": "qq:3"}, {"seat": 4, "name": "P4", "account": "qq:4"}, {"seat": 5, "name": "P5", "account": "qq:5"}, {"seat": 6, "name": "P6", "account": "qq:6"}], "rules": {"schedule": "daily", "minutes": {}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {"killer": 1, "detective": 1, "civilian": 2, "sacrifices": 2}}, "set_roles": []}');
INSERT INTO "journal" VALUES(2,1,1800072000.0,'step','{"seat": 1, "do": "knife", "targets": [2]}');
INSERT INTO "journal" VALUES(3,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(4,1,1800072000.0,'step','{"do": "advance", "draws": {"sacrifices": [4, 5], "accomplice": 4, "hunter": 5}, "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(5,1,1800072000.0,'end','{"ending": "finished"}');
INSERT INTO "journal" VALUES(6,2,1800072000.0,'deal','{"setup": {"roles": ["killer", "detective", "doctor", "civilian", "civilian", "witch"], "options": {"sacrifices": 2}}, "game": "umineko", "group": "qq:group:island", "host": "qq:100", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}, {"seat": 3, "name": "P3", "account": "qq:3"}, {"seat": 4, "name": "P4", "account": "qq:4"}, {"seat": 5, "name": "P5", "account": "qq:5"}, {"seat": 6, "name": "P6", "account": "qq:6"}], "rules": {"schedule": "daily", "minutes": {}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {"killer": 1, "detective": 1, "civilian": 2, "sacrifices": 2}}, "set_roles": []}');
INSERT INTO "journal" VALUES(7,2,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(8,2,1800072000.0,'step','{"do": "advance", "draws": {"sacrifices": [4, 5], "accomplice": 4, "hunter": 5}, "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(9,2,1800072000.0,'undo','{"note": "undo", "by": "qq:100", "of": [8]}');
INSERT INTO "journal" VALUES(10,2,1800072000.0,'note','{"note": "pause", "by": "qq:100"}');
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE last_games (address TEXT PRIMARY KEY, table_id INTEGER NOT NULL);
INSERT INTO "last_games" VALUES('qq:3',1);
INSERT INTO "last_games" VALUES('qq:6',1);
INSERT INTO "last_games" VALUES('qq:group:island',1);
INSERT INTO "last_games" VALUES('qq:2',1);
INSERT INTO "last_games" VALUES('qq:5',1);
INSERT INTO "last_games" VALUES('qq:100',1);
INSERT INTO "last_games" VALUES('qq:1',1);
INSERT INTO "last_games" VALUES('qq:4',1);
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
INSERT INTO "outbox" VALUES(92,'qq:group:island','file','海猫版杀 XXXIX · 第1晚 · 01-17 10:00 截止（还有22小时）
⏸ 计时已暂停，上面是此刻恢复的话的截止时间。
存活 6 人：1号 P1、2号 P2、3号 P3、4号 P4、5号 P5、6号 P6',1801281600.0,NULL,2,3,0,'{"picture":{"title":"第1晚","subtitle":"存活 6/6","tiles":[{"number":1,"name":"P1","caption":""},{"number":2,"name":"P2","caption":""},{"number":3,"name":"P3","caption":""},{"number":4,"name":"P4","caption":""},{"number":5,"name":"P5","caption":""},{"number":6,"name":"P6","caption":""}]}}');
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE standings (
    chat TEXT, account TEXT, game TEXT, role TEXT, side TEXT,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, account, game, role, side)
);
INSERT INTO "standings" VALUES('qq:group:island','qq:1','umineko','killer','black','P1',1,1);
INSERT INTO "standings" VALUES('qq:group:island','qq:2','umineko','detective','white','P2',1,0);
INSERT INTO "standings" VALUES('qq:group:island','qq:3','umineko','doctor','white','P3',1,0);
INSERT INTO "standings" VALUES('qq:group:island','qq:4','umineko','accomplice','black','P4',1,1);
INSERT INTO "standings" VALUES('qq:group:island','qq:5','umineko','hunter','white','P5',1,0);
INSERT INTO "standings" VALUES('qq:group:island','qq:6','umineko','witch','witch','P6',1,0);
CREATE TABLE subscribers (chat TEXT, account TEXT, PRIMARY KEY (chat, account));
INSERT INTO "subscribers" VALUES('qq:group:island','qq:9');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,'umineko',0,'{"id":1,"game":"umineko","group":"qq:group:island","group_name":"island","host":"qq:100","phase":{"serial":1,"opened_at":1800072000.0,"length":79200.0,"deadline":1800151200.0,"reminded":false,"credited_at":0.0,"unheard":[],"may_miss":3,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"2":{"account":"qq:2","name":"P2","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"3":{"account":"qq:3","name":"P3","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"4":{"account":"qq:4","name":"P4","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"5":{"account":"qq:5","name":"P5","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"6":{"account":"qq:6","name":"P6","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null}},"start_wanted":false,"state":{"options":{"sacrifices":2,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["killer","detective","doctor","civilian","civilian","witch"],"roles":["killer","detective","doctor","accomplice","hunter","witch"],"phase":"over","round":1,"deaths":{"2":{"round":1,"phase":"night","cause":"struck"}},"winners":["black"],"orders":[],"votes":{},"candidates":[],"uses":[],"named":[4,5],"lovers":[],"heir":null,"locked_from":{},"checks":[],"revealed":{"4":"black","5":"civilian"},"sensed":null},"rooms":{"killers":[1],"detectives":[2],"witches":[6],"graveyard":[]},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"daily","minutes":{},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{"killer":1,"detective":1,"civilian":2,"sacrifices":2}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":false}');
INSERT INTO "tables" VALUES(2,'umineko',1,'{"id":2,"game":"umineko","group":"qq:group:island","group_name":"island","host":"qq:100","phase":{"serial":3,"opened_at":1800072000.0,"length":79200.0,"deadline":1800151200.0,"reminded":false,"credited_at":0.0,"unheard":[],"may_miss":3,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":1800072000.0,"undo_offered":null},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"2":{"account":"qq:2","name":"P2","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"再见","speaks_last_in":null},"3":{"account":"qq:3","name":"P3","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"4":{"account":"qq:4","name":"P4","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"5":{"account":"qq:5","name":"P5","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null},"6":{"account":"qq:6","name":"P6","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null}},"start_wanted":false,"state":{"options":{"sacrifices":2,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["killer","detective","doctor","civilian","civilian","witch"],"roles":["killer","detective","doctor","civilian","civilian","witch"],"phase":"night","round":1,"deaths":{},"winners":[],"orders":[],"votes":{},"candidates":[],"uses":[],"named":[],"lovers":[],"heir":null,"locked_from":{},"checks":[],"revealed":{},"sensed":null},"rooms":{"killers":[1],"detectives":[2],"witches":[6],"graveyard":[]},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"daily","minutes":{},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{"killer":1,"detective":1,"civilian":2,"sacrifices":2}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[{"account":"qq:50","name":"P50","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","speaks_last_in":null}],"fixed_roles":{},"earlier_draws":{"night 1":{"sacrifices":[[4,5],[1,2,3,4,5]],"accomplice":[[4],[4,5]],"hunter":[[5],[5]]}},"muted":[],"is_open":true}');
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
INSERT INTO "timers" VALUES(2,'qq',1801281600.0);
CREATE TABLE victories (
    chat TEXT, game TEXT, side TEXT,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, game, side)
);
INSERT INTO "victories" VALUES('qq:group:island','umineko','black',1,1);
INSERT INTO "victories" VALUES('qq:group:island','umineko','white',1,0);
INSERT INTO "victories" VALUES('qq:group:island','umineko','witch',1,0);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',92);
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
