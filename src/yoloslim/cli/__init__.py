"""The `yoloslim` command."""
