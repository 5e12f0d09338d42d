#pragma once

#include "ui/storage/stored_game.h"

namespace molus {

// A journal has one JSON object on each line: the set-up, and then each moment. Each line includes its break.
[[nodiscard]] std::string journal_heading(const Setup& setup, std::chrono::sys_seconds started);
[[nodiscard]] std::string journal_line(const Entry& entry, std::chrono::sys_seconds time);
[[nodiscard]] std::string journal_foul_line(const Event& foul, std::chrono::sys_seconds time);
[[nodiscard]] std::string journal_colours_line(const std::array<Colour, 4>& colours, std::chrono::sys_seconds time);
[[nodiscard]] std::string journal_cards_shown_line(std::chrono::sys_seconds time);
/// All its entries are on one line, so that a crash leaves all of them or none.
[[nodiscard]] std::string journal_amendment_line(const Amendment& amendment, const Game& game,
                                                 std::chrono::sys_seconds time);

struct JournalContent {
    std::optional<StoredGame> stored;  ///< As far as the lines are valid. It has no id.
    std::size_t valid_bytes = 0;
    /// The first whole line that can't be used, from 1. A last line with no break was cut off by a crash, and since it
    /// was never announced, it is no damage.
    std::optional<std::size_t> damaged_line;

    /// Only then may it be written to, since a write cuts off all that follows the valid lines.
    [[nodiscard]] bool is_intact() const { return stored && !damaged_line; }
};

/// Throws only NewerFormatError.
[[nodiscard]] JournalContent parse_journal(std::string_view bytes);

}  // namespace molus
