#pragma once

#include <string>
#include <vector>

#include "engine/event.h"
#include "ui/text/retelling.h"
#include "vision/referee_status.h"
#include "vision/sources/source.h"

namespace molus {

/// Puts what `watch` sees into lines, as JSON or for people. Apart from events, it tells only what has changed.
class Commentary {
public:
    Commentary(std::vector<std::string> names, bool json) : names_(std::move(names)), json_(json) {}

    [[nodiscard]] std::vector<std::string> on_frame(Seconds time, const std::vector<Event>& events,
                                                    const RefereeStatus& status);
    [[nodiscard]] std::vector<std::string> on_source(Seconds time, std::optional<Loss> loss);

private:
    [[nodiscard]] std::string event_line(Seconds time, const Event& event, const RefereeStatus& status) const;
    [[nodiscard]] std::string amendment_line(Seconds time, const Amendment& amendment) const;
    [[nodiscard]] std::string accident_line(Seconds time, const RefereeStatus& status) const;
    [[nodiscard]] std::string hindrance_line(Seconds time, Hindrance hindrance) const;
    [[nodiscard]] std::string waiting_line(Seconds time, const RefereeStatus& status) const;
    [[nodiscard]] std::string doubt_line(Seconds time, const Question& question) const;

    std::vector<std::string> names_;
    bool json_;
    Retelling retelling_;
    std::optional<Attention> attention_;
    std::optional<Question> question_;
    std::optional<Hindrance> hindrance_;
    Seconds reminder_due_{};  ///< While the referee waits for people.
    bool in_accident_ = false;
    bool may_be_mirrored_ = false;
    std::optional<Loss> loss_;
};

/// "1:05".
[[nodiscard]] std::string clock_text(Seconds time);
/// As in the `state` event.
[[nodiscard]] std::string_view state_name(Attention attention);

}  // namespace molus
