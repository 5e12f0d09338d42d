#include "ui/commands/commentary.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/files/parts.h"
#include "ui/commands/output.h"
#include "ui/storage/stored_game.h"
#include "ui/text/refereeing.h"
#include "ui/text/troubles.h"

namespace molus {
namespace {

std::string timed_words(Seconds time, const std::string& words) {
    return fmt::format("{:>5}  {}", clock_text(time), words);
}

std::string provisional_event(std::string_view name, const Json& other_keys, Seconds time) {
    Json line{{"event", name}};
    line.update(other_keys);
    line["t"] = to_decimals(time.count(), 3);
    return json_line(line);
}

Json with_player(Json keys, std::optional<Seat> player) {
    if (player) {
        keys["player"] = *player;
    }
    return keys;
}

Json doubt_keys(const Question& question) {
    constexpr std::array kinds{"which_move", "changed_mind", "swept_away", "table_differs", "foul_stands"};
    Json keys{{"kind", kinds.at(static_cast<std::size_t>(question.kind))},
              {"cells", Json::array()},
              {"readings", Json::array()}};
    for (const Cell cell : question.cells) {
        keys["cells"].push_back({cell.x, cell.y});
    }
    for (const std::vector<Entry>& answer : question.answers) {
        keys["readings"].push_back(entries_json(answer));
    }
    return with_player(keys, question.player);
}

/// Names the cells, since a terminal has no picture to mark them in.
std::string remedy_with_cells(const std::vector<Difference>& differences) {
    std::string words = describe_remedy(differences);
    for (const Difference& difference : differences) {
        words += fmt::format(" ({})", to_text(difference.cell));
    }
    return words;
}

}  // namespace

std::string clock_text(Seconds time) {
    const auto whole = static_cast<long long>(time.count());
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string_view state_name(Attention attention) {
    constexpr std::array names{"seeking",  "watching", "hand_in_view", "unsure",  "blind",
                               "awaiting", "paused",   "over",         "accident"};
    return names.at(static_cast<std::size_t>(attention));
}

std::vector<std::string> Commentary::on_frame(Seconds time, const std::vector<Event>& events,
                                              const RefereeStatus& status) {
    std::vector<std::string> lines;
    const auto is_correction = [](const Event& event) { return event.kind == Event::Kind::corrected; };
    const bool amended = status.amendment && std::ranges::any_of(events, is_correction);
    if (amended) {
        lines.push_back(amendment_line(time, *status.amendment));
    }
    for (const Event& event : json_ ? events : retelling_.untold(events)) {
        if (json_ || !amended || !is_correction(event)) {
            lines.push_back(event_line(time, event, status));
        }
    }
    if (status.question && status.question != question_) {
        lines.push_back(doubt_line(time, *status.question));
    }
    question_ = status.question;

    const bool accident = status.attention == Attention::accident || (in_accident_ && !status.differences.empty());
    if (!std::exchange(in_accident_, accident) && accident) {
        lines.push_back(accident_line(time, status));
    }
    if (std::exchange(hindrance_, status.hindrance) != status.hindrance && status.hindrance) {
        lines.push_back(hindrance_line(time, *status.hindrance));
    }

    if (!std::exchange(may_be_mirrored_, status.may_be_mirrored) && status.may_be_mirrored) {
        const Json keys{{"kind", "mirrored"}, {"cells", Json::array()}, {"readings", Json::array()}};
        lines.push_back(json_ ? provisional_event("doubt", keys, time)
                              : timed_words(time, tr("The seats run anticlockwise. If the camera mirrors its picture, "
                                                     "start again with --mirror.")));
    }

    constexpr Seconds usual_wait{3};
    constexpr Seconds reminder{20};
    if ((status.attention != Attention::seeking && status.attention != Attention::awaiting) || !attention_) {
        reminder_due_ = time + usual_wait;
    } else if (time > reminder_due_) {
        reminder_due_ = time + reminder;
        lines.push_back(waiting_line(time, status));
    }

    if (status.attention != attention_) {
        // Hands come and go all game. People need to hear only that the table is lost from sight, and found again.
        if (json_) {
            lines.push_back(provisional_event("state", {{"state", state_name(status.attention)}}, time));
        } else if (!status.hindrance && (status.attention == Attention::blind || attention_ == Attention::blind)) {
            lines.push_back(timed_words(time, describe(status.attention)));
        }
    }
    attention_ = status.attention;
    return lines;
}

std::vector<std::string> Commentary::on_source(Seconds time, std::optional<Loss> loss) {
    if (loss == loss_) {
        return {};
    }
    loss_ = loss;
    if (!json_) {
        return {timed_words(time, loss ? describe(*loss) : tr("The picture is back."))};
    }
    return {loss ? provisional_event("source_lost", {{"cause", to_text(*loss)}}, time)
                 : provisional_event("source_back", Json::object(), time)};
}

std::string Commentary::event_line(Seconds time, const Event& event, const RefereeStatus& status) const {
    if (json_) {
        return to_json(event, time.count());
    }
    std::string words = sentence_for(event, names_);
    if (event.kind == Event::Kind::illegal && !status.differences.empty()) {
        words += " " + remedy_with_cells(status.differences);
    }
    return timed_words(time, words);
}

std::string Commentary::amendment_line(Seconds time, const Amendment& amendment) const {
    if (json_) {
        const Json keys{{"kind", amendment_words.at(static_cast<std::size_t>(amendment.kind))}};
        return provisional_event("amendment", with_player(keys, amendment.player), time);
    }
    return timed_words(time, describe(amendment, names_));
}

std::string Commentary::accident_line(Seconds time, const RefereeStatus& status) const {
    if (!json_) {
        return timed_words(time, describe_accident() + " " + remedy_with_cells(status.differences));
    }
    Json spots = Json::array();
    for (const auto& [cell, in_game, on_table] : status.differences) {
        spots.push_back({{"cell", {cell.x, cell.y}}, {"colour", in_game ? Json(to_text(*in_game)) : Json()}});
    }
    return provisional_event("accident", {{"lay", spots}}, time);
}

std::string Commentary::hindrance_line(Seconds time, Hindrance hindrance) const {
    constexpr std::array causes{"covered_lens", "no_colour", "unsteady", "figure_lost", "figure_hidden"};
    return json_ ? provisional_event("hindrance", {{"cause", causes.at(static_cast<std::size_t>(hindrance))}}, time)
                 : timed_words(time, describe(hindrance));
}

std::string Commentary::waiting_line(Seconds time, const RefereeStatus& status) const {
    const bool is_seeking = status.attention == Attention::seeking;
    if (json_) {
        return provisional_event("waiting", {{"for", is_seeking ? "diamond" : "table"}}, time);
    }
    return timed_words(time, is_seeking ? tr("I am waiting for the diamond, or for the stones beside it to show it.")
                                        : describe(status.attention) + ". " + remedy_with_cells(status.differences));
}

std::string Commentary::doubt_line(Seconds time, const Question& question) const {
    if (json_) {
        return provisional_event("doubt", doubt_keys(question), time);
    }
    return timed_words(time, tr("A doubt: {}", describe(question, names_)));
}

}  // namespace molus
