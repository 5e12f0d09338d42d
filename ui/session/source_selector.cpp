#include "ui/session/source_selector.h"

#include <fmt/core.h>

#include <opencv2/core.hpp>

namespace molus {

SourceSelector::SourceSelector(const SessionOptions& options, bool mirrored, SourceThread::Listener listener)
    : opener_(options.open),
      paced_(options.paced),
      mirrored_(mirrored),
      recording_(options.record_to),
      reader_(options.open, std::move(listener)) {}

SourceOptions SourceSelector::next_options() {
    std::filesystem::path file = recording_;
    // Each opening starts a recording, which must not replace the one before.
    if (!file.empty() && ++recordings_made_ > 1) {
        file.replace_filename(
            fmt::format("{}-{}{}", file.stem().string(), recordings_made_, file.extension().string()));
    }
    return {.mirrored = mirrored_,
            .record_to = file.string(),
            .paced = paced_,
            .patient = true,
            .mains_hertz = mains_hertz_,
            .recording_megabytes = recording_megabytes_};
}

void SourceSelector::switch_to(const std::string& name, const SourceOptions& options, std::unique_ptr<Source> opened) {
    reader_.open(name, options, std::move(opened));
    source_ = reader_.view();
    flips_film_ = false;
    frame_ = {};
}

void SourceSelector::list_cameras_again() {
    cameras_ = list_cameras();
    std::erase_if(cameras_, [this](const Camera& camera) { return unusable_.contains(camera.id); });
}

void SourceSelector::find_camera() {
    untried_.clear();
    for (const Camera& camera : cameras_) {
        untried_.push_back(camera.id);
    }
    try_next_camera();
}

void SourceSelector::try_next_camera() {
    const std::vector<std::string> untried = std::move(untried_);
    // A camera that is only busy or forbidden is worth waiting for, and people should hear why.
    open(!untried.empty() ? untried.front() : cameras_.empty() ? "" : cameras_.front().id);
    untried_ = untried;
    search_failed_ = cameras_.empty();
}

void SourceSelector::set_mains(int hertz) {
    if (std::exchange(mains_hertz_, hertz) != hertz) {
        reopen();
    }
}

void SourceSelector::open(const std::string& name) {
    if (name != chosen_) {
        chosen_ = name;
        untried_.clear();
        mains_hertz_ = 0;
    }
    in_demo_ = false;
    switch_to(name, name.empty() ? SourceOptions{} : next_options());
}

bool SourceSelector::open_at_once(const std::string& name) {
    SourceOptions options = next_options();
    options.patient = false;
    std::unique_ptr<Source> source = opener_(name, options);
    const bool is_live = source->is_live();
    switch_to(name, options, std::move(source));
    chosen_ = name;
    return is_live;
}

void SourceSelector::open_demo(const std::filesystem::path& video) {
    in_demo_ = true;
    switch_to(video.string(), {.paced = paced_});
}

void SourceSelector::leave_demo() {
    if (in_demo_) {
        open(chosen_);
    }
}

void SourceSelector::reopen() {
    if (!in_demo_) {
        open(chosen_);
    }
}

void SourceSelector::rewind_file() {
    if (source_.is_file) {
        reopen();
    }
}

void SourceSelector::mirror(bool mirrored) {
    if (std::exchange(mirrored_, mirrored) == mirrored) {
        return;
    }
    if (source_.is_file && !frame_.picture.empty() && recording_.empty() && !in_demo_) {
        flips_film_ = !flips_film_;
        set_frame(frame_, true);
    } else {
        reopen();
    }
}

void SourceSelector::set_frame(Frame frame, bool flipped) {
    if (flipped) {
        cv::flip(std::exchange(frame.picture, {}), frame.picture, 1);
    }
    frame_ = std::move(frame);
}

void SourceSelector::record_to(std::filesystem::path path, int most_megabytes) {
    recording_megabytes_ = most_megabytes;
    if (path != recording_) {
        recording_ = std::move(path);
        recordings_made_ = 0;
        reopen();
    }
}

bool SourceSelector::advance() {
    // In this order, a file is never seen to have ended before its last frame has been judged.
    source_ = reader_.view();
    if (source_.recording_fault && recording_megabytes_ > 0) {
        recording_.clear();  // Or the next opening would start another.
    }
    std::optional<Frame> frame = reader_.take();
    if (frame) {
        set_frame(*frame, flips_film_);
    }
    if (!in_demo_ && frame) {
        untried_.clear();
    } else if (!in_demo_ && !untried_.empty() && source_.is_cut_off()) {
        if (source_.loss != Loss::busy && source_.loss != Loss::forbidden) {
            unusable_.insert(untried_.front());
            list_cameras_again();
        }
        untried_.erase(untried_.begin());
        try_next_camera();
    }
    return frame.has_value();
}

}  // namespace molus
