#include "tests/rigs/source_probes.h"

#include "engine/base/input_error.h"
#include "tests/support/process.h"

namespace molus {

std::vector<Frame> all_frames(Source& source) {
    std::vector<Frame> frames;
    while (source.state() != Source::State::ended) {
        if (const std::optional<Frame> frame = source.next()) {
            frames.push_back(*frame);
        }
    }
    return frames;
}

Frame next_frame(Source& source) {
    std::optional<Frame> frame;
    return comes_true([&] { return (frame = source.next()).has_value(); }) ? frame.value_or(Frame{}) : Frame{};
}

bool comes_to(Source& source, std::optional<Loss> loss) {
    return comes_true([&] {
        static_cast<void>(source.next());
        return source.loss() == loss;
    });
}

std::string refusal_from(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(not refused)";
}

std::string refusal_to_open(const std::string& name, const SourceOptions& options) {
    return refusal_from([&] { open_source(name, options).reset(); });
}

}  // namespace molus
