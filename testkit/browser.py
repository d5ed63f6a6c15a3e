"""The console in a browser tab, as a test drives it."""

import json
import re

from playwright.sync_api import expect

from madi.workspaces import store
from testkit.accounts import User, owner_of
from testkit.passwords import CheapHasher

PASSWORD = "correct horse battery"
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`${event.violatedDirective} refused ${event.blockedURI}`))"""
# Where console/src/api/signIn.ts keeps a sign-in. Only a profile's first page finds no database to open.
_KEEP_SIGN_IN = """if (location.protocol === "http:")
    indexedDB.open("madi").onupgradeneeded = (event) => event.target.result
        .createObjectStore("sign-in").put({ ...%s, expiresAt: Date.now() + 600_000 }, "tokens")"""
# Chromium logs every refusal and broken connection. Those are the API's answers, not faults of the page.
_ANSWER = re.compile(r"Failed to load resource: .* http://[^/]+/(api|v1)/")


def give_password(user):
    with user.server.transaction() as connection:
        store.set_password(connection, user.user_id, CheapHasher().hash(PASSWORD))


def fill_in_sign_in(page, email, password=PASSWORD):
    page.locator("[name=email]").fill(email)
    page.locator("[name=password]").fill(password)
    page.keyboard.press("Enter")


def go(page, path):
    """To a page of the console, such as `/settings/tools`."""
    page.evaluate("(path) => { location.hash = path }", path)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def say(page, text):
    """Send a message, once the last turn has ended."""
    page.get_by_role("textbox", name="Message").fill(text)
    button(page, "Send").click()


def middle_of(control):
    """Where a finger would aim, once the control takes clicks."""
    expect(control).to_be_enabled()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, control, apart_ms=200):
    """The second tap lands on whatever is there by then."""
    place = middle_of(control)
    page.touchscreen.tap(*place)
    page.wait_for_timeout(apart_ms)
    page.touchscreen.tap(*place)


def double_click(page, control, apart_ms=200):
    page.mouse.move(*middle_of(control))
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(apart_ms)


class SlowLink:
    """Holds a tab's requests of one method, to addresses that match a pattern, until `release`."""

    def __init__(self, page, method, pattern):
        self._page = page
        self._method = method
        self._held = []
        page.route(re.compile(pattern), self._on_request)

    def wait(self):
        """Until a request is being held."""
        for _ in range(400):
            if self._held:
                return
            self._page.wait_for_timeout(50)
        raise AssertionError("no such request came")

    def release(self):
        self.wait()
        self._method = None
        for route in self._held:
            route.continue_()

    def _on_request(self, route):
        if route.request.method == self._method:
            self._held.append(route)
        else:
            route.fallback()


class Tabs:
    """Opens tabs, each in a browser profile of its own, and keeps what went wrong in any of them."""

    def __init__(self, browser):
        self.faults = []
        self._browser = browser
        self._contexts = []

    def stranger(self, server, **options):
        """Not signed in. The options are those of Playwright's `new_context`."""
        return self._open(server, _REPORT_VIOLATIONS, options)

    def user(self, user, **options):
        """Signed in already, which saves the form's time. `fill_in_sign_in` works for the user too."""
        give_password(user)
        own = User(user.server, None, user.user_id)  # so that signing out leaves `user` signed in
        tokens = json.dumps({"accessToken": own.key, "refreshToken": own.refresh_token})
        page = self._open(user.server, f"{_REPORT_VIOLATIONS}; {_KEEP_SIGN_IN % tokens}", options)
        expect(page).to_have_url(re.compile("#/chat"))
        return page

    def owner(self, api, **options):
        return self.user(owner_of(api), **options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, server, script, options):
        defaults = {"locale": "en-US", "viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        context = self._browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.add_init_script(script)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.faults.append(str(event.error)))
        page = context.new_page()
        page.goto(server.url)
        return page

    def _on_console(self, message):
        line = f"{message.text} {message.location['url']}"
        if message.type == "error" and not _ANSWER.match(line):
            self.faults.append(line)
