"""The other two ways to serve the page: from a built wheel, and with `panel serve`."""

import subprocess
import sys
import sysconfig
from pathlib import Path

from playwright.sync_api import expect

CHECKOUT = Path(__file__).parents[2]


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def solves_letters(page):
    expect(page.locator("[data-word=angular]").first).to_be_visible()
    page.get_by_label("Your letters").fill("notebook")
    expect(page.locator("[data-word=notebook]").first).to_be_visible()


def test_the_wheel_serves_the_page_outside_the_checkout(visit, serve, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, CHECKOUT)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    # It borrows our dependencies. A folder added this way does not bring its link to the checkout.
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", "--ignore-installed", "--no-deps", "--no-index", wheel)

    data = run(python, "-I", "-c", "from wordtools.files import DATA; print(DATA)")
    assert Path(data.strip()) == packages / "wordtools/data"
    command = [tmp_path / "venv/bin/wordtools", "--no-browser"]
    server = serve(command=command)
    page = visit("?tab=solver&letters=langaur&rack=PYTHON", url=server.url)
    solves_letters(page)
    page.get_by_role("tab", name="Scrabble").click()
    expect(page.get_by_role("img", name="PYTHON").first).to_be_visible()


def test_panel_serve(visit, serve):
    command = [sys.executable, "-m", "panel", "serve", CHECKOUT / "app.py", "--liveness"]
    server = serve("--address", "127.0.0.1", command=command)
    url = f"http://localhost:{server.port}/app"
    solves_letters(visit("?tab=solver&letters=langaur", url=url))


def test_words_from_the_command_line(visit, serve, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ncot\nzzcat\n")
    server = serve("--words", "pets.txt")
    page = visit("?tab=solver&letters=zzcatx", url=server.url)
    expect(page.locator("[data-word=zzcat]").first).to_be_visible()
    expect(page.locator("[data-word=act]")).to_have_count(0)
    expect(page.get_by_text("pets.txt").first).to_be_visible()
