"""Check the settings, identify the inputs and the machine, and start a run."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("check")
