"""Score every channel, and report where the model's time and accuracy lie."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("sensitivity")
