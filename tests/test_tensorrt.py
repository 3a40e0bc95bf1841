import copy
import gc
import json
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest
import simulated_gpu
from tiers import mark_e2e

from yoloslim.latency.measure import build_probe_networks, write_probes
from yoloslim.runtime import gpu
from yoloslim.runtime.commands.main import main as run_kit
from yoloslim.runtime.detect import Detector, FrameDetector, OnnxRunner, read_manifest
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.tensorrt import engine_cache
from yoloslim.runtime.tensorrt.engine import EngineOptions, build_engine

pytestmark = pytest.mark.filterwarnings("ignore:.*no-ops in TensorRT-RTX")
OPTIONS = EngineOptions(
    workspace_mb=256, max_batch=2, max_shape=(128, 192), cuda_graph=True, min_side=32
)


@pytest.fixture(autouse=True)
def _isolate_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def real_builder(monkeypatch):
    """TensorRT for RTX has TensorRT's parser and interface, and builds with no GPU."""
    monkeypatch.setitem(sys.modules, "tensorrt", pytest.importorskip("tensorrt_rtx_bindings"))


@pytest.mark.usefixtures("real_builder")
@pytest.mark.parametrize("model", ["yolo11n.yaml", *mark_e2e("yolov8n.yaml", "yolo26n.yaml")])
@pytest.mark.parametrize(
    ("precision", "dynamic"), [("int8", False), ("int8", True), ("fp16", False), ("float", True)]
)
def test_the_graphs_build(make_compressed, make_exporter, tmp_path, model, precision, dynamic):
    network = copy.deepcopy(make_compressed(model, False, own_ghost_ranges=False))
    network.scales = network.scales if precision == "int8" else None
    settings = [f"export.fp16={precision == 'fp16'}", f"export.dynamic={dynamic}"]
    file = make_exporter(network, "tensorrt", *settings).write_onnx(tmp_path / "model.onnx")
    engine, _ = build_engine(file, precision, network.shape, OPTIONS)
    assert len(engine) > network.params() and b"{" not in engine[:8]  # it has no JSON header


@pytest.mark.usefixtures("real_builder")
def test_the_probes_and_a_dynamic_p6_model_build(config, make_network, make_exporter, tmp_path):
    write_probes(build_probe_networks(2), replace(config.target, name="tensorrt"), True, tmp_path)
    probes = json.loads((tmp_path / "probes.json").read_text())["probes"]
    manifests = {name: probe["manifest"] for name, probe in probes.items()}
    exporter = make_exporter(make_network("yolov8n-p6.yaml"), "tensorrt", "export.dynamic=true")
    manifests["p6"] = exporter.write_bundle(tmp_path / "p6")
    for name, manifest in manifests.items():
        file, shape = tmp_path / name / manifest["model"], manifest["input_shape"][1:3]
        assert build_engine(
            file, manifest["precision"], shape, EngineOptions(**manifest["tensorrt"])
        )[0]


@pytest.mark.usefixtures("real_builder")
def test_the_builder_refuses_another_targets_quantisation(trained, make_bundle):
    with pytest.raises(UserError, match=r"cannot (parse|build) .*model\.onnx"):
        build_engine(make_bundle("onnxruntime") / "model.onnx", "int8", trained.shape, OPTIONS)


def test_quantisation_is_signed_and_reaches_the_skip_inputs(make_bundle):
    graph = onnx.load(make_bundle("tensorrt") / "model.onnx").graph
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    producers = {output: node.op_type for node in graph.node for output in node.output}
    zero_points = [constants[node.input[2]] for node in graph.node if "uantize" in node.op_type]
    assert zero_points and all(point.dtype == np.int8 and not point.any() for point in zero_points)
    adds = [{producers[name] for name in n.input} for n in graph.node if n.op_type == "Add"]
    assert adds and all(len(kinds) == 2 and "DequantizeLinear" in kinds for kinds in adds)
    assert all(constants[n.input[2]].dtype == np.float32 for n in graph.node if n.op_type == "Conv")


@pytest.fixture(scope="module")
def bundle(trained, make_exporter, tmp_path_factory):
    directory, float_network = tmp_path_factory.mktemp("engines"), copy.deepcopy(trained)
    float_network.scales = None
    fallback = make_exporter(float_network, "tensorrt")
    make_exporter(trained, "tensorrt").write_bundle(directory / "ship", fallback)
    return directory / "ship"


@pytest.fixture
def simulate(monkeypatch):
    def install(version="10.3.0", binding="cuda.bindings.runtime"):
        trt = simulated_gpu.TensorRT(version, simulated_gpu.Cuda())
        monkeypatch.setitem(sys.modules, "tensorrt", trt)
        monkeypatch.setitem(sys.modules, "cuda.bindings.runtime", None)
        monkeypatch.setitem(sys.modules, binding, trt.cuda)
        monkeypatch.setattr(engine_cache, "ROUNDS", 1)
        return trt

    return install


