# @package _global_
# The MAC budget against the neck's rate.
hydra:
  sweeper:
    params:
      recipe: industrial
      prune.params: "null"
      prune.macs: 0.7,0.58,0.45
      prune.regions.neck: 0.25,0.35,0.45
