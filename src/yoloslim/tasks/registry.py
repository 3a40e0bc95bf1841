"""Find a network's task."""

from yoloslim.tasks.base import Task
from yoloslim.tasks.detection import DetectionTask
from yoloslim.ultra.network import Network

TASKS_BY_HEAD: dict[str, Task] = {"Detect": DetectionTask()}


def get_task(network: Network) -> Task:
    return TASKS_BY_HEAD[type(network.head).__name__]
