#include "engine/event.h"

#include <fmt/format.h>

namespace molus {
namespace {

constexpr std::array<std::string_view, 9> event_words{"move", "illegal",    "restored", "symbol",   "eliminated",
                                                      "win",  "last_round", "draw",     "corrected"};
constexpr std::array<std::string_view, 9> correction_words{
    "undo", "let_stand", "take_table", "swap_alike", "set_turn", "set_stock", "change_card", "leave", "abandon"};

}  // namespace

std::string to_json(const Event& event, std::optional<double> seconds) {
    std::string line = fmt::format(R"({{"event":"{}")", event_words.at(static_cast<std::size_t>(event.kind)));
    if (event.correction) {
        line += fmt::format(R"(,"correction":"{}")", correction_words.at(static_cast<std::size_t>(*event.correction)));
    }
    if (event.player) {
        line += fmt::format(R"(,"player":{})", *event.player);
    }
    if (event.move) {
        line += fmt::format(R"(,"move":"{}")", to_text(*event.move));
    }
    if (event.reason) {
        line += fmt::format(R"(,"reason":"{}")", to_text(*event.reason));
    }
    if (!event.players.empty()) {
        line += fmt::format(R"(,"players":[{}])", fmt::join(event.players, ","));
    }
    if (seconds) {
        line += fmt::format(R"(,"t":{:.3f})", *seconds);
    }
    return line + "}";
}

}  // namespace molus
