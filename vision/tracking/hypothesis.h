#pragma once

#include "calibration/seating.h"
#include "vision/tracking/arm_history.h"
#include "vision/tracking/move_sequence.h"
#include "vision/tracking/policy.h"

namespace molus {

/// What a cell holds: a stone, or nothing.
using Content = std::optional<Colour>;

[[nodiscard]] Content content_of(const Figure& figure, Cell cell);
[[nodiscard]] std::vector<Cell> differing_cells(const Figure& a, const Figure& b);

/// A hypothesis's estimate of one cell: its position and its content.
struct Place {
    Pixel pixel;
    int spot = 0;  ///< 0 if nothing was seen there.
    Content content;
    Seconds laid = long_ago;
    double support = 0;  ///< In nats: the evidence for that content since then.
    bool hidden = false;
};

/// The game's cells, and any others at which a stone lies. It is empty until the figure has been found.
using Layout = std::map<Cell, Place>;

[[nodiscard]] Figure figure_of(const Layout& layout);

/// The table is not what the game says.
struct Trouble {
    enum class Kind : std::uint8_t {
        foul,
        changed_mind,  ///< The last mover moved their stone again. It is a foul unless people allow it.
        accident,
        differs,   ///< No move or foul explains it.
        awaiting,  ///< People changed the game, or laid a move that a computer did not ask for.
    };

    Kind kind{};
    std::optional<Reason> reason;
    Figure figure;  ///< As it lay when the trouble began.
    Seconds since{};
    /// The game as it will be if the players go on from this table, with the moves that they have made on top.
    MoveSequence::Ptr onward;
    int moves_on_top = 0;
    /// Where the stones lay before an accident, since a scattered one can take another's cell.
    std::shared_ptr<const Layout> home;

    /// By the rules, two moves on top of a foul make it stand.
    [[nodiscard]] bool is_played_over() const { return moves_on_top >= (kind == Kind::changed_mind ? 1 : 2); }
};

/// One explanation of all observations so far: the game's moves, and where the stones lie.
struct Hypothesis {
    double weight = 0;  ///< The log-probability, relative to the other hypotheses.
    MoveSequence::Ptr sequence;
    std::shared_ptr<const Layout> layout = std::make_shared<Layout>();
    std::optional<Trouble> trouble;
    Seating seating;
    std::optional<Attribution> attribution;  ///< Of the last move, if it came from another seat.
    std::string_view step;                   ///< The way it was last extended, for the trace.

    /// The sequence that its next move would go on from.
    [[nodiscard]] const MoveSequence::Ptr& sequence_to_extend() const {
        return trouble && trouble->onward ? trouble->onward : sequence;
    }
    [[nodiscard]] bool has_moves_on_top() const { return trouble && trouble->moves_on_top > 0; }
    /// Whether the diamond lies alone or has not been found, and nothing is amiss.
    [[nodiscard]] bool is_at_opening() const { return !trouble && sequence->position().figure.size() == 1; }
};

/// Sorted by falling weight.
using Hypotheses = std::vector<Hypothesis>;

/// All that hypotheses are extended by: the table now, and what has happened since it last lay still.
struct VisitEvidence {
    const Observation& observation;  ///< The latest one with a look.
    const ArmHistory& arm_history;
    const Policy& policy;
    Seconds since = long_ago;
    Seconds sought_since = long_ago;    ///< The diamond has had no confident detection since then.
    bool after_gap = false;             ///< The film has had a gap, or the lens was covered.
    double diamond_margin = 0;          ///< In nats: the diamond's running detection margin.
    std::size_t confirmed_entries = 0;  ///< Entries that people have confirmed.
    const MoveSequence* told = nullptr;
    const std::vector<Move>* awaited = nullptr;  ///< If it is set: what a computer may play after that sequence.
    bool resumed = false;        ///< There is no earlier picture to compare with, so any stone may have been touched.
    std::size_t moves_seen = 0;  ///< In this visit, by the last look's leader.

    [[nodiscard]] const Spot* spot(int id) const;
};

}  // namespace molus
