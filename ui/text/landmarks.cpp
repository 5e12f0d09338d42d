#include "ui/text/landmarks.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "ui/text/remedy.h"

namespace molus {
namespace {

using Vector = std::complex<double>;

constexpr double eighth_turn = std::numbers::pi / 4;
constexpr double seat_error = 0.35;  // Radians by which an arm may be off its owner's seat.

// Costs that are added to a phrase's length, in letters.
constexpr double effort_of_searching = 8;  // For any stone of a colour.
constexpr double effort_of_recalling = 6;
constexpr double effort_of_counting = 15;
constexpr double effort_of_left_and_right = 25;
constexpr double effort_per_radian = 40;  // By which a player sits off the direction that is named after them.

Vector vector_of(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

Vector middle_of(const Figure& figure) {
    Vector sum;
    for (const auto& [cell, colour] : figure) {
        sum += vector_of(cell) / static_cast<double>(figure.size());
    }
    return sum;
}

/// Uses the grid's local axes at the figure, since the picture's edge may lie beyond a tilted table's horizon.
double bearing_to(Pixel seat, const Grid& grid, Vector from) {
    const Pixel middle = grid.pixel_at(from.real(), from.imag());
    const Pixel along_x = grid.pixel_at(from.real() + 1, from.imag()) - middle;
    const Pixel along_y = grid.pixel_at(from.real(), from.imag() + 1) - middle;
    const Pixel offset = seat - middle;
    const double area = along_x.cross(along_y);
    return std::atan2(along_x.cross(offset) / area, offset.cross(along_y) / area);
}

std::string colour_of_landmark(Colour colour) {
    // Translators: a landmark follows "beside", "from" or "towards". Give these the form that they have there.
    const std::array words{tr_in("landmark", "red"),   tr_in("landmark", "orange"), tr_in("landmark", "yellow"),
                           tr_in("landmark", "green"), tr_in("landmark", "blue"),   tr_in("landmark", "purple"),
                           tr_in("landmark", "pink"),  tr_in("landmark", "brown"),  tr_in("landmark", "white"),
                           tr_in("landmark", "grey"),  tr_in("landmark", "black")};
    return words.at(static_cast<std::size_t>(colour));
}

std::string the_landmark(Colour colour) {
    return colour == Colour::diamond ? tr_in("landmark", "the diamond")
                                     : tr_in("landmark", "the {} stone", colour_of_landmark(colour));
}

/// Eighths of a turn clockwise from the way to a player, who faces the figure.
std::string heading_for_player(int eighths, const std::string& name) {
    switch (eighths) {
        case 0:
            return tr_in("player", "towards {}", name);
        case 1:
            return tr_in("player", "towards {0}, on {0}'s left", name);
        case 2:
            return tr_in("player", "to {}'s left", name);
        case 3:
            return tr_in("player", "away from {0}, on {0}'s left", name);
        case 4:
            return tr_in("player", "away from {}", name);
        case 5:
            return tr_in("player", "away from {0}, on {0}'s right", name);
        case 6:
            return tr_in("player", "to {}'s right", name);
        default:
            return tr_in("player", "towards {0}, on {0}'s right", name);
    }
}

/// Quarter turns clockwise from the way to a stone.
std::string heading_for_stone(int quarters, const std::string& landmark) {
    switch (quarters) {
        case 0:
            return tr_in("stone", "towards {}", landmark);
        case 1:
            return tr_in("stone", "to the right as you face {}", landmark);
        case 2:
            return tr_in("stone", "away from {}", landmark);
        default:
            return tr_in("stone", "to the left as you face {}", landmark);
    }
}

/// A stretch along one row or column.
struct Leg {
    explicit Leg(Cell offset)
        : step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)}, count(steps_between({}, offset)) {}

    [[nodiscard]] std::string length() const { return tr_n("one step", "{} steps", count); }

