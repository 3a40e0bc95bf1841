# @package _global_
recipe: auto # the file in conf/recipe/; `demo` if the model is the demo's

baseline: # the uncompressed model
  train: false # true: train a .pt before compressing it. A YAML is always trained
  imgsz: null # input size; null: the size that the model was trained at
  new_imgsz: 640 # input size for a YAML that names none, and for official weights that get trained
  # The other schedules inherit from this one, whose comments describe the keys of all.
  schedule: &schedule # training of the baseline
    steps: 3000 # optimiser steps. Training takes the longer of `steps` and `epochs`
    epochs: 50.0 # passes over the train split
    batch: 8 # batch size of each process
    optimiser: adamw # AdamW, or SGD with Nesterov momentum
    lr: 0.002 # peak learning rate
    momentum: 0.9 # SGD's momentum, or AdamW's beta1
    weight_decay: 0.05 # weight decay, which skips biases and normalisation parameters
    warmup_share: 0.05 # fraction of the steps with linear learning-rate warm-up
    final_lr_share: 0.01 # fraction of `lr` at which the cosine decay ends
    clip: 10.0 # maximum gradient norm
    ema_share: 0.02 # window of the weights' EMA, as a fraction of the steps; 0: no EMA
    plain_share: 0.2 # final fraction of the steps, on whole images with only shifts and flips
    validations: 4 # evaluations on val; the best weights are kept
    patience: null # evaluations with no gain before skipping to `plain_share`; null: never
    unfreeze: # gradual unfreezing; the head trains from the start
      neck: 0.0 # fraction of the steps after which the neck trains
      backbone: 0.0 # fraction of the steps after which the backbone trains
      backbone_lr_share: 1.0 # the backbone's learning rate, as a fraction of `lr`

device: # measurements from the deployment device
  table: null # a latency-table.json from the device, to prune for it and not this machine
  probes: 48 # random networks timed for a latency table: here, or on the device by probe.py
  records: [] # device records from `detect.py check`, or a directory of them

sensitivity: # channel importance, and the sensitivity report
  criterion: taylor # the importance score of a channel
  images: 200 # training images for the Taylor scores
  trial_images: 64 # images on which pruning trials are compared
  rates: [0.25, 0.5, 0.75] # pruning ratios at which each region's accuracy is reported
  sparsity: # sparsity training before the channels are scored
    weight: 0.0 # L1 penalty on BatchNorm's scales, such as 0.005 with bn_scale; 0: no training
    schedule: # used if `weight` is above 0
      <<: *schedule
      steps: 400
      epochs: 2.0
      weight_decay: 0.0
      validations: 1

prune: # widths and architecture edits. With no width set, the search chooses the size
  latency: null # fraction of the predicted latency to keep; the other width keys override it
  macs: null # fraction of the MACs to keep
  params: null # fraction of the parameters to keep
  regions: # fraction of the channels to remove; with `macs` or `params`, all rise together to fit
    early: null # backbone, to stride 4
    middle: null # backbone, strides 8 and 16
    late: null # backbone, from stride 32
    sppf: null # SPPF's hidden channels; null: as the rest of its region
    neck: null # the neck
    classes: null # the head's class branches
    boxes: null # the head's box branches
  early_max: 0.18 # largest fraction that `regions` removes from the early backbone, after alignment
  ratio: null # fraction of the channels to remove everywhere; overrides the other width keys
  exempt: [] # layers or blocks that keep their outputs, such as [model.0, 'model.23.cv2.*']
  # Architecture edits. With `ratio` or `regions` there are no trials, and null means no edit.
  relu: null # true: replace SiLU by ReLU; null: by trial
  shape: null # [height, width] of the input; null: by trial
  strides: null # the detection levels to keep, such as [8, 16]; null: by trial
  remove: null # blocks to drop or make one 1x1 convolution, such as [model.10]; null: by trial, unless `plain` is set
  plain: null # blocks to make one 3x3 convolution; null: by trial, unless `remove` is set
  neck_repeats: null # the most bottlenecks that a block of the neck keeps; null: all

search: # the search for the fastest model that meets the goal
  ladder: [0.14, 0.16, 0.18, 0.2, 0.22, 0.25, 0.28, 0.32, 0.37, 0.43, 0.5, 0.6, 0.75] # the candidates' latency budgets, as values of `prune.latency`
  moves_at: 0.22 # latency fraction at which architecture edits are chosen; the size if distill is off
  trials: 4 # maximum number of short training runs before each full one
  trial_share: 0.075 # length of a short run, as a fraction of `distill.schedule`
  hope: 5.0 # initial estimate of the mAP50-95 points that a full run gains over a short one
  attempts: 3 # maximum number of full training runs

distill: # knowledge distillation after pruning
  enabled: true # false: no distillation and no search
  branches: false # true: train each 3x3 convolution with parallel branches, then fold them in
  schedule: # one full training run
    <<: *schedule
    steps: 2000
    epochs: 10.0
    lr: 0.004
    weight_decay: 0.01

ghost: # replacement of dense convolutions by Ghost layers
  enabled: false # true: fewer MACs, but no faster in OpenVINO's INT8 kernels
  regions: # fraction of a layer's outputs from its dense convolution; 1: no Ghost layers
    early: 0.5 # backbone, to stride 4
    middle: 0.5 # backbone, strides 8 and 16
    late: 0.5 # backbone, from stride 32
    neck: 0.5 # the neck
    classes: 0.5 # the head's class branches
    boxes: 0.5 # the head's box branches
  ratio: null # the same fraction everywhere; overrides `regions`
  share: 0.5 # fraction of the eligible layers replaced, costliest first
  pointwise: [] # the regions in which 1x1 convolutions are eligible too
  exempt: [] # layers or blocks of the pruned model that stay as they are, such as [model.1]
  dense_top_fusion: false # true: the neck's coarsest block keeps its last convolution
  head_width: null # make each branch of the head one layer, at most this wide, and its output
  init: fitted # fitted: from the dense layer; identity: a control, whose cheap branch copies its input
  taught: true # true: add the distillation terms; false: the detection loss alone
  schedule: # training after the replacement
    <<: *schedule
    steps: 1000
    epochs: 10.0
    lr: 0.001
    weight_decay: 0.01
    validations: 2

qat: # calibration for INT8, and quantisation-aware training
  enabled: true # false: no INT8 file
  images: 64 # training images for calibration
  calibrator: mean # how an activation's range is estimated
  percentile: 99.99 # upper percentile of the `percentile` calibrator
  own_ghost_ranges: false # true: a Ghost layer's depthwise branch reads its own range
  float_layers: [] # layers or blocks that stay in float, named as in models/qat/layers.csv
  sensitivity_images: 4 # images on which each layer's quantisation error is measured; 0: none
  tolerance: 0.5 # train if calibration alone loses more points of val mAP50-95; null: always
  max_drift: null # input pixels of foot-point drift past which the box branches stay in float
  taught: true # true: add the distillation terms on the outputs; false: the detection loss alone
  schedule: # quantisation-aware training
    <<: *schedule
    steps: 100
    epochs: 0.0
    batch: 4
    lr: 0.00002
    weight_decay: 0.0
    plain_share: 1.0
    validations: 1
