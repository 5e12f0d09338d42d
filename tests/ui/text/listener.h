#pragma once

#include <algorithm>
#include <complex>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "ui/text/wording.h"

namespace molus {

/// Does what it is told, knowing only the words, the table and where people sit. It shares no code with the speaker: it
/// tries every reading that the catalogue's phrases allow, and gives up unless they all come to the same thing.
class Listener {
public:
    using Point = std::complex<double>;

    Figure table;
    std::map<std::string, Point> seats;  ///< In cells.
    std::optional<Cell> last_laid;

    /// False if a sentence is not understood, or fits more than one stone or place.
    bool follow(std::string_view speech) {
        found_.reset();
        for (std::size_t end = 0; !speech.empty(); speech.remove_prefix(std::min(end + 2, speech.size()))) {
            end = speech.find('.');
            if (end == std::string_view::npos || !follow_sentence(speech.substr(0, end + 1))) {
                return false;
            }
        }
        return !held_;
    }

private:
    using Text = std::string_view;
    using Parts = std::vector<Text>;
    using Cells = std::set<Cell>;

    static void match(Text format, Text text, Parts parts, std::size_t next, std::vector<Parts>& readings) {
        const std::size_t open = std::min(format.find('{'), format.size());
        if (!text.starts_with(format.substr(0, open)) || (open == format.size() && text.size() != open)) {
            return;
        }
        if (open == format.size()) {
            readings.push_back(parts);
            return;
        }
        const bool is_numbered = format[open + 1] != '}';
        const std::size_t index = is_numbered ? format[open + 1] - '0' : next;
        const Text rest = format.substr(open + (is_numbered ? 3 : 2));
        const Text known = parts.at(index);
        for (std::size_t end = rest.empty() ? text.size() : open + 1; end <= text.size(); ++end) {
            parts[index] = text.substr(open, end - open);
            if ((known.empty() || known == parts[index]) && (rest.empty() || text.substr(end).starts_with(rest[0]))) {
                match(rest, text.substr(end), parts, next + 1, readings);
            }
        }
    }

    /// Each way in which the text is this phrase, with what stands for its `{}`s.
    static std::vector<Parts> as(Text context, Text english, Text text) {
        std::vector<Parts> readings;
        match(look_up(language(), english, context), text, Parts(3), 0, readings);
        return readings;
    }

    static std::optional<Colour> colour_in(Text text, const std::function<std::string(Colour)>& words) {
        for (int value = 0; value <= static_cast<int>(Colour::diamond); ++value) {
            if (words(static_cast<Colour>(value)) == text) {
                return static_cast<Colour>(value);
            }
        }
        return std::nullopt;
    }

    static int steps_in(Text text) {
        for (int count = 1; count < 20; ++count) {
            if (tr_n("one step", "{} steps", count) == text) {
                return count;
            }
        }
        return 0;
    }

    static Point point(Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }
    static Cell walk(Cell from, Cell step, int count) { return {from.x + count * step.x, from.y + count * step.y}; }
    static Cells just(std::optional<Cell> cell) { return cell ? Cells{*cell} : Cells{}; }

    static Cells beside(const Cells& stones) {
        Cells cells;
        for (const Cell stone : stones) {
            for (const Cell side : sides) {
                cells.insert(stone + side);
            }
        }
        return cells;
    }

    static Cells both(Cells a, const Cells& b) {
        std::erase_if(a, [&](Cell cell) { return !b.contains(cell); });
        return a;
    }

    [[nodiscard]] Cells coloured(std::optional<Colour> colour) const {
        Cells cells;
        for (const auto& [cell, lying] : table) {
            if (lying == colour) {
                cells.insert(cell);
            }
        }
        return cells;
    }

