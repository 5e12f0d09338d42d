#include "vision/trace.h"

#include <fmt/format.h>

#include <istream>
#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/game_file.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

using TraceJson = nlohmann::ordered_json;

constexpr int trace_version = 1;
constexpr std::size_t hypotheses_shown = 4;

TraceJson json_of(const Spot& spot) {
    TraceJson odds;
    for (const auto& [colour, value] : spot.log_probs) {
        odds[std::string(to_text(colour))] = value;
    }
    return {{"id", spot.id},
            {"px", {spot.centre.x, spot.centre.y, spot.radius}},
            {"presence", spot.presence},
            {"odds", odds},
            {"looks", spot.looks},
            {"hidden", spot.hidden},
            {"vouched", spot.vouched},
            {"touched", spot.touched.count()},
            {"changed", spot.changed.count()},
            {"replaced", {spot.as_before.count(), spot.replaced.count()}}};
}

Pixel pixel_in(const TraceJson& json) {
    return {json.at(0).get<float>(), json.at(1).get<float>()};
}

Seconds time_in(const TraceJson& json) {
    return Seconds(json.get<double>());
}

cv::Matx33d matrix_in(const TraceJson& json) {
    return cv::Matx33d(json.get<std::array<double, 9>>().data());
}

Spot spot_in(const TraceJson& json) {
    Spot spot{json.at("id"),
              pixel_in(json.at("px")),
              json.at("px").at(2),
              json.at("presence"),
              {},
              json.at("looks"),
              json.at("hidden"),
              json.at("vouched"),
              time_in(json.at("touched")),
              time_in(json.at("changed")),
              time_in(json.at("replaced").at(1)),
              time_in(json.at("replaced").at(0))};
    spot.log_probs[Colour::diamond] = json.at("odds").at("diamond");
    for (const auto& [name, value] : json.at("odds").items()) {
        spot.log_probs[colour_named(name).value()] = value;
    }
    return spot;
}

Observation observation_in(const TraceJson& json) {
    Observation observation{.time = time_in(json.at("t")), .occluded = json.value("occluded", false)};
    if (json.contains("hindrance")) {
        observation.hindrance = json.at("hindrance").get<Hindrance>();
    }
    for (const TraceJson& arm : json.value("arms", TraceJson::array())) {
        observation.arms.push_back(
            {arm.at("id"), pixel_in(arm.at("entry")), pixel_in(arm.at("tip")), arm.at("moving")});
    }
    observation.looked = json.contains("spots");
    if (observation.looked) {
        observation.plane = {matrix_in(json.at("plane")), json.at("tilt").get<double>()};
        observation.knock = matrix_in(json.at("knock"));
        std::ranges::transform(json.at("spots"), std::back_inserter(observation.spots), spot_in);
    }
    return observation;
}

TraceJson json_of(const Hypothesis& hypothesis, const MoveSequence& told) {
    TraceJson json{{"weight", std::round(100 * hypothesis.weight) / 100}, {"story", hypothesis.step}};
    for (const Entry& entry : entries_between(told, *hypothesis.leading_edge())) {
        json["enters"].push_back(to_text(entry));
    }
    if (hypothesis.trouble && hypothesis.trouble->reason) {
        json["foul"] = to_text(*hypothesis.trouble->reason);
    }
    if (hypothesis.attribution) {
        json["hand"] = hypothesis.attribution->hand;
    }
    return json;
}

}  // namespace

std::string trace_heading(const Game& game, Questions questions) {
    return TraceJson{{"trace", trace_version},
                     {"asks", questions == Questions::answered},
                     {"game", TraceJson::parse(to_json(file_of(game)))}}
        .dump();
}

std::string trace_line(const Observation& observation, const Tracker& tracker, const std::vector<Event>& events) {
    TraceJson json{{"t", observation.time.count()}, {"why", tracker.reason()}};
    for (const Event& event : events) {
        json["told"].push_back(TraceJson::parse(to_json(event)));
    }
    for (std::size_t index = 0; observation.looked && index < std::min(tracker.hypotheses().size(), hypotheses_shown);
         ++index) {
        json["histories"].push_back(json_of(tracker.hypotheses()[index], *tracker.model().told.line));
    }
    if (observation.hindrance) {
        json["hindrance"] = *observation.hindrance;
    }
    if (observation.occluded) {
        json["occluded"] = true;
    }
    for (const Arm& arm : observation.arms) {
        json["arms"].push_back({{"id", arm.id},
                                {"entry", {arm.entry.x, arm.entry.y}},
                                {"tip", {arm.tip.x, arm.tip.y}},
                                {"moving", arm.moving}});
    }
    if (observation.looked) {
        json["plane"] = observation.plane.table_to_pixels().val;
        json["tilt"] = observation.plane.tilt_degrees();
        json["knock"] = observation.knock.val;
        json["spots"] = TraceJson::array();
        for (const Spot& spot : observation.spots) {
            json["spots"].push_back(json_of(spot));
        }
    }
    return json.dump();
}

void replay_trace(std::istream& trace,
                  const std::function<void(const Observation&, const Tracker&, const std::vector<Event>&)>& tell) {
    std::optional<Tracker> tracker;
    int number = 0;
    for (std::string line; std::getline(trace, line) || !tracker;) {
        ++number;
        Observation observation;
        try {
            if (tracker && line.find_first_not_of(" \t\r") == std::string::npos) {
                continue;
            }
            const TraceJson json = TraceJson::parse(line);
            if (!tracker) {
                if (json.at("trace") != trace_version) {
                    throw NewerFormatError(translated("this trace is of another version of Molus"));
                }
                tracker.emplace(replayed(parse_game_file(json.at("game").dump())),
                                json.at("asks") ? Questions::answered : Questions::unanswered);
                continue;
            }
            observation = observation_in(json);
        } catch (const InputError&) {
            throw;
        } catch (const std::exception&) {
            // The library's message would quote the line, and so perhaps a card.
            throw InputError(translated("line {} is not a line of a trace", number));
        }
        const std::vector<Event> events = tracker->follow(observation);
        tell(observation, *tracker, events);
    }
}

}  // namespace molus
