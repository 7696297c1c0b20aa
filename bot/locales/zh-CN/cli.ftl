### The command line and the terminal game.

## The terminal game

console-welcome =
    欢迎来到猫箱。你是 1 号，其余座位由电脑来玩。
    直接输入指令即可，加不加 / 都行，该私聊还是发群里由我代劳。
    夜里按身份卡用技能，然后输入「过」。
    白天输入「投 5」，电脑随后投票，你还可以改，最后输入「过」。
    电脑看得懂你报的身份和查验，如「声明 5 好人」，也会对你说谎。
    「规则」看玩法，「帮助」看现在能做什么，「:quit」退出。
console-welcome-all =
    欢迎来到猫箱。所有座位和法官都由你扮演。
    「:5」切到 5 号并显示未读私聊；「:mod」切到法官，输入「推进」结束当前阶段。
    「规则」看玩法，「帮助」看这个座位现在能做什么，「:quit」退出。
console-welcome-duel =
    欢迎来到猫箱。你先走，对手是电脑。
    直接输入指令即可，加不加 / 都行。「规则」看玩法，「:new 困难」换难度重开，「:quit」退出。
console-welcome-duel-all =
    欢迎来到猫箱。双方都由你来走，「:1」「:2」切换。
    「规则」看玩法，「:quit」退出。
console-welcome-world = 欢迎来到猫箱。指令前的「/{ $name }」可以省略，「:quit」退出。
console-not-saving = 启动时加上 --save 文件夹，就能保存进度。
console-hint-world = 帮助 · 规则 · :quit 退出
console-hint = 帮助 · 身份 · 状态 · 过 · :new 再来一局 · :quit 退出
console-hint-all = :5 切到5号 · :mod 法官 · 帮助 · 身份 · 状态 · :new 再来一局 · :quit 退出
console-hint-duel = 规则 · 棋盘 · 悔棋 · 认输 · :new 简单/普通/困难 · :quit 退出
console-hint-duel-all = :1 :2 切换 · 规则 · 棋盘 · 悔棋 · :new 再来一局 · :quit 退出
console-controls = 「:new」再来一局，「:quit」退出。想切换座位，请加 --all-seats 启动。
console-controls-all = 「:5」切到 5 号，「:mod」切到法官，「:new」再来一局，「:quit」退出。
console-over = 本局已结束。「复盘」看全过程，「再来一局」重开，「:quit」退出。
console-group = 大群
console-dm = 私聊 · { $who }
console-you = 你
console-moderator = 法官

## --help

cli-usage = 用法：{ $line }
cli-heading-commands = 命令：
cli-heading-arguments = 参数：
cli-heading-options = 选项：
cli-footer = In English: { $command } --help -l en
cli-nekobako = 群聊里的游戏法官。每个命令后面都可以加 --help。
cli-help = 显示本页。
cli-version = 显示版本号。
cli-config = 配置文件，默认是 config.toml。
cli-language = 输出的语言。不写则依次看环境变量 NEKOBAKO_LANGUAGE 和配置文件，默认是 zh-CN。
cli-play = 在终端里和电脑玩，不用账号，也不用配置。
cli-play-game = umineko（海猫版杀，默认）、werewolf（狼人杀）、mafia（杀人游戏）、lelu 或 mii。
cli-play-all-seats = 所有座位和法官都由你扮演。
cli-play-seed = 随机种子，用来重现同样的发牌和抽签。
cli-play-save = 把 Mii 的进度保存在这个文件夹里。
cli-init = 生成一份配置文件和一个新的 token。
cli-check = 检查配置、自定义内容、数据库、文件夹和端口。有问题时退出码为 2。
cli-run = 启动机器人，按 Ctrl+C 停止。
cli-export = 从早到晚导出全部对局，一行一局。进行中对局的隐藏信息也在内。
cli-backup = 备份数据库，不用停掉机器人。
cli-backup-file = 备份到哪个文件或文件夹，默认放进备份文件夹。
cli-restore = 从备份恢复，要先停掉机器人。原来的数据库会保留。
cli-restore-file = nekobako backup 或自动备份生成的文件。
cli-replay = 根据对局记录复盘。记录有误时退出码为 2。
cli-replay-files = 记录文件；写 - 表示读标准输入。
cli-replay-as-json = 把每局的最终状态输出为一行 JSON。
cli-replay-as-html = 把一局版杀输出为网页；加上 > game.html 保存成文件。
cli-replay-table = 只取这个桌号的对局。
cli-simulate = 让电脑互相对局，估计板子的平衡性。
cli-simulate-boards = 一个板子，或两个用来对比：XXXIX（默认）、12、--config 里的名字，或 "杀手 3"。
cli-simulate-edition = 不模拟海猫，改用这个版本：狼人杀、杀人游戏、xxxix 或一个 .toml 文件。这时板子写它的板子名或人数。
cli-simulate-games = 每个板子模拟几局，默认 2000，最多 1000000。
cli-simulate-seed = 随机种子，默认是 0。种子相同，结果就相同。
cli-simulate-workers = 用几个进程，默认每个核心一个。
cli-simulate-as-json = 输出 JSON，不输出表格。
cli-simulate-chart = 再把胜率画成图。
cli-simulate-config = 写有预设板子的配置文件。

