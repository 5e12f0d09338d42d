"""Writes a net as plain ONNX, which OpenCV 4.6 runs."""
import operator
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import fx, nn

from nets import Unit


class LayerTracer(fx.Tracer):
    def is_leaf_module(self, m: nn.Module, module_qualified_name: str) -> bool:
        return isinstance(m, (Unit, nn.Conv2d, nn.Upsample))


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, name: str, values: torch.Tensor) -> str:
        # Rounded to half precision, the file compresses to little more than half for the page.
        rounded = values.detach().half().float().numpy()
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(rounded), name))
        return name

    def convolution(self, layer: nn.Conv2d, source: str, name: str) -> None:
        assert layer.bias is not None
        inputs = [source, self.constant(f"{name}.weight", layer.weight), self.constant(f"{name}.bias", layer.bias)]
        self.nodes.append(helper.make_node("Conv", inputs, [name], kernel_shape=layer.kernel_size, strides=layer.stride,
                                           pads=[*layer.padding, *layer.padding]))

    def layer(self, layer: nn.Module, source: str, name: str) -> None:
        if isinstance(layer, Unit):
            self.convolution(nn.utils.fuse_conv_bn_eval(layer.convolution, layer.norm), source, f"{name}.sum")
            self.nodes.append(helper.make_node("Relu", [f"{name}.sum"], [name]))
        elif isinstance(layer, nn.Conv2d):
            self.convolution(layer, source, name)
        else:
            inputs = [source, self.constant(f"{name}.region", torch.zeros(0)),
                      self.constant(f"{name}.scales", torch.tensor([1.0, 1, 2, 2]))]
            self.nodes.append(helper.make_node("Resize", inputs, [name], mode="nearest", nearest_mode="floor",
                                               coordinate_transformation_mode="asymmetric"))


def export(net: nn.Module, side: int, path: Path) -> None:
    """`side` is only the declared size of the input: OpenCV takes any."""
    net.eval()
    graph = Graph()
    for node in LayerTracer().trace(net).nodes:
        sources = [source.name for source in node.all_input_nodes]
        if node.op == "call_module":
            graph.layer(net.get_submodule(str(node.target)), sources[0], node.name)
        elif node.target is operator.add:
            graph.nodes.append(helper.make_node("Add", sources, [node.name]))
    shape = [1, next(net.parameters()).shape[1], side, side]
    given = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, shape)
    made = helper.make_tensor_value_info(graph.nodes[-1].output[0], onnx.TensorProto.FLOAT,
                                         net(torch.zeros(shape)).shape)
    model = helper.make_model(helper.make_graph(graph.nodes, path.stem, [given], [made], graph.constants),
                              opset_imports=[helper.make_opsetid("", 11)], ir_version=6)
    onnx.checker.check_model(model)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(model.SerializeToString())
