#include "vision/sources/linux/video_device.h"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <system_error>
#include <thread>
#include <utility>

namespace molus {
namespace {

struct DevicePixelFormat {
    std::uint32_t code;
    const char* name;
    unsigned pixel_bytes;  ///< In the first plane.
};

/// JPEG comes first: over USB 2, uncompressed 720p reaches only about ten frames a second.
/// Grey is left out: it shows no colours, and is mostly a laptop's infrared sensor.
constexpr std::array<DevicePixelFormat, 8> device_pixel_formats{{{V4L2_PIX_FMT_MJPEG, "", 1},
                                                                 {V4L2_PIX_FMT_JPEG, "", 1},
                                                                 {V4L2_PIX_FMT_YUYV, "yuyv422", 2},
                                                                 {V4L2_PIX_FMT_UYVY, "uyvy422", 2},
                                                                 {V4L2_PIX_FMT_NV12, "nv12", 1},
                                                                 {V4L2_PIX_FMT_YUV420, "yuv420p", 1},
                                                                 {V4L2_PIX_FMT_BGR24, "bgr24", 3},
                                                                 {V4L2_PIX_FMT_RGB24, "rgb24", 3}}};

[[noreturn]] void throw_device_fault(int code = errno) {
    throw std::system_error(code, std::generic_category());
}

bool try_ioctl(int descriptor, unsigned long request, void* argument) {
    int result = 0;
    while ((result = ioctl(descriptor, request, argument)) < 0 && errno == EINTR) {
    }
    return result >= 0;
}

std::uint32_t own_capabilities(const v4l2_capability& device) {
    return (device.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? device.device_caps : device.capabilities;
}

/// Most USB cameras have a second node for metadata. A laptop's raw sensor has dozens that stream only once a media
/// controller has been set up. Only a node's own capabilities tell these apart.
bool can_stream(const v4l2_capability& device) {
    constexpr std::uint32_t needed = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
    return (own_capabilities(device) & (needed | V4L2_CAP_IO_MC | V4L2_CAP_VIDEO_M2M)) == needed;
}

/// The input of an image processor, such as a Raspberry Pi's. Its capture nodes only return what is fed in here.
bool is_output_only(const v4l2_capability& device) {
    return (own_capabilities(device) & (V4L2_CAP_VIDEO_OUTPUT | V4L2_CAP_VIDEO_CAPTURE)) == V4L2_CAP_VIDEO_OUTPUT;
}

std::optional<v4l2_control> mains_control(int descriptor) {
    v4l2_control control{.id = V4L2_CID_POWER_LINE_FREQUENCY};
    return try_ioctl(descriptor, VIDIOC_G_CTRL, &control) ? std::optional(control) : std::nullopt;
}

std::optional<int> mains_hertz_of(int descriptor) {
    const std::optional<v4l2_control> control = mains_control(descriptor);
    if (!control) {
        return std::nullopt;
    }
    return control->value == V4L2_CID_POWER_LINE_FREQUENCY_50HZ   ? 50
           : control->value == V4L2_CID_POWER_LINE_FREQUENCY_60HZ ? 60
                                                                  : 0;
}

std::string device_text(std::span<const std::uint8_t> field) {
    return {field.begin(), std::ranges::find(field, 0)};
}

/// Describes a device that we may not open, from sysfs.
std::optional<VideoNode> forbidden_node(const std::string& path) {
    const auto folder = "/sys/class/video4linux" / std::filesystem::path(path).filename();
    std::string card = path;
    int rank = 0;
    std::getline(std::ifstream(folder / "name"), card);
    std::ifstream(folder / "index") >> rank;
    return rank == 0 ? std::optional(VideoNode{path, card, ""}) : std::nullopt;
}

v4l2_buffer mmap_buffer(unsigned index = 0) {
    v4l2_buffer buffer{};
    buffer.index = index;
    buffer.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    buffer.memory = V4L2_MEMORY_MMAP;
    return buffer;
}

}  // namespace

std::vector<VideoNode> list_video_nodes() {
    constexpr int most_nodes = 256;  // Indices have gaps, so each is tried.
    std::vector<VideoNode> nodes;
    std::set<std::string> processors;
    for (int index = 0; index < most_nodes; ++index) {
        const std::string path = "/dev/video" + std::to_string(index);
        const int descriptor = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0) {
            v4l2_capability device{};
            try_ioctl(descriptor, VIDIOC_QUERYCAP, &device);
            if (can_stream(device)) {
                nodes.push_back(
                    {path, device_text(device.card), device_text(device.bus_info), mains_hertz_of(descriptor)});
            } else if (is_output_only(device)) {
                processors.insert(device_text(device.bus_info));
            }
            close(descriptor);
        } else if (errno == EACCES || errno == EBUSY) {
            if (const auto node = forbidden_node(path)) {
                nodes.push_back(*node);
            }
        }
    }
    std::erase_if(nodes, [&](const VideoNode& node) { return processors.contains(node.bus); });
    return nodes;
}

bool is_device_path(const std::string& path) {
    std::error_code ignored;
    return path.starts_with("/dev/video") || path.starts_with("/dev/v4l/") ||
           std::filesystem::is_character_file(path, ignored);
}

struct VideoDevice::Handles {
    int descriptor = -1;
    Format format;
    std::vector<std::span<std::uint8_t>> buffers;
    std::optional<v4l2_buffer> held;
    std::optional<v4l2_control> mains_before;

