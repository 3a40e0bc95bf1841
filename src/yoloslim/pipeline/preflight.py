"""Find the settings that do not apply to the model, before the stages that read them."""

from dataclasses import replace

from yoloslim.config import Config
from yoloslim.latency.model import LatencyModel
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.ultra.baseline import open_teacher
from yoloslim.ultra.blocks import match_layer_names
from yoloslim.ultra.network import Network
from yoloslim.ultra.teacher import Teacher


def require_applicable_settings(config: Config, network: Network) -> None:
    # Only the errors count, so any budget and any latency model will do.
    edits = build_pruning_request(replace(config.prune, latency=1), network, LatencyModel({})).edits
    late_patterns = {
        "ghost.exempt": config.ghost.exempt * config.ghost.enabled,
        "qat.float_layers": config.qat.float_layers * config.qat.enabled,
    }
    for key, patterns in late_patterns.items():
        # They name layers of the pruned model, which shares only the `model.N` prefixes.
        match_layer_names(network, [".".join(pattern.split(".")[:2]) for pattern in patterns], key)
    if teacher_path := config.teaching.teacher:
        teacher, teaching = open_teacher(teacher_path, network.classes), config.teaching
        reads_boxes = bool(teaching.boxes or teaching.box_l1)
        Teacher(teacher, edits.strides, [], reads_boxes, bool(teaching.scores))
