"""Views in a real JupyterLab, with no network."""

import os
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness import Visitor, free_port, wait_for

CELLS = [
    "import wordtools as wt\nsolver = wt.WordSolver(letters='cat')\nshown = wt.view(solver)\nshown",
    "print('found', solver.letters, 'notebook' in set(solver.results.word))",
    "solver",
    "shown",
    "solver.letters = 'python'",
    "wt.dashboard()",
]
OFFLINE = [
    "--IdentityProvider.token=",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@pytest.fixture
def lab(browser, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in CELLS])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "views.ipynb")
    port = free_port()
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    env = {**os.environ, **{name: str(tmp_path / name) for name in folders}}
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", *OFFLINE]
    with subprocess.Popen([*command, f"--port={port}"], cwd=tmp_path, env=env) as process:
        visitor = Visitor(browser, viewport={"width": 1280, "height": 4000})
        try:
            wait_for(f"http://127.0.0.1:{port}/api", process)
            page = visitor.page
            page.goto(f"http://127.0.0.1:{port}/lab/tree/views.ipynb")
            page.get_by_text("| Idle").wait_for()
            yield page
        finally:
            visitor.context.close()
            process.terminate()
    assert visitor.faults == []


def run_cell(page, number):
    cell = page.locator(".jp-Notebook .jp-CodeCell").nth(number)
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".jp-InputPrompt")).to_have_text(f"[{number + 1}]:", timeout=120_000)
    return cell


def test_views_and_cells_share_one_model(lab):
    first = run_cell(lab, 0)
    expect(first.get_by_label("Your letters")).to_have_value("cat")

    first.get_by_label("Your letters").fill("notebook")
    expect(first.locator("[data-word=notebook]").first).to_be_visible()
    expect(run_cell(lab, 1)).to_contain_text("found notebook True")

    views = [first, run_cell(lab, 2), run_cell(lab, 3)]
    views[2].get_by_label("Your letters").fill("langaur")
    for view in views:
        expect(view.locator("[data-word=angular]").first).to_be_visible()
        expect(view.locator("canvas").first).to_be_visible()

    run_cell(lab, 4)
    for view in views:
        expect(view.get_by_label("Your letters")).to_have_value("python")
    first.locator("[data-word=python]").first.click()
    expect(lab.locator(".meaning:visible")).to_have_count(1)

    dashboard = run_cell(lab, 5)
    dashboard.get_by_role("tab", name="Wordle").click()
    dashboard.get_by_label("Wordle grid").focus()
    lab.keyboard.type("abide")  # A and B add cells if they reach Jupyter
    expect(dashboard.get_by_role("button", name="A, not in the word")).to_be_visible()
    expect(dashboard.get_by_role("button", name="Play it")).to_be_visible(timeout=120_000)
    expect(lab.locator(".jp-Notebook .jp-CodeCell")).to_have_count(len(CELLS))
