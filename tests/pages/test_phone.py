"""On a phone, the sidebar and the report on a table leave room for the lesson."""

from playwright.sync_api import expect

from tests.browsing import open_app, wait_for_player

TABLE = b"Region,Salary,Beds\nIvano-Frankivsk Oblast,14,71\nDnipropetrovsk Oblast,18,79\nKyiv City,26,98\n"


def test_the_menu_closes_for_an_upload_and_for_another_page(new_page):
    page = new_page(viewport={"width": 390, "height": 780}, is_mobile=True, has_touch=True)
    open_app(page)
    sidebar, menu = page.get_by_test_id("stSidebar"), page.get_by_test_id("stExpandSidebarButton")
    menu.tap()
    sidebar.get_by_text("Your data").tap()
    file = {"name": "regions.csv", "mimeType": "text/csv", "buffer": TABLE}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".own-summary")).to_contain_text("3 objects")
    expect(sidebar).not_to_be_in_viewport()

    wait_for_player(page)
    hint, axis = page.locator(".ds-tree-hint").bounding_box(), page.locator(".ds-tree .xtick").first
    assert hint["y"] + hint["height"] < axis.bounding_box()["y"]
    expect(page.locator(".own-roles")).to_be_hidden()
    page.get_by_text("Import options").tap()
    expect(page.locator(".own-roles")).to_be_visible()

    page.locator(".stMain").evaluate("main => main.scrollTo(0, 300)")
    expect(menu).to_be_hidden()
    page.locator(".stMain").evaluate("main => main.scrollTo(0, 0)")
    menu.tap()
    sidebar.get_by_role("link", name="Practice").tap()
    expect(page.locator(".ds-practice")).to_be_visible()
    expect(sidebar).not_to_be_in_viewport()