    Cell step;
    int count;
};

bool is_beside_any(Cell cell, const std::vector<Cell>& stones) {
    return std::ranges::any_of(stones, [&](Cell stone) { return are_neighbours(cell, stone); });
}

/// Whether of the cells beside these stones, the target and no other passes the test.
template <typename Test>
bool is_only_one_beside(const std::vector<Cell>& stones, Cell target, const Test& test) {
    const auto has_rival = [&](Cell stone) {
        return std::ranges::any_of(sides, [&](Cell side) { return stone + side != target && test(stone + side); });
    };
    return is_beside_any(target, stones) && test(target) && std::ranges::none_of(stones, has_rival);
}

/// By how many cells `a` is nearer to a player than `b`, at worst: they may sit near or far, and a little to a side.
double nearer_by(Cell a, Cell b, Vector middle, double bearing) {
    double least = steps_between(a, b);
    for (const double distance : {8.0, 100.0}) {
        for (const double error : {-seat_error, 0.0, seat_error}) {
            const Vector seat = middle + std::polar(distance, bearing + error);
            least = std::min(least, std::abs(vector_of(b) - seat) - std::abs(vector_of(a) - seat));
        }
    }
    return least;
}

std::optional<Reference> as_stone(Colour colour, std::optional<Reference> place) {
    if (place) {
        place->words = the_stone(colour) + (place->words.starts_with(',') ? "" : " ") + place->words;
        place->effort += static_cast<double>(the_stone(colour).size());
    }
    return place;
}

}  // namespace

Surroundings surroundings_of(const PublicView& view, const RefereeStatus& status) {
    const std::vector<Difference>& differences = status.differences;
    Surroundings around{as_it_lies(view.position.figure, differences)};
    if (differences.size() == 1 && differences[0].on_table && status.foul) {
        around.last_laid = differences[0].cell;
    }
    const bool has_just_moved = !view.history.empty() && !view.history.back().events.empty() &&
                                view.history.back().events.front().kind == Event::Kind::move;
    if (const std::optional<Move>& last = view.position.last_move;
        differences.empty() && has_just_moved && last && colour_laid(*last)) {
        around.last_laid = cells_of(*last).front();
    }
    for (std::size_t seat = 0; seat < std::min(status.seats.size(), view.players.size()); ++seat) {
        if (status.seats[seat] && status.reading.grid && view.players[seat].presence != Presence::left) {
            around.sides.push_back({view.players[seat].name,
                                    bearing_to(*status.seats[seat], *status.reading.grid, middle_of(around.table))});
        }
    }
    return around;
}

std::string sentence_to_find(const Reference& stone) {
    return stone.preface + tr("Find {}.", stone.words) + " ";
}

/// Keeps the offered reference with the least effort.
class Landmarks::Choice {
public:
    void offer(std::string words, double further_effort = 0) {
        const double effort = static_cast<double>(words.size()) + further_effort;
        offer(Reference{.words = std::move(words), .effort = effort});
    }
    void offer(std::optional<Reference> reference) {
        if (reference && (!best || reference->effort < best->effort)) {
            best = std::move(reference);
        }
    }

    std::optional<Reference> best;
};

Landmarks::Landmarks(Surroundings around, std::optional<Cell> found)
    : around_(std::move(around)), allows_preface_(!found) {
    if (found) {
        landmarks_.push_back({tr_in("landmark", "it"), {*found}});
    }
    for (const auto& [cell, colour] : around_.table) {
        const auto has_it = [place = cell](const Landmark& landmark) {
            return std::ranges::count(landmark.cells, place) > 0;
        };
        if (std::ranges::none_of(landmarks_, has_it)) {
            landmarks_.push_back(landmark_of(colour));
        }
    }
    if (around_.last_laid && around_.table.contains(*around_.last_laid)) {
        landmarks_.push_back({tr_in("landmark", "the last stone laid"), {*around_.last_laid}, effort_of_recalling});
    }
}

Landmarks::Landmark Landmarks::landmark_of(Colour colour) const {
    Landmark landmark{the_landmark(colour)};
    for (const auto& [cell, lying] : around_.table) {
        if (lying == colour) {
            landmark.cells.push_back(cell);
        }
    }
    if (landmark.cells.size() > 1 && colour != Colour::diamond) {
        const std::string word = colour_of_landmark(colour);
        landmark.words =
            colour == Colour::orange ? tr_in("landmark", "an {} stone", word) : tr_in("landmark", "a {} stone", word);
        landmark.effort = effort_of_searching;
    }
    return landmark;
}

