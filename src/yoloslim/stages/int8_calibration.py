"""INT8 ranges as the settings ask for them: the same for a trial export and for `qat`."""

from yoloslim.quantization.graph import calibrate_from_config
from yoloslim.stages.training_session import TrainingSession
from yoloslim.ultra.blocks import match_layer_names
from yoloslim.ultra.network import QuantizationParams


def calibrate_all_layers(session: TrainingSession) -> QuantizationParams:
    """For every layer, `resolve_float_layers` included."""
    config = session.context.config
    batches = (batch.images for batch in session.batches(config.qat.images, "calibrating"))
    return calibrate_from_config(session.network, batches, config.target.weight_bits, config.qat)


def resolve_float_layers(session: TrainingSession) -> set[str]:
    return match_layer_names(
        session.network, session.context.config.qat.float_layers, "qat.float_layers"
    )
