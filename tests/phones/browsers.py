"""Chromium, WebKit and Firefox behind one small interface. Each stays on the loopback address."""

import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import pytest
from websockets.sync.client import connect

PATIENCE = 90  # These seconds allow for a browser's start on a busy machine.

_FIREFOX_PREFERENCES = {
    # No name resolves, and each service that would look one up is off as well.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Spare processes would only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
# Without this, MiniBrowser's toolbar keeps its window at least 447 px wide.
_NARROW_TOOLBAR = "* { padding: 0; margin: 0; border: none; min-width: 0; font-size: 4px; }"


def installed(*names):
    """Return the path of the first of these programs. Without any, skip the test, or fail in CI."""
    if program := next(filter(None, map(shutil.which, names)), None):
        return program
    required = os.environ.get("CI") and sys.platform == "linux"  # Only Linux CI installs browsers.
    return (pytest.fail if required else pytest.skip)(f"{names[0]} is not installed.")


def launch_chromium(playwright, program):
    # A host name makes the page an insecure context, as on a real network. No other name resolves.
    rules = "--host-resolver-rules=MAP acey.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


@contextmanager
def _running(command, env=None, stdout=subprocess.DEVNULL):
    """Run a program in a process group of its own, which ends even if this process is killed."""
    script = '"$@" & trap "" TERM; read _; kill 0; wait'  # `read` returns when the pipe closes.
    with subprocess.Popen(
        ["sh", "-c", script, "sh", *command],
        env=env,
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        yield process


def _private_home(stack):
    """Return a new home folder, and an environment with it that names no proxy or desktop."""
    folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    env = {"PATH": os.environ["PATH"], "HOME": folder, "TMPDIR": folder, "LANG": "C.UTF-8"}
    return Path(folder), env | {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}


def _once_ready(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (OSError, ValueError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


class Chromium:
    """A page of Playwright's, with a touch screen."""

    def __init__(self, stack, browser, locale="en-US"):
        context = browser.new_context(locale=locale, has_touch=True, is_mobile=True)
        self.page = stack.enter_context(context).new_page()

    def open(self, link):
        self.page.goto(link)

    def run(self, function, *arguments):
        """Call a JavaScript function in the page, and return its result."""
        return self.page.evaluate(f"(all) => ({function})(...all)", list(arguments))

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)

    def type(self, text):
        self.page.keyboard.type(text)

    def screenshot(self):
        return self.page.screenshot()


class _WebDriver:
    """The input that both WebDriver protocols describe in the same way."""

    def tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": [move, *click]})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": keys})


class WebKit(_WebDriver):
    """WebKitGTK's MiniBrowser on a display of its own, through WebDriver."""

    def __init__(self, stack):
        driver, xvfb = installed("WebKitWebDriver"), installed("Xvfb")
        home, self._env = _private_home(stack)
        (styles := home / ".config/gtk-3.0").mkdir(parents=True)
        (styles / "gtk.css").write_text(_NARROW_TOOLBAR)
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"]
        display = stack.enter_context(_running(command, stdout=subprocess.PIPE))
        self._env |= {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # OpenGL in software is slow.
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        command = [driver, "--host=127.0.0.1", f"--port={self._port}"]
        stack.enter_context(_running(command, self._env))
        self._path = "/session"
        program = next(Path("/usr").glob("lib*/**/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        session = _once_ready(lambda: self._post("", capabilities={"alwaysMatch": options}))
        self._path += f"/{session['sessionId']}"
        self._toolbar = self.run("() => outerHeight - innerHeight")

    def _post(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            connection.request("POST", self._path + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def _perform(self, source):
        self._post("/actions", actions=[source])

    def open(self, link):
        self._post("/url", url=link)

    def run(self, function, *arguments):
        return self._post(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def resize(self, width, height):
        self._post("/window/rect", x=0, y=0, width=width, height=height + self._toolbar)

    def screenshot(self):
        """Use ImageMagick, as WebDriver's own screenshot hangs."""
        area = "{}x{}+0+{}".format(*self.run("() => [innerWidth, innerHeight]"), self._toolbar)
        command = ["import", "-window", "root", "-crop", area, "png:-"]
        return subprocess.run(command, env=self._env, capture_output=True, check=True).stdout


class Firefox(_WebDriver):
    """Firefox without a window, through WebDriver BiDi."""

    def __init__(self, stack):
        program = installed("firefox-esr", "firefox")
        home, env = _private_home(stack)
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
        (home / "user.js").write_text("".join(lines))
        env["MOZ_DISABLE_NONLOCAL_CONNECTIONS"] = "1"
        options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"]
        stack.enter_context(_running([program, *options], env))
        server = _once_ready(lambda: json.loads((home / "WebDriverBiDiServer.json").read_text()))
        address = f"ws://127.0.0.1:{server['ws_port']}/session"
        self._socket = stack.enter_context(
            connect(address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None)
        )
        self._ids = count()
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def _perform(self, source):
        self._call("input.performActions", context=self._context, actions=[source])

    def open(self, link):
        self._call("browsingContext.navigate", context=self._context, url=link, wait="complete")

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        outcome = self._call(
            "script.evaluate",
            expression=f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._context, viewport=size)

    def screenshot(self):
        picture = self._call("browsingContext.captureScreenshot", context=self._context)
        return base64.b64decode(picture["data"])


@contextmanager
def opened(kind, *arguments):
    with ExitStack() as stack:
        yield kind(stack, *arguments)


_HAS_SIZE = "(width, height) => matchMedia(`(width: ${width}px) and (height: ${height}px)`).matches"
_CENTRE_OF = """(selector, name) => {
    const root = document.querySelector("dialog[open]") ?? document;
    const found = [...root.querySelectorAll(selector)].find((each) =>
        each.offsetParent && !each.disabled
        && (name === null || (each.getAttribute("aria-label") ?? each.textContent) === name));
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""


class Guest:
    """A person with any of the browsers. The page runs on the real clock."""

    def __init__(self, app, qtbot, browser):
        self.app, self.qtbot, self.browser = app, qtbot, browser

    def until(self, condition):
        found = []

        def holds():
            self.app.wait(0)
            found[:] = [condition()]
            if not found[0]:
                self.qtbot.wait(40)  # Asking less often leaves the processor to the browser.
            return bool(found[0])

        self.qtbot.waitUntil(holds, timeout=30_000)
        return found[0]

    def resize(self, *size):
        self.browser.resize(*size)
        self.until(lambda: self.browser.run(_HAS_SIZE, *size))

    def sees(self, text):
        self.until(lambda: text in self.browser.run("() => document.body.innerText"))

    def tap(self, name, selector="button"):
        """Tap the element with this name, or the first if it is None, once it takes taps."""
        self.browser.tap(*self.until(lambda: self.browser.run(_CENTRE_OF, selector, name)))
