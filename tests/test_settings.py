import runpy

import pytest

from wordtools import settings


@pytest.mark.parametrize(
    ("megabytes", "workers", "for_lists"), [(512, 1, 60), (2000, 2, 533), (16000, 4, 1500)]
)
def test_workers_and_the_list_budget_follow_the_memory(megabytes, workers, for_lists, monkeypatch):
    monkeypatch.setenv("WORDTOOLS_MEGABYTES", str(megabytes))
    sized = runpy.run_path(settings.__file__)
    assert (sized["WORKERS"], sized["LIST_MEGABYTES"]) == (workers, for_lists)


def test_a_containers_limit_counts_and_no_limit_does_not(tmp_path, monkeypatch):
    for name, text in {"unlimited": "max\n", "limited": "536870912\n"}.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(settings, "MEMORY_LIMITS", [*tmp_path.iterdir(), tmp_path / "absent"])
    assert settings._megabytes_here() == 536
