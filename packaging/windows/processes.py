"""What Windows reports about processes and their windows, for the smoke tests."""

import ctypes
from ctypes import wintypes

_kernel, _user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
_kernel.CreateToolhelp32Snapshot.restype = wintypes.HANDLE
_SNAPSHOT_OF_PROCESSES = 0x2
_WM_CLOSE = 0x10


class _Process(ctypes.Structure):
    """The PROCESSENTRY32W structure, as 64-bit Windows lays it out."""

    _fields_ = (
        ("size", wintypes.DWORD),
        ("_usage", wintypes.DWORD),
        ("id", wintypes.DWORD),
        ("_heap", ctypes.c_void_p),
        ("_module_and_threads", wintypes.DWORD * 2),
        ("parent", wintypes.DWORD),
        ("_priority_and_flags", wintypes.DWORD * 2),
        ("name", wintypes.WCHAR * wintypes.MAX_PATH),
    )


def parents() -> dict[int, int]:
    """Return the parent's id for the id of every running acey-qt.exe."""
    snapshot = wintypes.HANDLE(_kernel.CreateToolhelp32Snapshot(_SNAPSHOT_OF_PROCESSES, 0))
    process = _Process(ctypes.sizeof(_Process))
    found = {}
    more = _kernel.Process32FirstW(snapshot, ctypes.byref(process))
    while more:
        if process.name == "acey-qt.exe":
            found[process.id] = process.parent
        more = _kernel.Process32NextW(snapshot, ctypes.byref(process))
    _kernel.CloseHandle(snapshot)
    return found


def children(process: int) -> list[int]:
    return [child for child, parent in parents().items() if parent == process]


def is_running(process: int) -> bool:
    return process in parents()


def windows(process: int) -> list[int]:
    """Return the handles of the process's visible windows."""
    found = []

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
    def visit(window: int, _: int) -> bool:
        owner = wintypes.DWORD()
        _user.GetWindowThreadProcessId(wintypes.HWND(window), ctypes.byref(owner))
        if owner.value == process and _user.IsWindowVisible(wintypes.HWND(window)):
            found.append(window)
        return True

    _user.EnumWindows(visit, 0)
    return found


def close_windows(process: int) -> None:
    """Ask each window to close, as a click on its close button does."""
    for window in windows(process):
        _user.PostMessageW(wintypes.HWND(window), _WM_CLOSE, 0, 0)
