#include "tests/vision/imagined/tally.h"

#include <fmt/core.h>

#include <algorithm>

#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

bool is_as_wanted(const Wanted& wanted, Event told) {
    told.player = wanted.anyone && told.player ? wanted.event.player : told.player;
    return event_text(told) == event_text(wanted.event);
}

bool is_ending(const Event& event) {
    return event.kind == Event::Kind::win || event.kind == Event::Kind::eliminated || event.kind == Event::Kind::draw;
}

}  // namespace

std::string Tally::add(std::vector<Wanted> wanted, std::vector<Event> told) {
    std::erase_if(wanted, [](const Wanted& one) { return one.event.kind == Event::Kind::corrected; });
    std::erase_if(told, [](const Event& event) { return event.kind == Event::Kind::corrected; });
    for (std::size_t i = 0; i + 1 < wanted.size(); ++i) {
        if (wanted[i].any_order && wanted[i + 1].any_order) {
            std::array other{wanted[i], wanted[i + 1]};
            std::swap(other[0].event.move, other[1].event.move);
            if (const auto agree = [](const Event& event, const Wanted& one) { return is_as_wanted(one, event); };
                std::search(told.begin(), told.end(), other.begin(), other.end(), agree) != told.end()) {
                std::ranges::copy(other, wanted.begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
    }
    // The longest run that agrees in order.
    std::vector longest(wanted.size() + 1, std::vector<int>(told.size() + 1));
    for (std::size_t i = 1; i <= wanted.size(); ++i) {
        for (std::size_t j = 1; j <= told.size(); ++j) {
            longest[i][j] = is_as_wanted(wanted[i - 1], told[j - 1]) ? longest[i - 1][j - 1] + 1
                                                                     : std::max(longest[i - 1][j], longest[i][j - 1]);
        }
    }
    std::string missed;
    std::string invented;
    bool kept_up = true;
    const int false_alarms_before = false_alarms;
    const int false_endings_before = false_endings;
    for (std::size_t i = wanted.size(), j = told.size(); i > 0 || j > 0;) {
        if (i > 0 && j > 0 && is_as_wanted(wanted[i - 1], told[j - 1])) {
            --i;
            --j;
        } else if (j == 0 || (i > 0 && longest[i - 1][j] >= longest[i][j - 1])) {
            if (!wanted[--i].optional) {
                missed = fmt::format("missed event {}: {}. ", i, event_text(wanted[i].event));
                kept_up = kept_up && i + 3 < wanted.size();
            }
        } else {
            const Event& extra = told[--j];
            invented = fmt::format("invented event {}: {}. ", j, event_text(extra));
            false_alarms += extra.kind == Event::Kind::illegal ? 1 : 0;
            false_endings += is_ending(extra) ? 1 : 0;
            kept_up = kept_up && !is_ending(extra);
        }
    }
    ++games;
    clean += missed.empty() && invented.empty() ? 1 : 0;
    finished += kept_up ? 1 : 0;
    return missed + invented + (false_alarms > false_alarms_before ? "A false foul. " : "") +
           (false_endings > false_endings_before ? "A false ending."
            : kept_up                            ? ""
                                                 : "Not finished.");
}

std::string Tally::text() const {
    return fmt::format("{} games: {} clean, {} finished, {} false alarms, {} false endings", games, clean, finished,
                       false_alarms, false_endings);
}

}  // namespace molus
