"""DVC reruns a stage only for what dvc.yaml lists, so an omission there gives stale results."""

import ast
from pathlib import Path

import pytest

from yoloslim.config import flatten_config, select_settings
from yoloslim.pipeline.dag import read_dag
from yoloslim.pipeline.inputs import SIZE_KEYS, TRIAL_KEYS

ROOT = Path(__file__).parents[1]
LIBRARY = Path("src/yoloslim")
DAG = read_dag(ROOT / "dvc.yaml")
CACHED = [name for name in DAG if name not in ("check", "track")]
RESULT_TYPES = LIBRARY / "results"
"""It names files and fields, and computes no result."""
KIT_COMMANDS = LIBRARY / "runtime/commands"
INDIRECT = {
    "TrainingSession(": {"augment", "seed"},
    "session.train(": {"effort", "hardware.processes"},
    "calibrate_all_layers(": {"qat", "target.weight_bits"},
    "write_candidates(": {"search.ladder", "search.moves_at"},
    "TrialRunner(": {"distill", "teaching", "augment", "seed", "effort", "hardware.processes"},
    "session.build_objective(": {"teaching"},
    "session.score_trial": {"sensitivity.trial_images"},
    "Exporter(": {"export", "gates.limits", "target.name", "target.opset", "thresholds"},
    "measure_table(": {"target.name", "target.opset", "target.weight_bits"},
}
"""The settings that a stage reads through a call."""


def find_read_settings(path):
    chains = {ast.unparse(node) for node in list_nodes(path) if isinstance(node, ast.Attribute)}
    leaves = {chain for chain in chains if not any(c.startswith(f"{chain}.") for c in chains)}
    keys = {chain.partition("config.")[2] for chain in leaves if "config." in chain}
    return {key.replace("runtime_name", "runtime") for key in keys}


def test_the_training_session_reads_no_other_settings():
    untracked = {
        "hardware",
        "hardware.cache_mb",
        "hardware.launcher",
        "hardware.save_seconds",
    }  # these do not make a result stale
    read = find_read_settings(LIBRARY / "stages/training_session.py")
    assert read <= untracked.union(*INDIRECT.values())


def test_the_search_reads_no_setting_that_its_stages_miss(config):
    for module, declared in {
        "candidate_generation": [*DAG["prune"].params, *SIZE_KEYS],
        "candidate_trials": [*DAG["distill"].params, *TRIAL_KEYS],
    }.items():
        read = find_read_settings(LIBRARY / f"stages/{module}.py") - {"goal"}
        assert set(select_settings(config, read)) <= set(select_settings(config, declared))
    assert set(select_settings(config, ["goal"])) - set(select_settings(config, TRIAL_KEYS)) == {
        "goal.float_if_missed",
        "goal.gates",
    }


def list_nodes(path):
    return list(ast.walk(ast.parse((ROOT / path).read_text())))


def iterate_imports(path):
    for node in list_nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def collect_library_imports(path, visited):
    for module in iterate_imports(path):
        name = module.removeprefix("yoloslim.").replace(".", "/")
        file = LIBRARY / f"{name}.py"
        is_library_module = module.startswith("yoloslim.") and (ROOT / file).exists()
        if (
            is_library_module
            and file.parent not in (RESULT_TYPES, KIT_COMMANDS)
            and file not in visited
        ):
            visited.add(file)
            if name != "config":  # it imports only the names and the limits of the gates
                collect_library_imports(file, visited)
    return visited


def get_module_path(stage):
    return Path(LIBRARY, "stages", f"{stage.replace('-', '_')}.py")


@pytest.mark.parametrize("stage", CACHED)
def test_a_stage_lists_the_code_it_imports(stage):
    code = {get_module_path(stage), *collect_library_imports(get_module_path(stage), set())}
    assert not {file for file in code if not any(map(file.is_relative_to, DAG[stage].deps))}


@pytest.mark.parametrize("stage", CACHED)
def test_a_stage_lists_the_settings_it_reads(stage, config):
    read = find_read_settings(get_module_path(stage))
    source = (ROOT / get_module_path(stage)).read_text()
    for call, keys in INDIRECT.items():
        read |= keys if call in source else set()
    read -= {"model", "data", "target"}  # `check` tracks the first two
    needed = {
        key for key in flatten_config(config) for name in read if f"{key}.".startswith(f"{name}.")
    }
    assert needed <= set(DAG[stage].settings(config))


def test_help_texts_and_the_kits_commands_are_no_dependency_of_training():
    files = [LIBRARY / "cli/main.py", *(KIT_COMMANDS / name for name in ("main.py", "options.py"))]
    assert all((ROOT / file).exists() for file in files)
    for stage in CACHED[: CACHED.index("export")]:
        assert not [file for file in files if any(map(file.is_relative_to, DAG[stage].deps))], stage
