#pragma once

#include <functional>
#include <string>
#include <vector>

#include "datasets/simulator/script.h"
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

}  // namespace molus
