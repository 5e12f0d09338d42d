#include <algorithm>
#include <istream>
#include <sstream>

#include "engine/base/input_error.h"
#include "engine/files/parts.h"
#include "engine/game_file.h"
#include "engine/limits.h"
#include "vision/trace.h"
#include "vision/trace_json.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

struct NumberedLine {
    int number = 0;
    std::string text;
};

template <typename Read>
auto read_traced(const NumberedLine& line, const Read& read) {
    try {
        return read(Json::parse(line.text));
    } catch (const InputError&) {
        throw;
    } catch (const std::exception&) {
        // The library's message would quote the line, and so perhaps a card.
        throw InputError(translated("line {} is not a line of a trace", line.number));
    }
}

/// One part of a trace, from its heading on.
class PartReplay {
public:
    explicit PartReplay(std::span<const NumberedLine> part) {
        for (const NumberedLine& line : part) {
            if (line.text.starts_with(R"({"hand")")) {
                read_traced(line, [&](const Json& win) {
                    wins_[win.at("hand")].push_back(
                        std::get<TakeTable>(parse_entry(win.at("wins_on").get<std::string>())).figure);
                });
            }
        }
        read_traced(part.front(), [&](const Json& heading) {
            if (heading.at("trace") != trace_version) {
                throw NewerFormatError(translated("this trace is of another version of Molus"));
            }
            is_face_down_ = heading.contains("face_down");
            tracker_.emplace(replayed(is_face_down_ ? face_down_game(heading.at("face_down"))
                                                    : parse_game_file(heading.at("game").dump())),
                             heading.at("asks") ? Questions::answered : Questions::unanswered);
        });
    }

    /// Whether its verdicts are those that were told.
    bool follow(const NumberedLine& line, const TraceListener& tell) {
        Json told;
        std::optional<Observation> observation;
        std::optional<std::vector<Event>> events;
        read_traced(line, [&](const Json& json) {
            told = json.value("told", Json::array());
            if (json.contains("given")) {
                events = carry_out(instruction_in(json, [&](const std::string& text) { return entry_of(text); }));
            } else if (!json.contains("wins_on") && !json.contains("jpeg")) {
                observation = observation_in(json);
            }
        });
        if (observation) {
            time_ = observation->time;
            events = tracker_->follow(*observation);
        }
        if (!events) {
            return true;
        }
        if (is_face_down_) {
            read_traced(line, [&](const Json& /*json*/) { repeat_notices(told, *events); });
        }
        tell(observation.value_or(Observation{.time = time_}), *tracker_, *events);
        return events_json(*events) == told;
    }

private:
    [[nodiscard]] Card face_down_card(int hand) {
        return {{Cell{}}, {colours_[0], colours_[1]}, std::make_shared<const std::vector<Figure>>(wins_[hand])};
    }

    [[nodiscard]] Entry entry_of(const std::string& text) {
        std::istringstream words(text);
        std::string verb;
        Seat seat = 0;
        int hand = 0;
        return words >> verb >> seat >> hand && verb == "hand" && is_face_down_
                   ? ChangeCard{seat, 0, face_down_card(hand)}
                   : parse_entry(text);
    }

    [[nodiscard]] GameFile face_down_game(const Json& json) {
        GameFile file{{.options = read_options(JsonNode::parse(json.at("options").dump())), .first = json.at("first")}};
        file.setup.options.notice = Notice::silent;
        colours_ = file.setup.options.colours;
        for (Seat seat = 0; seat < std::min(json.at("players").get<int>(), limits::most_players); ++seat) {
            file.setup.players.push_back({traced_name(seat), {face_down_card(seat)}});
        }
        for (const Json& move : json.at("moves")) {
            file.moves.push_back(entry_of(move));
        }
        return file;
    }

    /// An entry may make no sense in a game that has since gone another way.
    std::vector<Event> carry_out(const Instruction& given) {
        try {
            return instruct(*tracker_, given);
        } catch (const InputError&) {
            return {};
        }
    }

    /// It takes the cards to work out a `symbol` event, and nothing follows from one. So each is told as it was, if all
    /// before it is.
    static void repeat_notices(const Json& told, std::vector<Event>& events) {
        for (std::size_t index = 0; index < told.size(); ++index) {
            if (told.at(index).at("event") == "symbol") {
                events.insert(
                    events.begin() + static_cast<std::ptrdiff_t>(index),
                    {.kind = Event::Kind::symbol, .players = told[index].value("players", std::vector<Seat>{})});
            } else if (index == events.size() || events_json({events[index]}).front() != told[index]) {
                return;
            }
        }
    }

    std::map<int, std::vector<Figure>> wins_;  ///< By the number of the hand.
    std::array<Colour, 4> colours_{};
    bool is_face_down_ = false;
    std::optional<Tracker> tracker_;
    Seconds time_{};
};

}  // namespace

std::optional<int> replay_trace(std::istream& trace, const TraceListener& tell) {
    std::optional<int> first_other;
    // A part is read whole, since its wins come after the moves that they decide.
    std::vector<NumberedLine> part(1, {1, ""});
    const auto replay_part = [&] {
        PartReplay replay(part);
        for (const NumberedLine& line : std::span(part).subspan(1)) {
            if (!replay.follow(line, tell) && !first_other) {
                first_other = line.number;
            }
        }
        part.clear();
    };
    std::getline(trace, part.front().text);
    read_traced(part.front(), [](const Json& heading) { return heading.at("trace"); });
    for (NumberedLine line{2, ""}; std::getline(trace, line.text); ++line.number) {
        if (line.text.starts_with(R"({"trace")")) {
            replay_part();
        }
        if (line.text.find_first_not_of(" \t\r") != std::string::npos) {
            part.push_back(line);
        }
    }
    replay_part();
    return first_other;
}

}  // namespace molus
