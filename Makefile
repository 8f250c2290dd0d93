PYTHON ?= python3
ENGINES_PYTHON ?= python3.12
ENGINES_VENV ?= .venv-engines
PIPECAT_VENV ?= .venv-pipecat
TRAINING_VENV ?= .venv-training
TRAINING_RUN ?= build/planner
BIN := .venv/bin

.PHONY: run test test-engines lint format bench bench-pipecat measure measure-growth check-install train

run: .venv/.installed ## Open the app
	$(BIN)/aura

test: .venv/.installed-dev ## Run every test, those on the real models too
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-engines: $(ENGINES_VENV)/.installed ## Test the PyTorch engines, in an environment of some 7 GB
	$(ENGINES_VENV)/bin/pytest tests/engines/*.py

lint: .venv/.installed-dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/.installed ## Time the first audio, beside the paper's pipeline, the bare engines and a floor
	$(BIN)/aura bench

bench-pipecat: .venv/.installed $(PIPECAT_VENV)/.installed ## Time Pipecat on the same turns
	$(BIN)/python benchmarks/versus_pipecat.py $(PIPECAT_VENV)/bin/python

measure: .venv/.installed-dev ## Measure start-up
	$(BIN)/python benchmarks/footprint.py

measure-growth: .venv/.installed-dev ## Measure time and storage with long talks and large stores
	$(BIN)/python benchmarks/growth.py

check-install: .venv/.installed-dev ## Install from a wheel and from git, and use the result
	$(BIN)/pytest tests/check_install.py

train: .venv/.installed $(TRAINING_VENV)/.installed ## Tune the planner. Run it again to go on after a stop
	$(BIN)/python -m training.dataset $(TRAINING_RUN)
	$(TRAINING_VENV)/bin/python -m training.train $(TRAINING_RUN)/broad $(TRAINING_FLAGS)
	$(TRAINING_VENV)/bin/python -m training.train $(TRAINING_RUN) --steps 700 --rate 4e-4 \
		--refine $(TRAINING_RUN)/broad/planner.safetensors $(TRAINING_FLAGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "AURA needs Python 3.11 to 3.14. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[dev]'
	touch $@ .venv/.installed

$(ENGINES_VENV)/.installed: pyproject.toml
	$(ENGINES_PYTHON) -m venv $(ENGINES_VENV)
	$(ENGINES_VENV)/bin/python -m pip install --editable '.[engines-dev]'
	touch $@

$(PIPECAT_VENV)/.installed:
	$(PYTHON) -m venv $(PIPECAT_VENV)
	$(PIPECAT_VENV)/bin/python -m pip install 'pipecat-ai[openai,piper,silero,whisper]~=1.15.0'
	touch $@

$(TRAINING_VENV)/.installed: training/requirements.txt
	$(PYTHON) -m venv $(TRAINING_VENV)
	$(TRAINING_VENV)/bin/python -m pip install --requirement $<
	touch $@
