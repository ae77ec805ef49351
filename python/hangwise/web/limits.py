"""Every limit of the server. docs/web.md states them."""

from ..constants import LONGEST_CLUE

KB, MB = 2**10, 2**20
DAY = 24 * 60 * 60

BODY_BYTES = 16 * KB
UPLOAD_BYTES = 4 * MB
UNPACKED_BYTES = 16 * MB
LIST_WORDS = 300_000
LIST_CATEGORIES = 250
# The entries that a request may hold, and that a response lists.
TABLE_ROWS = 5_000
LIVES = 99
TEXT_LENGTH = 200
NAME_LENGTH = 40
CLUE_LENGTH = LONGEST_CLUE
MOST_TEAMS = 12
MOST_ANSWERS = 10_000
WORK_SECONDS = 30

# Enough for 200 pupils behind one address to fetch every file of the page in the same second.
REQUESTS_AT_ONCE = 15_000
REQUESTS_A_SECOND = 500
UPLOAD_AS_REQUESTS = 50

STORED_GAMES = 100_000
STORED_PLAYERS = 100_000
STORED_LINKS = 20_000
STORED_LIST_BYTES = 256 * MB
GAME_DAYS = 30
PLAYER_DAYS = 180
LIST_DAYS = 400
