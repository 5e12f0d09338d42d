#pragma once

#include "calibration/naming.h"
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
    accident,  ///< Stones were scattered. `differences` shows how they lay, and play waits until they are back.
};

/// Why the referee is blind.
enum class Hindrance : std::uint8_t {
    covered_lens,   ///< The picture is dark or blank.
    no_colour,      ///< As in a camera's night mode.
    unsteady,       ///< The whole picture keeps changing: the lamp flickers, or the camera sways.
    figure_lost,    ///< The picture is good, but the figure is not in it.
    figure_hidden,  ///< Something has lain on the figure for long.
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

enum class TraceKind : std::uint8_t {
    full,       ///< With every name and card, and the referee's weights and reasons.
    anonymous,  ///< With no name and no hidden card.
};

struct Question {
    enum class Kind : std::uint8_t {
        which_move,     ///< Several readings, or several orders of two moves, stay close.
        changed_mind,   ///< The stone just played was moved again.
        swept_away,     ///< Many stones vanished: is the game over?
        table_differs,  ///< No move or foul explains the table.
        foul_stands,    ///< The players went on from a foul, and letting it stand would end the game.
    };

    Kind kind{};
    std::vector<Cell> cells;
    /// Each answer is what would be entered, the likeliest first. "None of these" is always possible too.
    std::vector<std::vector<Entry>> answers;
    std::optional<Seat> player;  ///< Who changed their mind, or made the foul.
    /// For each answer, a stone that gives it if a finger rests there. Empty if it can't be answered at the table.
    std::vector<Cell> touch;
    bool operator==(const Question&) const = default;
};

/// The latest move came from another seat than that of the player whose turn it was.
struct Attribution {
    Seat taken_for = 0;
    Seat hand = 0;  ///< Whose seat the arm came from. `Referee::reattribute` makes it their move.
    bool operator==(const Attribution&) const = default;
};

/// A correction that the referee entered by itself, as one or more entries.
struct Amendment {
    enum class Kind : std::uint8_t {
        turn_skipped,   ///< `player` missed their turn.
        alike_swapped,  ///< `player` swapped two of one colour.
        only_helped,    ///< What was taken for one of those two was a move made for `player` by another hand.
        foul_stood,     ///< The players went on from `player`'s foul.
        changed_mind,   ///< `player`'s move was replaced, and the next player went on from that.
        misread,        ///< The referee had entered `player`'s move wrongly.
        table_taken,    ///< The players went on from a table that no moves explain.
    };

    Kind kind{};
    std::optional<Seat> player;
    /// Its entries are the log's from `first_entry` up to `end_entry`, with the moves that were entered again.
    std::size_t first_entry = 0;
    std::size_t end_entry = 0;
    bool operator==(const Amendment&) const = default;
};

/// What the referee makes of the table now. None of it is secret but `frame`.
struct RefereeStatus {
    Attention attention = Attention::seeking;
    /// In the table's pixels, which stay put when the camera moves. Its cells are the game's, and only stones that are
    /// agreed or in question have one.
    Reading reading;
    cv::Mat table;                          ///< The bare table with those stones and no cover, for all to see.
    cv::Mat frame;                          ///< The latest. It may show a secret card.
    cv::Matx33d pose = cv::Matx33d::eye();  ///< From the table's pixels to that frame's.
    /// The figure as it lies, for `LetStand` and `TakeTable`. None while it can't be seen.
    std::optional<Figure> on_table;
    /// While there is a foul, a question or a wait: what to put right.
    std::vector<Difference> differences;
    std::optional<Foul> foul;
    std::optional<Question> question;
    bool lone_diamond = false;  ///< After an ending: the table is laid for the next game.

    std::optional<Hindrance> hindrance;      ///< While blind.
    std::optional<Attribution> attribution;  ///< Until the next move.
    std::optional<Amendment> amendment;      ///< Until anything else is entered.
    /// A move from another seat that is not entered yet, since it would end the game.
    std::optional<Move> held;
    bool answer_stands = false;    ///< An `Undo` would withdraw what people last pointed out, and take back no move.
    bool may_be_mirrored = false;  ///< The seats have been seen to run anticlockwise.
    std::vector<Misnamed> misnamed;
    /// By seat: where that player's arm enters the picture, once that is known.
    std::vector<std::optional<Pixel>> seats;

    /// `frame` in the table's pixels.
    [[nodiscard]] cv::Mat raw_picture() const;
};

}  // namespace molus
