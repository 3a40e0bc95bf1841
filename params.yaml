# Written from conf/ by `yoloslim params`, which replaces any edits made here.
model: demo
data: demo
trusted: []
recipe: demo
workdir: yoloslim-work
python: python
seed: 0
effort: 1.0
goal:
  max_drop: 1.0
  latency_ms: null
  size_mb: null
  small_recall: null
  max_small_drop: 2.0
  max_class_drop: 5.0
  max_precision_drop: 2.0
  max_zoom_drop: 5.0
  float_if_missed: false
  gates: []
target:
  name: openvino
  align: 16
  opset: 17
  weight_bits: 7
  threads: null
  runtime: null
  extra_modules: []
device:
  table: null
  records: []
  probes: 20
prepare:
  merge: []
  classes: null
  deduplicate: false
  seed: 0
hardware:
  device: auto
  threads: null
  cache_mb: 2048
  save_seconds: 30.0
  processes: 1
  launcher: null
augment:
  grid: null
  scale: null
  brightness: 0.2
  fliplr: null
  flipud: null
  mosaic: 0.0
  mixup: 0.0
  multi_scale:
  - 1.0
  - 1.0
teaching:
  teacher: null
  scores: 2.0
  boxes: 4.0
  box_l1: 0.0
  fsp_backbone: 0.0
  fsp_neck: 0.0
  channel_wise: 0.0
  features: 0.0
  temperature: 1.0
  channel_temperature: 1.0
  min_confidence: 0.0
  backbone_stride: 8
  neck_stride: 16
  box_l1_weights:
    iou: 0.5
    above: 2.0
    below: 0.5
baseline:
  train: false
  imgsz: null
  new_imgsz: 640
  schedule:
    steps: 600
    epochs: 0.0
    batch: 16
    optimiser: adamw
    lr: 0.004
    momentum: 0.9
    weight_decay: 0.05
    warmup_share: 0.05
    final_lr_share: 0.01
    clip: 10.0
    ema_share: 0.02
    plain_share: 0.2
    validations: 2
    patience: null
    unfreeze:
      neck: 0.0
      backbone: 0.0
      backbone_lr_share: 1.0
sensitivity:
  criterion: taylor
  images: 200
  trial_images: 32
  rates:
  - 0.25
  - 0.5
  - 0.75
  sparsity:
    weight: 0.0
    schedule:
      steps: 200
      epochs: 0.0
      batch: 16
      optimiser: adamw
      lr: 0.003
      momentum: 0.9
      weight_decay: 0.0
      warmup_share: 0.05
      final_lr_share: 0.01
      clip: 10.0
      ema_share: 0.02
      plain_share: 0.2
      validations: 1
      patience: null
      unfreeze:
        neck: 0.0
        backbone: 0.0
        backbone_lr_share: 1.0
prune:
  latency: 0.5
  macs: 0.5
  params: null
  regions:
    early: null
    middle: null
    late: null
    sppf: null
    neck: null
    classes: null
    boxes: null
  early_max: 0.18
  ratio: null
  exempt: []
  relu: true
  shape: null
  strides: null
  remove: null
  plain: null
  neck_repeats: null
search:
  ladder:
  - 0.14
  - 0.16
  - 0.18
  - 0.2
  - 0.22
  - 0.25
  - 0.28
  - 0.32
  - 0.37
  - 0.43
  - 0.5
  - 0.6
  - 0.75
  moves_at: 0.22
  trials: 4
  trial_share: 0.075
  hope: 5.0
  attempts: 3
distill:
  enabled: true
  branches: false
  schedule:
    steps: 250
    epochs: 0.0
    batch: 16
    optimiser: adamw
    lr: 0.003
    momentum: 0.9
    weight_decay: 0.01
    warmup_share: 0.05
    final_lr_share: 0.01
    clip: 10.0
    ema_share: 0.02
    plain_share: 0.2
    validations: 1
    patience: null
    unfreeze:
      neck: 0.0
      backbone: 0.0
      backbone_lr_share: 1.0
ghost:
  enabled: true
  regions:
    early: 0.5
    middle: 0.5
    late: 0.5
    neck: 0.5
    classes: 0.5
    boxes: 0.5
  ratio: null
  share: 0.3
  pointwise: []
  exempt: []
  dense_top_fusion: false
  head_width: null
  init: fitted
  taught: true
  schedule:
    steps: 350
    epochs: 0.0
    batch: 16
    optimiser: adamw
    lr: 0.003
    momentum: 0.9
    weight_decay: 0.01
    warmup_share: 0.05
    final_lr_share: 0.01
    clip: 10.0
    ema_share: 0.02
    plain_share: 0.2
    validations: 1
    patience: null
    unfreeze:
      neck: 0.0
      backbone: 0.0
      backbone_lr_share: 1.0
qat:
  enabled: true
  images: 64
  calibrator: mean
  percentile: 99.99
  own_ghost_ranges: false
  float_layers: []
  sensitivity_images: 4
  tolerance: null
  max_drift: null
  taught: true
  schedule:
    steps: 60
    epochs: 0.0
    batch: 16
    optimiser: adamw
    lr: 0.0001
    momentum: 0.9
    weight_decay: 0.0
    warmup_share: 0.05
    final_lr_share: 0.01
    clip: 10.0
    ema_share: 0.02
    plain_share: 1.0
    validations: 1
    patience: null
    unfreeze:
      neck: 0.0
      backbone: 0.0
      backbone_lr_share: 1.0
export:
  fp16: false
  simplify: true
  dynamic: false
  check_images: 12
  tensorrt:
    workspace_mb: 4096
    max_batch: 4
    max_shape: null
    cuda_graph: true
thresholds:
  conf: 0.25
  iou: 0.7
benchmark:
  frames: 30
  rounds: 7
gates:
  background: null
  seconds: 2.0
  limits:
    sustained_seconds: 7200.0
    sample_seconds: 5.0
    fps_spread: 0.029
    first_frame_ms: 35.0
    small_recall: 0.825
    false_alarms: 0.00012
    confidence: 0.95
    heat_loss: 0.085
    heat_seconds: 600.0
    cool_c: 25.0
    hot_c: 50.0
source:
  overrides: []
  digest: ca562e8851169bad
