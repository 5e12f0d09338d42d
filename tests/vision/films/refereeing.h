#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "datasets/simulator/script.h"
#include "tests/vision/imagined/tally.h"
#include "vision/referee.h"

namespace molus {

inline std::vector<std::string> lines_of(std::vector<Event> events, int quarters) {
    std::vector<std::string> lines;
    for (Event& event : events) {
        if (event.move) {
            if (auto* swap = std::get_if<Swap>(&*event.move)) {
                const Cell a = turned(swap->a, quarters);
                const Cell b = turned(swap->b, quarters);
                *swap = {std::min(a, b), std::max(a, b)};
            } else if (auto* add = std::get_if<Add>(&*event.move)) {
                add->cell = turned(add->cell, quarters);
            } else if (auto* exchange = std::get_if<Exchange>(&*event.move)) {
                exchange->cell = turned(exchange->cell, quarters);
            }
        }
        lines.push_back(to_json(event));
    }
    return lines;
}

/// May change each frame, or empty it to leave it out.
using Spoil = std::function<void(Frame&)>;

inline void referee_script(const simulator::Location& location, const simulator::Script& script, const Spoil& spoil,
                           const std::function<void(const Event&, double time)>& hear) {
    Referee referee(Game(script.game().setup()), Questions::unanswered);
    simulator::film(location, script.moments(), [&](const cv::Mat& picture, double time) {
        Frame frame{picture, Seconds(time)};
        spoil(frame);
        for (const Event& event : frame.picture.empty() ? std::vector<Event>{} : referee.watch(frame)) {
            hear(event, time);
        }
    });
}

/// Films the script, and gives the events told, as JSON. Which way is x is the referee's choice, so they are turned to
/// match the script's if they can be.
inline std::vector<std::string> told_of(const simulator::Location& location, const simulator::Script& script,
                                        const Spoil& spoil) {
    std::vector<Event> told;
    referee_script(location, script, spoil, [&](const Event& event, double /*time*/) { told.push_back(event); });
    int quarters = 3;
    while (quarters > 0 && lines_of(told, quarters) != lines_of(script.events(), 0)) {
        --quarters;
    }
    return lines_of(told, quarters);
}

/// Films the script, and adds to the tally how it was refereed. Says what went wrong first; nothing if it was clean.
inline std::string referee_film(const simulator::Location& location, const simulator::Script& script, Tally& tally) {
    const auto counts = [&](const Event& event, double time) {
        const auto is_during = [&](const auto& span) { return span.first <= time && time <= span.second; };
        return event.kind == Event::Kind::win || std::ranges::none_of(script.excused(), is_during);
    };
    std::vector<Event> told;
    const auto hear = [&](const Event& event, double time) {
        if (counts(event, time)) {
            told.push_back(event);
        }
    };
    referee_script(
        location, script, [](Frame&) {}, hear);
    std::vector<Wanted> wanted;
    for (std::size_t index = 0; index < script.events().size(); ++index) {
        if (const simulator::Cue& cue = script.cues()[index]; counts(script.events()[index], cue.time)) {
            wanted.push_back({script.events()[index], cue.optional, cue.anyone});
        }
    }
    return tally.add(wanted, told);
}

}  // namespace molus
