"""Page load and keystroke to result in Chromium, side by side with bare Panel pages."""

import shutil
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.servers import WORDTOOLS, serving
from benchmarks.yardstick import report
from tests.browser.test_coming_back import UNSTEADY_NETWORK

LOADS = 11
TYPED = "painters"
PASSES = 5
BARE_PAGES = {
    "Panel's own": ("benchmarks.bare_page",),
    "Panel's own, with no debounce": ("benchmarks.bare_page", "--no-debounce"),
}

# Milliseconds since the page was asked for, once it shows a text input.
USABLE = """() => {
  const hasInput = (root) => [...root.querySelectorAll("*")].some((node) =>
    (node.type === "text" && node.checkVisibility({ visibilityProperty: true }))
    || (node.shadowRoot && hasInput(node.shadowRoot)))
  return hasInput(document) && performance.now()
}"""
# Times the next key, from its press until the frame with the changed result has been painted.
TIME_NEXT_KEY = """(result) => {
  window.latency = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`no result on ${location.href}`)), 10_000)
    let pressed
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true })
    new MutationObserver((_, observer) => {
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)))
    }).observe(result.getRootNode(), { childList: true, subtree: true, characterData: true })
  })
}"""


def load_time(browser: Browser, url: str) -> float:
    with browser.new_context() as empty_cache:
        page = empty_cache.new_page()
        page.goto(url, wait_until="commit")
        return float(page.wait_for_function(USABLE, polling=10).json_value())


def key_times(page: Page, result: Locator) -> list[float]:
    """From the third letter on, each key changes the solver's words."""
    page.bring_to_front()
    page.get_by_role("textbox").first.fill(TYPED[:3])
    times = []
    for letter in TYPED[3:]:
        page.wait_for_timeout(400)
        result.evaluate(TIME_NEXT_KEY)
        page.keyboard.press(letter)
        times.append(page.evaluate("window.latency"))
    return times


def coming_back_time(page: Page) -> float:
    """From the moment that a page without a socket is shown again, until a key is answered."""
    page.get_by_role("textbox").first.fill(TYPED[:4])
    page.wait_for_timeout(400)
    page.evaluate("network(false)")
    page.wait_for_timeout(3000)
    page.locator("[data-action=csv]").first.evaluate(TIME_NEXT_KEY)
    page.evaluate("addEventListener('keydown', () => network(true), {once: true, capture: true})")
    page.keyboard.press(TYPED[4])
    return float(page.evaluate("window.latency"))


def compare(what: str, times: dict[str, list[float]], target: float) -> None:
    ours = median(times["wordtools"])
    for name in BARE_PAGES:
        bare = median(times[name])
        detail = f"times a bare page, {name} ({ours:.0f} ms against {bare:.0f})"
        report(what, ours / bare, detail, at_most=target)


def main() -> None:
    with ExitStack() as stack:
        urls = {
            name: f"http://{stack.enter_context(serving(*command)).host}/"
            for name, command in {"wordtools": WORDTOOLS, **BARE_PAGES}.items()
        }
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"))

        loads: dict[str, list[float]] = {name: [] for name in urls}
        for _ in range(LOADS):
            for name, url in urls.items():
                loads[name].append(load_time(browser, url))
        compare("first tab usable", loads, 1.5)

        keys: dict[str, list[float]] = {name: [] for name in urls}
        pages = {name: browser.new_page() for name in urls}
        for name, page in pages.items():
            page.goto(f"{urls[name]}?tab=solver")
        for _ in range(PASSES):
            for name, page in pages.items():
                result = page.locator("[data-action=csv], pre").first
                keys[name] += key_times(page, result)
        compare("keystroke to result", keys, 1.3)

        (page := browser.new_page()).add_init_script(UNSTEADY_NETWORK)
        page.goto(f"{urls['wordtools']}?tab=solver")
        back = median(coming_back_time(page) for _ in range(PASSES))
        share = back / median(loads["wordtools"])
        report(
            "coming back to a key's answer", share, f"first loads ({back:.0f} ms)", at_most=1 / 3
        )


if __name__ == "__main__":
    main()
