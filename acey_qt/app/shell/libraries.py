"""Functions that name a missing system library and its package. They must load without Qt."""

import re

# Debian and Ubuntu name most packages after the library: libxcb-cursor.so.0 is libxcb-cursor0.
_IRREGULAR_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libbrotlidec.so.1": "libbrotli1",
    "libz.so.1": "zlib1g",
}


def package_for(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _IRREGULAR_PACKAGES.get(library) or name + ("-" if name[-1].isdigit() else "") + version


def missing_library_advice(loader_error: str) -> str | None:
    """Return the cause and the remedy, if the loader's message is about a missing library."""
    found = re.search(r"(lib[\w.+-]+\.so\.\d+): cannot open shared object", loader_error)
    if not found:
        return None
    # This is not translated, because the translator may be what failed to load.
    return (
        f"The system library {found[1]} is missing. "
        f"Install it; on Debian or Ubuntu: sudo apt install {package_for(found[1])}"
    )
