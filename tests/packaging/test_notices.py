import importlib
import sys

import msgspec
import pytest

ELF, WINDOWS, MAC = b"\x7fELF", b"MZ", b"\xca\xfe\xba\xbe"


@pytest.fixture
def notices():
    return importlib.import_module("bundle.notices")


@pytest.fixture
def gather(notices, tmp_path):
    def make_and_gather(files, modules=()):
        for name, content in files.items():
            path = tmp_path / "_internal" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        notices.gather_licences(tmp_path, modules)
        return {path.stem: path.read_text("utf-8") for path in (tmp_path / "licences").iterdir()}

    return make_and_gather


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("libstranger.so.1", ELF),
        ("PySide6/Qt6Pdf.dll", WINDOWS),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.dylib", MAC),
        ("_ssl.pyd", WINDOWS),
        ("numpy/_core/_simd.cpython-311-x86_64-linux-gnu.so", ELF),
    ],
)
def test_a_library_with_no_notice_fails_the_build(notices, gather, name, start):
    with pytest.raises(notices.NoticeError, match=name):
        gather({name: start})


def test_a_python_with_openssl_inside_it_fails_the_build(notices, gather, monkeypatch):
    monkeypatch.setattr(sys, "builtin_module_names", (*sys.builtin_module_names, "_ssl"))
    with pytest.raises(notices.NoticeError, match="libpython3"):
        gather({"libpython3.11.so.1.0": ELF})


def test_a_module_of_no_known_origin_fails_the_build(notices, gather):
    with pytest.raises(notices.NoticeError, match="the module stranger"):
        gather({}, ["acey_qt.cli", "json", "stranger.things"])


@pytest.mark.parametrize(
    ("name", "content", "found"),
    [("libQt6Core.so.6", b"Qt 6.120.0 (", "Qt 6.120.0"), ("libicuuc.so.9", b"", "ICU 9")],
)
def test_a_release_that_the_notices_do_not_describe_fails_the_build(
    notices, gather, name, content, found
):
    with pytest.raises(notices.NoticeError, match=f"has {found}, but"):
        gather({name: ELF + content})


@pytest.mark.parametrize(
    ("name", "start", "own"),
    [
        ("PySide6/Qt/lib/libQt6Core.so.6", ELF, {"Qt-Unix"}),
        ("PySide6/Qt6Core.dll", WINDOWS, {"Qt-Windows"}),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", MAC, {"Qt-Unix", "Qt-macOS"}),
    ],
)
def test_the_notices_follow_the_contents(notices, gather, name, start, own):
    qt = f"Qt {notices.DESCRIBED['Qt']}.99"
    texts = gather({name: start + f"{qt} (".encode()}, ["msgspec.json"])
    assert {title for title in texts if title.startswith("Qt-")} == {"Qt-Core", *own}
    assert {"Acey", "LGPL-3.0", "GPL-3.0", "msgspec", "msgspec-third-party"} <= set(texts)
    assert not {"ICU", "rich", "MPL-2.0"} & set(texts)
    assert {qt, f"msgspec {msgspec.__version__}"} <= set(texts["README"].splitlines())
