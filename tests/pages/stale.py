"""Until a run ends, Streamlit may show an old element beside its new one, and a locator then finds both.

Playwright waits for an element that is missing, but gives up at once on one that is doubled. Here it waits
for that too. It has done nothing to the page by then, and two elements that stay still fail the test.
"""

import time
from functools import wraps
from inspect import isfunction

from playwright.sync_api import Error, Locator, LocatorAssertions

from tests.browsing import PATIENCE_MS


def wait_out_doubles():
    for owner in (Locator, LocatorAssertions):
        for name, method in list(vars(owner).items()):
            if isfunction(method) and not name.startswith("_"):
                setattr(owner, name, _patient(method))


def _patient(method):
    @wraps(method)
    def call(*arguments, **options):
        __tracebackhide__ = True
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                return method(*arguments, **options)
            except (AssertionError, Error) as failure:
                if "strict mode violation" not in str(failure) or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    return call
