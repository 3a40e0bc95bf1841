# @package _global_
# The fraction of layers that become Ghost layers, against the fraction of their maps that is dense.
hydra:
  sweeper:
    params:
      recipe: mobile
      ghost.share: 0.3,0.5,0.7
      ghost.ratio: 0.4,0.5,0.6
