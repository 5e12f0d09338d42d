#include "ui/session/viewfinder.h"

#include <algorithm>
#include <utility>

#include "ui/session/change.h"
#include "vision/observing/thumbnail.h"
#include "vision/pictures/backdrop.h"
#include "vision/pictures/shared_picture.h"

namespace molus {

Reading reading_to_show(Reading reading, Stage stage) {
    std::erase_if(reading.stones, [](const ReadStone& read) { return !read.cell; });
    if (stage != Stage::playing && std::ranges::count(reading.stones, Colour::diamond, &ReadStone::colour) == 0) {
        reading.stones.clear();
        reading.grid.reset();
    }
    return reading;
}

bool Viewfinder::update(Stage stage, const Frame& frame, const RefereeStatus& status) {
    const std::scoped_lock lock(mutex_);
    if (frame.picture.empty() || stage == Stage::cards || (stage == Stage::playing && status.table.empty())) {
        newest_ = {};
        thumbnail_shown_.release();
        table_shown_.release();
        if (picture_.pixels.empty()) {
            return false;
        }
        picture_ = {{}, frame.picture.size(), picture_.serial + 1};
        return true;
    }
    if (std::exchange(newest_.stage, stage) != stage) {
        thumbnail_shown_.release();
        table_shown_.release();
    }
    if (stage == Stage::playing) {
        return show_game(status);
    }
    if (frame.time >= newest_.frame.time) {
        newest_.frame = frame;
    }
    newest_.reading = reading_to_show(status.reading, stage);
    return render();
}

bool Viewfinder::preview(const Frame& frame) {
    const std::scoped_lock lock(mutex_);
    if (picture_.pixels.empty() || newest_.stage == Stage::playing) {
        return false;
    }
    newest_.frame = frame;
    return render();
}

Picture Viewfinder::picture() const {
    const std::scoped_lock lock(mutex_);
    return picture_;
}

bool Viewfinder::show_game(const RefereeStatus& status) {
    const cv::Mat1b silhouettes = silhouettes_of(status.reading.cover);
    if (status.table.data == table_shown_.data && silhouettes.size() == silhouettes_shown_.size() &&
        std::equal(silhouettes.begin(), silhouettes.end(), silhouettes_shown_.begin())) {
        return false;
    }
    table_shown_ = status.table;
    silhouettes_shown_ = silhouettes;
    picture_ = {with_silhouettes(status.table, silhouettes), status.table.size(), picture_.serial + 1};
    return true;
}

bool Viewfinder::render() {
    const auto& [frame, reading, stage] = newest_;
    const cv::Mat3b thumbnail = make_thumbnail(frame.picture);
    if (!differ(thumbnail, thumbnail_shown_) && look_alike(reading, reading_shown_)) {
        return false;
    }
    thumbnail_shown_ = thumbnail;
    reading_shown_ = reading;
    picture_ = {stage == Stage::aiming ? frame.picture : backdrop_of(frame.picture, {}), frame.picture.size(),
                picture_.serial + 1};
    return true;
}

}  // namespace molus
