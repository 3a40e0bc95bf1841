# After an edit here or in a subdirectory, `dvc repro` prints the command that applies it.
defaults:
  - _self_
  - target: openvino
  - recipe: demo # with a model of your own, `yoloslim` makes this `auto`
  - grid: null # a ready-made sweep
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

model: demo # a trained .pt, the name of official weights, or a model YAML
data: demo # a data YAML, a directory, a zip or one annotation file
trusted: [] # custom layer classes that a .pt may contain, such as [my_layers.Attention]
workdir: yoloslim-work # runs, their cache, unfinished training and the MLflow store
python: python # the interpreter that runs the stages; `yoloslim run` uses its own
seed: 0 # random seed of training and pruning
effort: 1.0 # multiplies every stage's training steps

goal: # the limits that the verdict checks. A point is a percentage point
  max_drop: 1.0 # points of val mAP50-95 that may be lost
  latency_ms: null # maximum latency of a frame, on this machine or in `device.records`; null: no limit
  size_mb: null # maximum size of the model's files; null: no limit
  max_small_drop: 2.0 # points of val recall that may be lost on objects under 32x32 px
  small_recall: null # minimum val recall on small objects, instead of `max_small_drop`
  max_class_drop: 5.0 # points of val recall that a class may lose
  max_precision_drop: 2.0 # points of val precision that may be lost, at the shipped thresholds
  max_zoom_drop: 5.0 # points of recall that zoomed val images may lose beyond the unmodified ones
  float_if_missed: false # true: ship the float file if no file meets the accuracy goal
  gates: [] # acceptance gates that must pass for the verdict `met`

prepare: # merging, filtering and splitting of the data set
  merge: [] # more data sets, joined to `data` split by split
  classes: null # the names of the classes to keep; null: all
  deduplicate: false # true: keep one of each group of near-duplicate images with the same objects
  seed: 0 # random seed of the automatic val split, if the data has none

thresholds: # the bundle's defaults. From lists, the pair with the best F1 on val is selected
  conf: 0.25 # confidence threshold
  iou: 0.7 # IoU threshold of NMS

hardware: # the resources for training
  device: auto # auto, cpu, cuda or cuda:N
  threads: null # CPU threads; null: every core
  cache_mb: 2048 # memory for decoded images
  save_seconds: 30.0 # interval between checkpoints
  processes: 1 # data-parallel processes, each with its own batch: one for each GPU
  launcher: null # the torchrun command that starts them on several nodes; null: all on this one

augment: # training augmentation
  grid: null # crops along each side of a training image; null: from the objects' sizes
  scale: null # largest zoom, in or out; null: 0.2, widened to the zooms that the verdict covers
  brightness: 0.2 # largest change in brightness
  fliplr: null # probability of a horizontal flip; null: as the model was trained
  flipud: null # probability of a vertical flip; null: as the model was trained
  mosaic: 0.0 # probability of a four-image Mosaic instead of the grid
  mixup: 0.0 # probability of blending an image with another (MixUp)
  multi_scale: [1.0, 1.0] # range of a batch's image size, as multiples of the input size

teaching: # the distillation teacher, and the terms that are added to the detection loss
  teacher: null # a trained .pt that has the data's classes; null: the baseline
  scores: 2.0 # weight of the KL divergence on the class scores
  boxes: 4.0 # weight of the KL divergence on the box distributions
  box_l1: 0.0 # weight of the IoU-weighted L1 loss on the boxes
  fsp_backbone: 0.0 # weight of the Gram-matrix loss on a backbone feature
  fsp_neck: 0.0 # weight of the Gram-matrix loss on a neck feature
  channel_wise: 1.0 # weight of the channel-wise spatial KL divergence on the head's inputs
  features: 0.0 # weight of the L2 loss on the head's inputs, such as 2.0
  min_confidence: 0.0 # an image is not distilled if the teacher's highest score is lower
  temperature: 1.0 # temperature of `scores`
  channel_temperature: 1.0 # temperature of `channel_wise`
  backbone_stride: 8 # stride of the feature for `fsp_backbone`, or the student's nearest
  neck_stride: 16 # stride of the feature for `fsp_neck`, or the student's nearest
  box_l1_weights: # factors on `box_l1`, by the IoU of the student's box with its label
    iou: 0.5 # the IoU threshold
    above: 2.0 # factor above the threshold
    below: 0.5 # factor at or below the threshold

export: # the exported files
  fp16: false # true: the float file is in 16 bits
  simplify: true # fold the constants of the ONNX files
  dynamic: false # true: the ONNX files take any batch, and any height and width in multiples of 32
  check_images: 12 # val images on which each file is compared with PyTorch
  tensorrt: # options of the engines that the device builds
    workspace_mb: 4096 # limit of the builder's workspace memory pool
    max_batch: 4 # largest batch size, with `dynamic`
    max_shape: null # largest [height, width], with `dynamic`; null: the model's
    cuda_graph: true # launch a frame's copies and kernels as one CUDA graph

benchmark: # the timing of the exported files
  frames: 30 # val images that each file is timed on
  rounds: 7 # interleaved timing rounds for each file

gates: # the acceptance gates
  background: null # a directory of images with no objects, for false alarms
  seconds: 10.0 # duration of the pipeline's speed sampling. `detect.py check` runs the full time
  limits: # copied into the bundle. Times are > 0, and fractions are > 0 and < 1
    sustained_seconds: 7200.0 # sustained_speed: required duration
    sample_seconds: 5.0 # sustained_speed: interval between FPS readings
    fps_spread: 0.029 # sustained_speed: maximum standard deviation of FPS over its mean
    first_frame_ms: 35.0 # first_frame: maximum latency in a new process, after loading
    small_recall: 0.825 # small_recall: minimum recall of objects under 32x32 px
    false_alarms: 0.00012 # false_alarms: maximum fraction of background images with any box
    confidence: 0.95 # false_alarms: confidence level of the binomial test
    heat_loss: 0.085 # heat: maximum fraction of FPS lost from a cool run to a hot run
    heat_seconds: 600.0 # heat: required duration of each run
    cool_c: 25.0 # heat: highest ambient temperature of a cool run
    hot_c: 50.0 # heat: lowest ambient temperature of a hot run; above `cool_c`

hydra:
  run:
    dir: .
  sweep:
    dir: ${workdir}/sweeps
    subdir: .
  output_subdir: null
  help:
    app_name: yoloslim run
    template: |
      usage: yoloslim run [-m] [KEY=VALUE ...]

      Groups, chosen as GROUP=OPTION:
      $APP_CONFIG_GROUPS
      Keys and their values:
      $CONFIG
