// Stands in for the kernel's Video4Linux devices, when it is preloaded or linked ahead of the C library.
// tests/rigs/fake_cameras.h plugs them in. Real cameras are hidden, so that no test turns one on.

#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdarg>
#include <cstring>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

namespace {

using Clock = std::chrono::steady_clock;

constexpr unsigned buffer_bytes = 1U << 20U;
constexpr unsigned buffer_count = 4;
constexpr std::chrono::milliseconds exposure{33};

/// What the test says of a device now; `state` is empty once it is unplugged.
struct Plug {
    std::string card;
    std::string bus;
    std::string state;
    std::string frames;  ///< The frames are this path followed by 0, 1 and so on.
    unsigned frame_count = 0;
    unsigned raw_width = 0;  ///< Not zero for a camera that has only YUYV.
    unsigned raw_height = 0;
};

Plug read_plug(const std::string& file) {
    Plug plug;
    std::ifstream lines(file);
    for (std::string* field : {&plug.card, &plug.bus, &plug.state, &plug.frames}) {
        std::getline(lines, *field);
    }
    lines >> plug.frame_count >> plug.raw_width >> plug.raw_height;
    return plug;
}

struct Device {
    std::string file;
    std::deque<unsigned> queued;
    Clock::time_point next_frame;
    unsigned sequence = 0;
    bool sends_jpeg = false;
};

std::mutex devices_mutex;
std::map<ino_t, Device> devices;

ino_t inode_of(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 0 ? status.st_ino : 0;
}

int describe(const Plug& plug, v4l2_capability& capability) {
    plug.card.copy(reinterpret_cast<char*>(capability.card), sizeof capability.card - 1);
    plug.bus.copy(reinterpret_cast<char*>(capability.bus_info), sizeof capability.bus_info - 1);
    capability.capabilities =
        V4L2_CAP_DEVICE_CAPS | V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE | V4L2_CAP_STREAMING;
    const std::map<std::string, unsigned> kinds{{"metadata", V4L2_CAP_META_CAPTURE},
                                                {"sensor", V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_IO_MC},
                                                {"output", V4L2_CAP_VIDEO_OUTPUT}};
    capability.device_caps =
        V4L2_CAP_STREAMING | (kinds.contains(plug.state) ? kinds.at(plug.state) : V4L2_CAP_VIDEO_CAPTURE);
    return 0;
}

/// Like a webcam, it gives JPEG at 720p only to those who ask for exactly that.
int set_format(const Plug& plug, Device& device, v4l2_pix_format& format) {
    device.sends_jpeg =
        plug.raw_width == 0 && format.pixelformat == V4L2_PIX_FMT_MJPEG && format.width == 1280 && format.height == 720;
    if (!device.sends_jpeg) {
        format.pixelformat = V4L2_PIX_FMT_YUYV;
        format.width = plug.raw_width == 0 ? 640 : plug.raw_width;
        format.height = plug.raw_width == 0 ? 480 : plug.raw_height;
        format.bytesperline = 2 * format.width;
    }
    return plug.state == "busy" ? EBUSY : 0;
}

int dequeue(int descriptor, const Plug& plug, Device& device, v4l2_buffer& buffer) {
    if (plug.state == "stalled" || device.queued.empty() || Clock::now() < device.next_frame) {
        return EAGAIN;
    }
    device.next_frame = std::max(device.next_frame, Clock::now() - buffer_count * exposure) + exposure;
    device.sequence += plug.state == "frozen" ? 0 : 1;
    std::ostringstream frame;
    frame << std::ifstream(plug.frames + std::to_string(device.sequence % plug.frame_count)).rdbuf();
    const std::string bytes = frame.str();
    buffer.index = device.queued.front();
    device.queued.pop_front();
    buffer.bytesused = plug.state == "torn" ? bytes.size() * 2 / 3 : bytes.size();
    return pwrite(descriptor, bytes.data(), bytes.size(), buffer.index * buffer_bytes) < 0 ? EIO : 0;
}

/// A camera keeps its controls after we exit, so this one is kept in a file, and no other is ours to touch.
int use_control(const Device& device, unsigned request, v4l2_control& control) {
    if (control.id != V4L2_CID_POWER_LINE_FREQUENCY) {
        std::abort();
    }
    if (request == VIDIOC_S_CTRL) {
        std::ofstream(device.file + ".mains") << control.value << '\n';
    } else if (!(std::ifstream(device.file + ".mains") >> control.value)) {
        control.value = V4L2_CID_POWER_LINE_FREQUENCY_60HZ;
    }
    return 0;
}

/// Gives an errno, or 0.
int answer(int descriptor, Device& device, unsigned request, void* argument) {
    const Plug plug = read_plug(device.file);
    if (plug.state.empty()) {
        return ENODEV;
    }
    auto* buffer = static_cast<v4l2_buffer*>(argument);
    switch (request) {
        case VIDIOC_QUERYCAP:
            return describe(plug, *static_cast<v4l2_capability*>(argument));
        case VIDIOC_S_FMT:
            return set_format(plug, device, static_cast<v4l2_format*>(argument)->fmt.pix);
        case VIDIOC_REQBUFS:
            static_cast<v4l2_requestbuffers*>(argument)->count = buffer_count;
            return ftruncate(descriptor, buffer_count * buffer_bytes) < 0 ? ENOMEM : 0;
        case VIDIOC_QUERYBUF:
            buffer->length = buffer_bytes;
            buffer->m.offset = buffer->index * buffer_bytes;
            return 0;
        case VIDIOC_QBUF:
            device.queued.push_back(buffer->index);
            return 0;
        case VIDIOC_DQBUF:
            return dequeue(descriptor, plug, device, *buffer);
        case VIDIOC_STREAMON:
            device.next_frame = Clock::now() + std::chrono::milliseconds(plug.state == "slow" ? 2500 : 0);
            return plug.state == "dead" ? EPIPE : 0;
        case VIDIOC_STREAMOFF:
            return 0;
        case VIDIOC_G_CTRL:
        case VIDIOC_S_CTRL:
            return use_control(device, request, *static_cast<v4l2_control*>(argument));
        case VIDIOC_S_EXT_CTRLS:
            std::abort();
        default:
            return EINVAL;
    }
}

int open_fake(const char* path) {
    const char* folder = std::getenv("MOLUS_FAKE_CAMERAS");
    const std::string file = folder == nullptr ? "" : folder + std::string(std::strrchr(path, '/'));
    const std::string state = read_plug(file).state;
    if (state.empty() || state == "forbidden") {
        errno = state.empty() ? ENOENT : EACCES;
        return -1;
    }
    const int descriptor = memfd_create("fake camera", MFD_CLOEXEC);
    const std::scoped_lock lock(devices_mutex);
    devices[inode_of(descriptor)] = {.file = file};
    return descriptor;
}

}  // namespace

extern "C" int open(const char* path, int flags, ...) {
    if (std::string_view(path).starts_with("/dev/video")) {
        return open_fake(path);
    }
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return openat(AT_FDCWD, path, flags, mode);
}

extern "C" int ioctl(int descriptor, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (_IOC_TYPE(request) == 'V') {
        const std::scoped_lock lock(devices_mutex);
        if (const auto found = devices.find(inode_of(descriptor)); found != devices.end()) {
            errno = answer(descriptor, found->second, static_cast<unsigned>(request), argument);
            return errno == 0 ? 0 : -1;
        }
    }
    return reinterpret_cast<decltype(&ioctl)>(dlsym(RTLD_NEXT, "ioctl"))(descriptor, request, argument);
}