def detect_on_cpu(bundle, frame):
    runner = OnnxRunner(bundle / "model.onnx", read_manifest(bundle)["input_shape"][1:3], None)
    return FrameDetector(runner, 0.25, 0.7)(frame)


@pytest.mark.parametrize(
    ("version", "binding", "flags"),
    [
        ("8.5.2.2", "cuda.cudart", [{"FP16"}, {"FP16", "INT8"}]),
        ("10.3.0", "cuda.bindings.runtime", [{"FP16"}, {"FP16", "INT8"}]),
        ("11.0.0", "cuda.bindings.runtime", [set(), set()]),
    ],
)
def test_engines_are_built_once_and_run(bundle, simulate, dataset, version, binding, flags):
    trt, before = simulate(version, binding), sorted(bundle.rglob("*"))
    for _ in range(2):
        detector = Detector(bundle)
        for sample in dataset.val[1:3]:
            np.testing.assert_allclose(
                detector(sample.read()), detect_on_cpu(bundle, sample.read())
            )
    assert detector.precision == "int8" and trt.cuda.launches
    assert [build.flags for build in trt.builds] == flags
    assert [(b.timings, b.workspace) for b in trt.builds] == [(b"", 2**32), (b"+", 2**32)]
    assert sorted(bundle.rglob("*")) == before
    del detector
    gc.collect()
    assert not trt.cuda.pinned and not trt.cuda.device


@pytest.mark.parametrize(
    ("fault", "value", "reason"),
    [("seconds", {"int8": 0.03, "fp16": 0}, "is slower"), ("int8_error", 2, "gives other results")],
)
def test_fp16_is_kept_if_int8_is_slower_or_inaccurate(
    bundle, simulate, capsys, fault, value, reason
):
    setattr(simulate(), fault, value)
    assert Detector(bundle).precision == "fp16" and reason in capsys.readouterr().err
    later = simulate()
    assert Detector(bundle).precision == "fp16" and not later.builds
    assert Detector(bundle, as_exported=True).precision == "int8"


def test_fp16_is_kept_if_int8_scores_lower(bundle, simulate):
    simulate()
    engines, scores = engine_cache.EngineCache(bundle, read_manifest(bundle)), iter([0.8, 0.79])
    assert engines.chosen() == "int8"
    assert engines.decide(lambda _: next(scores)) == Detector(bundle).precision == "fp16"


def test_the_build_command_rebuilds_a_corrupt_cache_and_copies_the_engine(
    bundle, simulate, demo_yaml, tmp_path
):
    trt = simulate()
    engines = engine_cache.EngineCache(bundle, read_manifest(bundle))
    engines.open("int8")
    for file in (engines.file("int8"), engines.file("int8").with_name("timing.cache")):
        file.write_bytes(b"cut short")
    options = [
        "--labelled",
        str(demo_yaml.parent / "images/val"),
        "--out",
        str(tmp_path / "m.engine"),
    ]
    assert run_kit(bundle, ["build", *options]) == 0
    assert (tmp_path / "m.engine").read_bytes() == engines.file(engines.chosen()).read_bytes()
    assert [build.timings for build in trt.builds] == [b"", b"", b"+"]


def test_an_engine_runs_without_a_cuda_graph(bundle, simulate, dataset):
    trt, manifest, frame = simulate(), read_manifest(bundle), dataset.val[1].read()
    manifest["tensorrt"] = vars(replace(OPTIONS, cuda_graph=False))
    runner = engine_cache.EngineCache(bundle, manifest).open("int8")
    np.testing.assert_allclose(
        FrameDetector(runner, 0.25, 0.7)(frame), detect_on_cpu(bundle, frame)
    )
    assert not trt.cuda.launches


def test_with_no_gpu_a_bundle_warns_and_is_never_timed(bundle, dataset, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    with pytest.warns(UserWarning, match="ONNX Runtime uses the CPU"):
        assert len(Detector(bundle)(dataset.val[1].read()))
    with pytest.raises(SystemExit, match="TensorRT cannot run here"):
        run_kit(bundle, ["check", "--images", str(dataset.val[1].image)])


@pytest.mark.skipif(gpu.get_unavailable_reason() is not None, reason="needs TensorRT and a GPU")
def test_on_a_real_gpu(bundle, dataset):
    frame = dataset.val[1].read()
    detections, expected = Detector(bundle, conf=0.5)(frame), detect_on_cpu(bundle, frame)
    expected = expected[expected[:, 4] > 0.5]
    np.testing.assert_allclose(sorted(detections.tolist()), sorted(expected.tolist()), atol=1)
