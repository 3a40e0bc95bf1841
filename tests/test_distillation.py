import copy
from dataclasses import replace

import pytest
import torch
from helpers import CPU, random_scores

from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.runtime.errors import UserError
from yoloslim.tasks.batch import Batch
from yoloslim.tasks.distillation_terms import TERMS
from yoloslim.training.distillation import FeatureAdapter, build_distillation_loss
from yoloslim.training.objectives import Objective
from yoloslim.training.trainer import Trainer
from yoloslim.ultra.baseline import open_teacher
from yoloslim.ultra.loss import DetectionLoss
from yoloslim.ultra.network import load_network, split_levels
from yoloslim.ultra.teacher import FeatureKey, Teacher, find_feature_layers


@pytest.fixture
def only(config):
    return lambda **weights: replace(config.teaching, **{**dict.fromkeys(TERMS, 0.0), **weights})


@pytest.fixture
def teacher(make_network):
    network = make_network()
    with torch.no_grad():
        for branch in network.head.cv3:
            branch[-1].bias += 5
    return network


@pytest.fixture
def student(teacher, make_batch_builder):
    pruner = Pruner(teacher, random_scores(teacher), make_batch_builder, 8)
    return pruner.cut(ArchitectureEdits.unchanged(teacher), allocate_by_ratio(0.5))[0]


@pytest.fixture
def batch(teacher, make_batch_builder):
    return make_batch_builder(teacher).build_batch(0, 4)


def added(student, teacher, settings, batch):
    """The terms that distillation adds to the detection loss."""
    objective = build_distillation_loss(student, teacher, settings, batch.images).eval()
    return objective(batch) - Objective(student)(batch)


@pytest.mark.parametrize(
    ("term", "reached", "untouched"),
    [
        ("scores", "model.10.cv3.0.2", "model.10.cv2.0.2"),
        ("boxes", "model.10.cv2.0.2", "model.10.cv3.0.2"),
        ("box_l1", "model.10.cv2.0.2", "model.10.cv3.0.2"),
        ("fsp_backbone", "model.3.cv2.conv", "model.4.conv"),
        ("fsp_neck", "model.6.cv2.conv", "model.9.cv2.conv"),
        ("channel_wise", "model.9.cv2.conv", "model.10.cv3.0.2"),
        ("features", "model.9.cv2.conv", "model.10.cv2.0.2"),
    ],
)
def test_each_term_has_its_weight_and_reaches_its_part_of_the_student(
    student, teacher, only, batch, monkeypatch, term, reached, untouched
):
    monkeypatch.setattr("yoloslim.training.hardware.get_fastest_dtype", lambda _: torch.float32)
    once, thrice = (added(student, teacher, only(**{term: w}), batch) for w in (100.0, 300.0))
    assert once > 0 and thrice.item() == pytest.approx(3 * once.item(), rel=1e-3)
    once.backward()
    size = {
        n: student.get_submodule(n).weight.grad.norm() for n in (reached, "model.0.conv", untouched)
    }
    assert min(size[reached], size["model.0.conv"]) > 1e-2 > 1e-4 > size[untouched]


@pytest.mark.parametrize("term", TERMS)
def test_a_copy_of_the_teacher_has_no_distillation_loss(student, teacher, only, batch, term):
    teacher_copy, settings = copy.deepcopy(teacher), only(**{term: 100.0})
    teacher_copy.kept = {
        index: list(range(2 * len(kept_channels))) for index, kept_channels in student.kept.items()
    }
    assert added(teacher_copy, teacher, settings, batch) < 0.1 * added(
        student, teacher, settings, batch
    )


def test_images_with_low_teacher_confidence_get_no_term(student, teacher, only, batch):
    with torch.no_grad():
        best = (
            torch.stack([m.amax((1, 2, 3)) for m in teacher(batch.images)[1::2]]).amax(0).sigmoid()
        )
    ranked, image = best.sort().values, int(best.argmax())
    alone = Batch(batch.images[image, None], batch.targets[:0])
    expected = added(student, teacher, only(fsp_neck=100.0), alone).item()
    for limit, value in ((ranked[-2:].mean().item(), expected), (1.0, 0)):
        actual = added(student, teacher, only(fsp_neck=100.0, min_confidence=limit), batch)
        assert actual.item() == pytest.approx(value, rel=1e-2)
    assert added(student, teacher, only(fsp_neck=100.0), batch).item() != pytest.approx(
        expected, rel=1e-2
    )


