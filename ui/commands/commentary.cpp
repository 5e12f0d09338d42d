#include "ui/commands/commentary.h"

#include <fmt/format.h>

#include "ui/commands/output.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

std::string timed_words(Seconds time, const std::string& words) {
    return fmt::format("{:>5}  {}", clock_text(time), words);
}

std::string provisional_event(std::string_view name, const std::string& other_keys, Seconds time) {
    return fmt::format(R"({{"event":"{}",{}"t":{:.3f}}})", name, other_keys, time.count());
}

std::string doubt_keys(const Question& question) {
    constexpr std::array kinds{"which_move", "changed_mind", "swept_away", "table_differs"};
    std::vector<std::string> cells;
    cells.reserve(question.cells.size());
    for (const Cell cell : question.cells) {
        cells.push_back(fmt::format("[{},{}]", cell.x, cell.y));
    }
    std::vector<std::string> readings;
    for (const std::vector<Entry>& answer : question.answers) {
        std::string entries;
        for (const Entry& entry : answer) {
            entries += fmt::format(R"({}"{}")", entries.empty() ? "" : ",", to_text(entry));
        }
        readings.push_back("[" + entries + "]");
    }
    return fmt::format(R"("kind":"{}","cells":[{}],"readings":[{}],)",
                       kinds.at(static_cast<std::size_t>(question.kind)), fmt::join(cells, ","),
                       fmt::join(readings, ","));
}

}  // namespace

std::string clock_text(Seconds time) {
    const auto whole = static_cast<long long>(time.count());
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string_view state_name(Attention attention) {
    constexpr std::array names{"seeking", "watching", "hand_in_view", "unsure", "blind", "awaiting", "paused", "over"};
    return names.at(static_cast<std::size_t>(attention));
}

std::vector<std::string> Commentary::on_frame(Seconds time, const std::vector<Event>& events, const Outlook& outlook) {
    std::vector<std::string> lines;
    lines.reserve(events.size());
    for (const Event& event : events) {
        lines.push_back(event_line(time, event, outlook));
    }
    if (outlook.question && outlook.question != question_) {
        lines.push_back(doubt_line(time, *outlook.question));
    }
    question_ = outlook.question;

    if (outlook.attention != attention_) {
        // Hands come and go all game. People need to hear only that the table is lost from sight, and found again.
        if (json_) {
            const std::string keys = fmt::format(R"("state":"{}",)", state_name(outlook.attention));
            lines.push_back(provisional_event("state", keys, time));
        } else if (outlook.attention == Attention::blind || attention_ == Attention::blind) {
            lines.push_back(timed_words(time, describe(outlook.attention)));
        }
    }
    attention_ = outlook.attention;
    return lines;
}

std::vector<std::string> Commentary::on_source(Seconds time, std::optional<Loss> loss) {
    if (loss == loss_) {
        return {};
    }
    loss_ = loss;
    if (!json_) {
        return {timed_words(time, loss ? describe(*loss) : Phrase{"The picture is back.", "Obraz wrócił."}())};
    }
    return {loss ? provisional_event("source_lost", fmt::format(R"("cause":"{}",)", to_text(*loss)), time)
                 : provisional_event("source_back", "", time)};
}

std::string Commentary::event_line(Seconds time, const Event& event, const Outlook& outlook) const {
    if (json_) {
        return to_json(event, time.count());
    }
    std::string words = sentence_for(event, names_);
    if (event.kind == Event::Kind::illegal && !outlook.differences.empty()) {
        words += " " + describe_remedy(outlook.differences);
        for (const Difference& difference : outlook.differences) {
            words += fmt::format(" ({})", to_text(difference.cell));
        }
    }
    return timed_words(time, words);
}

std::string Commentary::doubt_line(Seconds time, const Question& question) const {
    if (json_) {
        return provisional_event("doubt", doubt_keys(question), time);
    }
    return timed_words(time, Phrase{"A doubt: {}", "Wątpliwość: {}"}(describe(question)));
}

}  // namespace molus
