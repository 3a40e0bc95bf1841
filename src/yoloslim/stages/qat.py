"""Calibrate INT8 ranges and, if that loses too much, run quantisation-aware training."""

from yoloslim.common.csv_files import write_csv
from yoloslim.common.files import read_json
from yoloslim.quantization.analysis import measure_layer_errors
from yoloslim.quantization.graph import exclude_layers, fake_quantize
from yoloslim.results import layout
from yoloslim.results.records import StageRecord, StageResult, read_trial_results
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.search.box_drift import limit_box_drift
from yoloslim.stages.context import StageContext, copy_stage_model
from yoloslim.stages.int8_calibration import calibrate_all_layers, resolve_float_layers
from yoloslim.stages.training_session import TrainingSession, load_stage_model


def run_qat(context: StageContext) -> StageResult:
    qat = context.config.qat
    if not qat.enabled:
        return copy_stage_model(context, "ghostify-train", "qat.enabled is false")
    session = TrainingSession(context, load_stage_model("ghostify-train").copy_for_export())
    network = session.network
    float_layers, scales = resolve_float_layers(session), calibrate_all_layers(session)
    if qat.sensitivity_images:
        images = session.batch_builder.build_batch(0, qat.sensitivity_images, plain=True).images
        write_csv(measure_layer_errors(network, scales, images), layout.LAYER_ERRORS, digits=4)
    scales = exclude_layers(scales, float_layers)

    quantised = fake_quantize(network, scales)
    session.map50_95 = session.score(quantised)
    float_record = read_json(layout.get_record_path("ghostify-train"), StageRecord)
    drop = 100 * ((float_record.map50_95 or 0) - session.map50_95)
    # The search may have verified that this same file meets the goal, which training would risk.
    has_met_goal = float_record.skipped and any(
        trial.chosen and trial.is_sufficient for trial in read_trial_results()
    )
    needs_training = qat.tolerance is None or (drop > qat.tolerance and not has_met_goal)
    if needs_training:
        session.train(session.build_objective(qat.taught, quantised), qat.schedule)
    note = f"Calibration alone changes val mAP50-95 by {-drop:+.2f} points"

    samples = sample_evenly(context.dataset.val, qat.images)
    network.scales, drift_notes = limit_box_drift(network, scales, samples, qat.max_drift)
    if network.scales != scales:
        session.map50_95 = session.score(fake_quantize(network, network.scales))
    return session.finish(
        [note + ("." if needs_training else ", so there was no training."), *drift_notes]
    )
