"""Swap the costliest convolutions for Ghost ones, and train them."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("ghostify-train")
