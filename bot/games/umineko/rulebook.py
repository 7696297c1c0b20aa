"""The short rules that `rules` shows. docs/umineko.md has them in full."""

from bot.core.wording import Text, Wording

_TOPICS = {
    "overview": ("",),
    "killer": ("杀手", "黑方", "刀", "绝对犯罪", "killer", "killers", "black", "kill", "absolute"),
    "accomplice": ("共犯", "accomplice"),
    "detective": ("侦探", "验", "守护", "detective", "detectives", "check", "guard"),
    "doctor": ("医生", "救", "doctor", "heal"),
    "hunter": ("魔女猎人", "猎人", "蓝刃", "红刃", "hunter", "witch hunter", "blue", "red"),
    "civilian": ("平民", "civilian", "civilians"),
    "witch": ("魔女", "魔女方", "锁刀", "愤怒", "witch", "witches", "wrath", "curse"),
    "sacrifice": ("活祭", "换祭", "sacrifice", "sacrifices", "swap"),
    "lovers": ("情侣", "殉情", "lovers", "lover", "grief"),
    "praise": ("赞颂", "不赞颂", "praise", "nopraise"),
    "day": ("白天", "投票", "投", "平票", "决选", "day", "vote", "runoff", "tie"),
    "victory": ("胜负", "胜利", "白方", "平局", "victory", "win", "winning", "white", "draw"),
}


def look_up(topic: str) -> Wording | None:
    return next((Text(f"rules-{key}") for key, words in _TOPICS.items() if topic in words), None)
