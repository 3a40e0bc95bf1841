"""The trainer, its batches and its losses."""
