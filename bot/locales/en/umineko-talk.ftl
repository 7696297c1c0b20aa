### Claims, and what computer players say.

## Claims

claimed-role = 📣 { $seat } claims the role: { $role }.
claimed-check = 📣 { $seat } claims a check on { $target }: { $role }.
claim-entry = Day { $day } { $claim }
no-claims = Nobody has claimed anything.
claim-one-at-a-time = One message makes one claim.
claim-usage = Claim a role with “/claim detective”, and a check with “/claim 5 killer” or “/claim 5 civilian”. You may lie, but cannot take it back.
usage-claim = claim 5 killer
purpose-claim = claim a check or a role in public; computer players read it
usage-claims = claims
purpose-claims = see every claim so far

## Talk

talk-suspects = { $variant ->
        [1] Something is off about { $seat }: { $reason }.
        [2] Keep an eye on { $seat }: { $reason }.
       *[0] I suspect { $seat }: { $reason }.
    }
talk-proposes = { $variant ->
        [1] My vote is on { $seat }: { $reason }.
        [2] Join me on { $seat }: { $reason }.
       *[0] Let us vote { $seat } today: { $reason }.
    }
talk-trusts = { $variant ->
        [1] { $seat } looks clean to me: { $reason }.
        [2] Leave { $seat } alone: { $reason }.
       *[0] I trust { $seat }: { $reason }.
    }
talk-defends = { $variant ->
        [1] You would waste a day on me: { $reason }.
        [2] Think again: { $reason }.
       *[0] It is not me: { $reason }.
    }
talk-order = { $variant ->
        [1] How about “{ $order }”? My reason: { $reason }.
        [2] I would go for “{ $order }”: { $reason }.
       *[0] I propose “{ $order }”: { $reason }.
    }
talk-overrule = An order of yours overrides mine.
talk-me = me
reason-against = { $ground ->
        [own-check] my check showed a killer
        [accused] { $other } calls them a killer
        [accused-me] they call me a killer, and I am not
        [claimed] I doubt that detective claim
        [clashes] they contradict { $other }
        [lied] their claims cannot be true
        [voted-against] they voted for { $other }
       *[hunch] { reason-hunch-against }
    }
reason-for = { $ground ->
        [own-check] I have checked them
        [cleared] { $other } has cleared them
        [claimed] that detective claim rings true
        [voted-well] they voted for { $other }
       *[hunch] { reason-hunch-for }
    }
reason-self = { $ground ->
        [accused] { $other } is lying
        [cleared] { $other } has cleared me
        [claimed] I really am a detective
        [voted-well] I voted for { $other }, remember
       *[hunch] { reason-hunch-self }
    }
reason-plot = { $ground ->
        [sacrifice] that is a sacrifice
        [claimed] they claim to be a detective
        [voted-against] they voted for { $other }
        [voted-well] they voted for { $other }
       *[hunch] { reason-hunch-plot }
    }
reason-hunch-against = { $variant ->
        [1] I cannot say why
        [2] they are too quiet
       *[0] just a hunch
    }
reason-hunch-for = { $variant ->
        [1] they do not seem the type
        [2] nothing points at them
       *[0] just a hunch
    }
reason-hunch-self = { $variant ->
        [1] you have no evidence
        [2] the real culprit is laughing
       *[0] I have done nothing
    }
reason-hunch-plot = { $variant ->
        [1] it is a hunch
        [2] we have to pick someone
       *[0] we have no lead, so it is worth a try
    }
