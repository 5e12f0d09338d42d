#pragma once

#include <variant>

#include "engine/entry.h"
#include "engine/event.h"

/// All that a tracker is told besides observations, as values that a trace can hold. `Referee` describes each.
namespace molus::instruction {

struct Answer {
    std::optional<std::size_t> index;
};
struct Reattribute {};
struct RejectAmendment {};
struct Pause {
    bool paused = true;
};
struct PointOut {};  ///< What was said comes with the next observation.
struct ReadAfresh {
    bool is_flipped = false;
};
struct SeatComputer {
    Seat seat = 0;
};
struct AwaitMoves {
    std::vector<Move> moves;
};

}  // namespace molus::instruction

namespace molus {

class Tracker;

using Instruction =
    std::variant<Entry, instruction::Answer, instruction::Reattribute, instruction::RejectAmendment, instruction::Pause,
                 instruction::PointOut, instruction::ReadAfresh, instruction::SeatComputer, instruction::AwaitMoves>;

/// Throws InputError for an entry that the game refuses.
std::vector<Event> instruct(Tracker& tracker, const Instruction& given);

}  // namespace molus
