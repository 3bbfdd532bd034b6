"""The files of the phones' web page. They are loaded in advance, and no other path is served."""

from msgspec import json

from acey_qt.assets import resource
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import using_locale
from acey_qt.i18n.translation import tr
from acey_qt.model.characters import CHARACTERS

_CONTENT_TYPES = {
    "index.html": "text/html; charset=utf-8",
    "cards.webp": "image/webp",
    "awake.mp4": "video/mp4",
    "awake.webm": "video/webm",
}
# These are served in this order as one file, phone.css.
_STYLE_SHEETS = (
    "base.css",
    "cards.css",
    "lobby.css",
    "table.css",
    "showdown.css",
    "offer.css",
    "switches.css",
    "results.css",
    "review.css",
    "story.css",
    "evening.css",
)
# phone.js downloads these, and then runs main.js.
_MODULES = (
    "amounts.js",
    "awake.js",
    "chime.js",
    "connection.js",
    "dialogs.js",
    "dom.js",
    "evening.js",
    "level.js",
    "keyboard.js",
    "lobby.js",
    "main.js",
    "menu.js",
    "offer.js",
    "pictures.js",
    "results.js",
    "review.js",
    "sheets.js",
    "showdown.js",
    "state.js",
    "switches.js",
    "table.js",
    "taps.js",
    "waits.js",
    "words.js",
)


def load_files() -> dict[str, tuple[str, bytes]]:
    """Return the content type and the content of each file, by its path in a URL."""
    scripts = dict.fromkeys(("support.js", "phone.js", *_MODULES), "text/javascript; charset=utf-8")
    files = {
        f"/{name}": (content_type, resource(f"phone/{name}").read_bytes())
        for name, content_type in (_CONTENT_TYPES | scripts).items()
    }
    files["/"] = files.pop("/index.html")
    sheets = (resource(f"phone/{name}").read_bytes() for name in _STYLE_SHEETS)
    files["/phone.css"] = ("text/css; charset=utf-8", b"\n".join(sheets))
    files["/modules.json"] = ("application/json", json.encode(_MODULES))
    files["/icon.svg"] = ("image/svg+xml", resource("icon.svg").read_bytes())
    for key in CHARACTERS:
        portrait = f"portraits/{key}.svg"
        files[f"/{portrait}"] = ("image/svg+xml", resource(portrait).read_bytes())
    words = {}
    for code in LANGUAGES:
        with using_locale(load_locale(code)):
            words[code] = {key: str(text) for key, text in _words().items()}
    files["/words.json"] = ("application/json", json.encode(words))
    return files


def _words() -> dict[str, str]:
    """Return the page's fixed texts in the current language."""
    return {
        "connecting": tr("Connecting…"),
        "lost": tr("The host is out of reach. Trying again…"),
        "noInvitation": tr(
            "This link is not a current invitation. Scan the code on the host’s screen."
        ),
        "tooOld": tr("This browser is too old for Acey. Update it, or try another browser."),
        "whichSeat": tr("Which seat is yours?"),
        "anotherName": tr("Join under another name…"),
        "yourName": tr("Your name"),
        "join": tr("Join"),
        "cancel": tr("Cancel"),
        "close": tr("Close"),
        "menu": tr("Menu"),
        "results": tr("Results"),
        "lastHand": tr("Last hand", "of a finished game"),
        "noHands": tr("No hand has been finished yet."),
        "ownHand": tr("You have this now"),
        "log": tr("Game log"),
        "amount": tr("Bet amount"),
        "slider": tr("Bet slider"),
        "less": tr("Less"),
        "more": tr("More"),
        "range": tr("A bet is a whole amount from {least} to {most}."),
        "ambiguous": tr("{text} could be read in two ways. For the whole amount, type {plain}."),
        "quoted": tr("“{text}”"),
        "chime": tr("Chime"),
        "keepOn": tr("Keep screen on"),
        "noSocket": tr(
            "The host answers, but this browser cannot stay connected. "
            "Try another browser, or turn off iCloud Private Relay."
        ),
        "hide": tr("Hide cards"),
        "show": tr("Show cards"),
        "back": tr("Face-down card"),
        "pot": tr("POT"),
        "potName": tr("Pot: {amount}"),
        "yourTurn": tr("your turn"),
        "sending": tr("Sending your move…"),
        "settle": tr("Settle up"),
        "ledger": tr("Ledger"),
        "course": tr("How the evening went"),
        "copy": tr("Copy"),
        "copied": tr("Copied"),
    }