    ~Handles() {
        if (mains_before) {
            try_ioctl(descriptor, VIDIOC_S_CTRL, &*mains_before);
        }
        if (!buffers.empty()) {
            int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
            try_ioctl(descriptor, VIDIOC_STREAMOFF, &type);
        }
        for (const auto& buffer : buffers) {
            munmap(buffer.data(), buffer.size());
        }
        if (descriptor >= 0) {
            close(descriptor);
        }
    }

    void checked_ioctl(unsigned long request, void* argument) const {
        if (!try_ioctl(descriptor, request, argument)) {
            throw_device_fault();
        }
    }

    /// A camera answers with the nearest mode that it has, which may have another pixel format.
    void choose_format() {
        for (const DevicePixelFormat& pixel_format : device_pixel_formats) {
            v4l2_format asked{};
            asked.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
            v4l2_pix_format& pixels = asked.fmt.pix;
            pixels.width = 1280;
            pixels.height = 720;
            pixels.pixelformat = pixel_format.code;
            if (!try_ioctl(descriptor, VIDIOC_S_FMT, &asked)) {
                if (errno != EINVAL) {
                    throw_device_fault();
                }
            } else if (pixels.pixelformat == pixel_format.code) {
                format = {pixel_format.name, static_cast<int>(pixels.width), static_cast<int>(pixels.height),
                          static_cast<int>(std::max(pixels.width, pixels.bytesperline / pixel_format.pixel_bytes))};
                return;
            }
        }
        throw_device_fault(ENOTSUP);
    }

    /// The last program may have left the camera at a low frame rate. Not every camera accepts the request.
    void ask_for_full_rate() const {
        v4l2_streamparm rate{};
        rate.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        rate.parm.capture.timeperframe = {1, 30};
        try_ioctl(descriptor, VIDIOC_S_PARM, &rate);
    }

    void set_mains(int hertz) {
        mains_before = mains_control(descriptor);
        v4l2_control wanted{V4L2_CID_POWER_LINE_FREQUENCY,
                            hertz == 50 ? V4L2_CID_POWER_LINE_FREQUENCY_50HZ : V4L2_CID_POWER_LINE_FREQUENCY_60HZ};
        if (mains_before) {
            try_ioctl(descriptor, VIDIOC_S_CTRL, &wanted);
        }
    }

    void start() {
        v4l2_requestbuffers request{};
        request.count = 4;
        request.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        request.memory = V4L2_MEMORY_MMAP;
        checked_ioctl(VIDIOC_REQBUFS, &request);
        for (unsigned index = 0; index < request.count; ++index) {
            v4l2_buffer buffer = mmap_buffer(index);
            checked_ioctl(VIDIOC_QUERYBUF, &buffer);
            void* start = mmap(nullptr, buffer.length, PROT_READ, MAP_SHARED, descriptor, buffer.m.offset);
            if (start == MAP_FAILED) {
                throw_device_fault();
            }
            buffers.emplace_back(static_cast<std::uint8_t*>(start), buffer.length);
            checked_ioctl(VIDIOC_QBUF, &buffer);
        }
        int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        checked_ioctl(VIDIOC_STREAMON, &type);
    }

    void requeue() {
        if (std::optional<v4l2_buffer> buffer = std::exchange(held, {})) {
            checked_ioctl(VIDIOC_QBUF, &*buffer);
        }
    }

    /// Drops the stale frames that queued up while we were busy.
    void dequeue_newest() {
        for (std::size_t taken = 0; taken < buffers.size(); ++taken) {
            v4l2_buffer buffer = mmap_buffer();
            if (!try_ioctl(descriptor, VIDIOC_DQBUF, &buffer)) {
                if (errno != EAGAIN) {
                    throw_device_fault();
                }
                return;
            }
            requeue();
            held = buffer;
        }
    }
};

VideoDevice::VideoDevice(const std::string& path, int mains_hertz) : handles_(std::make_unique<Handles>()) {
    handles_->descriptor = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (handles_->descriptor < 0) {
        throw_device_fault();
    }
    if (v4l2_capability device{}; !try_ioctl(handles_->descriptor, VIDIOC_QUERYCAP, &device) || !can_stream(device)) {
        throw_device_fault(ENOTTY);
    }
    handles_->choose_format();
    handles_->ask_for_full_rate();
    handles_->start();
    // After the start, at which some cameras go back to their default.
    if (mains_hertz != 0) {
        handles_->set_mains(mains_hertz);
    }
}

VideoDevice::~VideoDevice() = default;

const VideoDevice::Format& VideoDevice::format() const {
    return handles_->format;
}

std::span<const std::uint8_t> VideoDevice::take(std::chrono::milliseconds timeout) {
    handles_->requeue();
    pollfd wait{handles_->descriptor, POLLIN, 0};
    const bool woken = poll(&wait, 1, static_cast<int>(timeout.count())) > 0;
    handles_->dequeue_newest();
    const std::optional<v4l2_buffer>& held = handles_->held;
    if (!held) {
        if (woken) {  // A faulty device makes poll return at once, which would be a busy loop.
            std::this_thread::sleep_for(timeout / 10);
        }
        return {};
    }
    if ((held->flags & V4L2_BUF_FLAG_ERROR) != 0) {
        return {};
    }
    const std::span<const std::uint8_t> bytes = handles_->buffers.at(held->index);
    return bytes.first(std::min<std::size_t>(held->bytesused, bytes.size()));
}

}  // namespace molus
