#include <fstream>
#include <sstream>

#include "engine/base/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/commentary.h"
#include "ui/commands/output.h"
#include "ui/storage/gzip.h"
#include "ui/storage/report.h"
#include "ui/text/phrase.h"
#include "vision/trace.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

std::istringstream unpacked_report(std::istream& file) {
    constexpr std::size_t most_compression_ratio = 32;
    std::string bytes((report_megabytes << 20U) + 1, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    if (file.gcount() == std::ssize(bytes)) {
        throw InputError(translated("a report has at most {} MB; unpack a larger trace first", report_megabytes));
    }
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return std::istringstream(gunzipped(bytes, most_compression_ratio * report_megabytes));
}

}  // namespace

void run_replay(const ReplayCall& call) {
    std::ifstream trace(call.trace_file, std::ios::binary);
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
    const std::optional<int> first_other = at_place(call.trace_file, [&] {
        if (trace.peek() != first_byte_of_gzip) {
            return replay_trace(trace, tell);
        }
        std::istringstream report = unpacked_report(trace);
        return replay_trace(report, tell);
    });
    if (first_other) {
        print_remark(tr("These verdicts differ from those that were told, first at line {}.", *first_other));
    }
}

}  // namespace molus
