"""The commands of `python detect.py` and `python probe.py`."""
