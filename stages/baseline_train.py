"""Take a trained model as it is, or train one."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("baseline-train")
