"""Using something deprecated must fail the tests before a later Python removes it."""

import subprocess
import sys
import warnings

import pytest


@pytest.mark.parametrize("category", [DeprecationWarning, PendingDeprecationWarning])
def test_a_deprecation_in_our_code_is_an_error(category):
    with pytest.raises(category):
        warnings.warn_explicit("old", category, "files.py", 1, module="acey_qt.storage.files")


def test_a_deprecation_is_an_error_in_a_subprocess_too():
    code = "import warnings; warnings.warn('old', DeprecationWarning)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 1 and "DeprecationWarning: old" in run.stderr
