#include "ui/text/retelling.h"

#include <algorithm>
#include <iterator>

namespace molus {

Retelling::Retelling(const std::vector<Step>& history) {
    for (const Step& step : history) {
        if (!step.undone && !step.events.empty() && step.events.front().correction != Correction::undo) {
            told_.push_back(step.events);
        }
    }
}

std::vector<Event> Retelling::untold(std::span<const Event> events) {
    using Kind = Event::Kind;
    std::vector<Event> withdrawn;
    std::vector<Event> untold;
    for (const Event& event : events) {
        if (event.correction == Correction::undo) {
            if (!told_.empty()) {
                std::ranges::copy(told_.back(), std::back_inserter(withdrawn));
                told_.pop_back();
            }
        } else if (event.kind == Kind::move || event.kind == Kind::corrected) {
            told_.push_back({event});
        } else if (event.kind != Kind::illegal && event.kind != Kind::restored && !told_.empty()) {
            told_.back().push_back(event);
        }
        const auto told = event.kind == Kind::move ? std::ranges::find(withdrawn, Kind::move, &Event::kind)
                                                   : std::ranges::find(withdrawn, event);
        // An ending that still stands after a correction is worth hearing again.
        if (told == withdrawn.end() || event.kind == Kind::win || event.kind == Kind::draw) {
            untold.push_back(event);
        } else {
            withdrawn.erase(told);
        }
    }
    return untold;
}

}  // namespace molus
