"""Write the compressed model in float and in INT8: as a bundle for the target, and as ONNX."""

from yoloslim.pipeline.stage_runner import run_stage

if __name__ == "__main__":
    run_stage("export")
