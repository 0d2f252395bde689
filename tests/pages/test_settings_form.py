"""The sidebar's settings, as a hurried visitor uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import choose, open_app


def method_found_by(page, typed):
    menu = page.get_by_test_id("stSidebar").get_by_role("combobox", name="Method")
    menu.click()
    menu.fill(typed)
    return page.get_by_role("option").first


def test_a_method_is_found_by_the_names_that_books_give_it(page):
    open_app(page)
    found = {
        "UPGMA": "Average",
        "agnes": "Average",
        "MIN": "Single",
        "nearest neighbour": "Single",
        "Lloyd": "k-means",
    }
    for typed, method in found.items():
        expect(method_found_by(page, typed)).to_have_text(re.compile(f"^{method}"))


def test_a_distance_that_ward_cannot_take_is_explained_and_comes_back(page):
    player = open_app(page, "metric=manhattan&weights=1,2")
    method_found_by(page, "Ward").click()
    expect(page.get_by_test_id("stSidebar")).to_contain_text(re.compile("To use “Manhattan”.*comes back"))
    method_found_by(page, "Complete").click()
    expect(player).to_contain_text("Manhattan · weights 1, 2")


def test_the_advice_on_a_refused_link_can_be_followed(page):
    page.goto("/?method=ward&metric=manhattan")
    expect(page.get_by_test_id("stAlert")).to_contain_text("need Euclidean distances")
    choose(page, "Distance", "Euclidean")
    expect(page.locator(".ds").first).to_contain_text("Ward's method")


@pytest.mark.parametrize(
    ("query", "label", "default"),
    [
        ("metric=minkowski&p=3", "Power p", "2"),
        ("example=kmeans-six", "Each object's cluster", "1,1,1,2,2,2"),
    ],
)
def test_an_emptied_box_gets_its_default(page, query, label, default):
    open_app(page, query)
    box = page.get_by_label(label, exact=True)
    box.fill("")
    box.press("Enter")
    expect(box).to_have_value(default)
    expect(page.get_by_test_id("stAlert")).to_have_count(0)
