import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_qt.i18n.amounts import SIGNS, ambiguity, money, percent, read_amount, read_local_amount
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import Locale, using_locale


@pytest.mark.parametrize(
    ("code", "sign", "amount", "share"),
    [
        ("en", "$", "$12,500", "12.5%"),
        ("en", "", "12,500", "12.5%"),
        ("de", "€", "12.500 €", "12,5 %"),
        ("fr", "£", "12 500 £", "12,5 %"),
        ("ru", "₽", "12 500 ₽", "12,5 %"),
        ("zh_CN", "¥", "¥12,500", "12.5%"),
    ],
)
def test_figures_are_written_as_the_language_writes_them(code, sign, amount, share):
    with using_locale(load_locale(code, sign)):
        written = [" ".join(each.split()) for each in (money(12_500), percent(0.125, 1))]
    assert written == [amount, share]


def test_a_loss_that_rounds_to_nothing_has_no_sign():
    assert [money(-0.4), money(-0.004, 2), money(-0.6)] == ["$0", "$0.00", "−$1"]


@given(st.sampled_from(list(LANGUAGES)), st.sampled_from([*SIGNS, ""]), st.integers(0, 10**12))
def test_what_is_written_is_read_back(code, sign, amount):
    with using_locale(load_locale(code, sign)):
        assert read_local_amount(money(amount)) == amount
        assert read_amount(f"{amount:,}") == amount


@pytest.mark.parametrize(("code", "text"), [("en", "1.000"), ("de", "1,000"), ("ru", "1,000 ₽")])
def test_another_languages_separator_is_refused_with_the_reason(code, text):
    with using_locale(load_locale(code)):
        assert read_local_amount(text) is None and "1000" in ambiguity(text)


@pytest.mark.parametrize("text", ["", "€", "1,5", "1.5", "1.00", "1.000,000", "-5", "²"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_text_that_is_not_a_whole_amount_is_refused(code, text):
    with using_locale(load_locale(code)):
        assert read_local_amount(text) is None


@pytest.mark.parametrize(
    ("asked", "written"),
    [
        ({"LANGUAGE": "de", "LANG": "C.UTF-8"}, "12.500"),
        pytest.param(
            {"LANG": "de_CH.UTF-8"},
            "12'500",
            marks=pytest.mark.skipif(os.name == "nt", reason="LANG is a POSIX setting"),
        ),
    ],
)
def test_figures_follow_the_language_and_its_country_as_the_system_names_them(asked, written):
    code = "from acey_qt.i18n.catalogues import *;"
    code += "print(load_locale(chosen_language()).written('12,500'))"
    others = {k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))}
    out = subprocess.check_output([sys.executable, "-c", code], env=others | asked, text=True)
    assert out.strip().replace("’", "'") == written


def test_a_remembered_amount_is_written_again_in_each_locale():
    german = Locale(group=".", sign="€", money="{figure} {sign}")
    written = []
    for locale in (Locale(), german, german._replace(bought_chips=True), Locale()):
        with using_locale(locale):
            written.append(money(1500))
    assert written == ["$1,500", "1.500 €", "1.500", "$1,500"]
