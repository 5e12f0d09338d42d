#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "vision/sources/cameras.h"
#include "vision/sources/feed.h"
#include "vision/sources/linux/decoder.h"
#include "vision/sources/linux/video_device.h"

namespace molus {
namespace {

constexpr std::string_view camera_id_prefix = "camera:";

bool is_camera_index(const std::string& name) {
    return !name.empty() && name.find_first_not_of("0123456789") == std::string::npos;
}

/// An id is the model's name, "@", and the port that the camera is plugged into.
std::string_view model_of(std::string_view id) {
    return id.substr(0, id.rfind('@'));
}

FeedLost camera_fault(const std::system_error& error) {
    const std::error_code code = error.code();
    if (code == std::errc::device_or_resource_busy) {
        return {Loss::busy, translated("another program is using it")};
    }
    if (code == std::errc::permission_denied || code == std::errc::operation_not_permitted) {
        return {Loss::forbidden, translated("permission is denied; join the group \"video\" and log in again")};
    }
    if (code == std::errc::no_such_file_or_directory || code == std::errc::no_such_device ||
        code == std::errc::no_such_device_or_address) {
        return {Loss::unplugged, translated("there is no such camera; `molus doctor` lists those that are plugged in")};
    }
    if (code == std::errc::inappropriate_io_control_operation) {
        return {Loss::unplugged, translated("this device gives no pictures; `molus doctor` lists those that do")};
    }
    if (code == std::errc::not_supported) {
        return {Loss::frozen, translated("it offers no kind of picture that Molus can read")};
    }
    // Too little USB bandwidth or power.
    if (code == std::errc::no_space_on_device || code == std::errc::broken_pipe || code == std::errc::protocol_error ||
        code == std::errc::io_error) {
        return {Loss::frozen, translated("it won't start; plug it into another USB socket, without a hub")};
    }
    return {Loss::frozen, cause_of(code)};
}

Decoder decoder_for(const VideoDevice::Format& format) {
    if (format.pixel_format.empty()) {
        return Decoder(AV_CODEC_ID_MJPEG);
    }
    return Decoder(AV_CODEC_ID_RAWVIDEO, av_get_pix_fmt(format.pixel_format.c_str()),
                   {format.stored_width, format.height});
}

class CameraFeed final : public Feed {
public:
    CameraFeed(const std::string& name, const SourceOptions& options)
        : mirrored_(options.mirrored), mains_hertz_(options.mains_hertz) {
        if (name.starts_with(camera_id_prefix)) {
            id_ = name;
        } else {
            path_ = is_camera_index(name) ? "/dev/video" + name : name;
        }
    }

    void connect(std::stop_token stop) override {
        stop_ = std::move(stop);
        const std::vector<Camera> cameras = list_cameras();
        if (!id_.empty()) {
            path_ = find_again(cameras);
        }
        try {
            device_ = std::make_unique<VideoDevice>(path_, mains_hertz_);
        } catch (const std::system_error& error) {
            throw camera_fault(error);
        }
        decoder_ = std::make_unique<Decoder>(decoder_for(device_->format()));
        remember(cameras);
    }

    void disconnect() override { device_.reset(); }

    void grab() override {
        constexpr std::chrono::milliseconds slice{100};
        const auto deadline = std::chrono::steady_clock::now() + longest_start;
        try {
            while ((bytes_ = device_->take(slice)).empty()) {
                if (stop_.stop_requested() || std::chrono::steady_clock::now() > deadline) {
                    throw FeedLost(Loss::frozen, translated("it sends no pictures"));
                }
            }
        } catch (const std::system_error& error) {
            throw camera_fault(error);
        }
    }

    cv::Mat picture() override {
        cv::Mat stored = decoder_->decode(bytes_);
        if (const int width = device_->format().width; !device_->format().pixel_format.empty() && stored.cols > width) {
            stored = stored.colRange(0, width).clone();
        }
        return stored.empty() ? stored : upright(stored, {.flip_x = mirrored_});
    }

    [[nodiscard]] bool shows_noise() const override { return true; }
    [[nodiscard]] bool is_camera() const override { return true; }

private:
    /// Replugging changes a camera's index, and another port changes its id. Its old index may be another camera's.
    [[nodiscard]] std::string find_again(const std::vector<Camera>& cameras) const {
        auto found = std::ranges::find(cameras, id_, &Camera::id);
        if (found == cameras.end()) {
            found = std::ranges::find_if(cameras, [&](const Camera& camera) {
                return model_of(camera.id) == model_of(id_) && std::ranges::count(others_, camera.id) == 0;
            });
        }
        if (found == cameras.end()) {
            throw camera_fault(std::system_error(std::make_error_code(std::errc::no_such_device)));
        }
        return found->device;
    }

    void remember(const std::vector<Camera>& cameras) {
        std::error_code ignored;
        others_.clear();
        for (const Camera& camera : cameras) {
            if (camera.device == path_ || camera.device == std::filesystem::canonical(path_, ignored)) {
                id_ = camera.id;
            } else {
                others_.push_back(camera.id);
            }
        }
    }

    bool mirrored_;
    int mains_hertz_;
    std::string path_;
    std::string id_;
    std::vector<std::string> others_;  ///< The cameras that were plugged in beside ours, and so are not ours.
    std::stop_token stop_;
    std::unique_ptr<VideoDevice> device_;
    std::unique_ptr<Decoder> decoder_;
    std::span<const std::uint8_t> bytes_;
};

}  // namespace

std::vector<Camera> list_cameras() {
    std::vector<Camera> cameras;
    for (const VideoNode& node : list_video_nodes()) {
        // Many cameras give their name twice, the second time cut short: "Integrated Camera: Integrated C".
        const std::size_t colon = node.card.find(": ");
        const bool repeats = colon != std::string::npos && node.card.starts_with(node.card.substr(colon + 2));
        Camera camera{repeats ? node.card.substr(0, colon) : node.card,
                      fmt::format("{}{}@{}", camera_id_prefix, node.card, node.bus), node.path, node.mains_hertz};
        // A laptop's infrared sensor may share its name and its port with the camera proper.
        while (std::ranges::count(cameras, camera.id, &Camera::id) > 0) {
            camera.id += '+';
        }
        const std::string name = camera.name;
        for (int number = 2; std::ranges::count(cameras, camera.name, &Camera::name) > 0; ++number) {
            camera.name = fmt::format("{} ({})", name, number);
        }
        cameras.push_back(std::move(camera));
    }
    return cameras;
}

bool names_a_camera(const std::string& name) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(name, ignored)) {
        return false;
    }
    return is_camera_index(name) || name.starts_with(camera_id_prefix) || is_device_path(name);
}

std::unique_ptr<Feed> camera_feed(const std::string& name, const SourceOptions& options) {
    return std::make_unique<CameraFeed>(name, options);
}

}  // namespace molus
