"""Recover accuracy by distillation, with the unpruned model as the teacher."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("distill")
