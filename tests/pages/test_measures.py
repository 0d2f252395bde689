"""Binary data, categories, sequences and similarities, as a student brings them."""

import re

from playwright.sync_api import expect

from tests.browsing import press
from tests.pages.bare_player import open_player
from tests.pages.own_work import expect_matrix, expect_summary, upload


def bring(page, content, name="table.csv"):
    page.goto("/?data=own")
    upload(page, content, name)


def test_a_binary_table_is_offered_jaccard(page):
    bring(page, "name,u,v,w,x\np,0,0,1,1\nq,1,1,1,0\nr,0,1,0,1\ns,0,0,1,0\nt,1,0,1,0\n")
    press(page, "Jaccard")
    expect(page).to_have_url(re.compile("metric=jaccard"))
    expect_matrix(page, "0.75")


def test_a_table_of_words_keeps_them(page):
    bring(page, "name,fever,cough,test\nJack,Y,N,P\nMary,Y,Y,P\nJim,N,Y,N\n")
    page.get_by_role("button", name=re.compile("^Use as categories")).first.click()
    expect_summary(page, "categories: fever, cough, test")
    expect(page.locator(".ds-explanation").first).to_contain_text("YYN")


def test_a_new_similarity_matrix_stays_one(page):
    bring(page, "P,1\nQ,0.8,1\nR,0.3,0.4,1\n")
    expect(page).to_have_url(re.compile("heights=similarity"))
    expect_matrix(page, "Similarity matrix")
    press(page, "Last")
    expect(page.locator(".ds-tree .ytick").first).to_have_text("1")
    expect(page.locator(".ds-cut-handle")).to_contain_text("0.6")


def test_branches_carry_their_lengths(page):
    open_player(page, "example=taxa")
    press(page, "Last")
    expect(page.locator(".ds-length")).to_have_count(8)
