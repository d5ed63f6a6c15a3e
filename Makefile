PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)
# The lock gives versions and hashes. What is installed is chosen by the arguments that follow.
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --constraint requirements.lock
CONSOLE := src/madi/console/index.html

.PHONY: run test lint setup lock console lint-console bench bench-growth

# The API works without the console, so a failure to build that does not stop the server.
run: .venv/serving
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

# uv is installed in the environment that it manages, so the machine needs nothing but Python.
$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

# Madi with its extras, so that every provider and tracing work.
.venv/serving: $(BIN)/uv pyproject.toml requirements.lock
	$(INSTALL) --editable ".[anthropic,bedrock,google,otel]"
	@touch $@

# The test tools as well.
.venv/installed: .venv/serving
	$(INSTALL) --group dev
	@touch $@

console/node_modules/.package-lock.json: console/package-lock.json
	npm --prefix console ci --no-audit --no-fund --loglevel error

$(CONSOLE): console/node_modules/.package-lock.json console/index.html console/vite.config.ts $(shell find console/src)
	npm --prefix console run --silent build -- --logLevel error
