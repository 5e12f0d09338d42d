#include "vision/trace.h"

#include <gtest/gtest.h>

#include <sstream>

#include "engine/base/input_error.h"
#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

/// The trace of a move, a foul and its mending.
std::string short_trace() {
    ImaginedTable table(plain_game(), {Questions::unanswered, {.miscoloured = 0.02, .sloppiness = 0.05}});
    table.restart(plain_game());
    std::string trace = trace_heading(plain_game(), Questions::unanswered) + '\n';
    table.on_observation = [&](const Observation& seen, const std::vector<Event>& events) {
        trace += trace_line(seen, table.tracker, events) + '\n';
    };
    table.wait(1);
    table.play("add red 1,0");
    table.knock(10, {1, 2});
    table.play("add green 2,1");
    table.reach({2, 1});
    table.lift({2, 1});
    table.leave();
    return trace;
}

std::string cause_of_replaying(const std::string& text) {
    std::istringstream trace(text);
    try {
        replay_trace(trace, [](const Observation&, const Tracker&, const std::vector<Event>&) {});
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

TEST(Trace, ReplaysToTheSameVerdictsWeightsAndReasons) {
    const std::string written = short_trace();
    std::istringstream trace(written);
    std::string again = written.substr(0, written.find('\n') + 1);
    std::vector<std::string> told;
    replay_trace(trace, [&](const Observation& seen, const Tracker& tracker, const std::vector<Event>& events) {
        again += trace_line(seen, tracker, events) + '\n';
        std::ranges::transform(events, std::back_inserter(told), event_text);
    });
    EXPECT_EQ(told, (std::vector<std::string>{"0 add red 1,0", "1 illegal not_touching", "restored"}));
    EXPECT_TRUE(again == written);
    EXPECT_NE(written.find("the player has not finished"), std::string::npos);
}

TEST(Trace, NamesABadLineWithoutQuotingACard) {
    const std::string written = short_trace();
    EXPECT_EQ(cause_of_replaying(""), "line 1 is not a line of a trace");
    EXPECT_EQ(cause_of_replaying(written.substr(0, written.find("XXXX") + 5)), "line 1 is not a line of a trace");
    EXPECT_EQ(cause_of_replaying(written.substr(0, written.find('\n')) + "\r\n\r\n{\"t\": \"noon\"}\n"),
              "line 3 is not a line of a trace");
}

}  // namespace
}  // namespace molus
