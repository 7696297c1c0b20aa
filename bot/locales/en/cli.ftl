### The command line and the terminal game.

## The terminal game

console-welcome =
    Welcome to nekobako. You are No.1, and the computer plays the other seats.
    Type commands here with or without “/”; I put each in the right chat for you.
    At night, use a skill from your card and then type “ready”. By day, “vote 5”, see how the others vote, and then “ready”.
    They read the roles and checks that you claim, as in “claim 5 good”, and may lie to you too.
    “rules” explains the game, “help” says what you can do now, and “:quit” leaves.
console-welcome-all =
    Welcome to nekobako. You play every seat and the moderator.
    “:5” switches to seat 5 and shows its unread DMs. As “:mod”, “advance” ends a phase.
    “rules” explains the game, “help” says what this seat can do now, and “:quit” leaves.
console-welcome-duel =
    Welcome to nekobako. You move first, against the computer.
    Type commands with or without the /. “rules” explains the game, “:new hard” starts again at another level, and “:quit” leaves.
console-welcome-duel-all =
    Welcome to nekobako. You play both sides: “:1” and “:2” switch.
    “rules” explains the game, and “:quit” leaves.
console-welcome-world = Welcome to nekobako. You may leave “/{ $name }” off the commands; “:quit” leaves.
console-not-saving = Start with --save DIR to keep your progress.
console-hint-world = help · rules · :quit
console-hint = help · role · status · ready · :new · :quit
console-hint-all = :5 seat 5 · :mod moderator · help · role · status · :new · :quit
console-hint-duel = rules · board · takeback · resign · :new easy/normal/hard · :quit
console-hint-duel-all = :1 :2 switch sides · rules · board · takeback · :new · :quit
console-controls = “:new” deals again and “:quit” leaves. To switch seats, start with --all-seats.
console-controls-all = “:5” switches to seat 5, “:mod” to the moderator. “:new” deals again and “:quit” leaves.
console-over = The game is over. “recap” retells it, “rematch” starts another, and “:quit” leaves.
console-group = Group
console-dm = DM to { $who }
console-you = Guest
console-moderator = Moderator

## --help

cli-usage = Usage: { $line }
cli-heading-commands = Commands:
cli-heading-arguments = Arguments:
cli-heading-options = Options:
cli-footer = In Chinese: { $command } --help -l zh-CN
cli-nekobako = A game referee for group chats. Each command has its own --help.
cli-help = Show this page.
cli-version = Show the version.
cli-config = The configuration file. Default: config.toml.
cli-language = The language of the output: else NEKOBAKO_LANGUAGE, else the configuration's, else zh-CN.
cli-play = Play in the terminal against computer players. Needs no account or configuration.
cli-play-game = umineko (the default), werewolf, mafia, lelu or mii.
cli-play-all-seats = Play every seat and the moderator yourself.
cli-play-seed = Repeat a deal and its draws.
cli-play-save = Keep a world's data in this folder.
cli-init = Write a starter configuration with a fresh access token.
cli-check = Check a configuration, its content, database, folders and ports. Exit status 2 for a fault.
cli-run = Serve the platforms in the configuration until interrupted.
cli-export = Print every game as one record per line, oldest first. Running games' secrets too.
cli-backup = Copy the database safely, even while it is being served.
cli-backup-file = The copy to make, or a folder for it. Default: the backup folder.
cli-restore = Go back to a backup, with the bot stopped. The database that it replaces is kept.
cli-restore-file = A copy that `nekobako backup` or the schedule made.
cli-replay = Retell game records. Exit status 2 if one is malformed.
cli-replay-files = Records; - reads standard input.
cli-replay-as-json = Print each final state as one line of JSON.
cli-replay-as-html = Print one party game as a web page: add > game.html to save it.
cli-replay-table = Take only the game of this table.
cli-simulate = Estimate a board's balance from games between computer players.
cli-simulate-boards = A board, or two to compare: XXXIX (the default), 12, a name from --config, or "killer 3".
cli-simulate-edition = Play this edition, not Umineko: werewolf, mafia, xxxix or a .toml file. A board is then one of its names, or a size.
cli-simulate-games = Games for each board, up to 1000000. Default: 2000.
cli-simulate-seed = The same seed gives the same figures. Default: 0.
cli-simulate-workers = Processes to use. Default: one for each core.
cli-simulate-as-json = Print JSON, not tables.
cli-simulate-chart = Also draw the win rates.
cli-simulate-config = A configuration with boards in it.