Landmarks::CellFilter Landmarks::same_content_as(Cell cell) const {
    const auto content = [this](Cell place) {
        const auto found = around_.table.find(place);
        return found == around_.table.end() ? std::nullopt : std::optional(found->second);
    };
    return [content, wanted = content(cell)](Cell other) { return content(other) == wanted; };
}

std::optional<Reference> Landmarks::heading_by_sides(Cell step) const {
    Choice choice;
    for (const auto& [name, bearing] : around_.sides) {
        const double angle = std::arg(vector_of(step)) - bearing;
        const int eighths = static_cast<int>(std::lround(angle / eighth_turn) % 8 + 8) % 8;
        choice.offer(heading_for_player(eighths, name),
                     effort_per_radian * std::abs(std::remainder(angle, eighth_turn)) +
                         (eighths % 4 == 0 ? 0 : effort_of_left_and_right));
    }
    return choice.best;
}

std::optional<Reference> Landmarks::heading(Cell start, Cell step) const {
    Choice choice;
    choice.offer(heading_by_sides(step));
    for (int quarters = 0; quarters < 4; ++quarters) {
        const Cell ahead = turned(step, (4 - quarters) % 4);
        const double effort = quarters % 2 == 0 ? 0 : 2 * effort_of_left_and_right;
        for (const Landmark& landmark : landmarks_) {
            if (landmark.cells.size() == 1 && Leg(landmark.cells[0] - start).step == ahead) {
                choice.offer(heading_for_stone(quarters, landmark.words), effort + landmark.effort);
            }
        }
        if (const Cell next = start + ahead;
            around_.table.contains(next) && is_only_one_beside({start}, next, same_content_as(next))) {
            const std::string words = tr_in("landmark", "{} next to it", the_landmark(around_.table.at(next)));
            choice.offer(heading_for_stone(quarters, words), effort);
        }
    }
    return choice.best;
}

void Landmarks::offer_routes(const Landmark& start, Cell target, Choice& choice) const {
    const Cell offset = target - start.cells[0];
    for (const Cell part : {Cell{offset.x, 0}, Cell{0, offset.y}}) {
        const Leg first(part);
        const Leg second(offset - part);
        const std::optional<Reference> towards = first.count > 0 ? heading(start.cells[0], first.step) : std::nullopt;
        if (!towards) {
            continue;
        }
        const auto effort_beyond = [](const Reference& heading) {
            return heading.effort - static_cast<double>(heading.words.size());
        };
        const double effort =
            start.effort + effort_beyond(*towards) + effort_of_counting * (first.count + second.count - 1);
        const std::string words = first.count + second.count == 1
                                      ? tr_in("place", "beside {}, {}", start.words, towards->words)
                                      : tr_in("place", "{} from {}, {}", first.length(), start.words, towards->words);
        if (second.count == 0) {
            choice.offer(words, effort);
            continue;
        }
        if (const std::optional<Reference> onwards = heading_by_sides(second.step)) {
            choice.offer(tr_in("place", "{}, then {} {}", words, second.length(), onwards->words),
                         effort + effort_beyond(*onwards));
        }
        choice.offer(second.step == turned(first.step, 1)
                         ? tr_in("place", "{}, then turning right for {}", words, second.length())
                         : tr_in("place", "{}, then turning left for {}", words, second.length()),
                     effort + 2 * effort_of_left_and_right);
    }
}

void Landmarks::offer_beside(const Landmark& landmark, Cell target, const CellFilter& fits, Choice& choice) const {
    if (!is_beside_any(target, landmark.cells)) {
        return;
    }
    if (is_only_one_beside(landmark.cells, target, fits)) {
        choice.offer(tr_in("place", "beside {}", landmark.words), landmark.effort);
    }
    for (const Landmark& other : landmarks_) {
        const auto fits_and_touches = [&](Cell cell) { return fits(cell) && is_beside_any(cell, other.cells); };
        if (std::ranges::find_first_of(other.cells, landmark.cells) == other.cells.end() &&
            is_only_one_beside(landmark.cells, target, fits_and_touches)) {
            choice.offer(tr_in("place", "beside both {} and {}", landmark.words, other.words),
                         landmark.effort + other.effort);
        }
    }
}