## Setting up and serving

starter-config =
    # 改完可以用 nekobako check 检查
    data_dir = "data"           # 数据目录，相对于本文件
    language = "zh-CN"          # 或 "en"；每个群、每个人都可以另选
    timezone = "Asia/Shanghai"  # 玩家看到的截止时间用这个时区
    admins = {"[]"}                 # 机器人的管理者，例如 ["qq:10001"]

    {"["}qq]
    host = "127.0.0.1"
    port = 8080                 # NapCat 或 LLBot 连接 ws://127.0.0.1:8080/onebot/v11/ws
    # 必填。留空则读取环境变量 NEKOBAKO_QQ_ACCESS_TOKEN。
    access_token = "{ $token }"
    send_interval = 1.0         # 两条消息之间隔几秒；0 表示不限速

    # 要接入 Discord，去掉下面几行开头的 #。只用 Discord 的话，再删掉 [qq] 这一节。
    # [discord]
    # token = ""                # 或写在环境变量 NEKOBAKO_DISCORD_TOKEN 里
    # rooms = "thread"          # 小群用私密子区；也可以是 "channel" 或 "dm"

    {"["}limits]
    commands_per_minute = 30    # 每人每分钟的指令数；0 表示不限

    {"["}backup]
    every_hours = 0             # 每隔几小时自动备份；0 表示不备份

    {"["}umineko]
    lobby_minutes = 30          # 报名时限，从最后一人加入时算起
    night_minutes = 10
    day_minutes = 10
    runoff_minutes = 5          # 平票后的决选

    {"["}edition]                   # 狼人杀、杀人游戏等版本
    night_minutes = 3
    day_minutes = 5             # 发言之后的投票时间

    {"["}lelu]
    turn_minutes = 5            # 每回合的时限，棋手可以另选
    think_seconds = 1.0         # 电脑每回合想几秒

    {"["}mii]
    turn_minutes = 3            # 逐回合战斗的时限，超时由电脑代打
    ranking_weekday = 7         # 每周几结算势力排行；1 是周一
    ranking_hour = 20
    # content = "mii"           # 自定义内容的文件夹，相对于本文件
init-done =
    已写入 { $path }。
    1. 在 NapCat 或 LLBot 里添加反向 WebSocket：地址填 { $url }，Token 填这个文件里的 access_token。
       要接入 Discord，就填好文件里的那一节，再用 nekobako check 获取邀请链接。
    2. 启动机器人：nekobako run --config { $path }
check-passed = 一切正常。
backup-done = 已备份到 { $path }。
restore-done = 已恢复。下次启动时，进行中的对局会收到通知。可以用 nekobako check 确认每一行数据都读得出来。
restore-kept = 原来的数据库移到了 { $path }。
check-running = 配置正常，nekobako 正在使用这个数据目录运行。
serving = nekobako 已启动。
directions-qq = 请让 NapCat 或 LLBot 连接 { $url }
directions-qq-elsewhere = 如果从别的机器或容器连接，请把 { $host } 换成这台机器的地址。
directions-discord = 把机器人加入 Discord 服务器：{ $url }
directions-discord-odd-token = 不过 discord.token 看起来不像机器人的 token，所以给不出邀请链接。

## Faults, one line each

