"""Choose a file on val, score it on test, run the gates, and write the bundle."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("ship")