    [[nodiscard]] Cells landmark(Text text) const {
        if (!as("landmark", "it", text).empty()) {
            return just(found_);
        }
        if (!as("landmark", "the last stone laid", text).empty()) {
            return just(last_laid);
        }
        if (!as("landmark", "the diamond", text).empty()) {
            return coloured(Colour::diamond);
        }
        const auto word = [](Colour colour) { return std::string(look_up(language(), to_text(colour), "landmark")); };
        for (const Text phrase : {"the {} stone", "a {} stone", "an {} stone"}) {
            for (const Parts& parts : as("landmark", phrase, text)) {
                if (const std::optional<Colour> colour = colour_in(parts[0], word)) {
                    return coloured(colour);
                }
            }
        }
        return {};
    }

    /// The steps that a heading can mean.
    [[nodiscard]] Cells heading(Text text, Cell start) const {
        Cells steps;
        const auto take_nearest = [&](Point way) {
            steps.insert(std::ranges::max(sides, {}, [&](Cell side) { return std::real(point(side) / way); }));
        };
        // Seen from above, y is clockwise from x, so a turn to the right is a product with i.
        const Point right(0, 1);
        const Point ahead(1, 0);
        Point middle;
        for (const auto& stone : table) {
            middle += point(stone.first) / static_cast<double>(table.size());
        }
        const std::map<Text, Point> as_a_player_faces{{"towards {}", -ahead},
                                                      {"away from {}", ahead},
                                                      {"to {}'s left", -right},
                                                      {"to {}'s right", right},
                                                      {"towards {0}, on {0}'s left", -ahead - right},
                                                      {"towards {0}, on {0}'s right", -ahead + right},
                                                      {"away from {0}, on {0}'s left", ahead - right},
                                                      {"away from {0}, on {0}'s right", ahead + right}};
        for (const auto& [phrase, turn] : as_a_player_faces) {
            for (const Parts& parts : as("player", phrase, text)) {
                if (const auto seat = seats.find(std::string(parts[0])); seat != seats.end()) {
                    take_nearest((middle - seat->second) * turn);
                }
            }
        }
        const std::map<Text, Point> facing_a_stone{{"towards {}", ahead},
                                                   {"away from {}", -ahead},
                                                   {"to the left as you face {}", -right},
                                                   {"to the right as you face {}", right}};
        for (const auto& [phrase, turn] : facing_a_stone) {
            for (const Parts& parts : as("stone", phrase, text)) {
                Cells stones = landmark(parts[0]);
                for (const Parts& neighbour : as("landmark", "{} next to it", parts[0])) {
                    stones.merge(both(landmark(neighbour[0]), beside({start})));
                }
                for (const Cell stone : stones) {
                    take_nearest(point(stone - start) * turn);
                }
            }
        }
        return steps;
    }

    /// Where each reading of a first leg ends, and which way it went.
    [[nodiscard]] std::vector<std::pair<Cell, Cell>> legs(Text text) const {
        std::vector<std::pair<Cell, Cell>> ends;
        const auto go = [&](int count, Text from, Text way) {
            for (const Cell start : count > 0 ? landmark(from) : Cells{}) {
                for (const Cell step : heading(way, start)) {
                    ends.emplace_back(walk(start, step, count), step);
                }
            }
        };
        for (const Parts& parts : as("place", "beside {}, {}", text)) {
            go(1, parts[0], parts[1]);
        }
        for (const Parts& parts : as("place", "{} from {}, {}", text)) {
            go(steps_in(parts[0]), parts[1], parts[2]);
        }
        return ends;
    }