fault-at = { $place }: { $what }
fault-no-config = 在 { $folder } 里找不到这个文件。已有配置请用 --config 指定；第一次使用可以用 nekobako init 生成一份。
fault-config-exists = { $path } 已经存在，没有改动。可以用 --config 换个文件名。
fault-unreadable = 无法读取（{ $reason }）。
fault-unwritable = 无法写入 { $path }（{ $reason }）。
fault-encoding = 文件编码不是 UTF-8，请另存为 UTF-8。
fault-too-large = 超过了 { $size } 的大小上限。
fault-too-deep = 嵌套层数太多。
fault-toml = 不是有效的 TOML：{ $reason }。
fault-toml-punctuation = 第 { $line } 行有全角标点或特殊空格，请改用英文的 " , = [ ]。
fault-toml-backslash = 第 { $line } 行有反斜杠。路径请改用 /，或写在 '单引号' 里。
fault-toml-value = 不是有效的 TOML：第 { $line } 行的值没写或写得不对。文字要加上英文的 "引号"。
fault-toml-twice = 不是有效的 TOML：第 { $line } 行的这一节或这一项前面已经有了，请直接修改前面那处。
fault-path-escaped = 反斜杠被当成了转义符。路径请改用 /，或写在 '单引号' 里。
fault-no-platform = 没有 [qq] 或 [discord] 这一节，没有可以连接的平台。
fault-misspelt = { $place }: 没有这个配置项，是不是想写 { $meant }？
fault-misplaced = { $place }: 位置不对，{ $meant } 应该写在{ $home }下面。
fault-top-of-file = 文件开头，不在任何一节
fault-token-missing = 必须设置 token。请写在这里，或写在环境变量 { $variable } 里。
fault-token-unusable = token 只能包含英文字母、数字和英文标点，不能有空格。
fault-port-in-use = { $section }.port: 端口 { $port } 已被占用。请关掉占用它的程序，或换一个端口。
fault-discord-token = discord.token: Discord 不接受这个 token。请到开发者后台的 Bot 页面重新复制一个。
fault-discord-intents = Discord 拒绝了机器人的 intents。请到开发者后台的 Bot 页面打开 Server Members 和 Message Content。
fault-cannot-listen = { $section }.host, { $section }.port: 无法监听 { $host }:{ $port }（{ $reason }）。
fault-unwritable-folder = { $key }: { $path } 不是可写入的文件夹。
fault-folder-busy = 已经有另一个 nekobako 在使用 { $path }，请先停掉它。
fault-folder-foreign = { $path } 不是 nekobako 的数据库，没有改动。
fault-folder-newer = { $path } 来自更新版本的 nekobako，没有改动。请升级后再打开。
fault-folder-unusable = 无法使用 { $path }（{ $reason }）。
fault-cannot-save = --save 只能用于：{ $games }。
fault-folder-missing = 找不到 { $path }。
fault-folder-taken = { $path } 已经存在，没有改动。
fault-folder-damaged = { $path } 已损坏，没有改动。请用 nekobako restore 恢复一份完好的备份。
fault-folder-live = { $path } 就是机器人自己的数据库。请指定一份备份。
fault-restore-folder = { $path } 是文件夹。请指定一份备份，里面最新的是 { $newest }
fault-no-page = { $game } 没有网页复盘。去掉 --html 可以看文字复盘。
fault-page-of-many = 一个网页只放一局，这里有好几局。请用 --table 选一局。
fault-no-such-table = 没有 { $table } 号桌的记录。
fault-html-and-json = --html 和 --json 只能选一个。
fault-no-such-game = 没有这个游戏。可选：{ $games }。

fault-extra-forbidden = 没有这一项。
fault-missing = 缺少这一项。
fault-int-type = 应该是整数。
fault-float-type = 应该是数字。
fault-string-type = 应该是带引号的文字。
fault-string-too-short = 不能为空。
fault-not-an-account = 应该写成 "qq:10001" 或 "discord:10001" 这样。
fault-not-a-proxy = 应该写成 "http://127.0.0.1:7890" 这样。
fault-list-type = 应该是写在 [ ] 里的列表。
fault-dict-type = 应该是一节配置或一个对象。
fault-literal-error = 只能是 { $expected } 之一。
fault-greater-than = 必须大于 { $gt }。
fault-greater-than-equal = 不能小于 { $ge }。
fault-less-than-equal = 不能大于 { $le }。
fault-zoneinfo-str = 应该是时区名，例如 "Asia/Shanghai"。
fault-json-invalid = 不是有效的 JSON：{ $error }。
fault-bad-pin = 不可能抽到这个结果，可抽的范围是 { $pool }。
fault-board-role-not-dealt = 共犯和魔女猎人在对局中产生，不能开局就发。
fault-board-needs-killer = 至少要有一名杀手。
fault-board-needs-detective = 至少要有一名侦探。
fault-board-one-doctor = 最多只能有一名医生。
fault-board-one-witch = 必须正好有一名魔女。
fault-board-too-large = 最多只能有 { $most } 个座位。
fault-board-too-many-sacrifices = 活祭（sacrifices）比魔女以外的座位还多。
fault-step-needs-seat = 这一步缺少 "seat"。
fault-step-needs-skill = 撤回需要用 "skill" 写明撤回哪个技能或投票。
cli-unknown = 没有 { $name } 这个命令或选项。
cli-misspelt = 没有 { $name }，是不是想写 { $meant }？
cli-missing = { $name } 需要一个值。
cli-takes-no-value = { $name } 不带值，单独写就可以。
cli-bad-value = { $name } 的值不对，应当是{ $wanted }。
cli-wants-seed = 一个整数
cli-wants-table = 桌号，只写数字
cli-wants-games = 从 1 到 1000000 的整数
cli-wants-workers = 不小于 1 的整数
cli-wants-language = 「zh-CN」或「en」
cli-wants-path = 一个可以读取的路径
cli-misused = 有多余或放错位置的参数：{ $words }
cli-see-help = 用法见 { $command } --help。
