"""Import this before yoloslim's modules, to run the libraries as the pipeline does."""

from yoloslim.common.environment import configure_process

configure_process()
