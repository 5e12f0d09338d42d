#pragma once

#include "engine/entry.h"
#include "vision/reading.h"

namespace molus {

enum class Attention : std::uint8_t {
    seeking,  ///< The figure has not been found yet.
    watching,
    hand_in_view,
    unsure,
    blind,     ///< The table can't be seen.
    awaiting,  ///< People changed the game, and the table does not match it yet.
    paused,
    over,
};

struct Foul {
    Reason reason{};
    Seat player = 0;
    bool operator==(const Foul&) const = default;
};

/// One cell at which the table is not what the game says. An empty side means no stone.
struct Difference {
    Cell cell;
    std::optional<Colour> in_game;
    std::optional<Colour> on_table;
    bool operator==(const Difference&) const = default;
};

/// Whether anybody is there to answer. If not, a doubt is still told, and the referee then goes on with its best guess.
enum class Questions : std::uint8_t { answered, unanswered };

struct Question {
    enum class Kind : std::uint8_t {
        which_move,     ///< Several readings, or several orders of two moves, stay close.
        changed_mind,   ///< The stone just played was moved again.
        swept_away,     ///< Many stones vanished: is the game over?
        table_differs,  ///< No move or foul explains the table.
    };

    Kind kind{};
    std::vector<Cell> cells;
    /// Each answer is what would be entered, the likeliest first. "None of these" is always possible too.
    std::vector<std::vector<Entry>> answers;
    bool operator==(const Question&) const = default;
};

/// What the referee makes of the table now. None of it is secret.
struct Outlook {
    Attention attention = Attention::seeking;
    Reading reading;    ///< Of the latest look. Its cells are the game's.
    cv::Mat read_from;  ///< The picture that `reading` was made from.
    Figure on_table;    ///< The figure as it lies, for `LetStand` and `TakeTable`.
    /// While there is a foul, a question or a wait: what to put right.
    std::vector<Difference> differences;
    std::optional<Foul> foul;
    std::optional<Question> question;
    bool lone_diamond = false;  ///< After an ending: the table is laid for the next game.
};

}  // namespace molus
