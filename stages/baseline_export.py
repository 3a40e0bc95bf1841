"""Export the uncompressed model: our way, for its accuracy, and Ultralytics' way, for its speed."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("baseline-export")
