-- Schema 1, as stored on night 4 of one game, beside a lobby. Never edit it.
PRAGMA application_id = 1852140399;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
同伴：2号 P2、3号 P3、4号 P4
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(3,1,2,0,'2号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1、3号 P3、4号 P4
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(4,1,3,0,'3号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1、2号 P2、4号 P4
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(5,1,4,0,'4号 · 身份：杀手
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1、2号 P2、3号 P3
发「说 内容」，我会转给杀手群。
今晚可以私聊我发（数字换成你选的座位号）：
·「刀 5」全队每晚杀一人
·「绝对犯罪 5」代替当晚的刀，医生救不了（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(6,1,5,0,'5号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：6号 P6、7号 P7、8号 P8
发「说 内容」，我会转给侦探群。
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 2」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(7,1,6,0,'6号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：5号 P5、7号 P7、8号 P8
发「说 内容」，我会转给侦探群。
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 2」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(8,1,7,0,'7号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：5号 P5、6号 P6、8号 P8
发「说 内容」，我会转给侦探群。
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 2」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(9,1,8,0,'8号 · 身份：侦探
你属于白方：杀手和共犯全部死亡即获胜。
同伴：5号 P5、6号 P6、7号 P7
发「说 内容」，我会转给侦探群。
今晚可以私聊我发（数字换成你选的座位号）：
·「验 1」天亮得知对方是不是杀手（第1至5晚）
·「守护 1 2」两人恰好分别中了杀手刀和魔女刀，就都保下（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(10,1,9,0,'9号 · 身份：医生
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「救 1」保对方当晚不被杀，只有第1晚能自救（剩 1 次）
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(11,1,10,0,'10号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(12,1,11,0,'11号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(13,1,12,0,'12号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(14,1,13,0,'13号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(15,1,14,0,'14号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(16,1,15,0,'15号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(17,1,16,0,'16号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(18,1,17,0,'17号 · 身份：平民
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
今晚你没有能用的技能，发「过」即可。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(19,1,18,0,'18号 · 身份：魔女
你属于魔女方：活祭和魔女猎人全部死亡，且仍有魔女存活，即获胜。
同伴：无
今晚可以私聊我发（数字换成你选的座位号）：
·「活祭 1 2 3 4 5 6」选定活祭，不选就随机抽
之后的夜晚：
·「情侣 1 2」连起两人，一个死另一个殉情（第2晚）
·「愤怒 1」全场没人赞颂时，杀死对方（第3晚）
·「换祭 1 2」把前一位活祭换成后一位（第3晚）
·「刀 1」魔女每晚合杀一人（第4至8晚）
·「赞颂」只要有人赞颂（包括你自己），你就会死；不赞颂就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(20,1,1,0,'✓ 今晚全队的决定：刀 12号 P12（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(21,1,2,0,'✓ 今晚全队的决定：刀 12号 P12（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(22,1,3,0,'✓ 今晚全队的决定：刀 12号 P12（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(23,1,4,0,'✓ 今晚全队的决定：刀 12号 P12（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(24,1,18,0,'✓ 已记下：活祭 1号 P1、5号 P5、9号 P9、13号 P13、14号 P14、15号 P15。天亮前可以重发修改，或发「撤回」。');
INSERT INTO "history" VALUES(25,1,5,0,'✓ Your team''s order tonight: check No.12 P12 (from No.5 P5). It can be changed until dawn.');
INSERT INTO "history" VALUES(26,1,6,0,'✓ 今晚全队的决定：验 12号 P12（由 5号 P5 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(27,1,7,0,'✓ 今晚全队的决定：验 12号 P12（由 5号 P5 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(28,1,8,0,'✓ 今晚全队的决定：验 12号 P12（由 5号 P5 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(29,1,9,0,'✓ 已记下：救 9号 P9。天亮前可以重发修改，或发「撤回」。');
INSERT INTO "history" VALUES(30,1,0,0,'法官提前结束了第1晚。');
INSERT INTO "history" VALUES(31,1,0,0,'☀ 第1天，天亮了。昨夜无人死亡。
「人都到齐了？可别以为什么都没发生。」');
INSERT INTO "history" VALUES(32,1,5,0,'🔍 Night 1''s check: No.12 P12 is a killer.');
INSERT INTO "history" VALUES(33,1,6,0,'🔍 第1晚查验：12号 P12 是杀手。');
INSERT INTO "history" VALUES(34,1,7,0,'🔍 第1晚查验：12号 P12 是杀手。');
INSERT INTO "history" VALUES(35,1,8,0,'🔍 第1晚查验：12号 P12 是杀手。');
INSERT INTO "history" VALUES(36,1,18,0,'🕯 第1晚看到的活祭：
· 1号 P1：黑方（杀手或共犯）
· 5号 P5：白方（侦探或医生）
· 9号 P9：白方（侦探或医生）
· 13号 P13：平民（或魔女猎人）
· 14号 P14：平民（或魔女猎人）
· 15号 P15：平民（或魔女猎人）');
INSERT INTO "history" VALUES(37,1,10,0,'10号 · 身份：魔女猎人
你的身份变了：你不信世上有魔法，于是真实之刃选中了你。
你属于白方：杀手和共犯全部死亡即获胜。
同伴：无
之后的夜晚：
·「蓝刃 1」对方是魔女就死，不是就没事（第2至3晚、剩 1 次）
·「红刃 1」杀死对方；点到杀手、共犯、侦探或自己，死的是你（第4晚起、剩 1 次）
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(38,1,12,0,'12号 · 身份：共犯
你的身份变了：昨夜有人敲开了你的房门，从此你与杀手同罪。你不能出刀。
你属于黑方：侦探全部死亡即获胜。
同伴：1号 P1（杀手）、2号 P2（杀手）、3号 P3（杀手）、4号 P4（杀手）
发「说 内容」，我会转给杀手群。
之后的夜晚：
·「赞颂」有人赞颂，初代魔女就死，赞颂的平民可能继任；不愿意就发「不赞颂」（第3晚）');
INSERT INTO "history" VALUES(39,1,1,0,'12号 P12 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(40,1,2,0,'12号 P12 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(41,1,3,0,'12号 P12 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(42,1,4,0,'12号 P12 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(43,1,12,0,'12号 P12 成为了共犯，已加入小群。');
INSERT INTO "history" VALUES(44,1,0,0,'法官提前结束了第1天。');
INSERT INTO "history" VALUES(45,1,0,0,'🌆 第1天结束。
没有人得票，今天无人被处刑。');
INSERT INTO "history" VALUES(46,1,18,0,'✓ 已记下：情侣 2号 P2、13号 P13。天亮前可以重发修改，或发「撤回」。');
INSERT INTO "history" VALUES(47,1,1,0,'✓ 今晚全队的决定：刀 13号 P13（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(48,1,2,0,'✓ 今晚全队的决定：刀 13号 P13（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(49,1,3,0,'✓ 今晚全队的决定：刀 13号 P13（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(50,1,4,0,'✓ 今晚全队的决定：刀 13号 P13（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(51,1,12,0,'✓ 今晚全队的决定：刀 13号 P13（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(52,1,0,0,'法官提前结束了第2晚。');
INSERT INTO "history" VALUES(53,1,0,0,'☀ 第2天，天亮了。昨夜死亡：2号 P2、13号 P13。
「门锁着，窗也锁着。来，解释给妾身听。」');
INSERT INTO "history" VALUES(54,1,2,0,'💞 魔女把你和 13号 P13 连成了情侣。一人死去，另一人也会殉情。你们的阵营不变。');
INSERT INTO "history" VALUES(55,1,13,0,'💞 魔女把你和 2号 P2 连成了情侣。一人死去，另一人也会殉情。你们的阵营不变。');
INSERT INTO "history" VALUES(56,1,2,0,'🥀 你已死亡，请不要再在群里谈论本局。如果你的阵营最终获胜，你也算赢。');
INSERT INTO "history" VALUES(57,1,13,0,'🥀 你已死亡，请不要再在群里谈论本局。如果你的阵营最终获胜，你也算赢。');
INSERT INTO "history" VALUES(58,1,0,0,'法官提前结束了第2天。');
INSERT INTO "history" VALUES(59,1,0,0,'🌆 第2天结束。
没有人得票，今天无人被处刑。');
INSERT INTO "history" VALUES(60,1,14,0,'✓ 已记下：你赞颂魔女。改主意就发「不赞颂」。');
INSERT INTO "history" VALUES(61,1,0,0,'法官提前结束了第3晚。');
INSERT INTO "history" VALUES(62,1,0,0,'☀ 第3天，天亮了。昨夜死亡：18号 P18。
「蔷薇开得更红了，你们没发现吗？」');
INSERT INTO "history" VALUES(63,1,10,0,'🗡 第3晚的感应：这些人各是魔女、赞颂者或活祭：1号 P1、5号 P5、9号 P9、11号 P11、14号 P14、15号 P15');
INSERT INTO "history" VALUES(64,1,11,0,'11号 · 身份：魔女
你的身份变了：金色的蝴蝶停在你肩上，你继承了魔女之名。
你属于魔女方：活祭和魔女猎人全部死亡，且仍有魔女存活，即获胜。
同伴：无
🕯 第1晚看到的活祭：
· 1号 P1：黑方（杀手或共犯）
· 5号 P5：白方（侦探或医生）
· 9号 P9：白方（侦探或医生）
· 13号 P13：平民（或魔女猎人）
· 14号 P14：平民（或魔女猎人）
· 15号 P15：平民（或魔女猎人）
活祭：1号 P1、5号 P5、9号 P9、13号 P13💀、14号 P14、15号 P15
情侣：2号 P2💀、13号 P13💀
之后的夜晚：
·「刀 1」魔女每晚合杀一人（第4至8晚）');
INSERT INTO "history" VALUES(65,1,11,0,'11号 P11 成为了魔女，已加入小群。');
INSERT INTO "history" VALUES(66,1,18,0,'🥀 你已死亡，请不要再在群里谈论本局。如果你的阵营最终获胜，你也算赢。');
INSERT INTO "history" VALUES(67,1,2,0,'🪦 你来到了墓地。发「说 内容」可以和其他死者聊天。');
INSERT INTO "history" VALUES(68,1,13,0,'🪦 你来到了墓地。发「说 内容」可以和其他死者聊天。');
INSERT INTO "history" VALUES(69,1,18,0,'🪦 你来到了墓地。发「说 内容」可以和其他死者聊天。');
INSERT INTO "history" VALUES(70,1,0,0,'法官提前结束了第3天。');
INSERT INTO "history" VALUES(71,1,0,0,'🌆 第3天结束。
没有人得票，今天无人被处刑。');
INSERT INTO "history" VALUES(72,1,1,1,'💬 杀手群｜3号 P3：「今晚刀6」');
INSERT INTO "history" VALUES(73,1,4,1,'💬 杀手群｜3号 P3：「今晚刀6」');
INSERT INTO "history" VALUES(74,1,12,1,'💬 杀手群｜3号 P3：「今晚刀6」');
INSERT INTO "history" VALUES(75,1,3,1,'💬 已转给杀手群的 3 人：「今晚刀6」');
INSERT INTO "history" VALUES(76,1,1,0,'✓ 今晚全队的决定：刀 6号 P6（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(77,1,3,0,'✓ 今晚全队的决定：刀 6号 P6（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(78,1,4,0,'✓ 今晚全队的决定：刀 6号 P6（由 1号 P1 提交）。天亮前可以修改。');
INSERT INTO "history" VALUES(79,1,12,0,'✓ 今晚全队的决定：刀 6号 P6（由 1号 P1 提交）。天亮前可以修改。');
CREATE TABLE inputs (at REAL NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (at, digest)) WITHOUT ROWID;
INSERT INTO "inputs" VALUES(1800072000.0,X'0556A2A6F4A5193464CE4612BCD6D4F0');
INSERT INTO "inputs" VALUES(1800072000.0,X'1326412B110A0AF258C605185907EA46');
INSERT INTO "inputs" VALUES(1800072000.0,X'13A9F40B612489E2E26AEF2169D7A85D');
INSERT INTO "inputs" VALUES(1800072000.0,X'2C590A41525911B77A95DA7B5ADF7650');
INSERT INTO "inputs" VALUES(1800072000.0,X'2F65C89F0194752823428A629B3EEFC3');
INSERT INTO "inputs" VALUES(1800072000.0,X'31DCBE9AF3224167B6106B4D3DF63E8A');
INSERT INTO "inputs" VALUES(1800072000.0,X'31E6DD38E6628259B66421518C86943F');
INSERT INTO "inputs" VALUES(1800072000.0,X'5356E71163F6A51ED941536351CEB43E');
INSERT INTO "inputs" VALUES(1800072000.0,X'538CB1C705FB1D297E3BEF5EF6165F93');
INSERT INTO "inputs" VALUES(1800072000.0,X'581E9DC585129C2C4F7D3C1FE1A8EFA1');
INSERT INTO "inputs" VALUES(1800072000.0,X'5B3289490B3F4C833E5C89C91ECE6151');
INSERT INTO "inputs" VALUES(1800072000.0,X'5E6AC744FBDE6243CE90B66CA186DEEA');
INSERT INTO "inputs" VALUES(1800072000.0,X'611F57FCC19AE29BFF41FF1CC675B0C7');
INSERT INTO "inputs" VALUES(1800072000.0,X'69938A48DB0AAB522A6881032003E442');
INSERT INTO "inputs" VALUES(1800072000.0,X'69F82FC7469209CF74648CB9C0C5D74A');
INSERT INTO "inputs" VALUES(1800072000.0,X'6B7CFF031253DA46D6D13E5C7468BB04');
INSERT INTO "inputs" VALUES(1800072000.0,X'702903ACB6B5CDE3516264DEE972B642');
INSERT INTO "inputs" VALUES(1800072000.0,X'7264B490DF8487AB1E5226085F37730D');
INSERT INTO "inputs" VALUES(1800072000.0,X'7689657C3ABA05925CC60C59617BF9C6');
INSERT INTO "inputs" VALUES(1800072000.0,X'7960EF0E903018F3A1D614544A85C885');
INSERT INTO "inputs" VALUES(1800072000.0,X'79B293DAF73205032CAD8E8B394146FA');
INSERT INTO "inputs" VALUES(1800072000.0,X'7C8E552ADABEC5A3DAF7099323E5F202');
INSERT INTO "inputs" VALUES(1800072000.0,X'7EE5AC1380EF07F43D0C01867C0A673E');
INSERT INTO "inputs" VALUES(1800072000.0,X'83A13088C161B6B5D75B94DEA1106B71');
INSERT INTO "inputs" VALUES(1800072000.0,X'8EEB158467A6F54037B3DC0B75DFB5BE');
INSERT INTO "inputs" VALUES(1800072000.0,X'8FA5195ABD2E8787CF1386B8BF08442A');
INSERT INTO "inputs" VALUES(1800072000.0,X'9F90DD970D08A4D9038A719D1B688971');
INSERT INTO "inputs" VALUES(1800072000.0,X'B893E9E261022C47351CE10F7DD2A45C');
INSERT INTO "inputs" VALUES(1800072000.0,X'C1AB6AB4F43E82F4754651F4649036CD');
INSERT INTO "inputs" VALUES(1800072000.0,X'C3D032E5EE3ADA5B4EA905134DC7DE91');
INSERT INTO "inputs" VALUES(1800072000.0,X'C4131CCE697E271177E53F4FB042AADE');
INSERT INTO "inputs" VALUES(1800072000.0,X'CBC8395FBC497CD35CBB09F8A224ED24');
INSERT INTO "inputs" VALUES(1800072000.0,X'CDBD972D992CB482253AD0C13802472E');
INSERT INTO "inputs" VALUES(1800072000.0,X'D8054EEB663BB405954AD56704D10EDE');
INSERT INTO "inputs" VALUES(1800072000.0,X'E1BE056D03D6B7BD8BCBC91EC4AD30E6');
INSERT INTO "inputs" VALUES(1800072000.0,X'F0215E161F152EE5F72E123045C1D809');
INSERT INTO "inputs" VALUES(1800072000.0,X'F04A1D6072277FC0E4845442CAF208E4');
INSERT INTO "inputs" VALUES(1800072000.0,X'F4A3129785DBF41506E1C219F2A4D4BD');
INSERT INTO "inputs" VALUES(1800072000.0,X'F5FF834BDD5C0EE186A2DF976BA13C04');
INSERT INTO "inputs" VALUES(1800072000.0,X'F73DDD2CD43C7792EE3A93C901109D74');
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "journal" VALUES(1,1,1800072000.0,'deal','{"setup": {"roles": ["killer", "killer", "killer", "killer", "detective", "detective", "detective", "detective", "doctor", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "civilian", "witch"]}, "game": "umineko", "group": "qq:group:island", "host": "qq:100", "players": [{"seat": 1, "name": "P1", "account": "qq:1"}, {"seat": 2, "name": "P2", "account": "qq:2"}, {"seat": 3, "name": "P3", "account": "qq:3"}, {"seat": 4, "name": "P4", "account": "qq:4"}, {"seat": 5, "name": "P5", "account": "qq:5"}, {"seat": 6, "name": "P6", "account": "qq:6"}, {"seat": 7, "name": "P7", "account": "qq:7"}, {"seat": 8, "name": "P8", "account": "qq:8"}, {"seat": 9, "name": "P9", "account": "qq:9"}, {"seat": 10, "name": "P10", "account": "qq:10"}, {"seat": 11, "name": "P11", "account": "qq:11"}, {"seat": 12, "name": "P12", "account": "qq:12"}, {"seat": 13, "name": "P13", "account": "qq:13"}, {"seat": 14, "name": "P14", "account": "qq:14"}, {"seat": 15, "name": "P15", "account": "qq:15"}, {"seat": 16, "name": "P16", "account": "qq:16"}, {"seat": 17, "name": "P17", "account": "qq:17"}, {"seat": 18, "name": "P18", "account": "qq:18"}]}');
INSERT INTO "journal" VALUES(2,1,1800072000.0,'step','{"seat": 1, "do": "knife", "targets": [12]}');
INSERT INTO "journal" VALUES(3,1,1800072000.0,'step','{"seat": 18, "do": "sacrifice", "targets": [1, 5, 9, 13, 14, 15]}');
INSERT INTO "journal" VALUES(4,1,1800072000.0,'step','{"seat": 5, "do": "check", "targets": [12]}');
INSERT INTO "journal" VALUES(5,1,1800072000.0,'step','{"seat": 9, "do": "heal", "targets": [9]}');
INSERT INTO "journal" VALUES(6,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(7,1,1800072000.0,'step','{"do": "advance", "draws": {"hunter": 10}}');
INSERT INTO "journal" VALUES(8,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(9,1,1800072000.0,'step','{"do": "advance"}');
INSERT INTO "journal" VALUES(10,1,1800072000.0,'step','{"seat": 18, "do": "lovers", "targets": [2, 13]}');
INSERT INTO "journal" VALUES(11,1,1800072000.0,'step','{"seat": 1, "do": "knife", "targets": [13]}');
INSERT INTO "journal" VALUES(12,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(13,1,1800072000.0,'step','{"do": "advance"}');
INSERT INTO "journal" VALUES(14,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(15,1,1800072000.0,'step','{"do": "advance"}');
INSERT INTO "journal" VALUES(16,1,1800072000.0,'step','{"seat": 14, "do": "praise"}');
INSERT INTO "journal" VALUES(17,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(18,1,1800072000.0,'step','{"do": "advance", "draws": {"witch": 11}}');
INSERT INTO "journal" VALUES(19,1,1800072000.0,'note','{"note": "advance", "by": "qq:100"}');
INSERT INTO "journal" VALUES(20,1,1800072000.0,'step','{"do": "advance"}');
INSERT INTO "journal" VALUES(21,1,1800072000.0,'step','{"seat": 1, "do": "knife", "targets": [6]}');
INSERT INTO "journal" VALUES(22,1,1800072000.0,'note','{"note": "ready", "seat": 1}');
CREATE TABLE languages (address TEXT PRIMARY KEY, language TEXT NOT NULL);
INSERT INTO "languages" VALUES('qq:5','en');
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
);
INSERT INTO "outbox" VALUES(197,'qq:4','notice','✓ 今晚全队的决定：刀 6号 P6（由 1号 P1 提交）。天亮前可以修改。',1801281600.0,NULL,1,7,0);
CREATE TABLE presence (platform TEXT PRIMARY KEY, seen_at REAL NOT NULL);
INSERT INTO "presence" VALUES('qq',1800072000.0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,'umineko',1,'{"id":1,"game":"umineko","group":"qq:group:island","group_name":"island","host":"qq:100","phase":{"serial":7,"opened_at":1800072000.0,"length":600.0,"deadline":1800072600.0,"reminded":false,"unheard":[],"may_miss":7,"is_held":false,"follows_deadline":false,"ready":[1],"abort_votes":[]},"players":{"1":{"account":"qq:1","name":"P1","reach":"confirmed"},"2":{"account":"qq:2","name":"P2","reach":"confirmed"},"3":{"account":"qq:3","name":"P3","reach":"confirmed"},"4":{"account":"qq:4","name":"P4","reach":"confirmed"},"5":{"account":"qq:5","name":"P5","reach":"confirmed"},"6":{"account":"qq:6","name":"P6","reach":"confirmed"},"7":{"account":"qq:7","name":"P7","reach":"confirmed"},"8":{"account":"qq:8","name":"P8","reach":"confirmed"},"9":{"account":"qq:9","name":"P9","reach":"confirmed"},"10":{"account":"qq:10","name":"P10","reach":"confirmed"},"11":{"account":"qq:11","name":"P11","reach":"confirmed"},"12":{"account":"qq:12","name":"P12","reach":"confirmed"},"13":{"account":"qq:13","name":"P13","reach":"confirmed"},"14":{"account":"qq:14","name":"P14","reach":"confirmed"},"15":{"account":"qq:15","name":"P15","reach":"confirmed"},"16":{"account":"qq:16","name":"P16","reach":"confirmed"},"17":{"account":"qq:17","name":"P17","reach":"confirmed"},"18":{"account":"qq:18","name":"P18","reach":"confirmed"}},"start_wanted":false,"state":{"options":{"sacrifices":6,"check_nights":5,"witch_last_night":8,"tie":"runoff","reveal":"none"},"dealt":["killer","killer","killer","killer","detective","detective","detective","detective","doctor","civilian","civilian","civilian","civilian","civilian","civilian","civilian","civilian","witch"],"roles":["killer","killer","killer","killer","detective","detective","detective","detective","doctor","hunter","witch","accomplice","civilian","civilian","civilian","civilian","civilian","witch"],"phase":"night","round":4,"deaths":{"2":{"round":2,"phase":"night","cause":"grief"},"13":{"round":2,"phase":"night","cause":"struck"},"18":{"round":3,"phase":"night","cause":"doomed"}},"winners":[],"orders":[{"skill":"knife","giver":1,"targets":[6]}],"votes":{},"candidates":[],"uses":[{"night":1,"order":{"skill":"heal","giver":9,"targets":[9]}}],"named":[1,5,9,13,14,15],"lovers":[2,13],"heir":11,"locked_from":{"killers":3},"checks":[{"night":1,"target":12,"shown":"killer"}],"revealed":{"1":"black","5":"white","9":"white","13":"civilian","14":"civilian","15":"civilian"},"sensed":[1,5,9,11,14,15]},"rooms":{"killers":[1,3,4,12],"detectives":[5,6,7,8],"witches":[11],"graveyard":[2,13,18]},"is_open":true}');
INSERT INTO "tables" VALUES(2,'umineko',1,'{"id":2,"game":"umineko","group":"qq:group:lobby","group_name":"lobby","host":"qq:100","phase":{"serial":0,"opened_at":1800072000.0,"length":1800.0,"deadline":1800073800.0,"reminded":false,"unheard":[],"may_miss":0,"is_held":false,"follows_deadline":false,"ready":[],"abort_votes":[]},"players":{"1":{"account":"qq:21","name":"P21","reach":"confirmed"},"2":{"account":"qq:22","name":"P22","reach":"confirmed"}},"start_wanted":false,"state":null,"rooms":{},"is_open":true}');
CREATE TABLE timers (
    table_id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    due_at REAL NOT NULL
);
INSERT INTO "timers" VALUES(1,'qq',1800072480.0);
INSERT INTO "timers" VALUES(2,'qq',1800073440.0);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',199);
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
