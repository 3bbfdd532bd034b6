"""Loading the translation for the system's language, if there is one."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from acey_qt.assets import resource


def install_translations(app: QCoreApplication) -> None:
    translator = QTranslator(app)
    if translator.load(QLocale(), "acey", "_", str(resource("translations"))):
        app.installTranslator(translator)
