### Claims, the balance simulator and the preset boards.

## Claims

skill-claim = claim
refusal-claim-by-night = It is night. Claims are made by day.
refusal-claim-not-a-result = A check shows only “killer” or “civilian”.
refusal-claim-repeated = You have already claimed that.
refusal-claims-used-up = You can make at most { $count } claims a day.
fault-step-needs-role = a claim needs a "role".
