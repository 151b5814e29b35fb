"""The page in a real browser. It needs playwright and a `chromium` on the PATH."""

import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

CHROMIUM = shutil.which("chromium")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TOKEN = "0123456789abcdef"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def page(serve, browser):
    """A script error fails the test, and so does anything that the Content Security Policy had to stop."""
    faults = []
    with browser.new_context(locale="zh-CN") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        yield page
    assert faults == []


def ask(page, question):
    page.fill("#question", question)
    page.press("#question", "Enter")
    return page.locator(".card").last


def test_the_anjing_conversation_goes_on_after_a_reload(page, serve, market, anjing):
    page.goto(serve(market))
    for number, (question, expected) in enumerate(anjing):
        expect(page.locator(".card")).to_have_count(number)
        card = ask(page, question)
        for part in expected:
            expect(card.locator(".answer")).to_contain_text(part)
        page.reload()


def test_the_controls(page, serve, stuck):
    page.goto(serve(stuck, TOKEN))
    page.fill("#token", TOKEN)
    page.press("#token", "Enter")
    expect(page.locator("#starters")).to_contain_text("平安银行")

    ask(page, "平安2020年3月2日至4日每天的收盘价").get_by_role("button", name="平安银行").click()
    card = page.locator(".card.answered")
    card.get_by_role("button", name="收盘价").click()
    expect(card.locator("td.number")).to_have_text(["100.25元", "20.75元", "9.50元"])
    assert card.locator("img").evaluate("chart => chart.decode().then(() => chart.naturalWidth)")
    card.locator(".sql summary").click()
    expect(card.locator("pre")).to_contain_text("SELECT")
    with page.expect_download() as download:
        card.get_by_text("CSV").click()
    assert "100.25" in download.value.path().read_text("utf-8")
    card.get_by_text("答得对").click()
    expect(card).to_contain_text("已存为示例")

    expect(ask(page, "2020年3月2日收盘价最低的4只股票").locator("table")).to_contain_text("<i>斜体</i>")
    expect(ask(page, "平安银行的<i>护城河</i>有多宽").locator(".stages")).to_contain_text("规划")
    page.click("#stop")
    expect(page.locator(".card").last).to_contain_text("已停止")
    assert page.locator("i").count() == 0

    page.set_viewport_size({"width": 360, "height": 700})
    page.click("#language")
    expect(page.locator(".card").last).to_contain_text("Stopped")
    assert page.evaluate("scroller.scrollWidth <= scroller.clientWidth")
    page.click("#browse")
    page.fill("#search", "close")
    page.locator("#found .field").first.click()
    expect(page.locator("#question")).to_have_value("收盘价")
