### Mii's own words.

game-mii = Mii
mii-gap = {" "}
mii-quoted = “{ $line }”
mii-removed = something lost to time
mii-default-name = Traveller
mii-coins = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
mii-experience = { $count } XP
mii-vitals = Health { $health } · Mana { $mana }
mii-title = { $name } (level { $level } { $vocation })
mii-no-vocation = wanderer

## Attributes and classes

mii-attribute-phy = PHY
mii-attribute-cha = CHA
mii-attribute-mts = MTS
mii-attribute-imp = IMP
mii-attribute-rbs = RBS
mii-attribute-ppt = PPT
mii-vocation-warrior = warrior
mii-vocation-mage = mage
mii-vocation-priest = priest
mii-vocation-archer = archer
mii-vocation-assassin = assassin
mii-style-warrior = hits hard, and hits them all
mii-style-mage = spells that ignore armour
mii-style-priest = heals, and turns an enemy's strength on it
mii-style-archer = shoots first, then shoots again
mii-style-assassin = strikes before the battle, and carries two off-hands

## Skills

mii-skill-fireball = Fireball
mii-skill-bind = Bind
mii-skill-prophecy = Prophecy
mii-skill-bless = Bless
mii-skill-shelter = Shelter
mii-skill-exhort = Exhort
mii-skill-volley = Volley
mii-skill-ambush = Ambush
mii-skill-cleave = Cleave
mii-does-fireball = for 2 mana, deals 2 × MTS, ignoring armour
mii-does-bind = for 2 mana, an enemy loses its next turn
mii-does-prophecy = for 4 mana, deals level × d6 + 4 × MTS, ignoring armour
mii-does-bless = for 1 mana, restores level × MTS health
mii-does-shelter = for 3 mana, a shield cancels the next damage
mii-does-exhort = for 3 mana, an enemy takes its own blow, ignoring armour
mii-does-volley = for 1 mana, each shot has even odds of another
mii-does-ambush = strikes by itself as a battle begins, by your lead in PPT
mii-does-cleave = for 1 mana and no turn, your next attack hits every enemy

## Items

mii-slot-weapon = weapon
mii-slot-offhand = off-hand
mii-slot-helmet = helmet
mii-slot-armour = body armour
mii-slot-boots = boots
mii-gem-does = gem, armour+{ $armour } PPT-{ $weight }
mii-gives-health = health+{ $n }
mii-gives-mana = mana+{ $n }
mii-gives-armour = armour+{ $n }
mii-needs-level = needs level { $level }
mii-effect-pierce = pierce { $n }
mii-effect-critical = critical { $n }%
mii-effect-leech = leech { $n }%
mii-effect-venom = venom { $n }
mii-effect-stun = stun { $n }%
mii-effect-fury = fury { $n }%
mii-effect-thorns = thorns { $n }
mii-effect-dodge = dodge { $n }%
mii-effect-regrowth = regrowth { $n }
mii-effect-clarity = clarity { $n }
mii-effect-ward = ward
mii-effect-vigilance = vigilance { $n }

## Places

mii-placekind-large = large city
mii-placekind-small = small city
mii-placekind-spawn = spawn point
mii-placekind-lair = lair
mii-service-shop = shop
mii-service-classes = classes
mii-service-skills = skills
mii-service-smith = smith
mii-service-retrain = retraining
mii-map-title = The World of Mii
mii-map-here = you are here
mii-map-level = Lv { $level }

## Faults in an operator's content

mii-flaw-unknown-key = there is no key { $detail }.
mii-flaw-bad-value = the value of { $detail } is wrong.
mii-flaw-broken-reference = refers to { $detail }, which does not exist.
mii-flaw-name-for-id = { $detail } is a display name. Write its id, { $meant }.
mii-flaw-wrong-kind = { $detail } is of the wrong kind to be used here.
mii-flaw-misplaced = this kind of entry cannot have { $detail }.
mii-flaw-missing = this kind of entry must have { $detail }.
mii-flaw-unreachable = no road leads here from the start.
mii-flaw-duplicate-name = another entry is already named { $detail }.
mii-flaw-unobtainable = players have no way to get { $detail }.
mii-flaw-quest-cycle = the quests that must come first go round in a circle.
mii-more-faults = There are { $count } more.
