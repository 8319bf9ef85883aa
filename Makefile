PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint wheels lowest lock dictionary

run: .venv/installed
	$(BIN)/wordtools $(if $(PORT),--port $(PORT)) $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint

# Both the lock and the package itself must install with no compiler, on every system.
SYSTEMS := x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc \
	x86_64-manylinux_2_28 aarch64-manylinux_2_28
wheels: .venv/installed-dev
	for system in $(SYSTEMS); do for wanted in requirements.txt pyproject.toml; do \
		$(BIN)/uv pip compile $$wanted --quiet --only-binary :all: \
			--python-version 3.11 --python-platform $$system >/dev/null || exit 1; \
	done; done

lowest: .venv/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct \
		--only-binary :all: -r pyproject.toml
	.venv/lowest/bin/python -m tests.lowest_versions

dictionary: .venv/installed
	$(BIN)/python -m scripts.build_dictionary

# The locks hold for every system and Python version, and name no package index.
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: .venv/installed-dev
	$(LOCK) pyproject.toml -o requirements.txt $(ARGS)
	$(LOCK) pyproject.toml -o requirements-dev.txt --extra dev -c requirements.txt $(ARGS)

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "wordtools needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	$(BIN)/python -m compileall -q wordtools
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet uv --constraint requirements-dev.txt
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements-dev.txt
	touch $@

node_modules/installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
