#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "vision/reading.h"

namespace molus {

inline constexpr std::size_t report_megabytes = 8;
inline constexpr std::string_view report_extension = ".jsonl.gz";

/// One file that is safe to send: an anonymous trace with crops of the figure, in gzip.
struct Report {
    std::string bytes;
    // For a preview. These are read back from the bytes.
    std::vector<std::vector<std::uint8_t>> jpegs;
    int verdicts = 0;  ///< Events that the referee told by itself.
    int entered = 0;   ///< Events that came of what people entered.
};

/// A report's line for a crop of the figure. Training takes those that are `corrected`.
[[nodiscard]] std::string crop_line(const cv::Mat& crop, const Reading& reading, bool corrected);

/// The lines of one game's report, in small files beside its journal. The oldest parts go at the size limit.
///
/// What can't be written stays in memory with no warning, since the journal gives one.
class RollingTrace {
public:
    /// Goes on from what the folder holds. With an empty path nothing is stored.
    explicit RollingTrace(std::filesystem::path folder = {}, std::size_t most_bytes = report_megabytes << 20U);

    /// Call it before adding a trace's heading.
    void begin_part();
    /// Whether it is time for another part. The part before is dropped only to make room.
    [[nodiscard]] bool is_part_full() const;
    void add(const std::string& line);
    /// Stores the lines so far.
    void flush();

    [[nodiscard]] Report report() const;

    [[nodiscard]] static bool is_chunk(const std::filesystem::path& file);

private:
    /// The part's number, and the chunk's number within it.
    using Key = std::pair<int, int>;

    [[nodiscard]] std::filesystem::path path_of(Key key) const;

    std::filesystem::path folder_;
    std::size_t most_bytes_;
    std::map<Key, std::string> chunks_;
    Key next_{};
    std::size_t part_bytes_ = 0;
    std::string lines_;
};

}  // namespace molus
