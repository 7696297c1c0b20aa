# The rule post, and the sentences that stand in for a missing `text`.

## Joining

post-and = 和
post-or = 或
post-and-also = ，且
post-or-else = ，或者
post-and-either = { $common }，且满足其一（{ $either }）
post-semicolon = ；
post-pause = ，
post-space = {""}
post-sentence = { $clauses }。

## Selectors

post-who-nobody = 本板子没有的人
# Chinese has no plural, so it ignores $number.
post-who-player = { $number ->
   *[other] 人
}
post-who-mark = { $number ->
   *[other] 带「{ $mark }」标记的人
}
post-who-side = { $number ->
    [one] { $side }的人
   *[many] { $side }
}
post-who-room = { $number ->
   *[other] { $room }的人
}
post-who-dead = { $number ->
   *[other] 死者
}
post-who-self = 自己
post-who-sheriff = 警长
post-who-spared = { $number ->
   *[other] 被投出后免死的人
}
post-who-executed = 白天刚被投出的人
post-who-beside = { $number ->
   *[other] 左右相邻的活人
}
post-who-and = 、
post-who-qualified = { $limits }的{ $who }
post-who-only-dead = 已出局的{ $who }
post-who-ever = { $who }（不论死活）
post-who-marked = 带{ $marks }标记
post-who-unmarked = 不带{ $marks }标记
post-who-except = 除{ $who }以外
post-who-among = 属于{ $who }

## Conditions

post-always = 任何时候
post-never = 满足一个本板子达不到的条件
post-all-out = { $who }全部出局
post-none = { $life ->
    [living] 场上没有
   *[any] 没有
}{ $who }
post-some = { $life ->
    [living] 场上有
   *[any] 有
}{ $who }
post-nights-passed = 第{ $night }晚已结算
post-count = { $who }的{ $life ->
    [living] 存活人数
   *[any] 人数
}
post-number = {" "}{ $number }
post-dawns = 已结算的夜数
post-compare = { $left }{ $sign ->
   *[eq] 等于
    [ne] 不等于
    [lt] 少于
    [le] 不多于
    [gt] 多于
    [ge] 不少于
}{ $right }

## Sides and roles

post-wins = 获胜条件：{ $when }
post-wins-by-ruling = 是否获胜由法官宣布
post-members = { $who }不论身份都算这一方
post-tags = 算作{ $tags }
post-room = 在小群「{ $room }」里，成员互知身份
post-knows = 开局得知哪些座位是{ $who }，对方不知情
post-inherits = 变成此身份时，得知{ $role }查到和标记过的内容
post-immune = 不会死于{ $skills }
post-lives = 有 { $count } 条命，一晚受到的攻击合起来只扣一条，必杀、投票、白天和死后的技能照样致死
post-lives-against = 多的命只能抵{ $skills }
post-spared = 被投出时不死，亮出身份，之后不能再被投
post-gains = { $when }时才能用「{ $skill }」
post-skills = 技能有{ $skills }
post-no-skills = 没有技能

## Skills

post-when = { $when ->
   *[night] 夜里
    [late] 后半夜
    [day] 白天当场公开生效
    [death] 自己出局时
    [auto] 夜里自动
}
post-if = 生效的前提是{ $when }
post-draw = 从{ $pools }里随机抽一人
post-draw-else = 里抽，没有就从
post-automatic = 对象是{ $who }
post-pairs = 从{ $who }里选一对或几对
post-targets = 选 { $count } 个{ $who }
post-sees = 还有次数时会得知「{ $skill }」的目标，且只能选这个人
post-keeps = 选完后须满足：{ $when }
post-marks-self = 给自己标记「{ $mark }」
post-only = 只对{ $who }有效
post-total = 对方参与的共用技能和当晚死亡时的技能也失效，被封住的不扣次数
post-clears = 去掉对方的{ $marks }标记
post-signal = 每次天亮向全场公布有没有这样的人
post-bound-know = 他们得知彼此
post-leave = 至少留 { $count } 名活着的带标记者不动
post-announced = 向全场公布谁被标记
post-fades = 标记在下次入夜时消失
post-backfires = 选中{ $who }时改为自己死，无法被救
post-pierces = { $skills }挡不住
post-spares = 不会杀光{ $rooms }，群里有人死于这类技能或殉情后，从下一晚起对该群无效
post-recruits = { $last ->
    [0] 每晚
    [1] 第1晚
   *[other] 前{ $last }晚
}选中{ $who }时，对方不死，变成{ $role }
post-stops = 只挡{ $skills }
post-cancels = 和{ $skills }落在同一人身上时，两者都失效
post-struck-by = 只在一人被{ $first }选中、另一人被{ $second }选中时生效
post-kills-on-repeat = 连续两晚选同一人，对方死亡，无法被救
post-shows = 天亮得知结果：{ $cases }
post-shown-as = { $who }显示为「{ $label }」
post-rest-shown-as = 其余显示为「{ $label }」
post-all-shown-as = 每个目标都显示为「{ $label }」
post-shows-role = 天亮得知对方的身份
post-drags = 自己{ $how ->
    [at_night] 当晚
   *[always] 当晚或次日白天
}死亡时，对方跟着死
post-cause-vote = 投票
post-cause-grief = 殉情
post-not-after = 自己死于{ $causes }时不能发动
post-costs-life = 自己出局
post-ends-day = 当天不再投票，直接入夜
post-ends-day-unless = 只要死的不是自己，当天不再投票，直接入夜
post-also-in = { $stages }时也能用
post-stage-candidacy = 上警
post-stage-election = 警长投票
post-stage-election-runoff = 警长决选
post-stage-runoff = 放逐决选
post-shared = 有此技能的人共用一份指令和次数，以最后提交的为准
post-slot = 不能和{ $skills }同时用
post-extra-use = { $when }，则多一次
post-extra-use-by-night = 天黑时{ $when }，则多一次
post-from-grave = 死后也能用
post-auto-from-grave = 持有者死了也发动
post-random = 不提交就随机选
post-declines = 不用就发「{ $word }」

