; This installs Acey for one user. installer.py defines VERSION, BUNDLE, ICON, OUTPUT and CONTENTS.
; CONTENTS lists the bundle's files, so that nothing else is ever overwritten or deleted.

; Debian's NSIS can make a 64-bit installer, which is the only kind that wine64 runs.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!include LogicLib.nsh
!include MUI2.nsh
!include "${CONTENTS}"

!define PROGRAM "acey-qt.exe"
!define UNINSTALLER "uninstall-acey.exe"
!define SHORTCUT "$SMPROGRAMS\Acey.lnk"
!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\acey-qt"

Name "Acey"
BrandingText "Acey ${VERSION}"
OutFile "${OUTPUT}"
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Acey"
InstallDirRegKey HKCU "${APPS_ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

!macro WaitUntilClosed folder
  ; A running program's file cannot be opened for writing. Acey's worker is the same program.
  ${While} ${FileExists} "${folder}\${PROGRAM}"
    ClearErrors
    FileOpen $0 "${folder}\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
    Abort "$(StillOpen)"
  ${EndWhile}
!macroend

; This removes the version in the folder $1. Only its own uninstaller knows which files it had.
Function RemoveOlder
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
    !insertmacro WaitUntilClosed $1
    ClearErrors
    ExecWait '"$1\${UNINSTALLER}" /S _?=$1' $0
    ${If} ${Errors}
    ${OrIf} $0 <> 0
      Abort "$(^CantWrite)$1"
    ${EndIf}
    Delete "$1\${UNINSTALLER}"
    RMDir $1
  ${EndIf}
FunctionEnd

!macro RefuseToOverwrite file
  ${If} ${FileExists} "$INSTDIR\${file}"
    StrCpy $0 "$INSTDIR\${file}"
    MessageBox MB_ICONSTOP "$(InTheWay)" /SD IDOK
    Abort "$(InTheWay)"
  ${EndIf}
!macroend

!macro AddFolder folder
  CreateDirectory "$INSTDIR\${folder}"
!macroend

!macro AddFile file
  File "/oname=${file}" "${BUNDLE}\${file}"
!macroend

!macro RemoveFile file
  Delete "$INSTDIR\${file}"
!macroend

!macro RemoveFolderIfEmpty folder
  RMDir "$INSTDIR\${folder}"
!macroend

Section
  ReadRegStr $1 HKCU "${APPS_ENTRY}" InstallLocation
  !insertmacro WaitUntilClosed $1
  StrCpy $1 $INSTDIR
  Call RemoveOlder
  !insertmacro EachFile RefuseToOverwrite

  ; This comes first, so that an installation that is cut short can be removed or done again.
  ClearErrors
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  ${If} ${Errors}
    Abort "$(^CantWrite)$INSTDIR"
  ${EndIf}
  ReadRegStr $1 HKCU "${APPS_ENTRY}" InstallLocation
  ${If} $1 != $INSTDIR
    Call RemoveOlder
  ${EndIf}

  !insertmacro EachFolder AddFolder
  !insertmacro EachFile AddFile
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "Acey"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${APPS_ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  ClearErrors
  !insertmacro EachFile RemoveFile
  ${If} ${Errors} ; The uninstaller stays, for another try.
    Abort "$(^CantWrite)$INSTDIR"
  ${EndIf}
  !insertmacro EachFolder RemoveFolderIfEmpty
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  ReadRegStr $0 HKCU "${APPS_ENTRY}" InstallLocation
  ${IfNot} ${FileExists} "$0\${PROGRAM}" ; Otherwise another installation owns the entries.
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${APPS_ENTRY}"
  ${EndIf}
SectionEnd