void Landmarks::offer_by_landmarks(Cell target, const CellFilter& fits, Choice& choice) const {
    for (const Landmark& landmark : landmarks_) {
        offer_beside(landmark, target, fits, choice);
        if (landmark.cells.size() == 1) {
            offer_routes(landmark, target, choice);
        }
    }
}

void Landmarks::offer_by_found_stones(Cell target, const CellFilter& fits, Choice& choice) const {
    for (const auto& [cell, colour] : around_.table) {
        // A stone farther off is worth finding only where nothing else will do.
        if (!allows_preface_ || cell == target || (choice.best && steps_between(cell, target) > 2)) {
            continue;
        }
        const std::optional<Reference> start = stone_without_preface(cell);
        if (!start || start->is_short) {
            continue;
        }
        const Landmark found{tr_in("landmark", "it"), {cell}};
        Choice from_there;
        offer_beside(found, target, fits, from_there);
        offer_routes(found, target, from_there);
        if (from_there.best) {
            from_there.best->preface = sentence_to_find(*start);
            from_there.best->effort += start->effort + effort_of_searching;
        }
        choice.offer(from_there.best);
    }
}

void Landmarks::offer_by_sides(Cell target, Choice& choice) const {
    constexpr double clear_margin = 0.35;  // Cells.
    const Vector middle = middle_of(around_.table);
    const auto holds_for_rivals = [&](const auto& test) {
        return std::ranges::all_of(around_.table, [&](const auto& stone) {
            return stone.first == target || stone.second != around_.table.at(target) || test(stone.first);
        });
    };
    for (const Surroundings::Side& side : around_.sides) {
        if (holds_for_rivals(
                [&](Cell rival) { return nearer_by(target, rival, middle, side.bearing) > clear_margin; })) {
            choice.offer(tr_in("player", "nearest {}", side.name));
        }
        if (holds_for_rivals(
                [&](Cell rival) { return nearer_by(rival, target, middle, side.bearing) > clear_margin; })) {
            choice.offer(tr_in("player", "farthest from {}", side.name));
        }
    }
    if (!touches(around_.table, target) &&
        holds_for_rivals([&](Cell rival) { return touches(around_.table, rival); })) {
        choice.offer(tr_in("place", "that lies apart"));
    }
}

std::optional<Reference> Landmarks::stone_without_preface(Cell cell) const {
    const Colour colour = around_.table.at(cell);
    if (const bool is_only = count_of(around_.table, colour) == 1; is_only || cell == around_.last_laid) {
        const std::string words = is_only ? the_stone(colour) : tr_in("object", "the last stone laid");
        return Reference{.words = words, .is_short = true, .effort = static_cast<double>(words.size())};
    }
    Choice choice;
    offer_by_sides(cell, choice);
    offer_by_landmarks(cell, same_content_as(cell), choice);
    return as_stone(colour, choice.best);
}

std::optional<Reference> Landmarks::stone(Cell cell) const {
    Choice choice{stone_without_preface(cell)};
    if (!choice.best || choice.best->effort > 4 * effort_of_counting) {
        Choice with_preface;
        offer_by_found_stones(cell, same_content_as(cell), with_preface);
        choice.offer(as_stone(around_.table.at(cell), with_preface.best));
    }
    return choice.best;
}

std::optional<Reference> Landmarks::spot(Cell cell) const {
    Choice choice;
    offer_by_landmarks(cell, same_content_as(cell), choice);
    offer_by_found_stones(cell, same_content_as(cell), choice);
    return choice.best;
}

std::optional<Reference> Landmarks::location(Cell cell) const {
    Choice choice;
    offer_by_landmarks(
        cell, [](Cell /*any*/) { return true; }, choice);
    return choice.best;
}

}  // namespace molus
