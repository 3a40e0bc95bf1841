"""Code that runs on the device, on Python 3.8. It needs only NumPy, OpenCV and a runtime."""
