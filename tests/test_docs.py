"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import wordtools as wt

CHECKOUT = Path(__file__).parents[1]
PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md"), CHECKOUT / "data/README.md"])


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (script := tmp_path / "examples.py").write_text("\n".join(examples(page)), "utf-8")
    runpy.run_path(str(script), run_name="__main__")


def test_links_lead_somewhere():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    ]
    assert targets
    assert [target for target in targets if not target.exists()] == []


def test_the_tour_runs_and_is_kept_without_outputs(tmp_path):
    tour = nbformat.read(CHECKOUT / "examples/tour.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in tour.cells)
    NotebookClient(tour, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in tour.cells for output in cell.get("outputs", [])]
    views = [o for o in outputs if "application/vnd.holoviews_exec.v0+json" in o.get("data", {})]
    models = [name for name in wt.__all__ if hasattr(getattr(wt, name), "param")]
    assert len(views) > len(models) > 10  # each model, and the dashboard
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
