"""Write the summary and the report, log the run to MLflow, and print the closing table."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("track")
