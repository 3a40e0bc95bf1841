# openvino.yaml explains the keys.
name: onnxruntime
align: 16
opset: 17
weight_bits: 7
threads: null
