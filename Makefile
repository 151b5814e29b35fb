# Needs only Python 3.11+ and make. Everything is installed into .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	$(BIN)/nl2sql ask --demo "安井食品2019年第一季度的最高价、最低价分别是多少？差价是多少？" \
		"创一季度最高价那一天，该股票是否创下了近一年新高？" \
		"一季度成交量最大的3天是哪几天？"

test: .venv/dev
	$(BIN)/pytest -q

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: .venv/installed
	$(BIN)/pip install --quiet --editable ".[dev,mysql,postgres]"
	touch $@
