#include "vision/referee.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/observing/observer.h"
#include "vision/pictures/backdrop.h"
#include "vision/pictures/shared_picture.h"
#include "vision/trace.h"
#include "vision/tracking/assignment.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

Reading reading_of(const Observer& observer, const Layout& layout) {
    const TableModel& table = observer.table();
    Reading reading{.tilt_degrees = table.plane.tilt_degrees(), .confusable = table.palette.confusable()};
    if (!layout.empty()) {
        reading.grid = lattice_of(layout, table.plane).grid(table.plane);
    }
    for (const SpotMap::Entry& entry : observer.spots().entries()) {
        const Spot& spot = entry.spot;
        const auto place = std::ranges::find_if(
            layout, [&](const auto& cell) { return cell.second.spot == spot.id && cell.second.content; });
        if (place != layout.end() ? spot.presence > 0 : !spot.hidden && spot.is_sure()) {
            Stone stone = entry.stone;
            stone.centre = spot.centre;
            stone.confidence = static_cast<float>(spot.confidence());
            const Colour colour = place != layout.end() ? *place->second.content : likeliest(spot.log_probs);
            reading.stones.push_back({stone, colour,
                                      stone.confidence * static_cast<float>(std::exp(spot.log_probs.at(colour))),
                                      place != layout.end() ? std::optional(place->first) : std::nullopt});
        }
    }
    return reading;
}

constexpr double stale_backdrop = 3;  // Mean levels by which the bare table has changed.

/// Where a line from the middle of the picture, at a bearing on the table, leaves the picture.
Pixel edge_towards(double bearing, const Plane& plane, cv::Size picture) {
    const Pixel middle = Pixel(picture.width - 1, picture.height - 1) / 2;
    const Pixel along = plane.to_pixel(plane.to_table(middle) + std::polar(1.0, bearing)) - middle;
    return middle + along / std::max({std::abs(along.x) / middle.x, std::abs(along.y) / middle.y, 1e-6F});
}

}  // namespace

struct Referee::Stages {
    Stages(Game game, Questions asks)
        : observer(game.setup().options.colours), tracker(std::move(game), asks), questions(asks) {}

    Observer observer;
    Tracker tracker;
    Questions questions;
    std::optional<TraceWriter> trace;

    bool makes_pictures = true;
    cv::Size shown_size;
    cv::Mat backdrop;
    cv::Mat3b backdrop_from;  ///< The thumbnail of the bare table that it was made of.
    cv::Mat agreed_picture;
    cv::Mat picture_before;
    RefereeStatus status;

    void show_table(bool is_other_view) {
        const TableModel& table = observer.table();
        const cv::Mat3b bare = make_thumbnail(table.bare);
        if (is_other_view ||
            cv::norm(bare, backdrop_from, cv::NORM_L1) > stale_backdrop * 3 * static_cast<double>(bare.total())) {
            backdrop = backdrop_of(table.bare, status.reading);
            backdrop_from = bare;
        }
        status.table = with_figure(backdrop, table.settled, status.reading);
    }

    void show_reading(bool has_moved) {
        const cv::Size picture = observer.table().bare.size();
        const bool had_figure = status.reading.grid.has_value();
        const bool is_resized = std::exchange(shown_size, picture) != picture;
        status.reading = reading_of(observer, *tracker.shown().layout);
        if (makes_pictures) {
            show_table(has_moved || is_resized || had_figure != status.reading.grid.has_value());
        }
        status.misnamed = observer.table().palette.misnamed();
        status.seats.assign(tracker.game().setup().players.size(), std::nullopt);
        for (Seat seat = 0; seat < std::ssize(status.seats); ++seat) {
            if (const auto bearing = tracker.committed().told.seating.bearing_of(seat)) {
                status.seats[seat] = edge_towards(*bearing, observer.table().plane, picture);
            }
        }
    }

    std::vector<Event> give(const Instruction& given) {
        std::vector<Event> events = instruct(tracker, given);
        if (trace) {
            trace->note(given, tracker, events);
        }
        return events;
    }

    std::vector<Event> obey_people(const Instruction& given) {
        std::vector<Event> events = give(given);
        observer.look_again();
        picture_before = agreed_picture;
        tracker.describe(status);
        return events;
    }
};

