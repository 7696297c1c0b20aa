## Sides and pieces

lelu-side-1 = Red
lelu-side-2 = Blue

lelu-piece-P = Pawn
lelu-piece-CC = Chariot
lelu-piece-PK = Knight
lelu-piece-NB = Bishop
lelu-piece-QG = Guard
lelu-piece-LC = Cannoneer
lelu-piece-CH = Challenger
lelu-piece-DF = Defender
lelu-piece-SS = Stoneweaver
lelu-piece-PR = Priest
lelu-piece-WM = Windmaker
lelu-piece-RP = Reaper
lelu-piece-JG = Judge
