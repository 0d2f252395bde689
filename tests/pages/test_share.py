"""Share, copying on plain http, and the app inside another site."""

import html
import re

import pytest
from playwright.sync_api import expect

from core.exports.qr_code import qr_svg
from tests.browsing import expect_frame, open_app, press, switch_method, wait_for_player
from tests.pages.own_work import expect_summary, upload

REFUSAL = "getComputedStyle(document.querySelector('.st-key-upload section'), '::after').content"


@pytest.fixture
def student(tabs, server):
    """At an address that, unlike 127.0.0.1, the browser does not treat as secure."""
    with tabs.lend(base_url=server.url.replace("127.0.0.1", "class.test"), is_drawn_whole=True) as page:
        yield page


def copied(page, block):
    block.hover()
    block.get_by_role("button", name="Copy to clipboard").click()
    expect(block.get_by_role("button", name="Copied")).to_be_visible()
    other = page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.locator("textarea").press("ControlOrMeta+v")
    text = other.locator("textarea").input_value()
    other.close()
    return text


def test_the_link_has_the_frame_and_is_copied_on_plain_http(student):
    page = student
    open_app(page, "example=ward-five")
    assert not page.evaluate("isSecureContext")
    press(page, "Next")
    press(page, "Share")
    expect(page.locator(".st-key-share-link code")).to_contain_text("example=ward-five&frame=1")
    link = copied(page, page.locator(".st-key-share-link"))
    assert link == page.url
    assert page.locator(".share-qr path").last.get_attribute("d") in qr_svg(link)

    page.goto(link)
    expect_frame(page, 1)
    page.get_by_role("tab", name="Check it yourself").click()
    assert "import" in copied(page, page.get_by_test_id("stCode").first)


def test_embedded_in_another_site_it_steps_and_says_why_an_upload_fails(student, server):
    page = student
    open_app(page, "frame=2")
    press(page, "Share")
    code = page.locator(".st-key-share-code code").inner_text()
    page.goto(server.url.replace("127.0.0.1", "course.test") + "/_stcore/health")
    page.evaluate("code => { document.body.innerHTML = code }", code)
    app = page.locator("iframe").element_handle().content_frame()
    expect_frame(app, 2)
    press(app, "Next")
    expect_frame(app, 3)

    app.get_by_text("Your data", exact=True).click()
    upload(app, "name,x\nA,1\nB,2\nC,4")
    app.wait_for_function(f"{REFUSAL}.includes('inside another site')")
    app.get_by_role("textbox").fill("name,x\nA,1\nB,2\nC,4")
    press(app, "Use this table")
    expect_summary(app, "3 objects")
    press(app, "Share")
    expect(app.locator(".st-key-share-link code")).to_contain_text("data=own")
    expect(app.locator(".st-key-share-link code")).not_to_contain_text("embed")


@pytest.mark.parametrize(("status", "reason"), [(413, "only smaller"), (403, "cookies"), (502, "connection")])
def test_other_refused_uploads_get_their_own_reasons(student, status, reason):
    student.goto("/?data=own")
    student.wait_for_selector("input[type=file]", state="attached")  # a route turns the cache off
    student.route("**/upload_file/**", lambda route: route.fulfill(status=status))
    upload(student, "name,x\nA,1\nB,2\nC,4")
    student.wait_for_function(f"{REFUSAL}.includes('{reason}')")


def test_share_says_what_a_link_cannot_do(page):
    page.goto(f"/?data=own&title={'x' * 3000}")
    press(page, "Share")
    for text in ("only on this computer", "Your data are not in this link", "too long for a QR code"):
        expect(page.get_by_role("dialog")).to_contain_text(text)


def test_the_address_gives_the_title(page):
    title = "Week 3 <b>*"
    open_app(page, f"title={title}")
    switch_method(page, "Complete linkage")
    expect(page).to_have_url(re.compile("method=complete"))
    page.reload()
    wait_for_player(page)
    expect(page.locator(".ds-title")).to_have_text(title)
    press(page, "Share")
    expect(page.locator(".st-key-share-code code")).to_contain_text(f'title="{html.escape(title)}"')


def test_a_teacher_at_localhost_shares_the_address_for_the_class(monkeypatch):
    from pages.widgets import share

    monkeypatch.setattr(share.st, "get_option", {"server.address": "0.0.0.0"}.get)
    monkeypatch.setattr(share, "own_addresses", lambda: ["192.0.2.7"])
    assert share._for_the_class("http://localhost:8501/learn?a=b") == "http://192.0.2.7:8501/learn?a=b"
