"""The built manual in a headless browser, with everything served from localhost.

A plain `pytest` leaves this folder out, as it needs Playwright, a browser and the site:

    pip install playwright && python tools/manual.py && pytest tests/browser

Chromium or Chrome is looked for on PATH, unless CHROMIUM names the program, or FIREFOX
names a Firefox to use instead. Firefox 153 needs an older Playwright, such as 1.60.
"""

import os
import runpy
import shutil
import threading

import pytest
from helpers import ROOT
from playwright.sync_api import Locator, expect, sync_playwright

PATIENCE_MS = 120_000


@pytest.fixture(scope="session")
def site():
    manual = runpy.run_path(str(ROOT / "tools/manual.py"))
    assert manual["SITE"].is_dir(), "build the manual first: python tools/manual.py"
    with manual["server"](0) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        if firefox := os.environ.get("FIREFOX"):
            Locator.tap = Locator.click  # Playwright cannot touch an ordinary Firefox
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=shutil.which(firefox)
            )
            return
        names = (
            os.environ.get("CHROMIUM") or "chromium",
            "chromium-browser",
            "google-chrome",
        )
        program = next(filter(None, map(shutil.which, names)), None)
        assert program, "install Chromium, or set CHROMIUM to its path"
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(request, browser, site):
    device = getattr(request, "param", {})
    with browser.new_context(base_url=site, **device) as context:
        context.set_default_timeout(PATIENCE_MS)
        addresses = []
        errors = []
        context.on("request", lambda request: addresses.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert [url for url in addresses if not url.startswith((site, "data:"))] == []
    assert errors == []
