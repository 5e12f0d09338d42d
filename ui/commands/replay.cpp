#include <fstream>

#include "engine/base/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/commentary.h"
#include "ui/commands/output.h"
#include "vision/trace.h"
#include "vision/tracking/tracker.h"

namespace molus {

void run_replay(const ReplayCall& call) {
    std::ifstream trace(call.trace_file);
    if (trace.peek(); trace.fail()) {
        throw InputError(placed(call.trace_file, cause_of_errno()));
    }
    std::optional<Commentary> commentary;
    const auto tell = [&](const Observation& observation, const Tracker& tracker, const std::vector<Event>& events) {
        if (call.reasons) {
            return print_result(trace_line(observation, tracker, events));
        }
        if (!commentary) {
            commentary.emplace(names_of(tracker.game().setup()), call.json);
        }
        RefereeStatus status;
        tracker.describe(status);
        for (const std::string& line : commentary->on_frame(observation.time, events, status)) {
            print_result(line);
        }
    };
    at_place(call.trace_file, [&] { replay_trace(trace, tell); });
}

}  // namespace molus
