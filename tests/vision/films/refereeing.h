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

/// Films the script, and gives the events told, as JSON. Which way is x is the referee's choice, so they are turned to
/// match the script's if they can be. `spoil` may change each frame, or empty it to leave it out.
inline std::vector<std::string> told_of(const simulator::Location& location, const simulator::Script& script,
                                        const std::function<void(Frame&)>& spoil) {
    Referee referee(Game(script.game().setup()), Questions::unanswered);
    std::vector<Event> told;
    simulator::film(location, script.moments(), [&](const cv::Mat& picture, double time) {
        Frame frame{picture, Seconds(time)};
        if (spoil(frame); !frame.picture.empty()) {
            const std::vector<Event> events = referee.watch(frame);
            told.insert(told.end(), events.begin(), events.end());
        }
    });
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
    Referee referee(Game(script.game().setup()), Questions::unanswered);
    std::vector<Event> told;
    simulator::film(location, script.moments(), [&](const cv::Mat& picture, double time) {
        std::ranges::copy_if(referee.watch({picture, Seconds(time)}), std::back_inserter(told),
                             [&](const Event& event) { return counts(event, time); });
    });
    std::vector<Wanted> wanted;
    for (std::size_t index = 0; index < script.events().size(); ++index) {
        if (const simulator::Cue& cue = script.cues()[index]; counts(script.events()[index], cue.time)) {
            wanted.push_back({script.events()[index], cue.optional, cue.anyone});
        }
    }
    return tally.add(wanted, told);
}

}  // namespace molus
