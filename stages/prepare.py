"""Read and check the data set, or generate the demo's."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("prepare")
