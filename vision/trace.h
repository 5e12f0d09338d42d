#pragma once

#include <functional>
#include <iosfwd>

#include "engine/game.h"
#include "vision/observation.h"

// A trace is one JSON object a line: the game, then each observation with what the referee made of it. It holds every
// card, so it is guarded as a recording is.
namespace molus {

class Tracker;

[[nodiscard]] std::string trace_heading(const Game& game, Questions questions);
/// Once the tracker has followed the observation, and told these events.
[[nodiscard]] std::string trace_line(const Observation& observation, const Tracker& tracker,
                                     const std::vector<Event>& events);

/// Referees a trace's observations again, and calls `tell` after each. Throws InputError, naming the line.
void replay_trace(std::istream& trace,
                  const std::function<void(const Observation&, const Tracker&, const std::vector<Event>&)>& tell);

}  // namespace molus
