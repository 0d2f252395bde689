"""Work goes on after a short cut, after one that outlasts the session, and after a restart of the server."""

import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from benchmarks.harness import ROOT, free_port, running
from tests.browsing import expect_frame, press, wait_for_player
from tests.pages.own_work import (
    Student,
    cell,
    expect_matrix,
    expect_summary,
    go_to,
    open_earlier,
    open_editor,
    settle,
    type_cells,
    upload,
)
from tests.pages.tab.proxy import Proxy

SESSION_SECONDS = 3


class Network(Proxy):
    """With a server of its own behind it, which soon forgets a visitor."""

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.restart()
        self.target = self.port

    def restart(self):
        self.stack.close()
        self.port = free_port()
        options = [f"--server.port={self.port}", f"--server.disconnectedSessionTTL={SESSION_SECONDS}"]
        command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true", *options]
        self.stack.enter_context(running(command, self.port, ROOT))

    def overhear(self, frame):
        if b'"event":"entries"' in frame:
            self.has_answered = True

    def drop(self, page):
        settle(page)
        self.cut()
        self.has_answered = False
        expect(page.get_by_test_id("stApp")).not_to_have_attribute("data-test-connection-state", "CONNECTED")

    def mend(self, page, after):
        if after == "a long cut":
            page.wait_for_timeout(1000 * SESSION_SECONDS + 500)
        elif after == "a restart":
            self.restart()
        with page.expect_websocket() as opened:
            self.target = self.port
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
        if after != "a short cut":
            # Make sure that the server had forgotten: the tab is asked for its entries, and answers.
            while not self.has_answered:
                opened.value.wait_for_event("framesent")


@pytest.fixture(scope="module")
def network(browser):
    made = Network()
    yield made
    made.close()
    made.stack.close()


@pytest.fixture
def page(tabs, network):
    """Unlike the usual visitor, this one expects errors of the network in the console."""
    network.target, errors = network.port, []
    with tabs.lend(base_url=network.url) as page:
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on("websocket", lambda socket: socket.on("framesent", network.overhear))
        yield page
        assert errors + page.get_by_test_id("stException").all_inner_texts() == []


@pytest.mark.parametrize("after", ["a short cut", "a long cut"])
def test_a_row_typed_during_a_cut_is_clustered(page, network, after):
    open_editor(page)
    page.wait_for_selector("[data-leaves]")
    cell(page, "x1, row 1").fill("4")
    expect_summary(page, "4 objects")
    network.drop(page)
    expect(page.locator(".ds-status")).to_contain_text("No connection")
    press(page, "Add an object")
    type_cells(page, "new", "4", "27")
    network.mend(page, after)
    expect_summary(page, "5 objects")
    expect(cell(page, "x2, row 5")).to_be_focused()
    press(page, "Step through it")
    expect_matrix(page, "17")  # from (4, 10) to (4, 27)


def test_cells_that_never_reached_the_server_outlive_a_reload(page, network):
    open_editor(page)
    page.wait_for_selector("[data-leaves]")
    network.drop(page)
    cell(page, "x1, row 1").fill("-7")
    page.goto("about:blank")
    network.target = network.port
    open_editor(page)
    expect(cell(page, "x1, row 1")).to_have_value("-7")
    expect_summary(page, "4 objects")


def test_practice_goes_on_after_the_server_has_forgotten_it(page, network):
    student = Student(page, "example=four-points")
    student.click((2, 1))
    student.type("2.24")
    network.drop(page)
    expect(student.board).to_contain_text("No connection")
    page.keyboard.type("5\n")
    network.mend(page, "a long cut")
    student.wait()
    expect(student.board).to_contain_text("Merge 2 of 3")
    student.click((1, 0))
    student.hears("right", "Right")


def test_uploads_and_the_player_outlive_a_restart(page, network):
    page.goto("/?data=own")
    upload(page, "name,x,y\nA,0,0\nB,5,12\n", "first.csv")
    expect_summary(page, "2 objects")
    upload(page, "name,a,b\nP,0,0\nQ,3,4\nE,NA,1\nR,9,12\n")
    press(page, "Drop those objects")
    expect_matrix(page, "15")
    press(page, "Next")
    expect_frame(page, 1)
    player = wait_for_player(page).element_handle()
    network.drop(page)
    network.mend(page, "a restart")
    page.get_by_text("More settings").click()
    expect(page.get_by_role("spinbutton", name="Decimal places")).to_be_visible()
    assert player.evaluate("(player) => player.isConnected")
    expect_frame(page, 1)

    open_earlier(page, "first.csv · 2 objects")
    expect_matrix(page, "13")
    upload(page, "name,x\nA,1\nB,2\nC,4\nD,8\n")
    expect_summary(page, "4 objects")
    go_to(page, "Data")
    expect(cell(page, "x, row 4")).to_have_value("8")
