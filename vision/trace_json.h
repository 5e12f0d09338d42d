#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "engine/base/json.h"
#include "vision/observation.h"
#include "vision/tracking/instruction.h"

// The parts of a trace's lines, for its writer and its replay. The readers throw std::exception.
namespace molus {

inline constexpr int trace_version = 2;

/// In place of a name.
[[nodiscard]] inline std::string traced_name(Seat seat) {
    return "#" + std::to_string(seat);
}

void write_observation(Json& line, const Observation& observation);
[[nodiscard]] Observation observation_in(const Json& line);

using EntryWriter = std::function<std::string(const Entry&)>;
using EntryReader = std::function<Entry(const std::string&)>;

[[nodiscard]] Json instruction_line(const Instruction& given, const EntryWriter& write_entry);
[[nodiscard]] Instruction instruction_in(const Json& line, const EntryReader& read_entry);

[[nodiscard]] Json events_json(const std::vector<Event>& events);

}  // namespace molus
