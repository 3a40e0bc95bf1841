# Each stage lists the packages that affect its result. tests/test_dag.py checks the lists.
stages:
  check:
    desc: Check the settings, and identify the model, the data and the machine.
    cmd: '"${python}" stages/check.py'
    always_changed: true
    outs:
      - data/inputs/model.json
      - data/inputs/teacher.json
      - data/inputs/listing.json
      - data/inputs/merge-classes.json
      - data/inputs/table.json
      - data/inputs/background.json
      - data/inputs/records.json
      - data/inputs/ladder.json
      - data/inputs/search.json
      - data/inputs/pinned.json
      - data/inputs/machine.json
      - data/inputs/versions.json
      - data/inputs/training-versions.json
      - data/inputs/latency-table-timing.json
      - data/inputs/edge-benchmark-timing.json
      - data/inputs/ship-timing.json
      - reports/run.json

  prepare:
    desc: Read and check the data set, or generate the demo's.
    cmd: '"${python}" stages/prepare.py'
    params: [prepare.classes, prepare.deduplicate, prepare.seed]
    deps:
      - data/inputs/listing.json
      - data/inputs/merge-classes.json
      - stages/prepare.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/prepare.py
    outs:
      - data/prepared
      - reports/stages/prepare.json

  baseline-train:
    desc: Take a trained model as it is, or train one.
    cmd: '"${python}" stages/baseline_train.py'
    params: [baseline, augment, seed, effort, hardware.processes]
    deps:
      - data/inputs/model.json
      - data/prepared/dataset.json
      - data/inputs/training-versions.json
      - stages/baseline_train.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/stages/baseline_train.py
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/baseline-train
      - reports/stages/baseline-train.json

  latency-table:
    desc: Time probe networks on this machine, or take the device's table.
    cmd: '"${python}" stages/latency_table.py'
    params: [device.probes, target, qat.enabled]
    deps:
      - data/inputs/machine.json
      - data/inputs/table.json
      - data/inputs/latency-table-timing.json
      - stages/latency_table.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/latency
      - src/yoloslim/quantization
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/latency_table.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/ultra
    outs:
      - reports/latency-table.json
      - reports/stages/latency-table.json

  sensitivity:
    desc: Score every channel by how much the detection loss needs it.
    cmd: '"${python}" stages/sensitivity.py'
    params: [sensitivity, target.align, augment, seed, effort, hardware.processes]
    deps:
      - models/baseline-train
      - data/prepared/dataset.json
      - reports/latency-table.json
      - data/inputs/training-versions.json
      - stages/sensitivity.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/latency
      - src/yoloslim/pruning
      - src/yoloslim/reporting/plots.py
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/search
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/sensitivity.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/sensitivity
      - reports/sensitivity
      - reports/stages/sensitivity.json

  prune:
    desc: Remove the least important channels and reconstruct the layers, for one size or several candidates.
    cmd: '"${python}" stages/prune.py'
    params: [prune, search.ladder, search.moves_at, sensitivity.trial_images, target.align, augment, seed]
    deps:
      - models/sensitivity
      - data/prepared/dataset.json
      - reports/latency-table.json
      - data/inputs/ladder.json
      - data/inputs/training-versions.json
      - models/baseline-train
      - stages/prune.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/latency
      - src/yoloslim/pruning
      - src/yoloslim/quantization
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/search
      - src/yoloslim/stages/candidate_generation.py
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/prune.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/prune
      - reports/stages/prune.json

  distill:
    desc: Recover accuracy by distillation. Of several candidates, select the fastest that meets the goal.
    cmd: '"${python}" stages/distill.py'
    params: [distill, teaching, augment, seed, effort, hardware.processes]
    deps:
      - models/prune
      - models/baseline-train
      - data/inputs/teacher.json
      - data/prepared/dataset.json
      - data/inputs/search.json
      - data/inputs/training-versions.json
      - stages/distill.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/quantization
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/search
      - src/yoloslim/stages/candidate_trials.py
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/distill.py
      - src/yoloslim/stages/int8_calibration.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/distill
      - reports/stages/distill.json

  ghostify-train:
    desc: Swap the costliest convolutions for Ghost ones, and train them.
    cmd: '"${python}" stages/ghostify_train.py'
    params: [ghost, target.align, teaching, augment, seed, effort, hardware.processes]
    deps:
      - models/distill
      - models/baseline-train
      - data/inputs/teacher.json
      - data/prepared/dataset.json
      - data/inputs/training-versions.json
      - stages/ghostify_train.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/pruning
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/ghostify_train.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/ghostify-train
      - reports/stages/ghostify-train.json

  qat:
    desc: Calibrate INT8 ranges and, if that loses too much, run quantisation-aware training.
    cmd: '"${python}" stages/qat.py'
    params: [qat, target.weight_bits, teaching, augment, seed, effort, hardware.processes]
    deps:
      - models/ghostify-train
      - models/baseline-train
      - data/inputs/teacher.json
      - data/prepared/dataset.json
      - models/distill
      - data/inputs/training-versions.json
      - stages/qat.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/quantization
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/search
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/int8_calibration.py
      - src/yoloslim/stages/qat.py
      - src/yoloslim/stages/training_session.py
      - src/yoloslim/tasks
      - src/yoloslim/training
      - src/yoloslim/ultra
    outs:
      - models/qat
      - reports/stages/qat.json

  export:
    desc: Write the compressed model in float and in INT8.
    cmd: '"${python}" stages/export.py'
    params: [export, target.name, target.runtime, target.opset, thresholds, gates.limits]
    deps:
      - models/ghostify-train
      - models/qat
      - data/prepared/dataset.json
      - data/inputs/versions.json
      - models/baseline-train
      - stages/export.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/quantization
      - src/yoloslim/runtime
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/export.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/ultra
    outs:
      - models/export
      - reports/stages/export.json

  baseline-export:
    desc: Export the uncompressed model, our way and Ultralytics' way.
    cmd: '"${python}" stages/baseline_export.py'
    params: [export, target.name, target.runtime, target.opset, thresholds, gates.limits]
    deps:
      - models/baseline-train
      - data/prepared/dataset.json
      - data/inputs/versions.json
      - data/inputs/machine.json
      - stages/baseline_export.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/quantization
      - src/yoloslim/runtime
      - src/yoloslim/stages/baseline_export.py
      - src/yoloslim/stages/context.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/ultra
    outs:
      - models/baseline-export
      - reports/stages/baseline-export.json

  edge-benchmark:
    desc: Score every exported file on val, and time them in interleaved rounds.
    cmd: '"${python}" stages/edge_benchmark.py'
    params: [benchmark, target.name, target.runtime, target.threads, thresholds]
    deps:
      - models/export
      - models/baseline-export
      - data/inputs/machine.json
      - data/prepared/dataset.json
      - data/inputs/versions.json
      - models/qat
      - reports/latency-table.json
      - data/inputs/edge-benchmark-timing.json
      - stages/edge_benchmark.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/latency
      - src/yoloslim/quantization
      - src/yoloslim/runtime/acceptance
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/edge_benchmark.py
      - src/yoloslim/targets
      - src/yoloslim/tasks
      - src/yoloslim/ultra
    outs:
      - reports/benchmark.json
      - reports/stages/edge-benchmark.json

  ship:
    desc: Choose a file on val, score it on test, run the gates, and write the bundle.
    cmd: '"${python}" stages/ship.py'
    params: [goal, gates.seconds, gates.limits, target.name, target.runtime, target.threads]
    deps:
      - reports/benchmark.json
      - models/export
      - models/baseline-export
      - data/inputs/machine.json
      - data/prepared/dataset.json
      - data/inputs/background.json
      - data/inputs/records.json
      - data/inputs/pinned.json
      - reports/latency-table.json
      - data/inputs/ship-timing.json
      - stages/ship.py
      - src/yoloslim/common
      - src/yoloslim/config.py
      - src/yoloslim/data
      - src/yoloslim/evaluation
      - src/yoloslim/latency
      - src/yoloslim/runtime/acceptance
      - src/yoloslim/runtime/detect.py
      - src/yoloslim/runtime/errors.py
      - src/yoloslim/runtime/gpu.py
      - src/yoloslim/runtime/inputs
      - src/yoloslim/runtime/metrics
      - src/yoloslim/runtime/system.py
      - src/yoloslim/runtime/tensorrt
      - src/yoloslim/stages/context.py
      - src/yoloslim/stages/ship.py
    outs:
      - models/ship
      - reports/lost
      - reports/result.json
      - reports/stages/ship.json
    metrics:
      - reports/metrics.json

  track:
    desc: Write the summary and the report, and log the run to MLflow.
    cmd: '"${python}" stages/track.py'
    always_changed: true
    deps:
      - reports/result.json
    outs:
      - reports/summary.json
      - reports/report.html
      - reports/plots
      - reports/provenance.json

plots:
  - Accuracy against latency:
      template: scatter
      x: latency_ms
      y: {reports/plots/files.csv: map50_95}
  - Val accuracy in training:
      x: total_steps
      y: {reports/plots/training.csv: map50_95}
  - reports/plots/front.png
  - reports/plots/widths.png
