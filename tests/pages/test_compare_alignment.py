"""The two sides of Compare line up."""

from tests.browsing import open_app


def test_the_panels_start_level_though_one_side_has_longer_sentences(page):
    open_app(page, "example=foods&method=ward", "compare")
    page.wait_for_function("document.querySelectorAll('.ds-side .ds-lead[style]').length === 2")
    first, second = (board.bounding_box()["y"] for board in page.locator(".ds-side .ds-board").all())
    assert first == second
