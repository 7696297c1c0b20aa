# The rule post, and the sentences that stand in for a missing `text`.

## Joining

post-and = {" and "}
post-or = {" or "}
post-and-also = {", and "}
post-or-else = {", or else "}
post-and-either = { $common }, and either { $either }
post-semicolon = {"; "}
post-pause = {", "}
post-space = {" "}
post-sentence = { $clauses }.

## Selectors

post-who-nobody = nobody on this board
post-who-player = { $number ->
    [one] player
   *[many] players
}
post-who-mark = { $number ->
    [one] player
   *[many] players
} marked "{ $mark }"
post-who-side = { $number ->
    [one] member
   *[many] members
} of { $side }
post-who-room = { $number ->
    [one] member
   *[many] members
} of { $room }
post-who-dead = dead { $number ->
    [one] player
   *[many] players
}
post-who-self = oneself
post-who-sheriff = sheriff
post-who-spared = { $number ->
    [one] player
   *[many] players
} whom the vote has spared
post-who-executed = player just voted out
post-who-beside = living { $number ->
    [one] neighbour
   *[many] neighbours
}
post-who-and = {" and "}
post-who-qualified = { $who } { $limits }
post-who-only-dead = dead { $who }
post-who-ever = { $who } (alive or dead)
post-who-marked = marked { $marks }
post-who-unmarked = not marked { $marks }
post-who-except = other than { $who }
post-who-among = among the { $who }

## Conditions

post-always = the game is on
post-never = a condition holds that this board cannot meet
post-all-out = all { $who } are out
post-none = { $life ->
    [living] no { $who } is alive
   *[any] there is no { $who }
}
post-some = { $life ->
    [living] at least one { $who } is alive
   *[any] there is at least one { $who }
}
post-nights-passed = night { $night } is over
post-count = the number of { $life ->
    [living] living { $who }
   *[any] { $who }
}
post-number = { $number }
post-dawns = the number of nights so far
post-compare = { $left } is { $sign ->
   *[eq] exactly
    [ne] not
    [lt] less than
    [le] at most
    [gt] more than
    [ge] at least
} { $right }

## Sides and roles

post-wins = Wins when { $when }
post-wins-by-ruling = Wins when the moderator declares it
post-members = { $who } count for this side, whatever their role
post-tags = counts as { $tags }
post-room = sits in the room "{ $room }", whose members know each other's roles
post-knows = is told at the deal which seats are { $who }, without their knowing
post-inherits = on taking this role, learns what the { $role } has found and marked
post-immune = cannot be killed by { $skills }
post-lives = has { $count } lives, and a night's strikes together cost one, but a sure kill, the vote and skills by day or at a death still kill
post-lives-against = a spare life helps only against { $skills }
post-spared = survives being voted out, is then shown, and cannot be voted for again
post-gains = has "{ $skill }" only while { $when }
post-skills = has { $skills }
post-no-skills = has no skill

## Skills

post-when = { $when ->
   *[night] at night
    [late] in the second watch
    [day] by day, at once and in public
    [death] on dying
    [auto] by itself at night
}
post-if = works only if { $when }
post-draw = draws one of the { $pools }
post-draw-else = {", or failing that of the "}
post-automatic = acts on all { $who }
post-pairs = names one or more pairs of { $who }
post-targets = names { $count } { $who }
post-sees = while a use is left, is told the target of "{ $skill }" and can name nobody else
post-keeps = is refused unless afterwards { $when }
post-marks-self = marks oneself as { $mark }
post-only = works only on { $who }
post-total = also stops any order that they share, and their skill on dying that night, and what it stops spends no use
post-clears = takes the mark { $marks } from them
post-signal = the table hears each dawn whether there was one
post-bound-know = they learn of each other
post-leave = must leave at least { $count } of its living bearers unmoved
post-announced = the table hears who was marked
post-fades = the mark goes at nightfall
post-backfires = aimed at any { $who }, it kills its user instead, beyond saving
post-pierces = gets past { $skills }
post-spares = never empties { $rooms }, and is void against that room from the night after a member dies of such a kill or of grief
post-recruits = { $last ->
    [0] on any night
    [1] on night 1
   *[other] up to night { $last }
}, any { $who } becomes { $role } instead of dying
post-stops = stops only { $skills }
post-cancels = if it meets { $skills } on one seat, both fail
post-struck-by = works only if one was aimed at by { $first } and the other by { $second }
post-kills-on-repeat = anyone named two nights running dies, beyond saving
post-shows = shows at dawn { $cases }
post-shown-as = { $who } as "{ $label }"
post-rest-shown-as = the rest as "{ $label }"
post-all-shown-as = each target as "{ $label }"
post-shows-role = shows their role at dawn
post-drags = they die too if its user dies { $how ->
    [at_night] that night
   *[always] that night or the next day
}
post-cause-vote = the vote
post-cause-grief = grief
post-not-after = fails if its user dies of { $causes }
post-costs-life = its user dies
post-ends-day = night follows without a vote
post-ends-day-unless = unless it backfired, night follows without a vote
post-also-in = can also be used in { $stages }
post-stage-candidacy = the candidacy
post-stage-election = the election
post-stage-election-runoff = the election's runoff
post-stage-runoff = a runoff
post-shared = its holders share one order and its uses, and the last order stands
post-slot = cannot be used together with { $skills }
post-extra-use = has one more use while { $when }
post-extra-use-by-night = has one more use if at nightfall { $when }
post-from-grave = the dead can use it too
post-auto-from-grave = acts even if its holder is dead
post-random = with no order, its targets are drawn
post-declines = "{ $word }" leaves it unused

