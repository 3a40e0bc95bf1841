"""HTML, plots, CSV and console tables."""
