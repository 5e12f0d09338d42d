#include <thread>

#include "vision/sources/cameras.h"
#include "vision/sources/feed.h"
#include "vision/sources/web/page_picture.h"

namespace molus {
namespace {

/// With no id after it: the rear camera, or else the first. A browser gives no ids until permission is granted.
constexpr std::string_view any_camera = "camera:";

FeedLost page_camera_fault(const std::string& error) {
    if (error == "NotFoundError" || error == "OverconstrainedError" || error == "EndedError") {
        return {Loss::unplugged, translated("this device has no such camera; choose another, or play without one")};
    }
    if (error == "NotReadableError" || error == "AbortError") {
        return {Loss::busy, translated("another program is using it")};
    }
    return {Loss::forbidden, translated("allow the camera for this page in the browser, or play without one")};
}

class PageCamera final : public Feed {
public:
    PageCamera(const std::string& name, bool mirrored)
        : id_(name.starts_with(any_camera) ? name.substr(any_camera.size()) : ""), mirrored_(mirrored) {}
    ~PageCamera() override { ask_page("camera.close"); }

    void connect(std::stop_token stop) override {
        // People may take their time to allow it. Their answer is kept for the next try.
        constexpr std::chrono::milliseconds step{250};
        PageValue opened;
        for (Seconds waited{}; opened.is_null() && waited + 2 * step < longest_start && !stop.stop_requested();
             waited += step) {
            opened = ask_page("camera.open", {{"id", id_}}, step);
        }
        if (opened != true) {
            throw page_camera_fault(error_in(opened));
        }
    }

    void disconnect() override { ask_page("camera.disconnect"); }

    /// The page always holds the newest picture, so there is nothing to keep.
    void grab() override { std::this_thread::sleep_for(frame_interval / 6); }

    cv::Mat picture() override {
        const PageValue taken = ask_page("camera.take", {{"mirrored", mirrored_}});
        if (const std::string error = error_in(taken); !error.empty()) {
            throw page_camera_fault(error);
        }
        return picture_.fetch(taken);
    }

    [[nodiscard]] bool shows_noise() const override { return false; }
    [[nodiscard]] bool is_camera() const override { return true; }
    /// On a cheap phone, one look at the whole picture can take seconds.
    [[nodiscard]] std::size_t spare_frames() const override { return 12; }

private:
    std::string id_;
    bool mirrored_;
    PagePicture picture_;
};

}  // namespace

std::vector<Camera> list_cameras() {
    std::vector<Camera> cameras;
    for (const PageValue& camera : ask_page("camera.list")) {
        cameras.push_back({.name = camera["name"],
                           .id = std::string(any_camera) + camera["id"].get<std::string>(),
                           .device = cameras.empty() ? std::string(any_camera) : ""});
    }
    return cameras;
}

bool names_a_camera(const std::string& name) {
    return name.starts_with(any_camera);
}

std::unique_ptr<Feed> camera_feed(const std::string& name, const SourceOptions& options) {
    return std::make_unique<PageCamera>(name, options.mirrored);
}

}  // namespace molus
