"""The animation times that all games share, in milliseconds at normal speed."""

SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}

DEAL = 260
QUICK_DEAL = 110  # for each card of a hand
FLIP = 220
SWEEP = 240
LIFT = 180
CHIPS = 420
GLANCE = 350
READ = 750  # to read a short sentence
SHUFFLE = 900
BANNER = 1100
CONFETTI = 1700
THINK = 800  # before a computer player moves

# These are the same at every speed.
BETWEEN_HANDS = 6000  # before the next hand is dealt, when everyone is on a phone
LAST_LOOK = 2000  # to look at cards that are about to be hidden
AFTER_FIRST_PICTURE = 150  # before the window loads what its first picture does not need
