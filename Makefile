VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.lock

PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
UV := .tools/uv/bin/uv
COMPILE := $(UV) pip compile --python-version $(VERSION) --no-header --no-annotate --quiet

.PHONY: run test test-e2e lint params install lock upgrade

run: install
	$(BIN)/dvc repro

test: install
	$(PYTEST) -m "not e2e" $(ARGS)

test-e2e: install
	.ci/tools
	$(PYTEST) -m e2e $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# make params ARGS="model=/path/best.pt data=/path/data.yaml"
params: install
	$(BIN)/yoloslim params $(ARGS)

install: .venv/installed

.venv/installed: .python-version pyproject.toml requirements.lock
	$(PYTHON) -m venv --clear .venv
	@echo "Installing into .venv, which takes a few minutes"
ifeq ($(CPU),1)
	$(INSTALL) --no-deps --index-url https://download.pytorch.org/whl/cpu torch torchvision
endif
	$(INSTALL) --editable '.[dev]'
# Ultralytics asks for the OpenCV build that needs libGL, which servers often lack.
	$(BIN)/python -m pip uninstall --quiet --yes opencv-python
	$(INSTALL) --force-reinstall --no-deps opencv-python-headless
	touch $@

lock: $(UV)
	echo opencv-python-headless | \
		$(COMPILE) pyproject.toml - --extra dev --universal -o requirements.lock $(ARGS)

# Pin the newest Ultralytics, upgrade every library within its bounds, reinstall, and test.
upgrade: $(UV)
	$(UV) add --frozen "$$(echo ultralytics | $(COMPILE) - --no-deps)"
	$(MAKE) lock ARGS=--upgrade
	$(MAKE) test

# It is outside .venv, which cannot be installed while the lock contradicts pyproject.toml.
$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/python -m pip install --quiet uv
