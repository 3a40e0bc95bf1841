# @package _global_
# openvino.yaml explains the keys.
target:
  name: tensorrt
  align: 16
  opset: 17
  weight_bits: 7 # the file is also run on CPUs, where there is no GPU
  threads: null

export:
  fp16: true
