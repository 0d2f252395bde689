"""Reading an upload or pasted text in a real browser: what is shown, asked and corrected."""

import re

from playwright.sync_api import expect

from tests.browsing import address, choose, expect_frame, press, wait_for_player
from tests.pages.own_work import expect_matrix, settle, upload, upload_large

FOUR = "name,x,y\nA,5.5,10\nB,6.5,12\nC,5.5,13\nD,10.5,9\n"


def expect_summary(page, text):
    expect(page.locator(".own-summary")).to_have_text(text)


def role(page, column, name):
    return page.get_by_role("radiogroup", name=column, exact=True).get_by_role("radio", name=name)


def test_a_failed_upload_keeps_the_data_and_a_new_one_resets_what_no_longer_fits(page, tmp_path):
    page.goto("/?data=own&method=average&k=4&weights=1,1")
    upload(page, FOUR)
    wait_for_player(page)
    press(page, "Next")
    expect(page).to_have_url(re.compile("frame=1"))

    upload(page, FOUR.replace("12", "l2"), "**typo**.csv")
    expect(page.get_by_text("**typo**.csv: “l2” in row B, column y")).to_be_visible()
    expect_summary(page, "4 objects × 2 variables, labelled by name")
    expect_frame(page, 1)

    upload_large(page, tmp_path / "table.csv", "1,2\n" * 5_500_000)
    refusal = "getComputedStyle(document.querySelector('.st-key-upload section'), '::after').content"
    page.wait_for_function(f"{refusal}.includes('The limit is 20 MB')")

    upload(page, "name,a,b\nP,0,0\nQ,3,4\nE,NA,1\nR,9,12\n")
    expect(page.get_by_text("E's a")).to_be_visible()
    press(page, "Drop those objects")
    expect_matrix(page, "15")
    expect_frame(page, 0)
    assert address(page) == {"data": "own", "method": "average"}
    assert "The limit" not in page.evaluate(refusal)


def test_pasted_text_can_be_corrected(page):
    page.goto("/?data=own")
    page.get_by_role("textbox").fill("Feature\t<b>P</b>\tQ\tR\nx\t0\t3\t9\ny\t0\t4\t12\nz\t0\t12\t0")
    press(page, "Use this table")
    wait_for_player(page)
    press(page, "Swap rows and columns")
    expect_matrix(page, "13")  # P–Q = √(9 + 16 + 144)
    page.get_by_text("Import options").click()
    expect(page.locator(".own-preview")).to_contain_text("<b>P</b>")
    role(page, "z", "ignored").click()
    expect(page.locator(".own-summary")).to_contain_text("left out: z")
    expect(page.locator(".ds-matrix")).not_to_contain_text("13")
    role(page, "Feature", "ignored").click()
    expect(page.locator(".ds-matrix")).not_to_contain_text("<b>P</b>")


def test_roles_are_on_show_and_quick_clicks_all_count(page):
    page.goto("/?data=own")
    upload(page, "name,a,b,c,d\nP,0,0,7,1\nQ,3,4,1,1\nR,9,12,5,2\n")
    player = wait_for_player(page)
    expect(role(page, "name", "label")).to_be_checked()
    expect(role(page, "name", "variable")).to_be_enabled()
    expect(role(page, "d", "variable")).to_be_checked()
    box = player.bounding_box()
    assert box["y"] + box["height"] <= 768

    page.evaluate("""() => {
        document.querySelector('[aria-label=c] [value=ignored]').click();
        document.querySelector('[aria-label=d] [value=class]').click();
    }""")
    expect_summary(page, "3 objects × 2 variables, labelled by name; known class: d; left out: c")
    expect_matrix(page, "15")  # P–R = √(81 + 144)
    role(page, "c", "label").click()
    expect(role(page, "name", "ignored")).to_be_checked()


def test_a_doubtful_column_is_asked_about_and_options_correct_the_text(page):
    page.goto("/?data=own")
    upload(page, "Pöle;x;y\n101;0;0\n205;3;4\n310;9;12\n412;1,5;1\n".encode("cp1252"))
    choose(page, "Encoding", "Windows-1251")
    expect(page.get_by_text("The numbers in Pцle (101, 205, 310, 412) could be")).to_be_visible()
    choose(page, "Encoding", "Windows-1252")
    expect(page.get_by_text("The numbers in Pöle")).to_be_visible()
    press(page, "They are ids or codes")
    expect_summary(page, "4 objects × 2 variables, labelled by Pöle")

    page.get_by_text("Import options").click()
    choose(page, "Separator", "Tab")
    expect(page.get_by_text("No rows of numbers were found")).to_be_visible()
    choose(page, "Separator", "Semicolon")
    expect(page.get_by_text("The numbers in Pöle")).to_be_visible()


def test_bad_cells_are_mended_in_the_editor(page):
    page.goto("/?data=own&method=complete")
    upload(page, "name;x;y\nP;0;0\nQ;3;4,O\nR;9;l2\n")
    press(page, "Correct it in the editor")
    bad = page.locator(".ds-cells [aria-invalid=true]")
    expect(bad).to_have_count(2)
    assert [cell.input_value() for cell in bad.all()] == ["4,O", "l2"]
    page.get_by_role("textbox", name="y, row 2", exact=True).fill("4")
    page.get_by_role("textbox", name="y, row 3", exact=True).fill("12")
    expect(bad).to_have_count(0)
    press(page, "Step through it")
    expect_matrix(page, "15")  # P–R = √(81 + 144)
    assert address(page)["method"] == "complete"

    upload(page, ",P,Q,R\nP,0,2,7\nQ,2,0,6\nR,7,5,0\n")
    press(page, "Correct it in the editor")
    expect(bad).to_have_value("6 ≠ 5")
    bad.fill("6")
    expect_summary(page, "Distances between 3 objects")


def test_roles_outlive_a_reload(page):
    page.goto("/?data=own")
    upload(page, FOUR)
    role(page, "y", "ignored").click()
    expect_summary(page, "4 objects × 1 variable, labelled by name; left out: y")
    wait_for_player(page)
    settle(page)
    page.reload()
    expect(role(page, "y", "ignored")).to_be_checked()
    role(page, "y", "variable").click()
    expect_summary(page, "4 objects × 2 variables, labelled by name")


def test_a_very_wide_table_shows_its_roles_and_runs(page):
    page.goto("/?data=own")
    header = ",".join(["name", *(f"g{place}" for place in range(6830))])
    rows = [",".join([name, *[value] * 6830]) for name, value in (("P", "0.5"), ("Q", "1.5"), ("R", "4.5"))]
    upload(page, "\n".join([header, *rows]))
    expect_summary(page, "3 objects × 6830 variables, labelled by name")
    expect_matrix(page, "331")  # P–R = 4 √6830
    role(page, "g6829", "ignored").click()
    expect_summary(page, "3 objects × 6829 variables, labelled by name; left out: g6829")

    page.goto("/?data=own&cluster=variables")
    expect(page.get_by_text("At most 5000 variables can be clustered")).to_be_visible()
