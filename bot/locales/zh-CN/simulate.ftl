### Claims, the balance simulator and the preset boards.

## Claims

skill-claim = 声明
refusal-claim-by-night = 现在是夜晚，天亮后才能声明。
refusal-claim-not-a-result = 验人结果只有「杀手」和「平民」两种。
refusal-claim-repeated = 你已经这样声明过了。
refusal-claims-used-up = 每天最多声明 { $count } 次。
fault-step-needs-role = 声明需要写 "role"。