    [[nodiscard]] Cells place(Text text) const {
        Cells cells;
        for (const Parts& parts : as("place", "beside {}", text)) {
            cells.merge(beside(landmark(parts[0])));
        }
        for (const Parts& parts : as("place", "beside both {} and {}", text)) {
            cells.merge(both(beside(landmark(parts[0])), beside(landmark(parts[1]))));
        }
        for (const auto& leg : legs(text)) {
            cells.insert(leg.first);
        }
        for (const auto& [phrase, quarters] :
             {std::pair("{}, then turning right for {}", 1), std::pair("{}, then turning left for {}", 3)}) {
            for (const Parts& parts : as("place", phrase, text)) {
                for (const auto& [end, step] : legs(parts[0])) {
                    cells.insert(walk(end, turned(step, quarters), steps_in(parts[1])));
                }
            }
        }
        for (const Parts& parts : as("place", "{}, then {} {}", text)) {
            const int count = steps_in(parts[1]);
            for (const auto& leg : count > 0 ? legs(parts[0]) : decltype(legs(text)){}) {
                for (const Cell step : heading(parts[2], leg.first)) {
                    cells.insert(walk(leg.first, step, count));
                }
            }
        }
        return cells;
    }

    [[nodiscard]] Cells picked_from(Cells stones, Text text) const {
        if (!as("place", "that lies apart", text).empty()) {
            std::erase_if(stones, [&](Cell cell) { return touches(table, cell); });
            return stones;
        }
        for (const auto& [phrase, sign] : {std::pair("nearest {}", 1), std::pair("farthest from {}", -1)}) {
            for (const Parts& parts : as("player", phrase, text)) {
                const Point seat = seats.at(std::string(parts[0]));
                const int order = sign;
                return {std::ranges::min(stones, {}, [&](Cell cell) { return order * std::abs(point(cell) - seat); })};
            }
        }
        return both(stones, place(text));
    }

    [[nodiscard]] Cells stone(Text text) const {
        if (!as("object", "it", text).empty()) {
            return just(found_);
        }
        if (!as("object", "the last stone laid", text).empty()) {
            return just(last_laid);
        }
        for (const auto& [cell, colour] : table) {
            if (const std::string noun = the_stone(colour); text.starts_with(noun)) {
                const Text rest = text.substr(noun.size());
                return rest.empty() ? coloured(colour) : picked_from(coloured(colour), rest.substr(rest[0] == ' '));
            }
        }
        return {};
    }

    [[nodiscard]] std::optional<Cell> one_stone(Text text) const {
        const Cells cells = stone(text);
        return cells.size() == 1 ? std::optional(*cells.begin()) : std::nullopt;
    }

    bool lay(std::optional<Colour> colour, Text where) {
        Cells cells = colour ? place(where) : Cells{};
        std::erase_if(cells, [&](Cell cell) { return table.contains(cell); });
        return cells.size() == 1 && table.emplace(*cells.begin(), *colour).second;
    }

    /// Those that begin with a stone.
    bool handle(Text phrase, Cell cell, Text rest) {
        found_ = cell;
        if (phrase == "Swap {} with {}.") {
            const std::optional<Cell> other = one_stone(rest);
            std::swap(table.at(cell), table.at(other.value_or(cell)));
            return other.has_value();
        }
        if (phrase == "Exchange {} for {}.") {
            table.at(cell) = colour_in(rest, a_stone).value();
        } else if (phrase != "Find {}.") {
            held_ = phrase == "Pick up {}." ? std::optional(table.at(cell)) : std::nullopt;
            table.erase(cell);
            found_.reset();
        }
        return true;
    }

    bool follow_sentence(Text text) {
        for (const Text phrase :
             {"Find {}.", "Pick up {}.", "Put {} back in the pool.", "Exchange {} for {}.", "Swap {} with {}."}) {
            for (const Parts& parts : as("", phrase, text)) {
                if (const std::optional<Cell> cell = one_stone(parts[0])) {
                    return handle(phrase, *cell, parts[1]);
                }
            }
        }
        const auto lays_held = [&](const Parts& parts) { return lay(std::exchange(held_, std::nullopt), parts[0]); };
        const auto adds = [&](const Parts& parts) { return lay(colour_in(parts[0], a_stone), parts[1]); };
        return std::ranges::any_of(as("place", "Lay your stone {}.", text), lays_held) ||
               std::ranges::any_of(as("place", "Add {} {}.", text), adds);
    }

    std::optional<Cell> found_;
    std::optional<Colour> held_;
};

}  // namespace molus
