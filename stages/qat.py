"""Calibrate INT8 ranges and, if that loses too much, run quantisation-aware training."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("qat")
