# @package _global_
# Every stage at work on the built-in model and data. auto.yaml explains the keys.
defaults: [auto, _self_]

recipe: demo

baseline:
  schedule:
    steps: 600
    epochs: 0.0
    batch: 16
    lr: 0.004
    validations: 2

teaching:
  channel_wise: 0.0

gates:
  seconds: 2.0

device:
  probes: 20

sensitivity:
  trial_images: 32
  sparsity:
    schedule:
      steps: 200
      epochs: 0.0
      batch: 16
      lr: 0.003

prune:
  latency: 0.5
  macs: 0.5
  relu: true

distill:
  schedule:
    steps: 250
    epochs: 0.0
    batch: 16
    lr: 0.003
    validations: 1

ghost:
  enabled: true
  share: 0.3
  schedule:
    steps: 350
    epochs: 0.0
    batch: 16
    lr: 0.003
    validations: 1

qat:
  tolerance: null
  schedule:
    steps: 60
    batch: 16
    lr: 0.0001
