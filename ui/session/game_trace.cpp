#include "ui/session/game_trace.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace molus {
namespace {

/// Nothing while no figure is known. A stone at `no_stone` stays in the picture, and gets no label.
std::optional<std::string> line_of_crop(const RefereeStatus& status, bool corrected,
                                        std::optional<Pixel> no_stone = {}) {
    constexpr float margin = 3;           // Radii from a stone's centre.
    constexpr float largest_radius = 16;  // Training scales stones to 12 pixels.
    Reading figure;
    cv::Rect place;
    float scale = 1;
    for (const ReadStone& read : status.reading.stones) {
        if (read.cell && read.stone.radius > 0) {
            const Pixel reach = Pixel(margin, margin) * read.stone.radius;
            place |= cv::Rect(read.stone.centre - reach, read.stone.centre + reach);
            scale = std::min(scale, largest_radius / read.stone.radius);
            if (!no_stone || cv::norm(read.stone.centre - *no_stone) > read.stone.radius) {
                figure.stones.push_back(read);
            }
        }
    }
    place &= cv::Rect({}, status.table.size());
    if (std::min(place.width, place.height) * scale < 1) {
        return std::nullopt;
    }
    cv::Mat crop;
    cv::resize(status.table(place), crop, {}, scale, scale, cv::INTER_AREA);
    const Pixel half(0.5, 0.5);
    for (ReadStone& read : figure.stones) {
        read.stone.centre = (read.stone.centre - Pixel(place.tl()) + half) * scale - half;
        read.stone.radius *= scale;
    }
    return crop_line(crop, figure, corrected);
}

}  // namespace

void GameTrace::follow(Referee& referee) {
    lines_->begin_part();
    referee.trace_to([lines = lines_](const std::string& line) { lines->add(line); }, TraceKind::anonymous);
}

void GameTrace::note_frame(const RefereeStatus& status, Seconds time, bool told, bool with_pictures) {
    constexpr Seconds between_crops{3};  // A verdict or a correction gets one at once.
    if (told) {
        keep_corrected();
    }
    const bool corrected = awaits_agreement_ && status.table.data != before_correction_.data && status.on_table &&
                           status.differences.empty() && !status.question;
    before_correction_ = awaits_agreement_ ? before_correction_ : status.table;
    if (with_pictures && status.table.data != cropped_.data && (told || corrected || time >= next_crop_)) {
        cropped_ = status.table;
        next_crop_ = time + between_crops;
        if (std::optional<std::string> line = line_of_crop(status, corrected); line && corrected) {
            corrected_.push_back(std::move(*line));
            awaits_agreement_ = false;
        } else if (line) {
            lines_->add(*line);
        }
    }
    if (told) {
        lines_->flush();
    }
}

void GameTrace::note_no_stone(const RefereeStatus& status, Pixel pixel) {
    if (std::optional<std::string> line = line_of_crop(status, true, pixel)) {
        corrected_.push_back(std::move(*line));
    }
}

void GameTrace::note_entry(const Entry& entry) {
    if (std::holds_alternative<Undo>(entry)) {
        corrected_.clear();
        awaits_agreement_ = false;
    } else if (std::holds_alternative<Move>(entry) || std::holds_alternative<TakeTable>(entry)) {
        note_correction();
    }
}

void GameTrace::keep_corrected() {
    for (const std::string& line : std::exchange(corrected_, {})) {
        lines_->add(line);
    }
}

void GameTrace::flush() {
    keep_corrected();
    lines_->flush();
}

Report GameTrace::report() {
    flush();
    return lines_->report();
}

}  // namespace molus
