#include "ui/session/eye.h"

#include <fmt/core.h>

#include "ui/session/change.h"

namespace molus {

Eye::Eye(const SessionOptions& options, bool mirrored, std::function<void()> wake)
    : opener_(options.open),
      paced_(options.paced),
      mirrored_(mirrored),
      recording_(options.record_to),
      reader_(options.open, std::move(wake)) {}

SourceOptions Eye::next_options() {
    std::filesystem::path file = recording_;
    // Each opening starts a recording, which must not replace the one before.
    if (!file.empty() && ++recordings_made_ > 1) {
        file.replace_filename(
            fmt::format("{}-{}{}", file.stem().string(), recordings_made_, file.extension().string()));
    }
    return {.mirrored = mirrored_, .record_to = file.string(), .paced = paced_, .patient = true};
}

void Eye::switch_to(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened) {
    reader_.open(name, options, std::move(opened));
    source_ = reader_.view();
    frame_ = {};
    thumbnail_.release();
}

void Eye::open(const std::string& name) {
    chosen_ = name;
    in_demo_ = false;
    switch_to(name, name.empty() ? SourceOptions{} : next_options());
}

void Eye::open_at_once(const std::string& name) {
    SourceOptions options = next_options();
    options.patient = false;
    switch_to(name, options, opener_(name, options));
    chosen_ = name;
}

void Eye::open_demo(const std::filesystem::path& video) {
    in_demo_ = true;
    switch_to(video.string(), {.paced = paced_});
}

void Eye::leave_demo() {
    if (in_demo_) {
        open(chosen_);
    }
}

void Eye::reopen() {
    if (!in_demo_) {
        open(chosen_);
    }
}

void Eye::rewind_file() {
    if (source_.is_file) {
        reopen();
    }
}

void Eye::mirror(bool mirrored) {
    if (std::exchange(mirrored_, mirrored) != mirrored) {
        reopen();
    }
}

void Eye::record_to(std::filesystem::path path) {
    if (path != recording_) {
        recording_ = std::move(path);
        recordings_made_ = 0;
        reopen();
    }
}

bool Eye::advance() {
    // In this order, a file is never seen to have ended before its last frame has been judged.
    source_ = reader_.view();
    std::optional<Frame> frame = reader_.take();
    if (frame) {
        frame_ = std::move(*frame);
        thumbnail_ = thumbnail_of(frame_.picture);
    }
    return frame.has_value();
}

}  // namespace molus
