#include "vision/tracking/table_view.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "vision/tracking/circumstances.h"
#include "vision/tracking/placing.h"
#include "vision/tracking/search.h"

namespace molus {
namespace {

constexpr double one_misread = 8.5;  // Nats: the most that a single cell can contradict a true story.
constexpr int most_averaged = 4;     // Looks. More calms a noisy detector, and is slower to drop a bad first look.

}  // namespace

void TableView::note_hands(Seconds time, const Surroundings& around) {
    now_ = time;
    if (around.worker_in_view()) {
        worker_left_at_.reset();
    } else if (!worker_left_at_) {
        worker_left_at_ = time;
    }
}

void TableView::find_bearings(const Glance& glance, const Surroundings& around, const Figure& game, bool afresh) {
    if (afresh || !memory_) {
        memory_ = find_game(glance, game);
        calm_looks_ = 0;
    } else if (game.size() == 1 && memory_->spots.size() == 1 && memory_->diamond_lead < 2) {
        return;  // One doubtful stone is too little to tell a knock by.
    } else if (follow_knock(*memory_, glance, around, game)) {
        knocked_ = true;
        calm_looks_ = 0;
    }
}

bool TableView::take_in(const Glance& glance, const Surroundings& around, const Position& position, bool afresh) {
    note_hands(glance.time, around);
    knocked_ = false;
    const bool looked = glance.look != Glance::Look::none;
    if (!looked && !stale_) {
        return memory_ && !explanations_.empty();
    }
    if (glance.whole) {
        find_bearings(glance, around, position.figure, afresh);
    }
    if (!memory_) {
        return false;
    }
    calm_looks_ = glance.look == Glance::Look::second && !stale_ ? calm_looks_ + 1 : 1;
    Sighting sighting = place_stones(*memory_, glance, around, position.figure);
    weigh_circumstances(sighting, *memory_, glance, around, position.figure);
    if (calm_looks_ > 1) {
        sighting.average_with(sighting_, std::min(calm_looks_, most_averaged));
    }
    sighting_ = std::move(sighting);
    explanations_ = explain(position, sighting_);

    const bool hidden = sighting_.hides_any();
    Figure on_table = is_explained() && !hidden ? explanations_[0].figure : sighting_.as_it_lies(position.figure);
    if (on_table != on_table_ || hidden || story_looks_ == 0) {
        story_since_ = now_;
        story_looks_ = 0;
    }
    on_table_ = std::move(on_table);
    story_looks_ += looked && !hidden ? 1 : 0;
    agreed_ = false;
    stale_ = false;
    return true;
}

void TableView::adopt(TableMemory memory) {
    memory_ = std::move(memory);
    stale_ = true;
}

void TableView::interrupt(Seconds time, const Surroundings& around) {
    note_hands(time, around);
    story_looks_ = 0;
}

void TableView::agree(const Glance& glance, const Surroundings& around, const Figure& game) {
    remember(*memory_, glance, around, sighting_, game);
    for (const auto& [cell, colour] : game) {
        memory_->spots.try_emplace(cell, glance.plane.to_pixel(sighting_.lattice.expect(cell).point));
    }
    for (auto& [cell, sight] : sighting_.cells) {
        sight.vanished = false;
    }
    on_table_ = game;
    explanations_ = {Explanation{.figure = game}};
    calm_looks_ = 0;
    agreed_ = true;
}

std::vector<Pixel> TableView::spots() const {
    std::vector<Pixel> pixels;
    if (memory_) {
        for (const auto& [cell, pixel] : memory_->spots) {
            pixels.push_back(pixel);
        }
    }
    return pixels;
}

Reading TableView::reading(const Glance& glance) const {
    Reading reading{.tilt_degrees = glance.plane.tilt_degrees()};
    if (memory_ && sighting_.lattice.size() > 0) {
        reading.grid = sighting_.lattice.grid(glance.plane);
    }
    for (const SeenStone& seen : glance.stones) {
        std::optional<Cell> its_cell;
        for (const auto& [cell, sight] : sighting_.cells) {
            if (reading.grid && on_table_.contains(cell) &&
                cv::norm(seen.stone.centre - sight.pixel) < seen.stone.radius / 2) {
                its_cell = cell;
            }
        }
        if (its_cell || seen.is_sure()) {
            const Colour colour = its_cell ? on_table_.at(*its_cell) : likeliest(seen.odds);
            reading.stones.push_back({seen.stone, colour, static_cast<float>(seen.chance_of(colour)), its_cell});
        }
    }
    return reading;
}

bool TableView::is_explained() const {
    return explanations_[0].misfit <= one_misread;
}

bool TableView::needs_second_look() const {
    return calm_looks_ < 2 &&
           std::ranges::any_of(sighting_.cells, [](const auto& entry) { return entry.second.handled; });
}

Wait TableView::wait(const std::vector<Cell>& cells, const Surroundings& around) const {
    Wait wait{now_ - story_since_, story_looks_, std::numeric_limits<double>::infinity()};
    for (const Cell cell : cells) {
        const auto sight = sighting_.cells.find(cell);
        const Pixel pixel = sight != sighting_.cells.end()
                                ? sight->second.pixel
                                : memory_->plane.to_pixel(sighting_.lattice.expect(cell).point);
        wait.hand_distance = std::min(wait.hand_distance, around.distance_to_hand(pixel));
    }
    if (worker_left_at_) {
        wait.hand_gone = now_ - *worker_left_at_;
    }
    return wait;
}

}  // namespace molus
