"""DBSCAN and the Quality tab in a browser."""

from playwright.sync_api import expect

from tests.browsing import expect_frame, open_app, press
from tests.pages.bare_player import open_player

TEN = "example=chaining&method=dbscan&eps=2&minpts=3"


def marked(page, sign):
    groups = page.locator(f'.ds-points .ds-plot [data-sign="{sign}"]')
    return sum(int(group.get_attribute("data-count")) for group in groups.all())


def test_a_neighbourhood_is_drawn_and_each_type_has_its_sign(page):
    player = open_player(page, f"{TEN}&frame=4")
    expect(player.locator(".ds-plot .ds-outline")).to_be_visible()
    expect(player.locator('.ds-matrix td[data-role="chosen"]')).to_have_count(4)
    expect(player.locator(".ds-plot-key").get_by_text("noise")).to_be_hidden()
    press(page, "Last")
    expect_frame(page, int(player.get_attribute("data-frames")) - 1)
    assert [marked(page, sign) for sign in ("solid", "hollow", "cross")] == [6, 2, 2]
    expect(player.locator(".ds-plot-key").get_by_text("noise")).to_be_visible()
    expect(player.locator(".ds-ranking")).to_contain_text("ε = 2")


def test_every_tab_copes_with_noise_and_with_nothing_else(page):
    for query, verdict in (
        ("example=moons", "Noise is left out."),
        ("example=moons&eps=0.01", "two clusters"),
    ):
        open_app(page, query)
        for tab, text in (
            ("Clusters", "objects are noise"),
            ("Choosing ε", "Other values of ε"),
            ("Full matrix", "Distance matrix"),
            ("Check it yourself", "min_samples=4"),
            ("Quality", verdict),
        ):
            page.get_by_role("tab", name=tab, exact=True).click()
            expect(page.get_by_role("tabpanel")).to_contain_text(text)
        page.get_by_role("tabpanel").get_by_text("Known classes", exact=True).click()
        expect(page.locator(".results-lines", has_text="ARI")).to_be_visible()
