"""QQ, through NoneBot2 and a OneBot v11 implementation such as NapCat or LLBot."""