## The day

post-speeches = { $how ->
    [turns] Players speak in turn
   *[free] Talk is free
}
post-no-speech = { $who } cannot speak
post-last-words = { $whose ->
   *[all] all the dead have
    [first_night_and_day] only those who die on night 1 or by day have
    [none] nobody has
} last words
post-vote = Send "vote 5" or "abstain". Whoever has the most votes is out; { $tie ->
   *[runoff] a tie has one runoff, and a second tie puts nobody out
    [none] a tie puts nobody out
    [random] a tie is settled by lot
}
post-tied-vote = the tied vote in their runoff
post-tied-do-not-vote = the tied do not vote in their runoff
post-no-vote = { $who } cannot vote
post-extra-vote = { $who } start with one vote against them, except in a runoff
post-badge-lost = The badge is lost if skills cut the election short { $count ->
    [1] once
   *[other] { $count } times
}.
post-joint-wins = Sides that meet their conditions together all win.
post-first-wins = If several sides meet their conditions, the first wins: { $sides }.

## The post

post-title = Rules of { $name }
post-side = 🚩 { $side } ({ $size })
post-role = ▸ { $role } ({ $count })
post-typed = "{ $typed }"{" "}
post-skill = · { $typed }{ $effect }
post-effect = { $skill } ({ $notes }): { $does }
post-as-above = · { $skills }: as above.
post-auto-as-above = { $skill }: as above.
post-flavour = "{ $text }"
post-text-hint = Send a skill to the bot in private, with the seat that you choose in place of the number.
    .slash = Give orders under “role”, with the seats that you choose.
post-shortened = This edition is long, so the picture is cut. The text has all of the rules.
post-heading = ⏱ { $title }
post-steps = The order of a round
post-step = { $number }. { $title }: { $text }
post-step-late = Second watch
post-step-late-text = { $skills }. These orders are taken, and everyone sends "ready" again. The night is then resolved in the order below.
post-step-manual = Rulings
post-step-manual-text = { $skills }. Dawn waits until the moderator has ruled on these orders.
post-step-block = Blocks
post-step-block-text = { $skills }. Blocks and automatic skills cannot be blocked.
post-step-switch = Switches
post-step-switch-text = { $skills }. The orders below reach the switched seats.
post-step-mark = Marks
post-step-mark-text = { $skills }.
post-step-kill = Strikes
post-step-kill-text = { $skills }. Those who die tonight still strike and protect.
post-step-protect = Protection
post-step-protect-text = { $skills }.
post-step-spares = Spared rooms
post-step-spares-text = These may be void against a room: { $skills }.
post-step-recruits = Recruits
post-step-recruits-text = { $skills }. A recruit changes role only after surviving the next step.
post-step-deaths = Deaths
post-step-deaths-text = All of the night's deaths happen together.
post-step-convert = Conversions
post-step-convert-text = { $skills }. Only the living change role.
post-step-findings = Findings
post-step-findings-text = { $skills }. They go by the roles as they now are.
post-step-victory = Victory
post-step-victory-text = It is checked straight after each night and each death. { $tie } The game is a draw if nobody lives and no side has won, or { $stall ->
   *[usual] if a day from the sixth on ends three rounds without a death
    [manual] after ten rounds with neither a death nor a ruling
}.
