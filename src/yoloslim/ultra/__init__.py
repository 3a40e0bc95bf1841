"""Everything that depends on Ultralytics' internals. No other package imports Ultralytics."""