def test_cells_are_assigned_the_distances_to_a_label(teacher, batch):
    _, (foreground, distances) = DetectionLoss(teacher)(
        split_levels(teacher(batch.images)), batch.targets
    )
    foreground_cells = foreground[:, :144].nonzero().tolist()  # the level at stride 8 is 12 x 12
    assert foreground_cells
    for image, cell in foreground_cells:
        left, top, right, bottom = distances[image, cell]
        x, y = cell % 12 + 0.5 + (right - left) / 2, cell // 12 + 0.5 + (bottom - top) / 2
        box = torch.tensor([x, y, left + right, top + bottom]) / 12
        image_targets = batch.targets[batch.targets[:, 0] == image, 2:]
        assert (image_targets - box).abs().amax(1).min() < 1e-4


def test_a_pruned_student_records_the_teacher_channels_it_kept(student, teacher, tmp_path):
    student.save(tmp_path / "student.pt")
    kept_channels = load_network(tmp_path / "student.pt").kept
    assert set(find_feature_layers(student).values()) <= kept_channels.keys()
    for layer in (3, 6, 9):
        scales = teacher.model[layer].cv2.bn.weight
        assert torch.equal(student.model[layer].cv2.bn.weight, scales[kept_channels[layer]])


def test_a_feature_adapter_projects_and_resizes():
    student = torch.rand(2, 3, 8, 8, generator=torch.Generator().manual_seed(0))
    teacher = torch.cat([student, -2 * student], 1).repeat_interleave(2, 2).repeat_interleave(2, 3)
    torch.testing.assert_close(
        *FeatureAdapter(student, teacher, None)(student, teacher), atol=0.02, rtol=0
    )
    torch.testing.assert_close(
        FeatureAdapter(student, teacher, [3, 4, 5])(student, teacher)[1], -2 * student
    )


@pytest.mark.parametrize(
    "model", ["yolov8s.yaml", "yolov8n-p6.yaml", "yolo11n.yaml", "yolo26n.yaml"]
)
def test_an_unrelated_teacher_supports_every_term_and_never_changes(
    student, make_network, make_batch_builder, only, batch, config, dataset, tmp_path, model
):
    make_network(model).save(tmp_path / "teacher.pt")
    teacher = open_teacher(tmp_path / "teacher.pt", dataset.classes)
    settings = only(**dict.fromkeys(TERMS, 1.0), teacher=tmp_path / "teacher.pt")
    objective = build_distillation_loss(student, teacher, settings, batch.images)
    before = copy.deepcopy(
        [part.state_dict() for part in (objective.teacher, teacher, objective.adapters)]
    )
    schedule = replace(config.distill.schedule, steps=2, batch=2)
    Trainer(make_batch_builder(student), lambda _: 0, CPU, 1.0, tmp_path / "r").train(
        objective, schedule
    )
    torch.testing.assert_close(
        [objective.teacher.state_dict(), teacher.state_dict()], before[:2], rtol=0, atol=0
    )
    assert before[2] and not any(
        torch.equal(v, before[2][k]) for k, v in objective.adapters.state_dict().items()
    )


def test_a_teacher_without_the_classes_or_the_levels_is_refused(teacher, tmp_path):
    teacher.save(tmp_path / "teacher.pt")
    with pytest.raises(UserError, match=r"teaching\.teacher: .*'dent'"):
        open_teacher(tmp_path / "teacher.pt", ["pit", "dent"])
    with pytest.raises(UserError, match=r"needs \[8, 32\]"):
        Teacher(teacher, [8, 32], [], boxes=True, scores=True)


def test_the_teacher_is_fused_and_runs_only_as_far_as_it_is_needed(teacher, batch):
    full = Teacher(teacher, [16], [], boxes=True, scores=True)
    assert not any(isinstance(module, torch.nn.BatchNorm2d) for module in full.modules())
    _, boxes, scores = full(batch.images)
    torch.testing.assert_close(boxes + scores, teacher(batch.images)[2:], atol=1e-3, rtol=1e-3)

    short, ran = (
        Teacher(teacher, [8, 16], [FeatureKey("backbone", 8)], boxes=False, scores=False),
        set(),
    )
    for name, module in short.network.named_modules():
        module.register_forward_hook(lambda *_, name=name: ran.add(name.split(".")[1]))
    short(batch.images)
    assert ran == {"0", "1", "2", "3"}
