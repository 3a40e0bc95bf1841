"""Time probe networks on this machine, or take a table that was recorded on the device."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("latency-table")
