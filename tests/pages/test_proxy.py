"""The whole app under a path, behind nginx as docs/hosting.md sets it up."""

import re
import shutil
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.harness import ROOT, free_port, running, serving
from tests.browsing import expect_frame, press, wait_for_player
from tests.pages.own_work import Student, expect_matrix, go_to, settle, upload

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
LOCATION, UPSTREAM = re.findall(
    r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.DOTALL
)
TABLE = "name,a,b\nP,0,0\nQ,3,4\nR,9,12\n"
pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


@contextmanager
def nginx(folder, path, target, upstream=""):
    """Gives the app's address, under a host name that Streamlit does not trust by itself."""
    port = free_port()
    location = LOCATION.replace("/dendrostep/", f"{path}/").replace("http://127.0.0.1:8501/", target)
    buffers = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {buffers} {upstream} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    with running([NGINX, "-c", str(folder / "nginx.conf"), "-e", str(folder / "log")], port, folder, path):
        yield f"http://school.test:{port}{path}"


@pytest.fixture
def visitor(tabs):
    """Each test's proxy has a port of its own, so the tab has nothing stored for it."""
    with tabs.lend() as page:
        yield page


@pytest.fixture(params=["stripped", "passed on"])
def root(request, server, tmp_path):
    with ExitStack() as stack:
        if request.param == "stripped":
            path, target = "/~/+", f"{server.url}/"
        else:
            path, port = "/stats/week-3", free_port()
            command = [sys.executable, "-m", "cli", "--no-browser", f"--port={port}", f"--base-path={path}"]
            stack.enter_context(running(command, port, ROOT, path))
            target = f"http://127.0.0.1:{port}"
        yield stack.enter_context(nginx(tmp_path, path, target))


def follow(page, link):
    """As a new tab would, and not by Streamlit's own change of page."""
    page.goto(link.evaluate("link => link.href"))


def upload_and_export(page):
    upload(page, TABLE)
    expect_matrix(page, "15")
    press(page, "Export")
    page.get_by_role("dialog").get_by_text("SVG drawing").click()
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("^Download .*svg")).click()
    assert "<svg" in download.value.path().read_text(encoding="utf-8")


def test_every_page_link_and_file_stays_under_the_path(visitor, root):
    page, asked = visitor, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(root)
    wait_for_player(page)
    follow(page, page.get_by_role("link", name="First lesson"))
    follow(page, page.get_by_test_id("stMain").get_by_test_id("stPageLink-NavLink").first)
    for title, sign in [("Compare", ".ds[data-frame]"), ("Data", ".ds-cells"), ("Steps", ".ds-export")]:
        go_to(page, title)
        page.wait_for_selector(sign)
        settle(page)
    press(page, "Next")
    expect(page).to_have_url(re.compile("frame="))
    frame = re.search(r"frame=(\d+)", page.url)[1]
    page.reload()
    expect_frame(page, frame)

    page.goto(f"{root}/exercises")
    expect(page.get_by_role("textbox", name="The app's address")).to_have_value(
        re.compile(f"^{re.escape(root)}/?$")
    )
    follow(page, page.get_by_role("link", name="Variant 1", exact=True))
    Student(page)

    page.goto(f"{root}/practice?example=four-points")
    student = Student(page)
    student.click((3, 2), (2, 1))  # a mistake, so that a lesson is offered at the end
    student.type("3", "2.24", "5")
    student.keys("")
    student.type("5")
    student.keys("")
    follow(page, page.get_by_role("link", name="Every linkage merges the closest pair"))
    expect(page.get_by_test_id("stMain").get_by_role("heading").first).to_contain_text(
        re.compile("[Ll]inkage")
    )

    page.goto(f"{root}/?data=own")
    upload_and_export(page)
    # On a page other than the first, Streamlit looks for its server at other depths too.
    assert [
        url for url in asked if not url.startswith((root, "data:", "blob:")) and "_stcore" not in url
    ] == []


def test_a_visitor_moves_to_another_server_with_their_work(visitor, server, tmp_path):
    page = visitor
    with serving() as first:
        # As a backup, the second server is sure not to have seen the visitor.
        upstream = re.sub(r"hash .*", "", UPSTREAM).replace(
            "127.0.0.1:8501", first.url.removeprefix("http://")
        )
        upstream = upstream.replace("127.0.0.1:8502", server.url.removeprefix("http://") + " backup")
        with nginx(tmp_path, "/app", "http://dendrostep/", upstream) as root:
            page.goto(f"{root}/?data=own")
            upload(page, TABLE)
            expect_matrix(page, "15")
            go_to(page, "Practice")
            student = Student(page)
            student.click((1, 0))
            first.process.kill()
            first.process.wait()
            student.type("10")
            go_to(page, "Steps")
            expect(page.locator(".own-summary")).to_contain_text("3 objects")
            upload_and_export(page)
