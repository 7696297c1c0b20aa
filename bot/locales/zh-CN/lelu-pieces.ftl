## Sides and pieces

lelu-side-1 = 红方
lelu-side-2 = 蓝方

lelu-piece-P = 小兵
lelu-piece-CC = 战车堡垒
lelu-piece-PK = 骠骑骑士
lelu-piece-NB = 灵巧主教
lelu-piece-QG = 女王护卫
lelu-piece-LC = 放纵炮手
lelu-piece-CH = 挑战者
lelu-piece-DF = 保护者
lelu-piece-SS = 岩石织工
lelu-piece-PR = 祈愿者
lelu-piece-WM = 造风者
lelu-piece-RP = 收割者
lelu-piece-JG = 审判者
