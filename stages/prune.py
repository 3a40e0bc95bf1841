"""Choose the architecture edits and widths, prune the model, and reconstruct its layers."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("prune")