## Setting up and serving

starter-config =
    # Check this file with: nekobako check
    data_dir = "data"           # relative to this file
    language = "en"             # or "zh-CN"; each group and person may choose their own
    timezone = "Asia/Shanghai"  # for the deadlines that players see
    admins = {"[]"}                 # the bot's operators, as in ["qq:10001"]

    {"["}qq]
    host = "127.0.0.1"
    port = 8080                 # NapCat or LLBot dials ws://127.0.0.1:8080/onebot/v11/ws
    # Required. Leave it empty to read NEKOBAKO_QQ_ACCESS_TOKEN from the environment.
    access_token = "{ $token }"
    send_interval = 1.0         # seconds between messages; 0 turns pacing off

    # For Discord, take the # off the next lines. For Discord alone, also remove [qq].
    # [discord]
    # token = ""                # or NEKOBAKO_DISCORD_TOKEN in the environment
    # rooms = "thread"          # or "channel" or "dm"

    {"["}limits]
    commands_per_minute = 30    # per person; 0 turns the limit off

    {"["}backup]
    every_hours = 0             # between scheduled backups; 0 makes none

    {"["}umineko]
    lobby_minutes = 30          # since the last player joined
    night_minutes = 10
    day_minutes = 10
    runoff_minutes = 5

    {"["}edition]                   # Werewolf, Mafia and other editions
    night_minutes = 3
    day_minutes = 5             # the vote, after the speeches

    {"["}lelu]
    turn_minutes = 5            # unless the players choose otherwise
    think_seconds = 1.0         # the computer's time for a turn

    {"["}mii]
    turn_minutes = 3            # in a turn-by-turn battle; then the computer takes over
    ranking_weekday = 7         # the weekly ranking of factions; 1 is Monday
    ranking_hour = 20
    # content = "mii"           # a folder of your own content, relative to this file
init-done =
    Wrote { $path }.
    1. In NapCat or LLBot, add a reverse WebSocket to { $url }, with the access_token in that file.
       For Discord, fill in its section; nekobako check then prints the invite link.
    2. Start the bot: nekobako run --config { $path }
check-passed = All is in order.
backup-done = Backed up to { $path }.
restore-done = Restored. Running games are told at the next start. `nekobako check` shows whether every row can be read.
restore-kept = The database that it replaced is in { $path }.
check-running = The configuration is in order, and nekobako is serving its data folder now.
serving = nekobako is running.
directions-qq = NapCat or LLBot should dial { $url }
directions-qq-elsewhere = From another machine or container, put this one's address in place of { $host }.
directions-discord = To add the bot to a Discord server: { $url }
directions-discord-odd-token = But discord.token does not look like a bot's token, so there is no invite link.

## Faults, one line each

