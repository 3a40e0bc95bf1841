"""INT8 quantisation."""
