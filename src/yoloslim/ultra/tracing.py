"""Capture a network as a torch.fx graph, without running any Ultralytics `forward`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from torch import fx, nn

from yoloslim.ultra.dataflow import DATAFLOWS
from yoloslim.ultra.ghost import GhostConv
from yoloslim.ultra.network import Network


def trace_network(network: Network) -> fx.GraphModule:
    """Return a graph that shares the network's parameters, and put the network in eval mode.

    Each conv block is one node, and so is each module that has no entry in `DATAFLOWS`.
    """
    return fx.GraphModule(network.eval(), _Tracer().trace(network))


class _Tracer(fx.Tracer):
    def is_leaf_module(self, module: nn.Module, name: str) -> bool:
        return type(module) not in (*DATAFLOWS, GhostConv, nn.Sequential)

    def call_module(self, module: nn.Module, forward: Callable, args: Any, kwargs: Any) -> Any:
        if dataflow := DATAFLOWS.get(type(module)):
            forward = partial(dataflow, module)
        return super().call_module(module, forward, args, kwargs)
