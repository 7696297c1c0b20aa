### Mii's own words.

game-mii = Mii
mii-gap = {""}
mii-quoted = 「{ $line }」
mii-removed = 失传之物
mii-default-name = 旅人
mii-coins = { $count } 金币
mii-experience = 经验 { $count }
mii-vitals = 生命 { $health } · 法力 { $mana }
mii-title = { $name }（{ $level }级{ $vocation }）
mii-no-vocation = 新手

## Attributes and classes

mii-attribute-phy = 武力
mii-attribute-cha = 魅力
mii-attribute-mts = 智力
mii-attribute-imp = 统驭
mii-attribute-rbs = 健壮
mii-attribute-ppt = 敏捷
mii-vocation-warrior = 战士
mii-vocation-mage = 魔法师
mii-vocation-priest = 牧师
mii-vocation-archer = 弓箭手
mii-vocation-assassin = 刺客
mii-style-warrior = 硬碰硬，一刀扫一片
mii-style-mage = 法术无视护甲
mii-style-priest = 能治疗，还能让敌人自食其果
mii-style-archer = 抢先出手，连珠快箭
mii-style-assassin = 开战先偷袭，能带两件副武器

## Skills

mii-skill-fireball = 火球术
mii-skill-bind = 缚魂锁
mii-skill-prophecy = 大预言术
mii-skill-bless = 祝福
mii-skill-shelter = 庇护
mii-skill-exhort = 劝勉
mii-skill-volley = 连射
mii-skill-ambush = 暗算
mii-skill-cleave = 顺劈
mii-does-fireball = 耗 2 法力，造成 2×智力 的伤害，无视护甲
mii-does-bind = 耗 2 法力，让一个敌人失去下一次行动
mii-does-prophecy = 耗 4 法力，造成 等级×骰子+4×智力 的伤害，无视护甲
mii-does-bless = 耗 1 法力，恢复 等级×智力 的生命
mii-does-shelter = 耗 3 法力，给一人护盾，挡下一次伤害
mii-does-exhort = 耗 3 法力，让敌人挨它自己的一击，无视护甲
mii-does-volley = 耗 1 法力，每射一箭都有一半机会再射一箭
mii-does-ambush = 开战时自动偷袭，敏捷高出越多越痛
mii-does-cleave = 耗 1 法力，不占行动，下一次攻击打中所有敌人

## Items

mii-slot-weapon = 主武器
mii-slot-offhand = 副武器
mii-slot-helmet = 头盔
mii-slot-armour = 铠甲
mii-slot-boots = 足具
mii-gem-does = 宝石 护甲+{ $armour } 敏捷-{ $weight }
mii-gives-health = 生命+{ $n }
mii-gives-mana = 法力+{ $n }
mii-gives-armour = 护甲+{ $n }
mii-needs-level = 需{ $level }级
mii-effect-pierce = 破甲{ $n }
mii-effect-critical = 暴击{ $n }%
mii-effect-leech = 吸血{ $n }%
mii-effect-venom = 淬毒{ $n }
mii-effect-stun = 击晕{ $n }%
mii-effect-fury = 狂怒{ $n }%
mii-effect-thorns = 反伤{ $n }
mii-effect-dodge = 闪避{ $n }%
mii-effect-regrowth = 再生{ $n }
mii-effect-clarity = 凝神{ $n }
mii-effect-ward = 开场护盾
mii-effect-vigilance = 警觉{ $n }

## Places

mii-placekind-large = 大城市
mii-placekind-small = 小城市
mii-placekind-spawn = 刷怪点
mii-placekind-lair = 巢穴
mii-service-shop = 商店
mii-service-classes = 选择职业
mii-service-skills = 学习技能
mii-service-smith = 铁匠铺
mii-service-retrain = 洗点
mii-map-title = 世界地图
mii-map-here = 你在这里
mii-map-level = { $level }级

## Faults in an operator's content

mii-flaw-unknown-key = 没有 { $detail } 这一项。
mii-flaw-bad-value = { $detail } 的值不对。
mii-flaw-broken-reference = 用到了不存在的 { $detail }。
mii-flaw-name-for-id = { $detail } 是显示名，这里要写它的 id：{ $meant }。
mii-flaw-wrong-kind = { $detail } 的种类不对，不能用在这里。
mii-flaw-misplaced = 这种条目不能有 { $detail }。
mii-flaw-missing = 这种条目必须有 { $detail }。
mii-flaw-unreachable = 从起点没有道路通到这里。
mii-flaw-duplicate-name = 名字 { $detail } 已经有别的条目在用。
mii-flaw-unobtainable = 玩家没有办法得到 { $detail }。
mii-flaw-quest-cycle = 前置任务绕成了一个圈。
mii-more-faults = 另有 { $count } 处问题。
