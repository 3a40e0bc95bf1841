"""One function for each cached stage. Paths are relative to the run directory."""
