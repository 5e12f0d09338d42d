#pragma once

#include <functional>
#include <iosfwd>

#include "engine/game.h"
#include "vision/observation.h"
#include "vision/tracking/instruction.h"

// A trace is one JSON object a line: the game, then each observation and instruction with what the referee made of it.
// Another heading starts a new part, as when a game is resumed.
namespace molus {

/// With every name and card, so it is guarded as a recording is.
[[nodiscard]] std::string trace_heading(const Game& game, Questions questions);
/// Once the tracker has followed the observation, and told these events.
[[nodiscard]] std::string trace_line(const Observation& observation, const Tracker& tracker,
                                     const std::vector<Event>& events);

/// Writes one part of a trace. Each `note` comes once the tracker has dealt with what it is given.
///
/// A `TraceKind::anonymous` trace numbers the hands, and says on which figures a hand won. That is all that the tracker
/// asks of a card. It leaves out the weights and the reasons, which show where an ending was near.
class TraceWriter {
public:
    using WriteLine = std::function<void(const std::string&)>;

    TraceWriter(const Game& game, Questions questions, TraceKind kind, WriteLine write_line);

    void note(const Observation& observation, const Tracker& tracker, const std::vector<Event>& events);
    void note(const Instruction& given, const Tracker& tracker, const std::vector<Event>& events);

private:
    using Win = std::pair<int, Figure>;

    /// Stands in the trace for the cards that this seat now holds, so that they stay hidden.
    [[nodiscard]] int deal_number(const GameState& state, Seat seat);
    /// `after` is the game with that entry in it.
    [[nodiscard]] std::string text_of(const Entry& entry, const GameState& after);
    void note_win(const GameState& state, std::set<Win>& wins);
    void note_wins(const Tracker& tracker);
    void write_wins(const std::set<Win>& wins);

    TraceKind kind_;
    bool hides_cards_;
    WriteLine write_line_;
    std::vector<std::pair<Seat, std::vector<Card>>> hands_;
    /// Wins that the referee weighed and did not tell. They explain its waits, and stay secret until the game is over.
    std::set<Win> untold_;
    std::set<Win> written_;
};

using TraceListener = std::function<void(const Observation&, const Tracker&, const std::vector<Event>&)>;

/// Referees a trace again, and calls `tell` after each observation and instruction. For an instruction, the observation
/// holds only the time. Gives the first line whose verdicts are now others. Throws InputError, naming the line.
std::optional<int> replay_trace(std::istream& trace, const TraceListener& tell);

}  // namespace molus