## The day

post-speeches = { $how ->
    [turns] 轮流
   *[free] 自由
}发言
post-no-speech = { $who }不能发言
post-last-words = { $whose ->
   *[all] 死者都有
    [first_night_and_day] 只有首夜和白天的死者有
    [none] 没有
}遗言
post-vote = 发「投 5」或「弃票」，得票最多的人出局；{ $tie ->
   *[runoff] 平票再投一轮，再平则无人出局
    [none] 平票无人出局
    [random] 平票随机抽一人
}
post-tied-vote = 平票的人在决选里也能投
post-tied-do-not-vote = 平票的人在决选里不能投
post-no-vote = { $who }不能投票
post-extra-vote = { $who }先多一票，决选时不计
post-badge-lost = 竞选被技能打断 { $count } 次，警徽流失。
post-joint-wins = 几方同时达成条件时一起获胜。
post-first-wins = 几方同时达成条件时，靠前的获胜：{ $sides }。

## The post

post-title = { $name } 规则帖
post-side = 🚩 { $side }（{ $size }）
post-role = 【{ $role }】{ $count }
post-typed = 「{ $typed }」
post-skill = · { $typed }{ $effect }
post-effect = { $skill }（{ $notes }）：{ $does }
post-as-above = · { $skills }同上。
post-auto-as-above = { $skill }：同上。
post-flavour = “{ $text }”
post-text-hint = 技能私聊发给机器人，数字换成你选的座位号。
    .slash = 技能在「身份」里提交，数字换成你选的座位号。
post-shortened = 这个版本很长，图里有删节。完整规则见文字版。
post-heading = ⏱ { $title }
post-steps = 流程和结算顺序
post-step = { $number }. { $title }：{ $text }
post-step-late = 后半夜
post-step-late-text = { $skills }。这些技能此时提交，所有人再发一次「过」。之后按下面的顺序结算。
post-step-manual = 法官裁定
post-step-manual-text = { $skills }。法官看过指令、作出裁定后才天亮。
post-step-block = 封锁
post-step-block-text = { $skills }。封锁本身和自动技能不会被封锁。
post-step-switch = 交换
post-step-switch-text = { $skills }。之后的指令落到交换后的座位上。
post-step-mark = 标记
post-step-mark-text = { $skills }。
post-step-kill = 攻击
post-step-kill-text = { $skills }。当晚被杀的人，攻击和保护照样生效。
post-step-protect = 保护
post-step-protect-text = { $skills }。
post-step-spares = 小群豁免
post-step-spares-text = 判定是否对小群无效：{ $skills }。
post-step-recruits = 招募
post-step-recruits-text = { $skills }。被招募的人活过下一步才变身份。
post-step-deaths = 死亡
post-step-deaths-text = 当晚的死亡同时发生。
post-step-convert = 转化
post-step-convert-text = { $skills }。只对还活着的人有效。
post-step-findings = 查验
post-step-findings-text = { $skills }。按此时的身份给出结果。
post-step-victory = 胜负
post-step-victory-text = 每晚结算后、每次有人出局后都立即判定。{ $tie }无人存活且无人获胜，或{ $stall ->
   *[usual] 第6天起连续三轮没人死
    [manual] 连续十轮没有死亡也没有裁定
}，则为平局。
