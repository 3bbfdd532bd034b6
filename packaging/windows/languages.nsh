; The installer's own sentences. NSIS has the rest, and follows the language of Windows.

!macro Language name still_open in_the_way saves_stay
  !insertmacro MUI_LANGUAGE "${name}"
  LangString StillOpen 0 "${still_open}"
  LangString InTheWay 0 "${in_the_way}"
  LangString SavesStay 0 "${saves_stay}"
!macroend

!insertmacro Language English \
  "Acey is open. Close it, and try again." \
  "$0 is already there, and would be overwritten. Choose another folder." \
  "Acey will be removed from this folder. Your saved games are kept."
!insertmacro Language German \
  "Acey ist geöffnet. Schließe es und versuche es erneut." \
  "$0 ist schon vorhanden und würde überschrieben. Wähle einen anderen Ordner." \
  "Acey wird aus diesem Ordner entfernt. Die gespeicherten Spiele bleiben erhalten."
!insertmacro Language Spanish \
  "Acey está abierto. Ciérralo y vuelve a intentarlo." \
  "$0 ya existe y se sobrescribiría. Elige otra carpeta." \
  "Acey se quitará de esta carpeta. Las partidas guardadas se conservan."
!insertmacro Language French \
  "Acey est ouvert. Fermez-le, puis réessayez." \
  "$0 existe déjà et serait écrasé. Choisissez un autre dossier." \
  "Acey va être supprimé de ce dossier. Les parties enregistrées sont conservées."
!insertmacro Language Russian \
  "Программа Acey открыта. Закройте её и повторите попытку." \
  "Файл $0 уже существует и был бы перезаписан. Выберите другую папку." \
  "Программа Acey будет удалена из этой папки. Сохранённые игры останутся."
!insertmacro Language SimpChinese \
  "Acey 正在运行。请先关闭，然后重试。" \
  "$0 已存在，安装会将其覆盖。请选择其他文件夹。" \
  "将从此文件夹中移除 Acey。已保存的游戏会保留。"
