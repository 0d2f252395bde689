"""Export and Present, on every page that has them."""

import io
import re

import pytest
from playwright.sync_api import expect
from pptx import Presentation

from core.exports.formats import export
from tests.browsing import open_app, press, wait_for_player
from tests.support import taught


def download(page, name):
    with page.expect_download() as started:
        press(page, f"Download {name}")
    assert started.value.suggested_filename == name
    return started.value.path().read_bytes()


def titles(content):
    return [slide.shapes.title.text for slide in Presentation(io.BytesIO(content)).slides]


def choose_in_dialog(page, text):
    page.get_by_role("dialog").get_by_text(text).click()


def upload_template(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    with page.expect_response(re.compile("upload_file")):
        page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog").get_by_text(name)).to_be_visible()


def test_a_bad_template_is_refused_and_a_good_one_is_used(page):
    open_app(page)
    press(page, "Export")
    upload_template(page, "notes.pptx", b"not a deck")
    choose_in_dialog(page, "Put each question")
    press(page, "Download four-points-single-questions.pptx")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("The template cannot be read")

    narrow = io.BytesIO()
    Presentation().save(narrow)
    upload_template(page, "faculty.pptx", narrow.getvalue())
    choose_in_dialog(page, "Put each question")
    deck = Presentation(io.BytesIO(download(page, "four-points-single.pptx")))
    assert deck.slide_width * 3 == deck.slide_height * 4


def test_key_frames_reach_the_offline_lesson(page, offline_page, tmp_path):
    open_app(page, "example=iris")
    press(page, "Export")
    choose_in_dialog(page, "Offline lesson")
    with page.expect_download() as started:
        page.get_by_role("button", name=re.compile(r"key-frames\.html$")).click()
    started.value.save_as(tmp_path / "lesson.html")
    offline_page.goto((tmp_path / "lesson.html").as_uri())
    assert int(wait_for_player(offline_page).get_attribute("data-frames")) < 40
    expect(offline_page.get_by_text("needs JavaScript")).to_have_count(0)


def test_the_offline_lesson_says_that_scripts_are_blocked(new_page, tmp_path):
    (tmp_path / "lesson.html").write_bytes(export(taught("four-points"), "html").content)
    page = new_page(java_script_enabled=False)
    page.goto((tmp_path / "lesson.html").as_uri())
    expect(page.get_by_text("needs JavaScript")).to_be_visible()


def test_two_sides_are_exported_together(page):
    open_app(page, "example=four-points&b.method=complete&frame=3", "compare")
    press(page, "Export")
    assert "1 and {2,3} merge at 2.24  |  1 and {2,3} merge at 3.00" in titles(
        download(page, "four-points-single-vs-complete.pptx")
    )
    choose_in_dialog(page, "SVG drawing")
    assert b"Side B" in download(page, "four-points-single-vs-complete-frame-3.svg")


@pytest.mark.parametrize(
    ("address", "name", "slides"),
    [
        ("compare?view=tanglegram&b.method=ward", "four-points-single-vs-ward-tanglegram", 1),
        ("compare?view=linkages", "four-points-all-linkages", 10),
        ("learn?topic=linkages", "linkage-diagrams", 8),
    ],
)
def test_pictures_are_presented_and_exported(page, address, name, slides):
    page.goto(f"/{address}")
    picture = page.locator(".ds-slide-show img")
    press(page, "Present")
    first = picture.get_attribute("alt")
    page.keyboard.press("PageDown")
    second = picture.get_attribute("alt")
    assert picture.bounding_box()["width"] == page.viewport_size["width"]
    press(page, "Leave")
    expect(picture).to_have_count(0)

    press(page, "Export")
    exported = titles(download(page, f"{name}.pptx"))
    assert len(exported) == slides and exported[:2] == [first, second][:slides]
    choose_in_dialog(page, "PNG picture")
    assert download(page, f"{name}.png").startswith(b"\x89PNG")
