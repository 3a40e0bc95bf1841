"""One module for each target, named as in conf/target/. Each defines `TARGET`."""
