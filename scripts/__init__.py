"""Scripts that build data/. Run one as `python -m scripts.NAME`."""
