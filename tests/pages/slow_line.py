"""A page's connection to the server, which a test can hold up."""

import json
import re
import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.visitor import ENDS
from tests.browsing import PATIENCE_MS, open_app
from tests.pages.own_work import settle

# By the page's own clock, which a busy machine slows together with the page.
PAUSE = "ms => new Promise(done => requestAnimationFrame(() => setTimeout(done, ms)))"
SILENCE_MS = 250  # longer than the player gathers changes before it sends them


class Line:
    """While it is held, messages queue in both directions."""

    def __init__(self, page):
        self.page = page
        self.is_held = False
        self.is_server_busy = False
        self.has_other_lessons = False
        self.message_count = 0
        self.last_write = None
        self.requests, self.answers = [], []
        page.route_web_socket(re.compile("/stream"), self._connect)

    def _connect(self, browser):
        self.browser, self.server = browser, browser.connect_to_server()
        self.browser.on_message(self._on_request)
        self.server.on_message(self._on_answer)

    def _on_request(self, message):
        self.message_count += 1
        if self.is_held:
            self.requests.append(message)
        else:
            self._ask(message)

    def _ask(self, message):
        if BackMsg.FromString(message).HasField("rerun_script"):
            self.is_server_busy = True
        self.server.send(message)

    def _on_answer(self, message):
        self.message_count += 1
        answer = ForwardMsg.FromString(message)
        if answer.HasField("script_finished") and answer.script_finished in ENDS:
            self.is_server_busy = False
        if answer.HasField("page_info_changed"):
            self.last_write = answer
        component = answer.delta.new_element.bidi_component
        if component.component_name == "dendrostep_other-methods":
            sent = json.loads(component.json)
            self.has_other_lessons |= bool(sent["lessons"]) and not sent["askAgain"]
        if self.is_held:
            self.answers.append(message)
        else:
            self.browser.send(message)

    def open(self, query):
        """Leaves the page at rest, and the line held."""
        open_app(self.page, query)
        self.rest()
        # On a busy machine the page asks for them late, and that request would pass for the test's own.
        if self.page.locator(".st-key-other-methods").count():
            self._wait_until(lambda: self.has_other_lessons)
            self.rest()
        self.is_held = True

    def wait_for_requests(self, count):
        self._wait_until(lambda: len(self.requests) >= count)

    def cross(self, *clicks, are_together=False):
        """Each click leaves before the first is answered. They reach the server in turn, or all at once."""
        for count, click in enumerate(clicks, 1):
            click()
            self.wait_for_requests(count)
        if not are_together:
            self.answer_one()
        self.release()

    def answer_one(self):
        """Lets the oldest request through, and its answer back."""
        self.wait_for_requests(1)
        self._ask(self.requests.pop(0))
        self._wait_until(lambda: not self.is_server_busy)
        while self.answers:
            self._pass_answers()
            self.page.evaluate(PAUSE, 500)  # time for the page to do the wrong thing

    def release(self):
        self._pass_answers()
        while self.requests:
            self._ask(self.requests.pop(0))
        self.is_held = False
        self.rest()

    def rest(self):
        """Until neither side has more to say: an answer may be followed by another request."""
        count = None
        while count != self.message_count:
            self._wait_until(lambda: not self.is_server_busy)
            settle(self.page)
            count = self.message_count
            self.page.evaluate(PAUSE, SILENCE_MS)

    def _pass_answers(self):
        while self.answers:
            self.browser.send(self.answers.pop(0))

    def _wait_until(self, is_done):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not is_done():
            assert time.monotonic() < deadline, f"{len(self.requests)} requests are held"
            self.page.wait_for_timeout(50)
