name: openvino # the module in yoloslim.targets.backends. Select a target with `target=NAME`
align: 16 # pruned widths are multiples of this
opset: 17 # opset version of the ONNX files
weight_bits: 7 # bits of a quantised weight. With 8, x86 CPUs that lack VNNI can overflow
threads: null # cores for timing; null: all of them
runtime: null # the runner in detect.py that loads the target's files; null: as `name`
extra_modules: [] # Python modules that the target needs from the install extra of its name
