"""Read images and YOLO label files."""
