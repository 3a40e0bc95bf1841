"""Score every exported file on val, and time them in interleaved rounds."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("edge-benchmark")
