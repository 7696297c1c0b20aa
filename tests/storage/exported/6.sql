-- Schema 6 after a clean stop: an ended and a running game of Umineko and of LeLu, and a Mii character. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE achievements (account TEXT, name TEXT, PRIMARY KEY (account, name));
CREATE TABLE advice (subject TEXT PRIMARY KEY);
CREATE TABLE alarms (world TEXT, key TEXT, due_at REAL NOT NULL, PRIMARY KEY (world, key));
INSERT INTO "alarms" VALUES('mii','week',1800187200.0);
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
同伴：6号 棋子🤖
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 2」全队每晚杀一人（今晚刀中平民，对方不死，变成共犯）
·「绝对犯罪 2」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(3,1,2,0,'2号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(4,1,1,0,'✓ 今晚全队的决定：刀 2号 P2（由 6号 棋子🤖 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(5,1,1,1,'💬 杀手群｜6号 棋子🤖：「我看就刀 2号 P2吧，凭直觉挑的。
想改就直接发指令，听你们的。」');
INSERT INTO "history" VALUES(6,1,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(7,1,0,0,'☀ 第1天，天亮了。昨夜无人死亡。
「人都到齐了？可别以为什么都没发生。」');
INSERT INTO "history" VALUES(8,1,2,0,'2号 · 身份：共犯
你的身份变了：昨夜有人敲开了你的房门，从此你与杀手同罪。你不能出刀。
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1（杀手）、6号 棋子🤖（杀手）
发「说 内容」，我会转给杀手群。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(9,1,1,0,'2号 P2 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(10,1,2,0,'2号 P2 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(11,1,0,0,'5号 钥匙🤖：「6号不太对劲，说不上为什么。」
6号 棋子🤖：「盯一下7号吧，只是直觉。」
3号 烛台🤖：「2号不太对劲，总觉得在藏着什么。」');
INSERT INTO "history" VALUES(12,1,0,0,'📣 1号 P1 自称侦探。');
INSERT INTO "history" VALUES(13,1,0,0,'📣 8号 信封🤖 自称侦探。
📣 8号 信封🤖 声称验过 1号 P1：是杀手。
8号 信封🤖：「我的票给1号，我验出来是杀手。」
3号 烛台🤖：「盯一下2号吧，总觉得在藏着什么。」');
INSERT INTO "history" VALUES(14,1,0,0,'法官提前结束了第1天。');
INSERT INTO "history" VALUES(15,1,0,0,'🌆 第1天结束。
· 1号 P1：4票（4号、5号、7号、8号）
· 3号 烛台🤖：1票（2号）
· 5号 钥匙🤖：1票（6号）
· 6号 棋子🤖：1票（3号）
1号 P1 被处刑。
「妾身可什么都没做，这是你们自己选的。」');
INSERT INTO "history" VALUES(16,1,1,0,'🥀 你已死亡，请不要再在群里谈论本局。如果你的阵营最终获胜，你也算赢。');
INSERT INTO "history" VALUES(17,1,1,0,'这一阶段结束前，你可以私聊我发一次「遗言 内容」，我会在群里念出来。');
INSERT INTO "history" VALUES(18,1,2,0,'✓ 今晚全队的决定：绝对犯罪 8号 信封🤖（由 6号 棋子🤖 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(19,1,2,1,'💬 杀手群｜6号 棋子🤖：「我提议绝对犯罪 8号 信封🤖，自称侦探的那个。」');
INSERT INTO "history" VALUES(20,1,0,0,'法官提前结束了第2晚。');
INSERT INTO "history" VALUES(21,1,0,0,'☀ 第2天，天亮了。昨夜死亡：2号 P2、5号 钥匙🤖、8号 信封🤖。
「门锁着，窗也锁着。来，解释给妾身听。」');
INSERT INTO "history" VALUES(22,1,2,0,'💞 魔女把你和 8号 信封🤖 连成了情侣。一人死去，另一人也会殉情。你们的阵营不变。');
INSERT INTO "history" VALUES(23,1,2,0,'🥀 你已死亡，请不要再在群里谈论本局。如果你的阵营最终获胜，你也算赢。');
INSERT INTO "history" VALUES(24,1,0,0,'🌆 第2天结束。
· 3号 烛台🤖：2票（4号、6号）
· 4号 红茶🤖：1票（3号）
· 6号 棋子🤖：1票（7号）
3号 烛台🤖 被处刑。
「选对了吗？箱子打开之前，对与错同时存在。」');
INSERT INTO "history" VALUES(25,1,0,0,'法官提前结束了第3晚。');
INSERT INTO "history" VALUES(26,1,0,0,'☀ 第3天，天亮了。昨夜无人死亡。
「海猫没有叫。安静得让人不舒服吧？」');
INSERT INTO "history" VALUES(27,1,1,0,'🪦 你来到了墓地。发「说 内容」可以和其他死者聊天。');
INSERT INTO "history" VALUES(28,1,2,0,'🪦 你来到了墓地。发「说 内容」可以和其他死者聊天。');
INSERT INTO "history" VALUES(29,1,0,0,'🌆 第3天结束。
· 6号 棋子🤖：2票（4号、7号）
· 7号 海鸥🤖：1票（6号）
6号 棋子🤖 被处刑。
「人类动起手来，比魔女还干脆呢。」');
INSERT INTO "history" VALUES(30,1,0,0,'🏁 游戏结束：白方获胜！
「全是人类的把戏……好吧，这一局算你们赢。」
打开猫箱，全员身份：
1号 P1：杀手（活祭、死亡）
2号 P2：平民→共犯（活祭、情侣、死亡）
3号 烛台🤖：平民→魔女猎人（活祭、死亡） 🏆
4号 红茶🤖：医生 🏆
5号 钥匙🤖：魔女（死亡）
6号 棋子🤖：杀手（死亡）
7号 海鸥🤖：侦探 🏆
8号 信封🤖：侦探（情侣、死亡） 🏆');
INSERT INTO "history" VALUES(31,3,0,0,'🦋 风暴封住了六轩岛，猫箱就此合上。
「各位贵客，欢迎入局。请尽情怀疑彼此吧。」
身份正在逐个私聊发出。没收到的，请私聊我发「身份」。');
INSERT INTO "history" VALUES(32,3,1,0,'1号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(33,3,2,0,'2号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：8号 信封🤖
发「说 内容」，我会转给侦探群。
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手；杀手和共犯以外都显示为平民（第1至5晚）
·「守护 1 3」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次、魔女第3晚起才杀人，今晚用必定落空）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(34,3,2,0,'✓ 今晚全队的决定：验 3号 烛台🤖（由 8号 信封🤖 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(35,3,2,1,'💬 侦探群｜8号 信封🤖：「今晚验 3号 烛台🤖怎么样？没什么线索，先试试。
想改就直接发指令，听你们的。」');
INSERT INTO "history" VALUES(36,3,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(37,3,0,0,'☀ 第1天，天亮了。昨夜死亡：8号 信封🤖。
「早餐的椅子空出来了。是人干的，还是魔法？」');
INSERT INTO "history" VALUES(38,3,2,0,'🔍 第1晚查验：3号 烛台🤖 是杀手。');
INSERT INTO "history" VALUES(39,3,1,0,'1号 · 身份：魔女猎人
你的身份变了：你不信世上有魔法，于是真实之刃选中了你。
你属于白方：杀手和共犯全部死亡即获胜。
之后的夜晚：
·「蓝刃 2」对方是魔女就死，不是就没事（第2至3晚、剩 1 次）
·「红刃 2」杀死对方；点到杀手、共犯、侦探或自己，死的是你（第4晚起、剩 1 次）
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能变成新魔女（换阵营）；不发就算不赞颂（第3晚）');
INSERT INTO "history" VALUES(40,3,0,0,'3号 烛台🤖：「6号不太对劲，只是直觉。」
6号 棋子🤖：「我怀疑5号，说不上为什么。」
4号 红茶🤖：「盯一下7号吧，总觉得在藏着什么。」');
INSERT INTO "history" VALUES(41,3,0,0,'📣 1号 P11 自称医生。');
INSERT INTO "history" VALUES(42,3,0,0,'3号 烛台🤖：「4号不太对劲，只是直觉。」
4号 红茶🤖：「盯一下7号吧，说不上为什么。」');
CREATE TABLE house_rules (chat TEXT, game TEXT, body TEXT NOT NULL, PRIMARY KEY (chat, game));
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'011854C63872EE492A772A85CDFF2BA0');
INSERT INTO "inputs" VALUES(1800072000.0,X'105C150E18C2F18C378ED251B010BCEB');
INSERT INTO "inputs" VALUES(1800072000.0,X'184913B75385A5E6D707D23536310FFA');
INSERT INTO "inputs" VALUES(1800072000.0,X'1AB8403552DFFEC40BD4061F43DE63B6');
INSERT INTO "inputs" VALUES(1800072000.0,X'1C138210C000193A778C3CBC51FA7948');
INSERT INTO "inputs" VALUES(1800072000.0,X'1D08981208DF7420974FF2E892524D76');
INSERT INTO "inputs" VALUES(1800072000.0,X'1EDB93521DC29015F5E153ABA244ECA9');
INSERT INTO "inputs" VALUES(1800072000.0,X'214D3ED3487F6F3E96CE2161B3321728');
INSERT INTO "inputs" VALUES(1800072000.0,X'2480FF5FBE75BDB35CB0687790C18B82');
INSERT INTO "inputs" VALUES(1800072000.0,X'27648064434F0D906511BB432E17474F');
INSERT INTO "inputs" VALUES(1800072000.0,X'362EBDC551E622A6F89879A1EE282FA9');
INSERT INTO "inputs" VALUES(1800072000.0,X'38201D97B71102EDA005E6E1CBEBC3AF');
INSERT INTO "inputs" VALUES(1800072000.0,X'3D104F68D6FBCEF803BF17554A8B6370');
INSERT INTO "inputs" VALUES(1800072000.0,X'41EA28329FA79C21EE85B8E3B5D68050');
INSERT INTO "inputs" VALUES(1800072000.0,X'43A870AC5B22395227E78D622A62A2E8');
INSERT INTO "inputs" VALUES(1800072000.0,X'440944FFAD104ED5BE97E0A94B0D39A2');
INSERT INTO "inputs" VALUES(1800072000.0,X'458E12B57AE2770057737A3CB676ABBB');
INSERT INTO "inputs" VALUES(1800072000.0,X'4696CAD5DB6A98D4502FB0C9E1A539E0');
INSERT INTO "inputs" VALUES(1800072000.0,X'49AAB53BB4DA4FCE7D6C07D9D031D207');
INSERT INTO "inputs" VALUES(1800072000.0,X'4BA7ECAB308EEF88EF2FEBAAB5E6F4F9');
INSERT INTO "inputs" VALUES(1800072000.0,X'4D6463C67E5DC99C34EC1D057C3EAA6F');
INSERT INTO "inputs" VALUES(1800072000.0,X'5423CB11BFDADD87F170EE84D3C272B7');
INSERT INTO "inputs" VALUES(1800072000.0,X'5519533EE2A6B2B2375FB78959A876E7');
INSERT INTO "inputs" VALUES(1800072000.0,X'5F3A7CFB3B20B62DA505E9EE873463E7');
INSERT INTO "inputs" VALUES(1800072000.0,X'60ADEEEAE1499F1D9DF4435E82CBD45D');
INSERT INTO "inputs" VALUES(1800072000.0,X'669568E0B13230295D048ADB5A2A8118');
INSERT INTO "inputs" VALUES(1800072000.0,X'6B368CC20C43694B214ACA3D2EA0BB9A');
INSERT INTO "inputs" VALUES(1800072000.0,X'6E0C9BED12E6218CF5961241BF0F1E0F');
INSERT INTO "inputs" VALUES(1800072000.0,X'6EADE7F656BFF77783E083A6F90517DD');
INSERT INTO "inputs" VALUES(1800072000.0,X'6EC3BB9F5FC54F68D43A72306CE51A46');
INSERT INTO "inputs" VALUES(1800072000.0,X'726F2C59AB8E4430B87C874ADB94ABC2');
INSERT INTO "inputs" VALUES(1800072000.0,X'79124A3BC05EEF4E5F8D31AF7192959A');
INSERT INTO "inputs" VALUES(1800072000.0,X'7D3C8139CC78812DC206E6A525A41454');
INSERT INTO "inputs" VALUES(1800072000.0,X'7F455C1C6A8AC675BA90494084EA7006');
INSERT INTO "inputs" VALUES(1800072000.0,X'818E25F799F3F004B755DCAE85FA2B0C');
INSERT INTO "inputs" VALUES(1800072000.0,X'857CC1F02CE168BE893C4B74DD9E18D3');
INSERT INTO "inputs" VALUES(1800072000.0,X'859ABE735A8785700A9ED01116CC83B3');
INSERT INTO "inputs" VALUES(1800072000.0,X'875C675984ADF9B41C4317CB39F03CD3');
INSERT INTO "inputs" VALUES(1800072000.0,X'91F8C644A6B226D8D70FCA02660C25FA');
INSERT INTO "inputs" VALUES(1800072000.0,X'92501562BB60A1441B1192E9768248B2');
INSERT INTO "inputs" VALUES(1800072000.0,X'9802B480CE28080F8217256C1B1877EF');
INSERT INTO "inputs" VALUES(1800072000.0,X'984D3B92250E08A8E5410F7E4F84A16A');
INSERT INTO "inputs" VALUES(1800072000.0,X'9CD8D53DC5F0FAA2D3E4A553E3D758F9');
INSERT INTO "inputs" VALUES(1800072000.0,X'9DE0B3E278D523E50EB26F49D7EA0F3B');
INSERT INTO "inputs" VALUES(1800072000.0,X'A0AE320E4419C84FB2F94670EB9FCBFD');
INSERT INTO "inputs" VALUES(1800072000.0,X'A69ED5A2DEED8F9BEE9F4CD320695264');
INSERT INTO "inputs" VALUES(1800072000.0,X'A6F3E9888E8D1D89B923425194C78F55');
INSERT INTO "inputs" VALUES(1800072000.0,X'A88F13FE936268D4CC1CCAAF3E5D9775');
INSERT INTO "inputs" VALUES(1800072000.0,X'AF7BDC6C65CFD9F03925678027DE7465');
INSERT INTO "inputs" VALUES(1800072000.0,X'B6F11DA58A4031E5267187ECB5D3AD82');
INSERT INTO "inputs" VALUES(1800072000.0,X'CD8FC69BB02303E8A5438F500F0BC1BE');
INSERT INTO "inputs" VALUES(1800072000.0,X'CE0A86764A09F6E50BC49B54576B7EFC');
INSERT INTO "inputs" VALUES(1800072000.0,X'D3CA750DA60CBAEE37F45178F13FBC42');
INSERT INTO "inputs" VALUES(1800072000.0,X'DA7A1F838A1E1A0FB202EC36E4688D68');
INSERT INTO "inputs" VALUES(1800072000.0,X'DCC9657AC0943D90AB0D3D403624BE79');
INSERT INTO "inputs" VALUES(1800072000.0,X'E2844C141C27F1DEAC8FB3FD7D782D8E');
INSERT INTO "inputs" VALUES(1800072000.0,X'E48A90B2BE2A24BA48F5C0B621C50076');
INSERT INTO "inputs" VALUES(1800072000.0,X'E86B95ACD7A4C68179CEADA9990E0568');
INSERT INTO "inputs" VALUES(1800072000.0,X'F9F9F89E52FB01DB47697EB4AC37C7E6');
INSERT INTO "inputs" VALUES(1800072000.0,X'FBD32A52A765DF3758FA14AF255792A0');
INSERT INTO "inputs" VALUES(1800072000.0,X'FDFB171A50E516C4F65287B1FC9ACEDF');
INSERT INTO "inputs" VALUES(1800072000.0,X'FE1A62FDE3F76C89C333C63F4FBC0B1C');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,1800072000.0,'deal','{"setup": {"roles": ["killer", "civilian", "civilian", "doctor", "witch", "killer", "detective", "detective"], "options": {"sacrifices": 3}}, "game": "umineko", "group": "qq:group:old", "host": "qq:100", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}, {"seat": 3, "name": "烛台🤖", "account": null}, {"seat": 4, "name": "红茶🤖", "account": null}, {"seat": 5, "name": "钥匙🤖", "account": null}, {"seat": 6, "name": "棋子🤖", "account": null}, {"seat": 7, "name": "海鸥🤖", "account": null}, {"seat": 8, "name": "信封🤖", "account": null}], "rules": {"schedule": "fast", "minutes": {}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {"killer": 2, "detective": 2, "civilian": 2, "sacrifices": 3}}, "set_roles": []}');
INSERT INTO "journal" VALUES(2,1,1800072000.0,'step','{"seat": 7, "do": "check", "targets": [1]}');
INSERT INTO "journal" VALUES(3,1,1800072000.0,'step','{"seat": 5, "do": "sacrifice", "targets": [1, 2, 3]}');
INSERT INTO "journal" VALUES(4,1,1800072000.0,'step','{"seat": 6, "do": "knife", "targets": [2]}');
INSERT INTO "journal" VALUES(5,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(6,1,1800072000.0,'step','{"do": "advance", "draws": {"hunter": 3}, "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(7,1,1800072000.0,'step','{"seat": 1, "do": "claim", "role": "detective"}');
INSERT INTO "journal" VALUES(8,1,1800072000.0,'step','{"seat": 8, "do": "claim", "role": "detective"}');
INSERT INTO "journal" VALUES(9,1,1800072000.0,'step','{"seat": 8, "do": "claim", "targets": [1], "role": "killer"}');
INSERT INTO "journal" VALUES(10,1,1800072000.0,'step','{"seat": 2, "do": "vote", "targets": [3]}');
INSERT INTO "journal" VALUES(11,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(12,1,1800072000.0,'step','{"seat": 8, "do": "vote", "targets": [1]}');
INSERT INTO "journal" VALUES(13,1,1800072000.0,'step','{"seat": 3, "do": "vote", "targets": [6]}');
INSERT INTO "journal" VALUES(14,1,1800072000.0,'step','{"seat": 7, "do": "vote", "targets": [1]}');
INSERT INTO "journal" VALUES(15,1,1800072000.0,'step','{"seat": 4, "do": "vote", "targets": [1]}');
INSERT INTO "journal" VALUES(16,1,1800072000.0,'step','{"seat": 5, "do": "vote", "targets": [1]}');
INSERT INTO "journal" VALUES(17,1,1800072000.0,'step','{"seat": 6, "do": "vote", "targets": [5]}');
INSERT INTO "journal" VALUES(18,1,1800072000.0,'step','{"do": "advance", "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(19,1,1800072000.0,'step','{"seat": 7, "do": "check", "targets": [3]}');
INSERT INTO "journal" VALUES(20,1,1800072000.0,'step','{"seat": 6, "do": "absolute", "targets": [8]}');
INSERT INTO "journal" VALUES(21,1,1800072000.0,'step','{"seat": 5, "do": "lovers", "targets": [2, 8]}');
INSERT INTO "journal" VALUES(22,1,1800072000.0,'step','{"seat": 4, "do": "heal", "targets": [8]}');
INSERT INTO "journal" VALUES(23,1,1800072000.0,'step','{"seat": 3, "do": "blue", "targets": [5]}');
INSERT INTO "journal" VALUES(24,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(25,1,1800072000.0,'step','{"do": "advance", "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(26,1,1800072000.0,'step','{"seat": 6, "do": "vote", "targets": [3]}');
INSERT INTO "journal" VALUES(27,1,1800072000.0,'step','{"seat": 4, "do": "vote", "targets": [3]}');
INSERT INTO "journal" VALUES(28,1,1800072000.0,'step','{"seat": 3, "do": "vote", "targets": [4]}');
INSERT INTO "journal" VALUES(29,1,1800072000.0,'step','{"seat": 7, "do": "vote", "targets": [6]}');
INSERT INTO "journal" VALUES(30,1,1800072000.0,'step','{"do": "advance", "closes": true}');
INSERT INTO "journal" VALUES(31,1,1800072000.0,'step','{"seat": 7, "do": "check", "targets": [6]}');
INSERT INTO "journal" VALUES(32,1,1800072000.0,'step','{"seat": 5, "do": "wrath", "targets": [7]}');
INSERT INTO "journal" VALUES(33,1,1800072000.0,'step','{"seat": 4, "do": "heal", "targets": [7]}');
INSERT INTO "journal" VALUES(34,1,1800072000.0,'step','{"seat": 6, "do": "knife", "targets": [7]}');
INSERT INTO "journal" VALUES(35,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(36,1,1800072000.0,'step','{"do": "advance", "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(37,1,1800072000.0,'step','{"seat": 4, "do": "vote", "targets": [6]}');
INSERT INTO "journal" VALUES(38,1,1800072000.0,'step','{"seat": 7, "do": "vote", "targets": [6]}');
INSERT INTO "journal" VALUES(39,1,1800072000.0,'step','{"seat": 6, "do": "vote", "targets": [7]}');
INSERT INTO "journal" VALUES(40,1,1800072000.0,'step','{"do": "advance", "closes": true}');
INSERT INTO "journal" VALUES(41,1,1800072000.0,'end','{"ending": "finished"}');
INSERT INTO "journal" VALUES(42,2,1800072000.0,'deal','{"setup": {}, "game": "lelu", "group": "qq:group:old", "host": "qq:1", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}], "rules": {"schedule": "fast", "minutes": {"turn": 5.0}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {}}, "set_roles": []}');
INSERT INTO "journal" VALUES(43,2,1800072000.0,'step','{"move": "ban QG"}');
INSERT INTO "journal" VALUES(44,2,1800072000.0,'step','{"move": "ban PK"}');
INSERT INTO "journal" VALUES(45,2,1800072000.0,'step','{"move": "ban NB"}');
INSERT INTO "journal" VALUES(46,2,1800072000.0,'step','{"move": "ban LC"}');
INSERT INTO "journal" VALUES(47,2,1800072000.0,'step','{"move": "ban CH"}');
INSERT INTO "journal" VALUES(48,2,1800072000.0,'step','{"move": "ban JG"}');
INSERT INTO "journal" VALUES(49,2,1800072000.0,'step','{"move": "pick CC A3"}');
INSERT INTO "journal" VALUES(50,2,1800072000.0,'step','{"move": "pick WM H3"}');
INSERT INTO "journal" VALUES(51,2,1800072000.0,'step','{"move": "pick DF A4"}');
INSERT INTO "journal" VALUES(52,2,1800072000.0,'step','{"move": "pick RP H4"}');
INSERT INTO "journal" VALUES(53,2,1800072000.0,'step','{"move": "pick SS A5"}');
INSERT INTO "journal" VALUES(54,2,1800072000.0,'step','{"move": "pick PR H5"}');
INSERT INTO "journal" VALUES(55,2,1800072000.0,'step','{"move": "zone A4 H8"}');
INSERT INTO "journal" VALUES(56,2,1800072000.0,'step','{"move": "G3-F4"}');
INSERT INTO "journal" VALUES(57,2,1800072000.0,'step','{"move": "B3-C4"}');
INSERT INTO "journal" VALUES(58,2,1800072000.0,'step','{"move": "G6-F7"}');
INSERT INTO "journal" VALUES(59,2,1800072000.0,'step','{"move": "A3-H3"}');
INSERT INTO "journal" VALUES(60,2,1800072000.0,'step','{"move": "G5-F6"}');
INSERT INTO "journal" VALUES(61,2,1800072000.0,'step','{"move": "H3-H4"}');
INSERT INTO "journal" VALUES(62,2,1800072000.0,'step','{"move": "revive WM H6"}');
INSERT INTO "journal" VALUES(63,2,1800072000.0,'step','{"move": "H5-G5"}');
INSERT INTO "journal" VALUES(64,2,1800072000.0,'step','{"move": "H4-H5"}');
INSERT INTO "journal" VALUES(65,2,1800072000.0,'end','{"ending": "finished"}');
INSERT INTO "journal" VALUES(66,3,1800072000.0,'deal','{"setup": {"roles": ["civilian", "detective", "civilian", "doctor", "killer", "killer", "witch", "detective"], "options": {"sacrifices": 3}}, "game": "umineko", "group": "qq:group:island", "host": "qq:100", "players": [{"seat": 1, "name": "P11", "account": "qq:11"}, {"seat": 2, "name": "P12", "account": "qq:12"}, {"seat": 3, "name": "烛台🤖", "account": null}, {"seat": 4, "name": "红茶🤖", "account": null}, {"seat": 5, "name": "钥匙🤖", "account": null}, {"seat": 6, "name": "棋子🤖", "account": null}, {"seat": 7, "name": "海鸥🤖", "account": null}, {"seat": 8, "name": "信封🤖", "account": null}], "rules": {"schedule": "fast", "minutes": {}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {"killer": 2, "detective": 2, "civilian": 2, "sacrifices": 3}}, "set_roles": []}');
INSERT INTO "journal" VALUES(67,3,1800072000.0,'step','{"seat": 5, "do": "knife", "targets": [8]}');
INSERT INTO "journal" VALUES(68,3,1800072000.0,'step','{"seat": 8, "do": "check", "targets": [3]}');
INSERT INTO "journal" VALUES(69,3,1800072000.0,'step','{"seat": 7, "do": "sacrifice", "targets": [2, 5, 8]}');
INSERT INTO "journal" VALUES(70,3,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(71,3,1800072000.0,'step','{"do": "advance", "draws": {"accomplice": 3, "hunter": 1}, "by": "qq:100", "closes": true}');
INSERT INTO "journal" VALUES(72,3,1800072000.0,'step','{"seat": 1, "do": "claim", "role": "doctor"}');
INSERT INTO "journal" VALUES(73,4,1800072000.0,'deal','{"setup": {}, "game": "lelu", "group": "qq:group:island", "host": "qq:21", "players": [{"seat": 1, "name": "P21", "account": "qq:21"}, {"seat": 2, "name": "P22", "account": "qq:22"}], "rules": {"schedule": "fast", "minutes": {"turn": 5.0}, "times": {}, "timezone": null, "reminder_minutes": null, "last_words": true, "mute_dead": false, "board": {}}, "set_roles": []}');
INSERT INTO "journal" VALUES(74,4,1800072000.0,'step','{"move": "ban QG"}');
INSERT INTO "journal" VALUES(75,4,1800072000.0,'step','{"move": "ban PK"}');
INSERT INTO "journal" VALUES(76,4,1800072000.0,'step','{"move": "ban NB"}');
INSERT INTO "journal" VALUES(77,4,1800072000.0,'step','{"move": "ban LC"}');
INSERT INTO "journal" VALUES(78,4,1800072000.0,'step','{"move": "ban CH"}');
INSERT INTO "journal" VALUES(79,4,1800072000.0,'step','{"move": "ban JG"}');
INSERT INTO "journal" VALUES(80,4,1800072000.0,'step','{"move": "pick CC A3"}');
INSERT INTO "journal" VALUES(81,4,1800072000.0,'step','{"move": "pick WM H3"}');
INSERT INTO "journal" VALUES(82,4,1800072000.0,'step','{"move": "pick DF A4"}');
INSERT INTO "journal" VALUES(83,4,1800072000.0,'step','{"move": "pick RP H4"}');
INSERT INTO "journal" VALUES(84,4,1800072000.0,'step','{"move": "pick SS A5"}');
INSERT INTO "journal" VALUES(85,4,1800072000.0,'step','{"move": "pick PR H5"}');
INSERT INTO "journal" VALUES(86,4,1800072000.0,'step','{"move": "B4-C4"}');
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE "last_games" (
    address TEXT, game TEXT, table_id INTEGER NOT NULL, PRIMARY KEY (address, game)
);
INSERT INTO "last_games" VALUES('qq:1','umineko',1);
INSERT INTO "last_games" VALUES('qq:2','umineko',1);
INSERT INTO "last_games" VALUES('qq:100','umineko',1);
INSERT INTO "last_games" VALUES('qq:group:old','umineko',1);
INSERT INTO "last_games" VALUES('qq:1','lelu',2);
INSERT INTO "last_games" VALUES('qq:2','lelu',2);
INSERT INTO "last_games" VALUES('qq:group:old','lelu',2);
CREATE TABLE links (address TEXT PRIMARY KEY, twin TEXT NOT NULL);
CREATE TABLE mii_battles (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);
CREATE TABLE mii_characters (
    id TEXT PRIMARY KEY,  -- the account that made it
    name_key TEXT NOT NULL UNIQUE,
    experience INTEGER NOT NULL,
    most_experience INTEGER NOT NULL,  -- which starting over does not lower
    chat TEXT NOT NULL,  -- where it was last played
    body TEXT NOT NULL
);
INSERT INTO "mii_characters" VALUES('qq:21','p21',0,0,'qq:21','{"id":"qq:21","name":"P21","roll":{"phy":1,"cha":2,"mts":2,"imp":6,"rbs":5,"ppt":3},"base":{"phy":1,"cha":2,"mts":2,"imp":6,"rbs":5,"ppt":3},"place":"bellford","last_city":"bellford","vocation":"warrior","level":1,"experience":0,"points":{"pairs":0,"singles":0,"free":0},"skills":[],"wounds":0,"mana_spent":0,"money":20,"bag":[{"piece":{"item":"bun","plus":0,"gem":null},"count":2}],"worn":[{"slot":"weapon","piece":{"item":"wooden_sword","plus":0,"gem":null}},{"slot":"armour","piece":{"item":"tunic","plus":0,"gem":null}}],"quests":{},"finished":[],"handed_in":{},"epics_beaten":{},"setbacks":0,"tips":[],"battle":null,"party":null,"faction":null,"truce_until":0.0,"pauses":{}}');
CREATE TABLE mii_factions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name_key TEXT NOT NULL UNIQUE,
    body TEXT NOT NULL
);
CREATE TABLE mii_holdings (
    city TEXT PRIMARY KEY,
    faction INTEGER NOT NULL,
    safe_until REAL NOT NULL
);
CREATE TABLE mii_offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient TEXT NOT NULL,
    sender TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (recipient, sender)
);
CREATE TABLE mii_operator_log (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    operator TEXT NOT NULL,
    line TEXT NOT NULL,
    character TEXT NOT NULL,
    before TEXT NOT NULL,  -- the character's body
    after TEXT NOT NULL
);
CREATE TABLE mii_parties (id INTEGER PRIMARY KEY AUTOINCREMENT, body TEXT NOT NULL);
CREATE TABLE mii_prizes (
    week_ended REAL NOT NULL,
    faction TEXT NOT NULL,  -- its name at the time
    leader TEXT NOT NULL,
    money INTEGER NOT NULL,
    PRIMARY KEY (week_ended, faction)
);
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
INSERT INTO "outbox" VALUES(115,'qq:group:island','file','＋ １ ２ ３ ４ ５ ６ ７ ８
Ｈ ・ ・ 风''割''祈''＿ ・ ・ 
Ｇ 卒 卒 卒 卒 卒 卒 卒 卒 
Ｆ ・ ・ ・ ・ ・ ・ ・ ・ 
Ｅ ・ ・ ・ ・ ・ ・ ・ ・ 
Ｄ ・ ・ ・ ・ ・ ・ ・ ・ 
Ｃ ・ ・ ・ 兵 ・ ・ ・ ・ 
Ｂ 兵 兵 兵 ・ 兵 兵 兵 兵 
Ａ ・ ・ 车 保 岩 ＿ ・ ・ 
卒和带 '' 的是蓝方，＿基地 ＊标记 ＃墙
红方：标记 0/3
• CC 战车堡垒：A3
• DF 保护者：A4
• SS 岩石织工：A5
蓝方：标记 0/3
• PR 祈愿者：H5
• WM 造风者：H3
• RP 收割者：H4
第 1 回合 · 轮到蓝方
红方小兵 B4→C4
#4 第1回合 · 轮到蓝方 P22 · 12:05 截止（还有5分钟）
走棋例如「/G5-F5」；只发「/G5」可以看这枚棋子的走法和技能。',1801281600.0,NULL,4,14,-1,'{"figure":{"game":"lelu","drawing":{"kind":"board","state":{"phase":"play","to_move":2,"turns":{"1":1,"2":0},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A3":{"side":1,"code":"CC","form":"CC"},"A4":{"side":1,"code":"DF","form":"DF"},"A5":{"side":1,"code":"SS","form":"SS"},"B1":{"side":1,"code":"P","form":"P"},"B2":{"side":1,"code":"P","form":"P"},"B3":{"side":1,"code":"P","form":"P"},"B5":{"side":1,"code":"P","form":"P"},"B6":{"side":1,"code":"P","form":"P"},"B7":{"side":1,"code":"P","form":"P"},"B8":{"side":1,"code":"P","form":"P"},"C4":{"side":1,"code":"P","form":"P"},"G1":{"side":2,"code":"P","form":"P"},"G2":{"side":2,"code":"P","form":"P"},"G3":{"side":2,"code":"P","form":"P"},"G4":{"side":2,"code":"P","form":"P"},"G5":{"side":2,"code":"P","form":"P"},"G6":{"side":2,"code":"P","form":"P"},"G7":{"side":2,"code":"P","form":"P"},"G8":{"side":2,"code":"P","form":"P"},"H3":{"side":2,"code":"WM","form":"WM"},"H4":{"side":2,"code":"RP","form":"RP"},"H5":{"side":2,"code":"PR","form":"PR"}}},"names":{"1":"P21","2":"P22"},"table_id":4,"targets":[],"touched":["B4","C4"],"arrows":[["B4","C4","move"]]},"language":"zh-CN","caption":"红方小兵 B4→C4\n#4 第1回合 · 轮到蓝方 P22 · 12:05 截止（还有5分钟）\n走棋例如「/G5-F5」；只发「/G5」可以看这枚棋子的走法和技能。"}}');
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE rated_in (chat TEXT, game TEXT, account TEXT, PRIMARY KEY (chat, game, account));
INSERT INTO "rated_in" VALUES('qq:group:old','lelu','qq:1');
INSERT INTO "rated_in" VALUES('qq:group:old','lelu','qq:2');
CREATE TABLE ratings (
    account TEXT, game TEXT,
    name TEXT NOT NULL,
    elo REAL NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (account, game)
);
INSERT INTO "ratings" VALUES('qq:1','lelu','P1',1516.0,1,0,0);
INSERT INTO "ratings" VALUES('qq:2','lelu','P2',1484.0,0,0,1);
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
INSERT INTO "tables" VALUES(1,'umineko',0,'{"id":1,"game":"umineko","group":"qq:group:old","group_name":"old","host":"qq:100","phase":{"serial":6,"opened_at":1800072000.0,"length":600.0,"deadline":1800072600.0,"reminded":false,"credited_at":0.0,"unheard":["qq:group:old"],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null,"computer_turns":{},"have_proposed":[]},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":3,"level":null},"2":{"account":"qq:2","name":"P2","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"3":{"account":null,"name":"烛台🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":5,"level":null},"4":{"account":null,"name":"红茶🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"5":{"account":null,"name":"钥匙🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"6":{"account":null,"name":"棋子🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"7":{"account":null,"name":"海鸥🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"8":{"account":null,"name":"信封🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null}},"start_wanted":false,"state":{"options":{"sacrifices":3,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["killer","civilian","civilian","doctor","witch","killer","detective","detective"],"roles":["killer","accomplice","hunter","doctor","witch","killer","detective","detective"],"phase":"over","round":3,"deaths":{"1":{"round":1,"phase":"day","cause":"executed"},"2":{"round":2,"phase":"night","cause":"grief"},"5":{"round":2,"phase":"night","cause":"struck"},"8":{"round":2,"phase":"night","cause":"struck"},"3":{"round":2,"phase":"day","cause":"executed"},"6":{"round":3,"phase":"day","cause":"executed"}},"winners":["white"],"orders":[],"votes":{},"candidates":[],"uses":[{"night":2,"order":{"skill":"absolute","giver":6,"targets":[8]}},{"night":2,"order":{"skill":"heal","giver":4,"targets":[8]}},{"night":2,"order":{"skill":"blue","giver":3,"targets":[5]}},{"night":3,"order":{"skill":"heal","giver":4,"targets":[7]}}],"named":[1,2,3],"lovers":[8,2],"heir":null,"locked_from":{"killers":3},"checks":[{"night":1,"target":1,"shown":"killer"},{"night":2,"target":3,"shown":"civilian"},{"night":3,"target":6,"shown":"killer"}],"revealed":{"1":"black","2":"black","3":"civilian"},"sensed":null,"claims":[{"day":1,"seat":1,"role":"detective","target":null},{"day":1,"seat":8,"role":"detective","target":null},{"day":1,"seat":8,"role":"killer","target":1}],"ballots":[{"day":1,"votes":{"2":3,"8":1,"3":6,"7":1,"4":1,"5":1,"6":5}},{"day":2,"votes":{"6":3,"4":3,"3":4,"7":6}},{"day":3,"votes":{"4":6,"7":6,"6":7}}]},"rooms":{"killers":[6],"detectives":[7],"witches":[],"graveyard":[1,2,3,5,8]},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"fast","minutes":{},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{"killer":2,"detective":2,"civilian":2,"sacrifices":3}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":false,"by_dm":false,"invited":null,"followers":[],"have_moved":[],"offer":null,"drawing":null}');
INSERT INTO "tables" VALUES(2,'lelu',0,'{"id":2,"game":"lelu","group":"qq:group:old","group_name":"old","host":"qq:1","phase":{"serial":21,"opened_at":1800072000.0,"length":300.0,"deadline":1800072300.0,"reminded":false,"credited_at":0.0,"unheard":[],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null,"computer_turns":{},"have_proposed":[]},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"2":{"account":"qq:2","name":"P2","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null}},"start_wanted":false,"state":{"phase":"over","to_move":null,"turns":{"1":4,"2":4},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A4":{"side":1,"code":"DF","form":"DF","agility":0,"judgement":0,"taken":0,"falls":0,"zone":"H8","wall":[]},"A5":{"side":1,"code":"SS","form":"SS","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B1":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B2":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B4":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B5":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B6":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B7":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B8":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"C4":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"F4":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"F6":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"F7":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G1":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G2":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G4":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G5":{"side":2,"code":"PR","form":"PR","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G7":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G8":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H5":{"side":1,"code":"CC","form":"CC","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H6":{"side":2,"code":"WM","form":"WM","agility":0,"judgement":0,"taken":0,"falls":1,"zone":null,"wall":[]}},"marks":{"1":["H3","H4","H5"],"2":[]},"captives":[{"piece":{"side":2,"code":"RP","form":"RP","agility":0,"judgement":0,"taken":0,"falls":1,"zone":null,"wall":[]},"wait":0}],"pawns_off":{"1":0,"2":0},"continuation":null,"winners":[1],"ending":"marks"},"rooms":{},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"fast","minutes":{"turn":5.0},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":false,"by_dm":false,"invited":null,"followers":[],"have_moved":[1,2],"offer":null,"drawing":{"kind":"board","state":{"phase":"over","to_move":null,"turns":{"1":4,"2":4},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A4":{"side":1,"code":"DF","form":"DF","zone":"H8"},"A5":{"side":1,"code":"SS","form":"SS"},"B1":{"side":1,"code":"P","form":"P"},"B2":{"side":1,"code":"P","form":"P"},"B4":{"side":1,"code":"P","form":"P"},"B5":{"side":1,"code":"P","form":"P"},"B6":{"side":1,"code":"P","form":"P"},"B7":{"side":1,"code":"P","form":"P"},"B8":{"side":1,"code":"P","form":"P"},"C4":{"side":1,"code":"P","form":"P"},"F4":{"side":2,"code":"P","form":"P"},"F6":{"side":2,"code":"P","form":"P"},"F7":{"side":2,"code":"P","form":"P"},"G1":{"side":2,"code":"P","form":"P"},"G2":{"side":2,"code":"P","form":"P"},"G4":{"side":2,"code":"P","form":"P"},"G5":{"side":2,"code":"PR","form":"PR"},"G7":{"side":2,"code":"P","form":"P"},"G8":{"side":2,"code":"P","form":"P"},"H5":{"side":1,"code":"CC","form":"CC"},"H6":{"side":2,"code":"WM","form":"WM","falls":1}},"marks":{"1":["H3","H4","H5"],"2":[]},"captives":[{"piece":{"side":2,"code":"RP","form":"RP","falls":1},"wait":0}],"winners":[1],"ending":"marks"},"names":{"1":"P1","2":"P2"},"table_id":2,"targets":[],"touched":["H4","H5"],"arrows":[["H4","H5","move"]]}}');
INSERT INTO "tables" VALUES(3,'umineko',1,'{"id":3,"game":"umineko","group":"qq:group:island","group_name":"island","host":"qq:100","phase":{"serial":2,"opened_at":1800072000.0,"length":600.0,"deadline":1800072600.0,"reminded":false,"credited_at":0.0,"unheard":[],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null,"computer_turns":{"ADDRESSED":1},"have_proposed":[]},"players":{"1":{"account":"qq:11","name":"P11","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"2":{"account":"qq:12","name":"P12","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"3":{"account":null,"name":"烛台🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"4":{"account":null,"name":"红茶🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"5":{"account":null,"name":"钥匙🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"6":{"account":null,"name":"棋子🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"7":{"account":null,"name":"海鸥🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"8":{"account":null,"name":"信封🤖","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":2,"level":null}},"start_wanted":false,"state":{"options":{"sacrifices":3,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["civilian","detective","civilian","doctor","killer","killer","witch","detective"],"roles":["hunter","detective","accomplice","doctor","killer","killer","witch","detective"],"phase":"day","round":1,"deaths":{"8":{"round":1,"phase":"night","cause":"struck"}},"winners":[],"orders":[],"votes":{},"candidates":[],"uses":[],"named":[8,2,5],"lovers":[],"heir":null,"locked_from":{},"checks":[{"night":1,"target":3,"shown":"killer"}],"revealed":{"2":"white","5":"black","8":"white"},"sensed":null,"claims":[{"day":1,"seat":1,"role":"doctor","target":null}],"ballots":[]},"rooms":{"killers":[3,5,6],"detectives":[2],"witches":[7],"graveyard":[]},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"fast","minutes":{},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{"killer":2,"detective":2,"civilian":2,"sacrifices":3}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":true,"by_dm":false,"invited":null,"followers":[],"have_moved":[],"offer":null,"drawing":null}');
INSERT INTO "tables" VALUES(4,'lelu',1,'{"id":4,"game":"lelu","group":"qq:group:island","group_name":"island","host":"qq:21","phase":{"serial":14,"opened_at":1800072000.0,"length":300.0,"deadline":1800072300.0,"reminded":false,"credited_at":0.0,"unheard":["qq:group:island"],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[],"notice":null,"paused_at":null,"undo_offered":null,"computer_turns":{},"have_proposed":[]},"players":{"1":{"account":"qq:21","name":"P21","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null},"2":{"account":"qq:22","name":"P22","reach":"confirmed","seated_in":0,"misses":0,"last_miss":"","wants_out":false,"will":"","draft":"","speaks_last_in":null,"level":null}},"start_wanted":false,"state":{"phase":"play","to_move":2,"turns":{"1":1,"2":0},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A3":{"side":1,"code":"CC","form":"CC","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"A4":{"side":1,"code":"DF","form":"DF","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"A5":{"side":1,"code":"SS","form":"SS","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B1":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B2":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B3":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B5":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B6":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B7":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"B8":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"C4":{"side":1,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G1":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G2":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G3":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G4":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G5":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G6":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G7":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"G8":{"side":2,"code":"P","form":"P","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H3":{"side":2,"code":"WM","form":"WM","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H4":{"side":2,"code":"RP","form":"RP","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]},"H5":{"side":2,"code":"PR","form":"PR","agility":0,"judgement":0,"taken":0,"falls":0,"zone":null,"wall":[]}},"marks":{"1":[],"2":[]},"captives":[],"pawns_off":{"1":0,"2":0},"continuation":null,"winners":[],"ending":null},"rooms":{},"windows":{},"twins":{},"has_lost_group":false,"rules":{"schedule":"fast","minutes":{"turn":5.0},"times":{},"timezone":null,"reminder_minutes":null,"last_words":true,"mute_dead":false,"board":{}},"deputies":[],"listeners":[],"informed":[],"former_players":[],"substitutes":[],"fixed_roles":{},"earlier_draws":{},"muted":[],"is_open":true,"by_dm":false,"invited":null,"followers":[],"have_moved":[1,2],"offer":null,"drawing":{"kind":"board","state":{"phase":"play","to_move":2,"turns":{"1":1,"2":0},"banned":["QG","PK","NB","LC","CH","JG"],"pieces":{"A3":{"side":1,"code":"CC","form":"CC"},"A4":{"side":1,"code":"DF","form":"DF"},"A5":{"side":1,"code":"SS","form":"SS"},"B1":{"side":1,"code":"P","form":"P"},"B2":{"side":1,"code":"P","form":"P"},"B3":{"side":1,"code":"P","form":"P"},"B5":{"side":1,"code":"P","form":"P"},"B6":{"side":1,"code":"P","form":"P"},"B7":{"side":1,"code":"P","form":"P"},"B8":{"side":1,"code":"P","form":"P"},"C4":{"side":1,"code":"P","form":"P"},"G1":{"side":2,"code":"P","form":"P"},"G2":{"side":2,"code":"P","form":"P"},"G3":{"side":2,"code":"P","form":"P"},"G4":{"side":2,"code":"P","form":"P"},"G5":{"side":2,"code":"P","form":"P"},"G6":{"side":2,"code":"P","form":"P"},"G7":{"side":2,"code":"P","form":"P"},"G8":{"side":2,"code":"P","form":"P"},"H3":{"side":2,"code":"WM","form":"WM"},"H4":{"side":2,"code":"RP","form":"RP"},"H5":{"side":2,"code":"PR","form":"PR"}}},"names":{"1":"P21","2":"P22"},"table_id":4,"targets":[],"touched":["B4","C4"],"arrows":[["B4","C4","move"]]}}');
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
INSERT INTO "timers" VALUES(3,'qq',1800072480.0);
INSERT INTO "timers" VALUES(4,'qq',1800072240.0);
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
CREATE INDEX mii_characters_by_experience ON mii_characters (experience DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',115);
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
