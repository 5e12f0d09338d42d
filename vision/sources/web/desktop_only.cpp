// What only the desktop program can do. The page offers none of it.

#include "vision/sources/feed.h"
#include "vision/sources/muted_errors.h"
#include "vision/sources/recorder.h"
#include "vision/sources/video_writer.h"

namespace molus {
namespace {

[[noreturn]] void refuse_in_browser() {
    throw InputError(translated("only the desktop program can do that"));
}

}  // namespace

std::unique_ptr<Feed> stream_feed(const std::string& /*url*/, bool /*mirrored*/) {
    refuse_in_browser();
}

std::unique_ptr<Source> recorded(std::unique_ptr<Source> /*source*/, const SourceOptions& /*options*/) {
    refuse_in_browser();
}

struct VideoWriter::Output {};

VideoWriter::VideoWriter(const std::string& /*file*/, const std::string& /*title*/) {
    refuse_in_browser();
}

VideoWriter::~VideoWriter() = default;

std::vector<std::uint8_t> VideoWriter::write(const Frame& /*frame*/) {
    refuse_in_browser();
}

MutedErrors::MutedErrors() = default;
MutedErrors::~MutedErrors() = default;

}  // namespace molus
