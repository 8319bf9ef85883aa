"""Draws the home screen's icons from assets/icon.svg. It needs Chromium on PATH."""

import shutil

from playwright.sync_api import sync_playwright

from wordtools.files import ASSETS
from wordtools.ui.host.installing import ICON_SIZES, PAPER

# A phone may cut an icon to a circle, so the tile keeps to the middle.
PAGE = f"<body style='margin: 20vw; background: {PAPER}'>{(ASSETS / 'icon.svg').read_text()}"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(f"<!DOCTYPE html>{PAGE}<style>svg {{ display: block }}</style>")
        for size in ICON_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ASSETS / "host" / f"icon-{size}.png")
