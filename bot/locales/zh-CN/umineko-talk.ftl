### Claims, and what computer players say.

## Claims

claimed-role = 📣 { $seat } 自称{ $role }。
claimed-check = 📣 { $seat } 声称验过 { $target }：是{ $role }。
claim-entry = 第{ $day }天 { $claim }
no-claims = 还没有人声明过。
claim-usage = 报身份发「/声明 侦探」，报验人发「/声明 5 杀手」或「/声明 5 平民」。可以说谎，但不能撤回。
usage-claim = 声明 5 杀手
purpose-claim = 公开报验人或身份，电脑也听得懂
usage-claims = 声明列表
purpose-claims = 看所有人的声明

## Talk

talk-suspects = { $variant ->
        [1] { $seat }不太对劲，{ $reason }。
        [2] 盯一下{ $seat }吧，{ $reason }。
       *[0] 我怀疑{ $seat }，{ $reason }。
    }
talk-proposes = { $variant ->
        [1] 我的票给{ $seat }，{ $reason }。
        [2] 跟我投{ $seat }，{ $reason }。
       *[0] 今天投{ $seat }吧，{ $reason }。
    }
talk-trusts = { $variant ->
        [1] { $seat }应该是好人，{ $reason }。
        [2] 先别动{ $seat }，{ $reason }。
       *[0] 我信{ $seat }，{ $reason }。
    }
talk-defends = { $variant ->
        [1] 投我就浪费一天了，{ $reason }。
        [2] 各位再想想，{ $reason }。
       *[0] 不是我，{ $reason }。
    }
talk-order = { $variant ->
        [1] 今晚{ $order }怎么样？{ $reason }。
        [2] 我看就{ $order }吧，{ $reason }。
       *[0] 我提议{ $order }，{ $reason }。
    }
talk-overrule = 想改就直接发指令，听你们的。
reason-against = { $ground ->
        [own-check] 我验出来是杀手
        [accused] { $other }说那是杀手
        [accused-me] 张口就说我是杀手
        [claimed] 这个侦探我不太信
        [clashes] 和{ $other }的说法对不上
        [lied] 那些声明不可能是真的
        [voted-against] 之前投过{ $other }
       *[hunch] { reason-hunch-against }
    }
reason-for = { $ground ->
        [own-check] 我验过了
        [cleared] { $other }验过了
        [claimed] 这个侦探像是真的
        [voted-well] 之前投过{ $other }
       *[hunch] { reason-hunch-for }
    }
reason-self = { $ground ->
        [accused] { $other }在说谎
        [cleared] { $other }验过我
        [claimed] 我真的是侦探
        [voted-well] 我之前可是投过{ $other }的
       *[hunch] { reason-hunch-self }
    }
reason-plot = { $ground ->
        [sacrifice] 那是活祭
        [claimed] 自称侦探的那个
        [voted-against] 之前投过{ $other }
        [voted-well] 之前投过{ $other }
       *[hunch] { reason-hunch-plot }
    }
reason-hunch-against = { $variant ->
        [1] 说不上为什么
        [2] 总得有人先开口
       *[0] 只是直觉
    }
reason-hunch-for = { $variant ->
        [1] 看着不像坏人
        [2] 暂时没有疑点
       *[0] 只是直觉
    }
reason-hunch-self = { $variant ->
        [1] 你们没有证据
        [2] 真凶正在看笑话
       *[0] 我什么都没做
    }
reason-hunch-plot = { $variant ->
        [1] 凭直觉挑的
        [2] 总得选一个
       *[0] 没什么线索，先试试
    }