cv::Mat RefereeStatus::raw_picture() const {
    if (pose == cv::Matx33d::eye()) {
        return frame;
    }
    cv::Mat registered;
    cv::warpPerspective(frame, registered, pose, frame.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return registered;
}

Referee::Referee(Game game, Questions questions) : stages_(std::make_unique<Stages>(std::move(game), questions)) {
    stages_->tracker.describe(stages_->status);
}

Referee::~Referee() = default;

void Referee::seat_computer(Seat seat) {
    stages_->give(instruction::SeatComputer{seat});
}

void Referee::await_moves(std::vector<Move> moves) {
    stages_->give(instruction::AwaitMoves{std::move(moves)});
}

void Referee::make_no_pictures() {
    stages_->makes_pictures = false;
}

void Referee::assume_bare(const cv::Mat& picture) {
    stages_->observer.assume_bare(picture);
}

std::vector<Event> Referee::watch(const Frame& frame) {
    Stages& stages = *stages_;
    const Observation observation = stages.observer.observe(frame, stages.tracker.focus());
    std::vector<Event> events = stages.tracker.follow(observation);
    if (!events.empty()) {
        stages.picture_before = stages.agreed_picture;
    }
    const bool table_matches_game = stages.tracker.has_just_agreed() && !stages.tracker.committed().told.trouble;
    if (table_matches_game) {
        stages.observer.learn_colours(stages.tracker.focus());
    }
    RefereeStatus& status = stages.status;
    const auto asked = std::pair(status.question, status.attribution);
    stages.tracker.describe(status);
    const bool has_moved = observation.knock != cv::Matx33d::eye();
    if (stages.tracker.has_just_agreed() || asked != std::pair(status.question, status.attribution) || has_moved ||
        (observation.looked && stages.shown_size != stages.observer.table().bare.size())) {
        stages.show_reading(has_moved);
    } else if (stages.makes_pictures && status.table.empty()) {
        status.table = backdrop_of(frame.picture, {});
    }
    if (table_matches_game) {
        stages.agreed_picture = status.table;
    }
    status.reading.cover = stages.observer.cover();
    status.frame = frame.picture;
    status.pose = stages.observer.table().pose;
    if (stages.trace) {
        stages.trace->note(observation, stages.tracker, events);
    }
    return events;
}

Seconds Referee::longest_interval() const {
    constexpr Seconds confirming{0.14};  // A verdict waits for the next look.
    constexpr Seconds following{0.21};   // Enough for the quickest hand.
    constexpr Seconds resting{0.41};     // A hand takes longer than this to reach a stone and leave.
    if (stages_->tracker.has_nothing_pending()) {
        return stages_->observer.is_idle() ? resting : following;
    }
    return stages_->tracker.is_confirming() ? confirming : following;
}

void Referee::trace_to(std::function<void(const std::string&)> write_line, TraceKind kind) {
    stages_->trace.emplace(game(), stages_->questions, kind, std::move(write_line));
}

std::vector<Event> Referee::enter(const Entry& entry) {
    if (stages_->tracker.would_withdraw(entry)) {
        stages_->observer.withdraw();
    }
    return stages_->obey_people(entry);
}

std::vector<Event> Referee::answer(std::optional<std::size_t> index) {
    return stages_->obey_people(instruction::Answer{index});
}

std::vector<Event> Referee::reattribute() {
    return stages_->obey_people(instruction::Reattribute{});
}

std::vector<Event> Referee::reject_amendment() {
    return stages_->obey_people(instruction::RejectAmendment{});
}

void Referee::pause(bool paused) {
    stages_->obey_people(instruction::Pause{paused});
}

void Referee::point_out(Pixel pixel, std::optional<Colour> colour) {
    const auto& colours = game().setup().options.colours;
    if (!colour || colour == Colour::diamond || std::ranges::count(colours, *colour) > 0) {
        stages_->give(instruction::PointOut{});
        stages_->observer.vouch(pixel, colour);
        stages_->tracker.describe(stages_->status);
    }
}

void Referee::read_afresh(bool is_flipped) {
    stages_->observer.read_afresh(is_flipped);
    stages_->shown_size = {};
    stages_->obey_people(instruction::ReadAfresh{is_flipped});
}

const Game& Referee::game() const {
    return stages_->tracker.game();
}

const RefereeStatus& Referee::status() const {
    return stages_->status;
}

cv::Mat Referee::bare_table() const {
    return stages_->observer.table().bare.clone();
}

cv::Mat Referee::picture_before() const {
    return stages_->picture_before;
}

}  // namespace molus
