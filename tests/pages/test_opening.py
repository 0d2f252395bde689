"""A long lesson's first frame comes before the rest."""

import re

from playwright.sync_api import expect

from tests.browsing import expect_frame, press


def test_steps_that_are_taken_before_the_whole_lesson_comes_are_kept(new_page):
    page = new_page(purpose="a line that can be held")
    waiting, state = [], {"holds": True}

    def connect(browser):
        def pass_on(message):
            if state["holds"] and (waiting or b"dendrostep_whole-lesson" in message):
                waiting.append((browser, message))
            else:
                browser.send(message)

        browser.connect_to_server().on_message(pass_on)

    page.route_web_socket(re.compile("/stream"), connect)
    page.goto("/?example=iris&method=weighted&title=Never+cached")
    player = page.locator(".ds")
    expect_frame(page, 0)
    expect(player).to_have_attribute(
        "data-frames", "300"
    )  # the start, two for each of 149 merges, the result
    for _click in range(3):
        press(page, "Next")
    expect(player).to_have_class(re.compile("ds-ahead"))
    expect_frame(page, 0)

    state["holds"] = False
    for browser, message in waiting:
        browser.send(message)
    expect_frame(page, 3)
    expect(player).to_contain_text("Merge 2 of 149")
    expect(player).not_to_have_class(re.compile("ds-ahead|ds-opening"))
    expect(page).to_have_url(re.compile("frame=3"))
