"""Putting the window, and Qt's own dialogs, into a language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from acey_qt.i18n.catalogues import chosen_language, load_locale, qt_locale_for
from acey_qt.i18n.locale import set_locale
from acey_qt.widgets.style.preferences import Preferences

# Those that not every system has a font for: in English, and Qt's name for the script.
_SCRIPTS = {"ru": ("Russian", "Cyrillic"), "zh_CN": ("Chinese", "SimplifiedChinese")}
_QT = "Qt's own"


def missing_font(code: str) -> str | None:
    """The language's English name, if it would show as boxes."""
    if code not in _SCRIPTS:
        return None
    from PySide6.QtGui import QFontDatabase

    name, script = _SCRIPTS[code]
    return None if QFontDatabase.families(QFontDatabase.WritingSystem[script]) else name


def apply_language(preferences: Preferences) -> str | None:
    """Returns news for the player, if English has had to stand in."""
    code, app = chosen_language(preferences.language), QCoreApplication.instance()
    assert app
    if unreadable := missing_font(code):
        code = "en"
    set_locale(load_locale(code, preferences.money_sign))
    QLocale.setDefault(qt_locale_for(code))
    if old := app.findChild(QTranslator, _QT):
        app.removeTranslator(old)
        old.setParent(None)
    if code != "en":
        own = QTranslator(app)
        own.setObjectName(_QT)
        own.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        app.installTranslator(own)
    if not unreadable:
        return None
    return (
        f"This computer has no font for {unreadable}, so Acey is in English. "
        "Install one, such as Noto Sans, and start Acey again."
    )
