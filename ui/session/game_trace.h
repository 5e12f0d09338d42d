#pragma once

#include <memory>

#include "ui/storage/report.h"
#include "vision/referee.h"

namespace molus {

/// Keeps what a report on one game is made of: the referee's anonymous trace, and crops of the figure as the
/// shared picture is renewed. That picture holds no hand, card or face, and so neither does a crop.
class GameTrace {
public:
    /// With an empty path nothing is stored.
    explicit GameTrace(const std::filesystem::path& folder) : lines_(std::make_shared<RollingTrace>(folder)) {}

    /// Starts a part of the trace.
    void follow(Referee& referee);
    [[nodiscard]] bool is_part_full() const { return lines_->is_part_full(); }

    /// After each frame. `told` is whether it gave a verdict.
    void note_frame(const RefereeStatus& status, Seconds time, bool told, bool with_pictures);
    /// People have said what lies on the table. The next crop on which table and game agree is then a corrected one.
    void note_correction() { awaits_agreement_ = true; }
    /// People say that the detection here is no stone. The current crop, without that label, is a corrected one.
    void note_no_stone(const RefereeStatus& status, Pixel pixel);
    /// For entries that people make. An undo discards the corrected crops since the referee's last verdict.
    void note_entry(const Entry& entry);
    /// Stores all that there is.
    void flush();

    [[nodiscard]] Report report();

private:
    void keep_corrected();

    std::shared_ptr<RollingTrace> lines_;  ///< The referee writes to it too.
    cv::Mat cropped_;
    Seconds next_crop_{};
    bool awaits_agreement_ = false;
    cv::Mat before_correction_;  ///< The picture that was misread, which must not become a corrected crop.
    std::vector<std::string> corrected_;
};

}  // namespace molus
