PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint setup lock

run: setup
	@$(BIN)/madi serve $(ARGS)

test: lint
	$(BIN)/pytest -n 3 $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

lock: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --all-extras --group dev \
		--generate-hashes --custom-compile-command "make lock" --output-file requirements.lock $(ARGS)

# uv lives in the environment that it fills, so the machine needs nothing but Python.
$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/installed: $(BIN)/uv pyproject.toml requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.lock --editable .
	@touch $@
