#include "vision/detection/graph.h"

#include <algorithm>
#include <map>
#include <opencv2/core.hpp>
#include <string>

namespace molus {
namespace {

void require_of_net(bool holds, std::string_view what) {
    if (!holds) {
        CV_Error(cv::Error::StsNotImplemented, "the net can't be run: see its " + std::string(what));
    }
}

/// A protobuf message's fields, by their numbers.
class Fields {
public:
    explicit Fields(std::string_view message) : rest_(message) {
        while (!rest_.empty()) {
            const std::uint64_t key = take_varint();
            const std::uint64_t encoding = key & 7U;
            if (encoding == 0) {
                numbers_[key >> 3U].push_back(static_cast<int>(take_varint()));
            } else {
                const std::uint64_t size = encoding == 2 ? take_varint() : encoding == 1 ? 8 : 4;
                parts_[key >> 3U].push_back(take_bytes(size));
            }
        }
    }

    const std::vector<int>& numbers(unsigned field) { return numbers_[field]; }
    const std::vector<std::string_view>& parts(unsigned field) { return parts_[field]; }
    std::string_view part(unsigned field) { return parts(field).empty() ? "" : parts(field).front(); }

private:
    std::string_view take_bytes(std::uint64_t size) {
        require_of_net(size <= rest_.size(), "length");
        const std::string_view bytes = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return bytes;
    }

    std::uint64_t take_varint() {
        std::uint64_t number = 0;
        for (unsigned shift = 0, byte = 0x80; byte >= 0x80 && shift < 64; shift += 7) {
            byte = static_cast<unsigned char>(take_bytes(1)[0]);
            number |= std::uint64_t{byte & 0x7FU} << shift;
        }
        return number;
    }

    std::string_view rest_;
    std::map<std::uint64_t, std::vector<int>> numbers_;
    std::map<std::uint64_t, std::vector<std::string_view>> parts_;
};

/// The fields' numbers in onnx.proto.
namespace onnx_field {
constexpr unsigned model_graph = 7;
constexpr unsigned graph_node = 1, graph_constant = 5, graph_input = 11;
constexpr unsigned node_input = 1, node_output = 2, node_operation = 4, node_attribute = 5;
constexpr unsigned tensor_shape = 1, tensor_name = 8, tensor_bytes = 9;
constexpr unsigned name = 1, attribute_text = 4, attribute_numbers = 8;
}  // namespace onnx_field

cv::Mat tensor_of(Fields& tensor) {
    cv::Mat values(tensor.numbers(onnx_field::tensor_shape), CV_32F);
    const std::string_view bytes = tensor.part(onnx_field::tensor_bytes);
    require_of_net(bytes.size() == values.total() * sizeof(float), tensor.part(onnx_field::tensor_name));
    std::ranges::copy(bytes, values.ptr<char>());
    return values;
}

Convolution convolution_of(Fields& node, const cv::Mat& kernels, const cv::Mat& biases) {
    std::map<std::string_view, int> given{{"kernel_shape", 0}, {"strides", 1}, {"pads", 0}};
    for (const std::string_view bytes : node.parts(onnx_field::node_attribute)) {
        Fields attribute(bytes);
        const std::string_view name = attribute.part(onnx_field::name);
        const std::vector<int>& values = attribute.numbers(onnx_field::attribute_numbers);
        require_of_net(given.contains(name) && !values.empty() && std::ranges::min(values) == std::ranges::max(values),
                       name);
        given[name] = values.front();
    }
    require_of_net(kernels.dims == 4 && static_cast<int>(biases.total()) == kernels.size[0], "weights");
    return {kernels, biases, given["strides"], given["pads"]};
}

bool doubles_pixels(Fields& node, const cv::Mat& scales) {
    const auto is_nearest = [](std::string_view attribute) {
        const std::string_view text = Fields(attribute).part(onnx_field::attribute_text);
        return text == "nearest" || text == "floor" || text == "asymmetric";
    };
    return std::ranges::all_of(node.parts(onnx_field::node_attribute), is_nearest) && scales.total() == 4 &&
           cv::Vec4f(scales.ptr<float>()) == cv::Vec4f(1, 1, 2, 2);
}

void double_planes(const cv::Mat& input, cv::Mat& output) {
    const int width = input.size[3];
    output.create(std::vector{1, input.size[1], 2 * input.size[2], 2 * width}, CV_32F);
    const auto* from = input.ptr<float>();
    auto* to = output.ptr<float>();
    for (int row = 0; row < input.size[1] * input.size[2]; ++row, from += width, to += 4 * width) {
        for (int x = 0; x < width; ++x) {
            to[2 * x] = to[2 * x + 1] = from[x];
        }
        std::copy_n(to, 2 * width, to + 2 * width);
    }
}

}  // namespace

Graph::Graph(std::string_view onnx) {
    Fields graph(Fields(onnx).part(onnx_field::model_graph));
    std::map<std::string_view, cv::Mat> constants;
    for (const std::string_view bytes : graph.parts(onnx_field::graph_constant)) {
        Fields tensor(bytes);
        constants[tensor.part(onnx_field::tensor_name)] = tensor_of(tensor);
    }
    std::map<std::string_view, std::size_t> values{
        {Fields(graph.part(onnx_field::graph_input)).part(onnx_field::name), 0}};
    for (const std::string_view bytes : graph.parts(onnx_field::graph_node)) {
        Fields node(bytes);
        const std::string_view operation = node.part(onnx_field::node_operation);
        const std::vector<std::string_view>& inputs = node.parts(onnx_field::node_input);
        require_of_net(!inputs.empty() && values.contains(inputs[0]), operation);
        const std::size_t source = values[inputs[0]];
        if (operation == "Conv" && inputs.size() == 3) {
            steps_.push_back({convolution_of(node, constants[inputs[1]], constants[inputs[2]]), {source}});
        } else if (operation == "Add" && inputs.size() == 2 && values.contains(inputs[1])) {
            steps_.push_back({std::nullopt, {source, values[inputs[1]]}});
        } else if (operation == "Resize" && inputs.size() == 3 && doubles_pixels(node, constants[inputs[2]])) {
            steps_.push_back({std::nullopt, {source}});
        } else {
            require_of_net(operation == "Relu" && source > 0 && source == steps_.size() && steps_.back().convolution,
                           operation);
            steps_.back().convolution->fuse_relu();
            values.erase(inputs[0]);  // The output before the ReLU is never stored.
        }
        values[node.part(onnx_field::node_output)] = steps_.size();
    }
    values_.resize(steps_.size() + 1);
}

cv::Mat Graph::run(const cv::Mat& input) {
    values_[0] = input;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const auto& [convolution, sources] = steps_[index];
        cv::Mat& made = values_[index + 1];
        if (convolution) {
            convolution->run(values_[sources[0]], made);
        } else if (sources.size() == 2) {
            cv::add(values_[sources[0]], values_[sources[1]], made);
        } else {
            double_planes(values_[sources[0]], made);
        }
    }
    return values_.back();
}

}  // namespace molus
