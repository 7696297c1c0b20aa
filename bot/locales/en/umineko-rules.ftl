### The answers to `rules` in Umineko.

rules-overview =
    📖 Umineko XXXIX: 18 players on three sides.
    Black: 4 killers, later an accomplice. They win once the detectives are dead.
    White: 4 detectives, a doctor and 8 civilians, later a witch hunter. They win once Black is dead.
    Witches: one, later a second. They win once the sacrifices and the hunter are dead and a witch lives.
    At night you DM me your orders. By day the group talks and votes on an execution. A death shows no role.
    For more, as in “rules detective”: killer, accomplice, detective, doctor, hunter, civilian, witch, sacrifice, lovers, praise, day, victory.
rules-killer =
    📖 Killer (Black)
    “kill 5”: one a night for the team; the latest order stands.
    “absolute 5”: once a game, in place of that night's kill. The doctor cannot heal it, but a guard can stop it.
    A civilian who is struck on night 1 and not saved lives on as the accomplice.
rules-accomplice =
    📖 Accomplice (Black)
    The civilian who is struck on night 1 and not saved, or else a random living civilian.
    The accomplice joins the killers' room and checks as a killer, but can never use the knife.
rules-detective =
    📖 Detective (White)
    “check 5”: one a night for the team, on nights 1–5. A killer or the accomplice shows as “killer”, anyone else as “civilian”. Detectives cannot be checked.
    “guard 3 7”: once a game, beside a check if you like. If the killers chose one of the two and the witch the other, both are saved. Half right saves neither.
rules-doctor =
    📖 Doctor (White)
    “heal 5”: keeps them safe that night. One use, and another once at most two detectives live. A needless heal is spent too.
    Yourself on night 1 only, and never the same player twice running.
    It does not stop an absolute kill, grief, the hunter's backfire or the witch's death by praise.
rules-hunter =
    📖 Witch hunter (White)
    Drawn from the civilians as night 1 ends.
    “blue 5”: once, on night 2 or 3. Kills a witch, and harms nobody else.
    “red 5”: once, from night 4. Kills its target, but aimed at a killer, the accomplice, a detective or the hunter, it kills the hunter.
    A hunter who survives night 3 gets one list that mixes witches, praisers and sacrifices.
rules-civilian =
    📖 Civilian (White)
    You have your voice and your vote, and like everyone you choose whether to praise on night 3.
    A civilian may become the accomplice, the hunter or a witch. I will DM you if so.
rules-witch =
    📖 Witch
    Night 1: name the sacrifices. Night 2: bind the lovers. Night 3: swap sacrifices, and “wrath 5” kills if nobody praises. She keeps the skills of nights 2 and 3 even when dead.
    Nights 4–8, “kill 5”: one kill a night between the witches.
    Once a killer or detective has died by a witch's strike or of grief, witches cannot strike that team again. Nor can a strike wipe out either team.
rules-sacrifice =
    📖 Sacrifices
    On night 1 the witch names six others, or they are drawn. At dawn she learns each as black, white (detective, doctor) or civilian. They are not told.
    On night 3, “swap 3 9” replaces seat 3 with seat 9. She may swap as many as there are living sacrifices, less two.
rules-lovers =
    📖 Lovers
    On night 2 the witch binds two others, at most one of them a sacrifice. Each learns the other's seat, and keeps their own side.
    From that night on, when one dies the other dies of grief. Nothing prevents it.
rules-praise =
    📖 Praise
    On night 3 everyone alive DMs “praise” or “nopraise”. Silence is no praise.
    One praise kills the first witch. With none, her wrath strikes.
    Either way a civilian becomes a witch: first choice is one who praised and is neither lover nor sacrifice.
rules-day =
    📖 The day (house rules: the original has none)
    Each living player has one open vote, and can change it until the day ends. Most votes is executed; with no votes, nobody.
    A tie leads to a runoff in which all the living vote again. A second tie executes nobody.
    The day ends at its deadline, at the moderator's word, or once all the living say “/ready”.
rules-victory =
    📖 Winning
    Black: no detective lives. White: no killer or accomplice lives. Witches: no sacrifice or hunter lives, and a witch does.
    This is checked after each night and day, and sides can win together. Your last role decides your side, dead or alive.
    From day 6, three nights and days without a death make a draw.