fault-at = { $place }: { $what }
fault-no-config = no such file in { $folder }. Name yours with --config, or write a first one with `nekobako init`.
fault-config-exists = { $path } already exists, and was left as it is. Name another file with --config.
fault-unreadable = cannot be read ({ $reason }).
fault-unwritable = { $path } cannot be written ({ $reason }).
fault-encoding = the encoding is not UTF-8. Save it again as UTF-8.
fault-too-large = larger than { $size }, which is the limit.
fault-too-deep = nested too deeply.
fault-toml = not valid TOML: { $reason }.
fault-toml-punctuation = line { $line } has full-width or curly punctuation, or an unusual space. Use plain " , = [ ].
fault-toml-backslash = line { $line } has a backslash. Write paths with /, or in 'single quotes'.
fault-toml-value = not valid TOML: line { $line } has a missing or unreadable value. Text needs "quotes".
fault-toml-twice = not valid TOML: line { $line } repeats a section or key. Change the earlier one instead.
fault-path-escaped = a backslash was read as an escape. Write paths with /, or in 'single quotes'.
fault-no-platform = there is no [qq] or [discord] section, so nothing to serve.
fault-misspelt = { $place }: unknown key. Did you mean { $meant }?
fault-misplaced = { $place }: unknown key. { $meant } belongs under { $home }.
fault-top-of-file = no section, at the top of the file
fault-token-missing = a token is required. Set it here, or in { $variable } in the environment.
fault-token-unusable = the token may hold only ASCII letters, digits and punctuation, with no space.
fault-port-in-use = { $section }.port: port { $port } is already in use. Stop the program that has it, or choose another.
fault-discord-token = discord.token: Discord does not accept this token. Copy a new one from the developer portal's Bot page.
fault-discord-intents = Discord refused the bot's intents. Turn on Server Members and Message Content on the developer portal's Bot page.
fault-cannot-listen = { $section }.host, { $section }.port: cannot listen on { $host }:{ $port } ({ $reason }).
fault-unwritable-folder = { $key }: { $path } is not a folder that can be written to.
fault-folder-busy = Another nekobako is using { $path }. Stop it first.
fault-folder-foreign = { $path } is not a nekobako database, and is left as it is.
fault-folder-newer = { $path } was written by a newer nekobako, and was left as it is. Upgrade to open it.
fault-folder-unusable = { $path } cannot be used ({ $reason }).
fault-cannot-save = --save is only for: { $games }.
fault-folder-missing = There is no file { $path }.
fault-folder-taken = { $path } exists already, and is left as it is.
fault-folder-damaged = { $path } is damaged, and is left as it is. Use `nekobako restore` with a sound backup.
fault-folder-live = { $path } is the bot's own database. Name a backup of it.
fault-restore-folder = { $path } is a folder. Name one backup; the newest there is { $newest }
fault-no-page = A game of { $game } has no web page. Leave out --html to have it retold.
fault-page-of-many = A page shows one game, and there are several. Choose one with --table.
fault-no-such-table = There is no record of table { $table }.
fault-html-and-json = Give --html or --json, not both.
fault-no-such-game = There is no such game. Choose from: { $games }.

fault-extra-forbidden = unknown key.
fault-missing = this key is required.
fault-int-type = must be a whole number.
fault-float-type = must be a number.
fault-string-type = must be text in quotes.
fault-string-too-short = must not be empty.
fault-not-an-account = must look like "qq:10001" or "discord:10001".
fault-not-a-proxy = must look like "http://127.0.0.1:7890".
fault-list-type = must be a list in [ ].
fault-dict-type = must be a section or an object of keys and values.
fault-literal-error = must be one of { $expected }.
fault-greater-than = must be more than { $gt }.
fault-greater-than-equal = must be at least { $ge }.
fault-less-than-equal = must be at most { $le }.
fault-zoneinfo-str = must be a time zone such as "Asia/Shanghai".
fault-json-invalid = not valid JSON: { $error }.
fault-bad-pin = this could not have been drawn. The pool was { $pool }.
fault-board-role-not-dealt = the accomplice and the hunter arise in play, and cannot be dealt.
fault-board-needs-killer = a board needs at least one killer.
fault-board-needs-detective = a board needs at least one detective.
fault-board-one-doctor = a board has at most one doctor.
fault-board-one-witch = a board has exactly one witch.
fault-board-too-large = a board has at most { $most } seats.
fault-board-too-many-sacrifices = there are more sacrifices than seats beside the witch's.
fault-step-needs-seat = this step needs a "seat".
fault-step-needs-skill = a withdrawal needs a "skill" that names an order or a vote.
cli-unknown = There is no command or option { $name }.
cli-misspelt = There is no { $name }. Did you mean { $meant }?
cli-missing = { $name } needs a value.
cli-takes-no-value = { $name } takes no value. Write it by itself.
cli-bad-value = { $name } has a wrong value. It takes { $wanted }.
cli-wants-seed = a whole number
cli-wants-table = a table's number, in digits alone
cli-wants-games = a whole number from 1 to 1000000
cli-wants-workers = a whole number of at least 1
cli-wants-language = zh-CN or en
cli-wants-path = a path that can be read
cli-misused = An argument is extra or misplaced: { $words }
cli-see-help = { $command } --help shows how it is used.
