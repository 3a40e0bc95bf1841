# openvino.yaml explains the keys.
name: ncnn
align: 8
opset: 17
weight_bits: 7
threads: null
extra_modules: [ncnn, pnnx]
