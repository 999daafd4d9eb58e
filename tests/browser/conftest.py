import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import PHONE, Device, launch

# A process for the graphics card only costs CPU here. So does V8's slowest compiler, on pages that
# live for seconds.
THRIFTY = ["--disable-gpu", "--in-process-gpu", "--js-flags=--max-opt=2"]


@pytest.fixture(scope="package")
def playwright():
    """Ends with this folder's tests, since `asyncio.run` fails while Playwright's loop runs."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, *THRIFTY)


@pytest.fixture
def device(browser, server):
    """Makes devices, each a browser of its own unless it is a new tab `beside` another."""
    made = []

    def make(kind=PHONE, locale="en-GB", server=server, beside=None, largest_text=False, **how):
        settings = {"locale": locale, "reduced_motion": "reduce", **kind}
        context = beside.context if beside else browser.new_context(**settings)
        if largest_text:
            context.add_init_script("localStorage['hinterzimmer.text-size'] = 2")
        made.append(Device(context, beside.server if beside else server, **how))
        return made[-1]

    yield make
    for context in {one.context for one in made}:
        context.close()
    assert [error for one in made for error in one.errors] == []
