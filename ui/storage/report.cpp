#include "ui/storage/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/base/json.h"
#include "ui/storage/disk.h"
#include "ui/storage/gzip.h"
#include "ui/storage/samples.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

constexpr std::size_t chunk_text_bytes = 256U << 10U;

std::optional<std::pair<int, int>> key_of_chunk(const std::filesystem::path& file) {
    int part = 0;
    int place = 0;
    const bool is_one =
        file.extension() == ".gz" && std::sscanf(file.filename().c_str(), "trace-%6d-%6d", &part, &place) == 2;
    return is_one ? std::optional(std::pair(part, place)) : std::nullopt;
}

std::vector<std::uint8_t> bytes_in_hex(std::string_view hex) {
    std::vector<std::uint8_t> bytes(hex.size() / 2);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::from_chars(&hex[2 * index], &hex[2 * index] + 2, bytes[index], 16);
    }
    return bytes;
}

/// Throws if the chunk is damaged.
void add_chunk(Report& report, const std::string& chunk) {
    std::istringstream lines(gunzipped(chunk, report_megabytes));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(R"({"jpeg")")) {
            report.jpegs.push_back(bytes_in_hex(Json::parse(line).at("jpeg").get<std::string>()));
        } else if (line.find(R"("told":)") != std::string::npos) {
            const Json json = Json::parse(line);
            (json.contains("given") ? report.entered : report.verdicts) += static_cast<int>(json.at("told").size());
        }
    }
    report.bytes += chunk;
}

}  // namespace

std::string crop_line(const cv::Mat& crop, const Reading& reading, bool corrected) {
    constexpr int quality = 90;
    Json line{{"jpeg", fmt::format("{:02x}", fmt::join(jpeg_of(crop, quality), ""))}, {"corrected", corrected}};
    line.update(Json::parse(to_json(reading)));
    return json_line(line);
}

RollingTrace::RollingTrace(std::filesystem::path folder, std::size_t most_bytes)
    : folder_(std::move(folder)), most_bytes_(most_bytes) {
    StorageWarnings ignored;
    for (const std::filesystem::path& file : paths_in(folder_)) {
        if (const std::optional<Key> key = key_of_chunk(file)) {
            chunks_[*key] = try_reading(file, most_bytes_, ignored).value_or("");
            next_ = std::max(next_, *key);
        }
    }
}

bool RollingTrace::is_chunk(const std::filesystem::path& file) {
    return key_of_chunk(file).has_value();
}

std::filesystem::path RollingTrace::path_of(Key key) const {
    return folder_ / fmt::format("trace-{:03}-{:04}.gz", key.first, key.second);
}

void RollingTrace::begin_part() {
    flush();
    next_ = {next_.first + 1, 0};
    part_bytes_ = 0;
}

bool RollingTrace::is_part_full() const {
    return part_bytes_ > most_bytes_ * 2 / 5;
}

void RollingTrace::add(const std::string& line) {
    lines_ += line + '\n';
    if (lines_.size() >= chunk_text_bytes) {
        flush();
    }
}

void RollingTrace::flush() {
    if (lines_.empty()) {
        return;
    }
    const std::string& chunk = chunks_[next_] = gzipped(std::exchange(lines_, {}));
    part_bytes_ += chunk.size();
    StorageWarnings ignored;
    if (!folder_.empty()) {
        try_writing(folder_, ignored, [&] { replace_file(path_of(next_), chunk, Readers::owner, Durability::cached); });
    }
    ++next_.second;

    // A part can be replayed only from its heading, so it goes whole. Room is kept for lines that are not yet a chunk.
    std::size_t total = std::min(chunk_text_bytes, most_bytes_ / 8);
    for (const auto& [key, bytes] : chunks_) {
        total += bytes.size();
    }
    for (int dropped = 0; chunks_.begin()->first.first != next_.first;) {
        const auto& [key, bytes] = *chunks_.begin();
        if (total <= most_bytes_ && key.first != dropped) {
            break;
        }
        dropped = key.first;
        total -= bytes.size();
        if (!folder_.empty()) {
            try_writing(folder_, ignored, [&, file = path_of(key)] { std::filesystem::remove(file); });
        }
        chunks_.erase(chunks_.begin());
    }
}

Report RollingTrace::report() const {
    Report report;
    // A part ends at a chunk that is missing or damaged, as after a power cut.
    Key wanted;
    const auto add_if_intact = [&](Key key, const std::string& chunk) {
        try {
            if (key == wanted || key.second == 0) {
                add_chunk(report, chunk);
                wanted = {key.first, key.second + 1};
            }
        } catch (const std::exception&) {
            wanted = Key();
        }
    };
    for (const auto& [key, chunk] : chunks_) {
        add_if_intact(key, chunk);
    }
    if (!lines_.empty()) {
        add_if_intact(next_, gzipped(lines_));
    }
    return report;
}

}  // namespace molus
