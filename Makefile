PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)
CONSOLE := src/madi/console/index.html

.PHONY: run test lint setup lock console lint-console bench bench-growth

# The API works without the console, so a failure to build that does not stop the server.
run: setup
	@$(if $(NPM),$(MAKE) --silent console ||) echo "The console was not built. It needs Node.js 20.19 or newer."
	@$(BIN)/madi serve $(ARGS)

# The tests start hundreds of processes, and without cached bytecode each would compile the source again.
test: lint
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: setup $(if $(NPM)$(CI),lint-console)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-console: console/node_modules/.package-lock.json
	npm --prefix console run --silent lint

bench: setup
	$(BIN)/python -m bench.compare $(ARGS)

bench-growth: setup
	$(BIN)/python -m bench.growth $(ARGS)

setup: .venv/installed

console: $(CONSOLE)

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

console/node_modules/.package-lock.json: console/package-lock.json
	npm --prefix console ci --no-audit --no-fund --loglevel error

$(CONSOLE): console/node_modules/.package-lock.json console/index.html console/vite.config.ts $(shell find console/src)
	npm --prefix console run --silent build -- --logLevel error
