#include "engine/entry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "engine/base/input_error.h"
#include "engine/base/overloaded.h"
#include "engine/base/text.h"
#include "engine/files/parts.h"
#include "engine/limits.h"

namespace molus {
namespace {

using EntryWords = std::vector<std::string>;

std::string stones_text(const Figure& figure) {
    std::string text;
    for (const auto& [cell, colour] : figure) {
        text += fmt::format(" {} {}", to_text(colour), to_text(cell));
    }
    return text;
}

/// Spaces round a comma don't part words.
EntryWords words_of_entry(std::string_view text) {
    EntryWords words;
    for (std::string& part : split(folded(text), ' ')) {
        if (!words.empty() && (words.back().ends_with(',') || part.starts_with(','))) {
            words.back() += part;
        } else if (!part.empty()) {
            words.push_back(std::move(part));
        }
    }
    return words;
}

int parse_integer(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
    int value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        throw InputError(translated("{} is not a whole number", cited(word)));
    }
    if (error != std::errc{} || value < -limits::coordinate || value > limits::coordinate) {
        throw InputError(translated("{} is too large: the limit is {} either way", cited(word), limits::coordinate));
    }
    return value;
}

Cell parse_cell(std::string_view word) {
    const std::vector<std::string> parts = split(word, ',');
    if (parts.size() != 2) {
        throw InputError(translated("{} is not a cell; write one as x,y", cited(word)));
    }
    return {parse_integer(parts[0]), parse_integer(parts[1])};
}

Figure parse_stones(const EntryWords& words) {
    if (words.size() % 2 == 0) {
        throw InputError(translated(R"(write this as "{} COLOUR X,Y COLOUR X,Y ...")", words[0]));
    }
    Figure figure;
    for (std::size_t at = 1; at < words.size(); at += 2) {
        const Colour colour = parse_colour(words[at]);
        if (!figure.emplace(parse_cell(words[at + 1]), colour).second) {
            throw InputError(translated("the cell {} is given twice", cited(words[at + 1])));
        }
    }
    return figure;
}

/// Whether the entry is of this form. It throws if only the verb fits.
bool has_form(const EntryWords& words, std::string_view form) {
    const std::vector<std::string> parts = split(form, ' ');
    if (words[0] == parts[0] && words.size() != parts.size()) {
        throw InputError(translated(R"(write this as "{}")", in_catalogues(form)));
    }
    return words[0] == parts[0];
}

std::optional<Entry> parse_move(const EntryWords& words) {
    if (has_form(words, marked("add COLOUR X,Y"))) {
        return Add{parse_colour(words[1]), parse_cell(words[2])};
    }
    if (words == EntryWords{"swap", "alike"}) {
        return SwapAlike{};
    }
    if (has_form(words, "swap X,Y X,Y")) {
        return Swap{parse_cell(words[1]), parse_cell(words[2])};
    }
    if (has_form(words, marked("exchange X,Y COLOUR"))) {
        return Exchange{parse_cell(words[1]), parse_colour(words[2])};
    }
    return std::nullopt;
}

std::optional<Entry> parse_correction(const EntryWords& words) {
    if (has_form(words, "undo")) {
        return Undo{};
    }
    if (words[0] == "stand") {
        return LetStand{parse_stones(words)};
    }
    if (words[0] == "table") {
        return TakeTable{parse_stones(words)};
    }
    if (has_form(words, marked("turn PLAYER"))) {
        return SetTurn{parse_integer(words[1])};
    }
    if (has_form(words, marked("skip PLAYER"))) {
        return SetTurn{parse_integer(words[1]), true};
    }
    if (has_form(words, marked("stock COLOUR COUNT"))) {
        return SetStock{parse_colour(words[1]), parse_integer(words[2])};
    }
    if (has_form(words, marked("card PLAYER INDEX ROW/ROW/... COLOUR COLOUR"))) {
        const Card card{parse_shape(split(words[3], '/')), {parse_colour(words[4]), parse_colour(words[5])}};
        return ChangeCard{parse_integer(words[1]), parse_integer(words[2]), card};
    }
    if (has_form(words, marked("leave PLAYER"))) {
        return Leave{parse_integer(words[1])};
    }
    if (has_form(words, "abandon")) {
        return Abandon{};
    }
    return std::nullopt;
}

std::string change_text(const ChangeCard& change) {
    const std::vector<std::string> rows = rows_of(change.card.shape);
    return fmt::format("card {} {} {} {} {}", change.seat, change.index,
                       rows.empty() ? "." : fmt::to_string(fmt::join(rows, "/")), to_text(change.card.colours[0]),
                       to_text(change.card.colours[1]));
}

}  // namespace

std::string to_text(const Entry& entry) {
    return std::visit(
        Overloaded{[](const Move& move) { return to_text(move); }, [](const Undo&) { return std::string("undo"); },
                   [](const LetStand& foul) { return "stand" + stones_text(foul.figure); },
                   [](const TakeTable& table) { return "table" + stones_text(table.figure); },
                   [](const SwapAlike&) { return std::string("swap alike"); },
                   [](const SetTurn& turn) { return fmt::format("{} {}", turn.skips ? "skip" : "turn", turn.seat); },
                   [](const SetStock& stock) { return fmt::format("stock {} {}", to_text(stock.colour), stock.count); },
                   [](const ChangeCard& change) { return change_text(change); },
                   [](const Leave& leave) { return fmt::format("leave {}", leave.seat); },
                   [](const Abandon&) { return std::string("abandon"); }},
        entry);
}

Entry parse_entry(std::string_view text) {
    const EntryWords words = words_of_entry(text);
    if (words.empty()) {
        throw InputError(translated("the move is empty"));
    }
    if (std::optional<Entry> move = parse_move(words)) {
        return std::move(*move);
    }
    if (std::optional<Entry> correction = parse_correction(words)) {
        return std::move(*correction);
    }
    constexpr std::array<std::string_view, 12> verbs{"add",  "swap", "exchange", "undo", "stand", "table",
                                                     "turn", "skip", "stock",    "card", "leave", "abandon"};
    throw InputError(translated("unknown move {}; {}", cited(words[0]), suggestion_for(words[0], verbs)));
}

}  // namespace molus
