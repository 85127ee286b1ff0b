import os
import warnings

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import DRAWN, PHONE, launch, serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if browser := launch(playwright):
            yield browser
            return
    message = "NO BROWSER: THE PLAY-ALONG PAGES WERE NOT TESTED. Put Chromium or Chrome on PATH."
    if os.environ.get("CI"):
        pytest.fail(message)
    warnings.warn(message, stacklevel=1)
    pytest.skip(message)


@pytest.fixture(scope="session")
def host(site):
    """The site, served under a sub-path."""
    with serving(site.parent) as address:
        yield f"{address}{site.name}/"


class Phone:
    """A player's view of a page."""

    def __init__(self, page, base):
        self.page, self.base = page, base

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(self.base + address)
        if "play.html" in address:
            self.settle()

    def settle(self):
        self.page.wait_for_selector(DRAWN)

    def tap(self, name, within="body"):
        scope = "dialog" if self.page.locator("dialog[open]").count() else within
        self.page.locator(scope).get_by_role("button", name=name, exact=True).first.tap()
        self.settle()

    def key(self, key):
        """Tap a reply or a tile."""
        scope = "dialog" if self.page.locator("dialog[open]").count() else "#game"
        self.page.locator(f'{scope} [data-key="{key}"]').tap()
        self.settle()

    def choose(self, label, value):
        self.page.locator(f'select[data-key="{label}"]').select_option(str(value))
        self.settle()

    def fill(self, label, text):
        self.page.get_by_role("textbox", name=label).fill(text)

    def text(self, selector="#game"):
        return self.page.locator(selector).text_content()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def move(self):
        return self.text("#move") if self.page.locator("#move").count() else None

    @property
    def odds(self):
        return self.text("#odds")


@pytest.fixture
def phone(browser, host):
    """Fails the test on any script error, or any request to another host."""
    faults = []
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(20_000)
        phone = Phone(context.new_page(), host)
        phone.page.on("pageerror", lambda error: faults.append(error.stack))

        def check(request):
            if not request.url.startswith((phone.base, "data:")):
                faults.append(request.url)

        context.on("request", check)
        yield phone
    assert faults == []
