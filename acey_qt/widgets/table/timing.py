"""Every animation time, in milliseconds at normal speed."""

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}

DEAL = 260
QUICK_DEAL = 110  # each card of a hand
FLIP = 220
SWEEP = 240
LIFT = 180
CHIPS = 420
BET = 260  # in poker, where each hand has many
GLANCE = 350
SHOWDOWN = 2600  # to read who won, before the game ends or another pot is given
READ = 750  # a sentence that needs no thought
SEE_CARD = 1300  # long enough for the room to see the drawn card
SHUFFLE = 900
BANNER = 1100
CONFETTI = 1700
THINK = 800
QUICK_THINK = 420
BETWEEN_HANDS = 6000  # with everyone on a phone; the same at every speed
LAST_LOOK = 2000  # at new hidden cards; part of the rules, so the same at every speed
AFTER_FIRST_PICTURE = 150  # at any speed; what the window can open without waits this long
