import json
import shutil
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from yoloslim.cli import main as cli
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.inputs.images import read_image


@pytest.fixture
def predict(make_bundle, tmp_path, monkeypatch):
    """The command, in a directory whose latest run has a bundle."""
    shutil.copytree(make_bundle("onnxruntime"), tmp_path / cli.LATEST_BUNDLE)
    monkeypatch.chdir(tmp_path)

    def run(*argv, out="predictions"):
        monkeypatch.setattr(sys, "argv", ["yoloslim", "predict", *map(str, argv)])
        with pytest.raises(SystemExit) as exit_info:
            cli.main()
        return exit_info.value.code or json.loads((tmp_path / out / "detections.json").read_text())

    return run


@pytest.fixture
def video(dataset, tmp_path):
    writer = cv2.VideoWriter(
        str(tmp_path / "line.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 12, (160, 160)
    )
    for sample in dataset.val[:5]:
        writer.write(cv2.resize(sample.read(), (160, 160)))
    writer.release()
    return str(tmp_path / "line.avi")


def test_a_directory_keeps_its_names_and_is_unmodified(predict, make_bundle, dataset, tmp_path):
    names = ["a/été 1.JPG", "b/été 1.JPG", "c=d.bmp"]
    for name, sample in zip(names, dataset.val[1:], strict=False):
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sample.image, tmp_path / "in" / name)
    before, frame = sorted((tmp_path / "in").rglob("*")), dataset.val[3].read()
    results = predict("in")
    assert [result["image"] for result in results] == names
    expected = Detector(make_bundle("onnxruntime"))(frame)
    rows = [[*box["xyxy"], box["score"], box["class"]] for box in results[2]["boxes"]]
    np.testing.assert_allclose(rows, expected, atol=0.01)
    assert results[2]["boxes"][0]["name"] == dataset.classes[int(expected[0, 5])]
    drawn = (read_image(tmp_path / "predictions/c=d.bmp.png") != frame).any(2)
    assert drawn[round(expected[0, 3]), round(expected[0, 2])] and drawn.mean() < 0.3

    assert predict("source=in/c=d.bmp", "conf=1", out="predictions-2")[0]["boxes"] == []
    assert "is inside" in predict("in", "--out", "in/boxes")
    assert "is not empty" in predict("in", "out=predictions")
    assert sorted((tmp_path / "in").rglob("*")) == before


def test_a_video_gives_a_video(predict, video, tmp_path):
    results = predict(video)
    assert [result["frame"] for result in results] == [0, 1, 2, 3, 4] and results[1]["boxes"]
    drawn = cv2.VideoCapture(str(tmp_path / "predictions/boxes.mp4"))
    assert (drawn.get(cv2.CAP_PROP_FRAME_COUNT), drawn.get(cv2.CAP_PROP_FPS)) == (5, 12)


def test_a_camera_stops_at_a_count_or_at_ctrl_c(predict, video, monkeypatch):
    class Camera:
        def __init__(self, number):
            assert number == 1
            self.file, self.frames = open_file(video), 0

        def __getattr__(self, name):
            return getattr(self.file, name)

        def read(self):
            self.frames += 1
            if self.frames > 3:
                raise KeyboardInterrupt
            return self.file.read()

    open_file = cv2.VideoCapture
    monkeypatch.setattr(cv2, "VideoCapture", Camera)
    assert len(predict("1", "--frames", "2")) == 2
    assert len(predict("1", out="predictions-2")) == 3


def test_a_bad_source_is_named(predict, tmp_path):
    (tmp_path / "notes.mp4").write_text("no video")
    (tmp_path / "cut.png").touch()
    assert "no image, directory or video" in predict("missing.jpg")
    assert "notes.mp4 is not a video" in predict("notes.mp4")
    assert "cut.png is not a readable image" in predict("cut.png")
    assert "manifest.json" in predict("cut.png", "bundle=nowhere")


def test_a_bad_image_is_named_and_the_others_are_still_predicted(predict, dataset, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.jpg").write_text("no image")
    shutil.copyfile(dataset.val[1].image, tmp_path / "in/b.jpg")
    assert "a.jpg is not a readable image" in predict("in", "--frames", "1")
    [result] = json.loads((tmp_path / "predictions/detections.json").read_text())
    assert result["image"] == "b.jpg" and result["boxes"]


def test_a_truncated_video_is_an_error_and_keeps_its_results(predict, video, tmp_path):
    content = Path(video).read_bytes()
    Path(video).write_bytes(content[: len(content) * 2 // 3])
    assert "of its 5 frames could be decoded" in predict(video)
    assert 0 < len(json.loads((tmp_path / "predictions/detections.json").read_text())) < 5


@pytest.mark.parametrize("verdict", ["met", "not_met"])
def test_a_bundle_that_missed_its_goal_warns(predict, dataset, capsys, verdict):
    path = cli.LATEST_BUNDLE / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"verdict": verdict, "run_id": "r"}))
    assert predict(dataset.val[1].image)[0]["boxes"]
    assert ("missed its goal" in capsys.readouterr().err) == (verdict == "not_met")


@pytest.mark.parametrize("text", ["{}", "[]", '{"format": 1}'])
def test_a_manifest_without_its_keys_is_named(predict, dataset, text):
    (cli.LATEST_BUNDLE / "manifest.json").write_text(text)
    assert "manifest.json is damaged: it lacks" in predict(dataset.val[1].image)
