"""The paths and the record types of a run."""
