"""Functions that set the language of the window and of Qt's own dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from acey_qt.i18n.catalogues import chosen_language, load_locale, qt_locale_for
from acey_qt.i18n.locale import set_locale
from acey_qt.widgets.style.preferences import Preferences

# Not every system has a font for these languages. Each value is the language's English name and
# Qt's name for its writing system.
_SCRIPTS = {"ru": ("Russian", "Cyrillic"), "zh_CN": ("Chinese", "SimplifiedChinese")}
_TRANSLATOR_NAME = "qtbase"


def missing_font(code: str) -> str | None:
    """Return the language's English name if no font can show it, or else None."""
    if code not in _SCRIPTS:
        return None
    from PySide6.QtGui import QFontDatabase

    name, script = _SCRIPTS[code]
    return None if QFontDatabase.families(QFontDatabase.WritingSystem[script]) else name


def apply_language(preferences: Preferences) -> str | None:
    """Set the language. Return a message for the player if English is used for lack of a font."""
    app = QCoreApplication.instance()
    assert app
    code = chosen_language(preferences.language)
    if language_without_font := missing_font(code):
        code = "en"
    set_locale(load_locale(code, preferences.money_sign))
    QLocale.setDefault(qt_locale_for(code))
    if old := app.findChild(QTranslator, _TRANSLATOR_NAME):
        app.removeTranslator(old)
        old.setParent(None)
    if code != "en":
        translator = QTranslator(app)
        translator.setObjectName(_TRANSLATOR_NAME)
        translator.load(
            f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        )
        app.installTranslator(translator)
    if not language_without_font:
        return None
    return (
        f"This computer has no font for {language_without_font}, so Acey is in English. "
        "Install one, such as Noto Sans, and start Acey again."
    )
