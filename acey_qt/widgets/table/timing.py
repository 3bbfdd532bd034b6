"""The animation times that all games share, in milliseconds at normal speed."""

# Each speed multiplies the times by this factor.
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}

DEAL = 260
QUICK_DEAL = 110  # for each card of a hand
FLIP = 220
SWEEP = 240  # to slide cards off the table
LIFT = 180  # to raise the cards that decide a hand
CHIPS = 420  # to move chips across the table
GLANCE = 350  # a short pause to see what has changed
READ = 750  # to read a short sentence
SHUFFLE = 900
BANNER = 1100
CONFETTI = 1700
THINK = 800  # before a computer player moves
THINK_HARD = 2000  # is added to that when the most is at stake

# These are the same at every speed.
BETWEEN_HANDS = 6000  # before the next hand is dealt, when everyone is on a phone
LAST_LOOK = 2000  # to look at cards that are about to be hidden
AFTER_FIRST_PICTURE = 150  # before loading what the window's first paint does not need
