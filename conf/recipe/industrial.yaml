# @package _global_
# For small defects: Taylor pruning by region, then three-level distillation.
# auto.yaml and config.yaml explain the keys.
defaults: [auto, _self_]

recipe: industrial

goal:
  small_recall: 0.825
  float_if_missed: true

prune:
  params: 0.62
  macs: 0.58
  regions:
    early: 0.15
    middle: 0.2
    late: 0.25
    neck: 0.35
    classes: 0.08
    boxes: 0.0

teaching:
  fsp_backbone: 0.3
  fsp_neck: 0.4
  scores: 0.3
  box_l1: 0.3
  boxes: 0.0
  channel_wise: 0.0
  min_confidence: 0.3
  temperature: 2.0

distill:
  schedule:
    steps: 0
    epochs: 50.0
    optimiser: sgd
    lr: 0.01
    weight_decay: 0.0005
    warmup_share: 0.1
    final_lr_share: 0.001
    validations: 5
    unfreeze:
      neck: 0.2
      backbone: 0.6
      backbone_lr_share: 0.1

export:
  fp16: true
