"""Score a PyTorch model through the same frame-to-boxes code as an exported file."""

from collections.abc import Sequence

from torch import nn

from yoloslim.data.dataset import Sample
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.runtime.metrics.accuracy import Accuracy
from yoloslim.tasks.torch_runner import make_scoring_detector
from yoloslim.ultra.network import Network


def compute_val_score(network: Network, samples: Sequence[Sample], model: nn.Module) -> float:
    """Return val mAP50-95, by which training selects its weights."""
    return validate_network(network, samples, model).map50_95


def validate_network(
    network: Network, samples: Sequence[Sample], model: nn.Module | None = None
) -> Accuracy:
    return evaluate_map(make_scoring_detector(network, model), samples)
