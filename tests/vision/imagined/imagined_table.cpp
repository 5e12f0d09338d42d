#include "tests/vision/imagined/imagined_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <numbers>

#include "calibration/lattice.h"
#include "vision/trace.h"

namespace molus {
namespace {

constexpr Seconds imagined_frame{0.125};
constexpr double picture_reach = 18;  // Diameters, from the figure to where an arm enters.
constexpr std::array<Colour, 5> imagined_colours{Colour::red, Colour::green, Colour::blue, Colour::yellow,
                                                 Colour::diamond};

ColourLogProbs sure_of(Colour colour) {
    ColourLogProbs log_probs;
    for (const Colour other : imagined_colours) {
        log_probs[other] = other == colour ? 0 : -7;
    }
    return log_probs;
}

}  // namespace

ImaginedTable::ImaginedTable(const Game& game, Imagining imagining)
    : tracker(game, imagining.questions), imagining_(imagining), random_(imagining.seed) {
    for (const auto& [cell, colour] : game.position().figure) {
        put(cell, colour);
    }
    std::uniform_real_distribution<double> jitter(-0.2, 0.2);
    for (int i = 0; i < 12; ++i) {
        const Cell place{i % 3, i / 3};
        put_in_pool({-32 + 1.5 * place.x + jitter(random_), -2 + 1.5 * place.y + jitter(random_)},
                    imagined_colours.at(i % 4));
    }
    restart(game);
    wait(1.5);
}

void ImaginedTable::restart(const Game& game) {
    tracker = Tracker(game, imagining_.questions);
    places_.clear();
    touches_.clear();
    for (Piece& piece : pieces_) {
        piece.since = long_ago;
    }
    changed_ = true;
}

TablePoint ImaginedTable::point_of(Cell cell) const {
    return figure_shift_ + imagining_.pitch * TablePoint(cell.x, cell.y);
}

Pixel ImaginedTable::pixel_of(TablePoint point) const {
    return Plane().to_pixel(point * view_turn_ + view_shift_);
}

TablePoint ImaginedTable::side_of(Seat seat) {
    const auto players = static_cast<double>(tracker.game().setup().players.size());
    const double error = imagining_.misreading.arm_error * std::normal_distribution<double>()(random_);
    return std::polar(
        1.0,
        1.5 + error + (imagining_.sofa ? 0 : 2 * std::numbers::pi * (imagining_.mirrored ? -seat : seat) / players));
}

bool ImaginedTable::chance(double probability) {
    return std::bernoulli_distribution(probability)(random_);
}

void ImaginedTable::read(Place& place) {
    Spot& spot = place.spot;
    for (const auto& [point, time] : touches_) {
        spot.touched = std::norm(point - place.point) < 9 ? time : spot.touched;
    }
    // As in `SpotMap`, only the nearest place holds a stone.
    const auto piece = std::ranges::find_if(pieces_, [&](const Piece& one) {
        const auto gap = [&](const Place& other) { return std::norm(one.point - other.point); };
        return gap(place) < 0.3 && &*std::ranges::min_element(places_, {}, gap) == &place;
    });
    const std::optional<Piece> held = piece == pieces_.end() ? std::nullopt : std::optional(*piece);
    const bool moved = held.has_value() != place.held.has_value() ||
                       (held && (held->since != place.held->since || held->point != place.held->point));
    const bool replaced = held.has_value() != place.held.has_value() || (held && held->colour != place.held->colour);
    // A neighbour's shadow comes and goes with it, so a stone beside a move gets no help from its pixels.
    const bool shaded = held && std::ranges::any_of(pieces_, [&](const Piece& other) {
                            return other.since >= looked_at_ && std::norm(other.point - held->point) < 2.6;
                        });
    if (replaced && (!held || held->since > long_ago)) {
        spot.replaced = std::max(held ? held->since : lifted_at_, looked_at_ + Seconds(0.01));
        spot.as_before = spot.replaced - imagined_frame;
    }
    if (moved || shaded) {
        spot.changed = now_;
        spot.looks = 0;
    }
    place.held = held;
    place.point = held ? held->point : place.point;
    spot.centre = pixel_of(place.point);
    const Misreading& misreading = imagining_.misreading;
    if (!held) {
        spot.add_look(-7, sure_of(Colour::diamond));
    } else if (held->read_as) {
        spot.add_look(presence_of(held->read_as->second), held->read_as->first);
    } else if (!chance(misreading.missed)) {
        spot.add_look(presence_of(0.99),
                      sure_of(chance(misreading.miscoloured) ? imagined_colours.at(random_() % 5) : held->colour));
    } else if (spot.looks <= 2) {
        spot.add_look(-3, sure_of(Colour::diamond));
    }
}

void ImaginedTable::look(Observation& observation) {
    for (const Piece& piece : pieces_) {
        if (std::ranges::none_of(places_,
                                 [&](const Place& place) { return std::norm(place.point - piece.point) < 0.3; })) {
            places_.push_back({{.id = ++spots_, .radius = 0.5}, piece.point});
        }
    }
    for (Place& place : places_) {
        read(place);
        observation.spots.push_back(place.spot);
    }
    if (chance(imagining_.misreading.invented)) {
        const double distance = 1.0 + (random_() % 20) / 10.0;
        const TablePoint point = pieces_.back().point + std::polar(distance, random_() % 628 / 100.0);
        if (std::ranges::none_of(places_, [&](const Place& place) { return std::abs(place.point - point) < 0.9; })) {
            Spot glint{.id = ++spots_, .centre = pixel_of(point), .radius = 0.5, .touched = now_, .changed = now_};
            glint.replaced = chance(0.3) ? now_ : long_ago;
            glint.add_look(presence_of(0.8), sure_of(imagined_colours.at(random_() % 5)));
            observation.spots.push_back(glint);
        }
    }
    observation.looked = true;
    observation.knock = std::exchange(knock_, cv::Matx33d::eye());
    touches_.clear();
    looked_at_ = now_;
    ++calm_looks_;
}

void ImaginedTable::show_frame() {
    now_ += imagined_frame;
    Observation observation{.time = now_, .occluded = covering_};
    if (covering_) {
        touches_.emplace_back(*hand_, now_);
    }
    if (blind_) {
        observation.hindrance = Hindrance::covered_lens;
    }
    if (hand_ && !blind_) {
        observation.arms.push_back({arms_, pixel_of(*hand_ + picture_reach * hand_side_), pixel_of(*hand_),
                                    now_ - hand_moved_ < Seconds(0.6)});
    }
    if (resting_side_ && !blind_) {
        observation.arms.push_back(
            {0, pixel_of(resting_tip_ + picture_reach * *resting_side_), pixel_of(resting_tip_), false});
    }
    calm_looks_ = changed_ ? 0 : calm_looks_;
    if (!covering_ && !blind_ &&
        (calm_looks_ < 3 || (tracker.focus().unsure && calm_looks_ < 7 && now_ - looked_at_ > imagined_frame))) {
        look(observation);
        changed_ = false;
    }
    const std::vector<Event> events = tracker.follow(observation);
    for (const Event& event : events) {
        events_.emplace_back(event, now_);
    }
    if (static const char* const path = std::getenv("MOLUS_TRACE"); path != nullptr) {
        static std::ofstream trace(path);
        trace << trace_line(observation, tracker, events) << '\n';
    }
    if (on_observation) {
        on_observation(observation, events);
    }
}

void ImaginedTable::wait(double seconds) {
    for (Seconds left(seconds); left > Seconds(0); left -= imagined_frame) {
        show_frame();
    }
}

void ImaginedTable::reach(Cell cell) {
    if (!hand_ || next_hand_) {
        ++arms_;
        hand_side_ = side_of(std::exchange(next_hand_, std::nullopt).value_or(tracker.game().to_move()));
    }
    hand_ = point_of(cell);
    hand_moved_ = now_;
    covering_ = true;
    changed_ = true;
    wait(0.4);
}

void ImaginedTable::hover(double diameters) {
    *hand_ += diameters * hand_side_;
    hand_moved_ = now_;
    covering_ = false;
    changed_ = true;
}

void ImaginedTable::leave(double then_wait) {
    hand_.reset();
    covering_ = false;
    changed_ = true;
    wait(then_wait);
}

void ImaginedTable::rest_hand(std::optional<Seat> seat) {
    resting_side_ = seat ? std::optional(side_of(*seat)) : std::nullopt;
    if (resting_side_) {
        // Clear of the cells beside the figure.
        const auto along = [&](const Piece& piece) { return piece.cell ? (piece.point / *resting_side_).real() : -99; };
        resting_tip_ = (along(std::ranges::max(pieces_, {}, along)) + 1.5 * imagining_.pitch + 1.3) * *resting_side_;
    }
}

void ImaginedTable::put(Cell cell, Colour colour, TablePoint off_centre) {
    std::normal_distribution<double> error;
    TablePoint sloppy = imagining_.misreading.sloppiness * TablePoint{error(random_), error(random_)};
    // Two neighbours any farther apart would break the rules.
    sloppy /= std::max(1.0, std::abs(sloppy) / std::max((widest_pitch / imagining_.pitch - 1) / 2, 1e-9));
    pieces_.push_back({cell, point_of(cell) + imagining_.pitch * (off_centre + sloppy), colour, now_});
    changed_ = true;
}

void ImaginedTable::put_in_pool(TablePoint point, Colour colour) {
    pieces_.insert(pieces_.begin(), {std::nullopt, point, colour, now_});
    changed_ = true;
}

Colour ImaginedTable::lift(Cell cell) {
    const auto piece = std::ranges::find(pieces_, cell, &Piece::cell);
    const Colour colour = piece->colour;
    pieces_.erase(piece);
    lifted_at_ = now_;
    changed_ = true;
    return colour;
}

void ImaginedTable::knock_stone(Cell cell, TablePoint by) {
    TablePoint point = point_of(cell) + by;
    const Colour colour = lift(cell);
    // It leaves room for each stone where that lies, and where it will be put back.
    const auto is_in_the_way = [&](const Piece& piece) {
        return std::abs(piece.point - point) < 1 || (piece.cell && std::abs(point_of(*piece.cell) - point) < 1);
    };
    while (std::ranges::any_of(pieces_, is_in_the_way)) {
        point += by / 4.0;
    }
    pieces_.push_back({cell, point, colour, now_});
    touches_.emplace_back(point, now_);
    touches_.emplace_back(point_of(cell), now_);
}

void ImaginedTable::put_back(Cell cell) {
    reach(cell);
    touches_.emplace_back(std::ranges::find(pieces_, cell, &Piece::cell)->point, now_);
    put(cell, lift(cell));
}

void ImaginedTable::work(const Move& move) {
    for (const Cell cell : cells_of(move)) {
        reach(cell);
    }
    if (const auto* add = std::get_if<Add>(&move)) {
        put(add->cell, add->colour);
    } else if (const auto* swap = std::get_if<Swap>(&move)) {
        const Colour first = lift(swap->a);
        put(swap->a, lift(swap->b));
        put(swap->b, first);
    } else if (const auto* exchange = std::get_if<Exchange>(&move)) {
        lift(exchange->cell);
        put(exchange->cell, exchange->colour);
    }
}

void ImaginedTable::play(std::string_view move) {
    work(std::get<Move>(parse_entry(move)));
    leave();
}

void ImaginedTable::knock(double degrees, TablePoint shift) {
    const TablePoint turn = std::polar(1.0, degrees * std::numbers::pi / 180);
    view_turn_ *= turn;
    view_shift_ = view_shift_ * turn + shift;
    knock_ =
        cv::Matx33d(turn.real(), -turn.imag(), shift.real(), turn.imag(), turn.real(), shift.imag(), 0, 0, 1) * knock_;
    changed_ = true;
}

void ImaginedTable::push(TablePoint shift) {
    figure_shift_ += shift;
    for (Piece& piece : pieces_) {
        if (piece.cell) {
            touches_.emplace_back(piece.point, now_);
            piece.point += shift;
            piece.since = now_;
            touches_.emplace_back(piece.point, now_);
        }
    }
    lifted_at_ = now_;
    changed_ = true;
}

void ImaginedTable::misread(Cell cell, const ColourLogProbs& log_probs, float confidence) {
    ColourLogProbs all = log_probs;
    for (const Colour colour : imagined_colours) {
        all.try_emplace(colour, -7);
    }
    std::ranges::find(pieces_, cell, &Piece::cell)->read_as = {all, confidence};
    changed_ = true;
}

RefereeStatus ImaginedTable::status() const {
    RefereeStatus status;
    tracker.describe(status);
    return status;
}

std::vector<std::string> ImaginedTable::told() {
    std::vector<std::string> texts;
    for (; events_told_ < events_.size(); ++events_told_) {
        texts.push_back(event_text(events_[events_told_].first));
    }
    return texts;
}

std::string event_text(const Event& event) {
    constexpr std::array<std::string_view, 9> kinds{"",    "illegal ",   "restored", "symbol",   "eliminated",
                                                    "win", "last_round", "draw",     "corrected"};
    std::optional<Move> move = event.kind == Event::Kind::move ? event.move : std::nullopt;
    if (auto* swap = move ? std::get_if<Swap>(&*move) : nullptr) {
        *swap = {std::min(swap->a, swap->b), std::max(swap->a, swap->b)};
    }
    return fmt::format("{}{}{}{}", event.player ? fmt::format("{} ", *event.player) : "",
                       kinds.at(static_cast<std::size_t>(event.kind)), move ? to_text(*move) : "",
                       event.reason ? to_text(*event.reason) : "");
}

Game plain_game(std::initializer_list<std::string_view> moves, int players) {
    const Card line{shape_of({{0, 0}, {1, 0}, {2, 0}, {3, 0}}), {Colour::blue, Colour::yellow}};
    const Card long_line{shape_of({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}), {Colour::red, Colour::green}};
    Setup setup{.players = {{"A", {line}}}};
    while (std::ssize(setup.players) < players) {
        setup.players.push_back({std::string(1, static_cast<char>('A' + setup.players.size())), {long_line}});
    }
    Game game(setup);
    for (const std::string_view move : moves) {
        game.enter(parse_entry(move));
    }
    return game;
}

}  // namespace molus
