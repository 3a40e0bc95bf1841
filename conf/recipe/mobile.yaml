# @package _global_
# For pedestrians on a phone: a narrowed YOLOv8n of Ghost convolutions, at 320 px.
# auto.yaml and config.yaml explain the keys.
defaults: [auto, _self_]

recipe: mobile

goal:
  size_mb: 4.0

target:
  align: 8

prepare:
  deduplicate: true

thresholds:
  conf: [0.25, 0.15, 0.2, 0.3, 0.35, 0.4, 0.5]
  iou: [0.45, 0.35, 0.55, 0.65]

augment:
  scale: 0.5
  mosaic: 1.0
  mixup: 0.1
  multi_scale: [0.8, 1.5]

baseline:
  new_imgsz: 320
  schedule:
    steps: 4000
    plain_share: 0.125
    validations: 16
    patience: 3

prune:
  regions:
    early: 0.0
    middle: 0.125
    late: 0.2
    sppf: 0.5
    neck: 0.15
  shape: [320, 320]
  neck_repeats: 1

distill:
  enabled: false

ghost:
  enabled: true
  regions:
    early: 0.5
    middle: 0.4
    late: 0.4
    neck: 0.6
  share: 1.0
  pointwise: [neck]
  dense_top_fusion: true
  head_width: 64
  taught: false
  schedule:
    steps: 0
    epochs: 160.0
    batch: 16
    lr: 0.001
    weight_decay: 0.05
    plain_share: 0.125
    validations: 4

qat:
  own_ghost_ranges: true
  max_drift: 2.0
  taught: false
  schedule:
    steps: 0
    epochs: 25.0
    batch: 16
    lr: 0.0001
    validations: 3

export:
  fp16: true
