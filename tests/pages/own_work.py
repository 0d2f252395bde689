"""What a student does with their own data and on the Practice page."""

from playwright.sync_api import expect

from tests.browsing import press


def upload(page, content, name="table.csv"):
    content = content.encode() if isinstance(content, str) else content
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def upload_large(page, path, text):
    """From the disk, since Playwright takes seconds to pass on megabytes."""
    path.write_bytes(text.encode())
    page.locator("input[type=file]").set_input_files(path)


def expect_summary(page, text):
    expect(page.locator(".own-summary")).to_contain_text(text)


def expect_matrix(page, text):
    expect(page.locator(".ds-matrix")).to_contain_text(text)


def cell(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def type_cells(page, *texts):
    """Into the cell that has the focus, and those after it."""
    for place, text in enumerate(texts):
        if place:
            page.keyboard.press("Tab")
        page.keyboard.type(text)


def open_editor(page, query=""):
    page.goto(f"/data?{query}")
    page.wait_for_selector(".ds-cells input")


def open_earlier(page, name):
    if not page.get_by_role("button", name=name, exact=True).is_visible():
        page.get_by_text("Earlier tables").click()
    press(page, name)


def go_to(page, title):
    page.locator(".st-key-pages").get_by_role("link", name=title, exact=True).click()


def settle(page):
    """Wait until the server has finished its run."""
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


class Student:
    def __init__(self, page, query=None):
        self.page, self.turn = page, 0
        if query is not None:
            page.goto(f"/practice?{query}")
        self.board, self.prompt = page.locator(".ds-practice"), page.locator(".ds-sentence")
        self.wait(0)

    def wait(self, moves=1):
        self.turn += moves
        expect(self.board).to_have_attribute("data-turn", str(self.turn))

    def cell(self, row, column):
        return self.page.locator(".ds-upper tbody tr").nth(row).locator("td").nth(column)

    def click(self, *cells):
        for place in cells:
            self.cell(*place).click()
            self.wait()

    def keys(self, names):
        for name in [*names.split(), "Enter"]:
            self.page.keyboard.press(name)
        self.wait()

    def type(self, *texts):
        for text in texts:
            self.page.keyboard.type(text)
            self.keys("")

    def hears(self, kind, text):
        expect(self.page.locator(f".ds-note-{kind}")).to_contain_text(text)

    def branches(self):
        return self.page.evaluate(
            "document.querySelector('.ds-graph').data.flatMap((trace) => trace.y ?? [])"
        )
