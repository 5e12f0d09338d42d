#include "tests/vision/imagined/imagined_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>

namespace molus {
namespace {

constexpr double imagined_pitch = 1.3;
constexpr Seconds imagined_frame{0.125};
constexpr std::array<Colour, 5> imagined_colours{Colour::red, Colour::green, Colour::blue, Colour::yellow,
                                                 Colour::diamond};

}  // namespace

ImaginedTable::ImaginedTable(const Game& game, Questions questions, Misreading misreading, unsigned seed)
    : tracker(game, questions), misreading_(misreading), random_(seed) {
    for (const auto& [cell, colour] : game.position().figure) {
        put(cell, colour);
    }
    std::uniform_real_distribution<double> jitter(-0.2, 0.2);
    for (int i = 0; i < 12; ++i) {
        const Cell place{i % 3, i / 3};
        put_in_pool({-22 + 1.5 * place.x + jitter(random_), -2 + 1.5 * place.y + jitter(random_)},
                    imagined_colours.at(i % 4));
    }
    wait(1.5);
}

TablePoint ImaginedTable::point_of(Cell cell) const {
    return figure_shift_ + imagined_pitch * TablePoint(cell.x, cell.y);
}

TablePoint ImaginedTable::point_at(Pixel pixel) const {
    return (TablePoint(pixel.x, pixel.y) - view_shift_) / view_turn_;
}

bool ImaginedTable::chance(double probability) {
    return std::bernoulli_distribution(probability)(random_);
}

SeenStone ImaginedTable::sighted(TablePoint point, Colour colour, float confidence) const {
    SeenStone seen{
        {.centre = glance_.plane.to_pixel(point * view_turn_ + view_shift_), .radius = 0.5, .confidence = confidence}};
    for (const Colour other : imagined_colours) {
        seen.odds[other] = other == colour ? 0 : -7;
    }
    return seen;
}

void ImaginedTable::look() {
    glance_.stones.clear();
    for (const Piece& piece : pieces_) {
        if (chance(misreading_.missed) || (hand_ && std::abs(*hand_ - piece.point) < 1)) {
            continue;
        }
        const Colour colour = chance(misreading_.miscoloured) ? imagined_colours.at(random_() % 5) : piece.colour;
        glance_.stones.push_back(sighted(piece.point, colour, 0.99F));
        if (piece.read_as) {
            std::tie(glance_.stones.back().odds, glance_.stones.back().stone.confidence) = *piece.read_as;
        }
    }
    if (chance(misreading_.invented)) {
        const TablePoint point =
            pieces_.back().point + std::polar(1.0 + (random_() % 20) / 10.0, random_() % 628 / 100.0);
        if (std::ranges::none_of(pieces_, [&](const Piece& piece) { return std::abs(piece.point - point) < 0.9; })) {
            glance_.stones.push_back(sighted(point, imagined_colours.at(random_() % 5), 0.8F));
        }
    }
}

void ImaginedTable::show_frame() {
    glance_.time += imagined_frame;
    if (covering_) {
        touches_.emplace_back(*hand_, glance_.time);
        tracker.interrupt(glance_.time, *this, Attention::hand_in_view);
        return;
    }
    calm_looks_ = changed_ ? 0 : calm_looks_;
    const bool wants_whole = wish_ == Wish::whole_look || wish_ == Wish::survey;
    const bool again =
        wish_ != Wish::nothing && (calm_looks_ < quick_looks || chance(0.06) || (wants_whole && !glance_.whole));
    glance_.look = changed_ ? Glance::Look::first : again ? Glance::Look::second : Glance::Look::none;
    if (glance_.look != Glance::Look::none) {
        glance_.whole = wants_whole || (glance_.whole && !changed_);
        ++calm_looks_;
        look();
    }
    changed_ = false;
    const Verdict verdict = tracker.follow(glance_, *this);
    wish_ = verdict.wish;
    std::ranges::copy(verdict.events, std::back_inserter(events_));
    if (verdict.agreed) {
        agreed_pieces_ = pieces_;
        touches_.clear();
    }
}

void ImaginedTable::wait(double seconds) {
    for (Seconds left(seconds); left > Seconds(0); left -= imagined_frame) {
        show_frame();
    }
}

void ImaginedTable::reach(Cell cell) {
    hand_ = point_of(cell);
    covering_ = true;
    changed_ = true;
    wait(0.4);
}

void ImaginedTable::hover() {
    hand_ = TablePoint(0, 25);
    covering_ = false;
    changed_ = true;
}

void ImaginedTable::leave(double then_wait) {
    hand_.reset();
    covering_ = false;
    changed_ = true;
    wait(then_wait);
}

void ImaginedTable::put(Cell cell, Colour colour, TablePoint off_centre) {
    std::normal_distribution<double> error;
    const TablePoint sloppy = misreading_.sloppiness * TablePoint(error(random_), error(random_));
    pieces_.push_back({cell, point_of(cell) + imagined_pitch * (off_centre + sloppy), colour, glance_.time});
    changed_ = true;
}

void ImaginedTable::put_in_pool(TablePoint point, Colour colour) {
    pieces_.insert(pieces_.begin(), {std::nullopt, point, colour, glance_.time});
    changed_ = true;
}

Colour ImaginedTable::lift(Cell cell) {
    const auto piece = std::ranges::find(pieces_, cell, &Piece::cell);
    const Colour colour = piece->colour;
    pieces_.erase(piece);
    changed_ = true;
    return colour;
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
    view_turn_ *= std::polar(1.0, degrees * std::numbers::pi / 180);
    view_shift_ += shift;
    agreed_pieces_.clear();
    changed_ = true;
}

void ImaginedTable::push(TablePoint shift) {
    figure_shift_ += shift;
    for (Piece& piece : pieces_) {
        if (piece.cell) {
            piece.point += shift;
            touches_.emplace_back(piece.point, glance_.time);
        }
    }
    changed_ = true;
}

void ImaginedTable::misread(Cell cell, const ColourOdds& odds, float confidence) {
    ColourOdds all = odds;
    for (const Colour colour : imagined_colours) {
        all.try_emplace(colour, -7);
    }
    std::ranges::find(pieces_, cell, &Piece::cell)->read_as = {all, confidence};
    changed_ = true;
}

double ImaginedTable::distance_to_hand(Pixel pixel) const {
    return hand_ ? std::max(0.0, std::abs(*hand_ - point_at(pixel)) - 1) : 1000;
}

Seconds ImaginedTable::last_touched(Pixel pixel) const {
    Seconds last{-1};
    for (const auto& [point, time] : touches_) {
        last = std::abs(point - point_at(pixel)) < 3 ? time : last;
    }
    return last;
}

const ImaginedTable::Piece* ImaginedTable::piece_at(const std::vector<Piece>& pieces, Pixel pixel) const {
    const TablePoint point = point_at(pixel);
    const auto piece =
        std::ranges::find_if(pieces, [&](const Piece& one) { return std::norm(one.point - point) < 0.25; });
    return piece == pieces.end() ? nullptr : &*piece;
}

bool ImaginedTable::looks_as_agreed(Pixel pixel) const {
    const Piece* now = piece_at(pieces_, pixel);
    const Piece* then = piece_at(agreed_pieces_, pixel);
    if (now == nullptr || then == nullptr) {
        return now == then && !agreed_pieces_.empty();
    }
    // A neighbour's shadow comes and goes with it, so a stone beside a move gets no help from its pixels.
    const auto is_new_neighbour = [&](const Piece& piece) {
        return piece.since >= tracker.view().memory()->agreed_at && std::abs(piece.point - now->point) < 1.6;
    };
    return now->since == then->since && now->point == then->point && std::ranges::none_of(pieces_, is_new_neighbour);
}

bool ImaginedTable::stands_out(Pixel pixel) const {
    return !agreed_pieces_.empty() && piece_at(pieces_, pixel) != nullptr && piece_at(agreed_pieces_, pixel) == nullptr;
}

ChangeTime ImaginedTable::time_of_change(Pixel pixel) const {
    const Piece* piece = piece_at(pieces_, pixel);
    const Seconds since = piece == nullptr ? glance_.time : piece->since;
    return {since - imagined_frame, since};
}

Outlook ImaginedTable::outlook() const {
    Outlook outlook;
    tracker.describe(outlook);
    return outlook;
}

std::vector<std::string> ImaginedTable::told() {
    std::vector<std::string> texts;
    std::ranges::transform(std::exchange(events_, {}), std::back_inserter(texts), event_text);
    return texts;
}

std::string event_text(const Event& event) {
    constexpr std::array<std::string_view, 9> kinds{"",    "illegal ",   "restored", "symbol",   "eliminated",
                                                    "win", "last_round", "draw",     "corrected"};
    std::optional<Move> move = event.move;
    if (auto* swap = move ? std::get_if<Swap>(&*move) : nullptr) {
        *swap = {std::min(swap->a, swap->b), std::max(swap->a, swap->b)};
    }
    return fmt::format("{}{}{}{}", event.player ? fmt::format("{} ", *event.player) : "",
                       kinds.at(static_cast<std::size_t>(event.kind)), move ? to_text(*move) : "",
                       event.reason ? to_text(*event.reason) : "");
}

Game plain_game(std::initializer_list<std::string_view> moves, bool beginners) {
    const Card line{shape_of({{0, 0}, {1, 0}, {2, 0}, {3, 0}}), {Colour::blue, Colour::yellow}};
    const Card long_line{shape_of({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}), {Colour::red, Colour::green}};
    Game game({.options = {.beginners = beginners}, .players = {{"A", {line}}, {"B", {long_line}}}});
    for (const std::string_view move : moves) {
        game.enter(parse_entry(move));
    }
    return game;
}

}  // namespace molus
