#include "vision/sources/source.h"

#include <filesystem>

#include "vision/sources/address.h"
#include "vision/sources/live_source.h"
#include "vision/sources/recorder.h"
#include "vision/sources/video_file.h"

namespace molus {
namespace {

void check_video_file(const std::string& file) {
    std::error_code fault;
    const auto status = std::filesystem::status(file, fault);
    if (status.type() == std::filesystem::file_type::not_found && lacks_scheme(file)) {
        throw InputError(translated("there is no such file; for a stream, type http://{}", without_password(file)));
    }
    if (status.type() == std::filesystem::file_type::not_found) {
        throw InputError(translated("there is no such file"));
    }
    if (std::filesystem::is_directory(status)) {
        throw InputError(translated("it is a folder, not a video"));
    }
    if (std::filesystem::is_regular_file(status) && std::filesystem::is_empty(file, fault)) {
        throw InputError(translated("the file is empty"));
    }
}

std::unique_ptr<Source> open_by_kind(const std::string& name, const SourceOptions& options) {
    if (names_a_camera(name)) {
        return open_live_source(camera_feed(name, options), options);
    }
    if (!is_url(name)) {
        check_video_file(name);
    } else if (auto stream = open_live_source(stream_feed(name, options.mirrored), options)) {
        return stream;
    }
    auto file = open_video_file(name, options);
    return options.paced ? paced(std::move(file)) : std::move(file);
}

}  // namespace

std::string_view to_text(Loss loss) {
    constexpr std::array names{"unplugged", "busy", "forbidden", "frozen", "dropped", "broke_off"};
    return names.at(static_cast<std::size_t>(loss));
}

std::unique_ptr<Source> open_source(const std::string& name, const SourceOptions& options) {
    const std::string place = without_file_scheme(name);
    if (std::error_code ignored; std::filesystem::equivalent(place, options.record_to, ignored)) {
        throw InputError(translated("can't record to {}: that is the video being watched", options.record_to));
    }
    std::unique_ptr<Source> source;
    try {
        source = open_by_kind(place, options);
    } catch (const InputError& error) {
        const bool is_bare_camera = names_a_camera(place) && !place.starts_with("camera");
        throw InputError(is_bare_camera ? translated("can't open camera {}: {}", place, error.cause())
                                        : translated("can't open {}: {}", without_password(place), error.cause()));
    }
    return options.record_to.empty() ? std::move(source) : recorded(std::move(source), options);
}

}  // namespace molus
