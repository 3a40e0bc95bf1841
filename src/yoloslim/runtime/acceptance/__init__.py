"""The acceptance gates, and the device measurements that they read."""
