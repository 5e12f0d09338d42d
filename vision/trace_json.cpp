#include "vision/trace_json.h"

#include <algorithm>

#include "engine/base/overloaded.h"
#include "engine/files/parts.h"

namespace molus {
namespace {

Json json_of(const Spot& spot) {
    Json log_probs;
    for (const auto& [colour, value] : spot.log_probs) {
        log_probs[std::string(to_text(colour))] = value;
    }
    return {{"id", spot.id},
            {"px", {spot.centre.x, spot.centre.y, spot.radius}},
            {"presence", spot.presence},
            {"log_probs", log_probs},
            {"looks", spot.looks},
            {"hidden", spot.hidden},
            {"vouched", spot.vouched},
            {"touched", spot.touched.count()},
            {"changed", spot.changed.count()},
            {"replaced", {spot.as_before.count(), spot.replaced.count()}}};
}

Pixel pixel_in(const Json& json) {
    return {json.at(0).get<float>(), json.at(1).get<float>()};
}

Seconds time_in(const Json& json) {
    return Seconds(json.get<double>());
}

cv::Matx33d matrix_in(const Json& json) {
    return cv::Matx33d(json.get<std::array<double, 9>>().data());
}

Spot spot_in(const Json& json) {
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
    spot.log_probs[Colour::diamond] = json.at("log_probs").at("diamond");
    for (const auto& [name, value] : json.at("log_probs").items()) {
        spot.log_probs[colour_named(name).value()] = value;
    }
    return spot;
}

}  // namespace

void write_observation(Json& line, const Observation& observation) {
    if (observation.hindrance) {
        line["hindrance"] = *observation.hindrance;
    }
    if (observation.occluded) {
        line["occluded"] = true;
    }
    if (observation.started_over) {
        line["started_over"] = true;
    }
    for (const Arm& arm : observation.arms) {
        line["arms"].push_back({{"id", arm.id},
                                {"entry", {arm.entry.x, arm.entry.y}},
                                {"tip", {arm.tip.x, arm.tip.y}},
                                {"moving", arm.moving}});
    }
    if (observation.looked) {
        line["plane"] = observation.plane.table_to_pixels().val;
        line["tilt"] = observation.plane.tilt_degrees();
        line["knock"] = observation.knock.val;
        line["spots"] = Json::array();
        for (const Spot& spot : observation.spots) {
            line["spots"].push_back(json_of(spot));
        }
    }
}

Observation observation_in(const Json& line) {
    Observation observation{.time = time_in(line.at("t")), .occluded = line.value("occluded", false)};
    if (line.contains("hindrance")) {
        observation.hindrance = line.at("hindrance").get<Hindrance>();
    }
    for (const Json& arm : line.value("arms", Json::array())) {
        observation.arms.push_back(
            {arm.at("id"), pixel_in(arm.at("entry")), pixel_in(arm.at("tip")), arm.at("moving")});
    }
    observation.looked = line.contains("spots");
    if (observation.looked) {
        observation.plane = {matrix_in(line.at("plane")), line.at("tilt").get<double>()};
        observation.knock = matrix_in(line.at("knock"));
        observation.started_over = line.value("started_over", false);
        std::ranges::transform(line.at("spots"), std::back_inserter(observation.spots), spot_in);
    }
    return observation;
}

Json instruction_line(const Instruction& given, const EntryWriter& write_entry) {
    const auto line = [](std::string_view kind, const Json& value) { return Json{{"given", kind}, {"value", value}}; };
    return std::visit(
        Overloaded{[&](const Entry& entry) { return line("enter", write_entry(entry)); },
                   [&](const instruction::Answer& answer) {
                       return line("answer", answer.index ? Json(*answer.index) : Json());
                   },
                   [&](const instruction::Reattribute&) { return line("reattribute", {}); },
                   [&](const instruction::RejectAmendment&) { return line("reject_amendment", {}); },
                   [&](const instruction::Pause& pause) { return line("pause", pause.paused); },
                   [&](const instruction::PointOut&) { return line("point_out", {}); },
                   [&](const instruction::ReadAfresh& afresh) { return line("read_afresh", afresh.is_flipped); },
                   [&](const instruction::SeatComputer& computer) { return line("seat_computer", computer.seat); },
                   [&](const instruction::AwaitMoves& awaited) {
                       return line("await_moves",
                                   entries_json(std::vector<Entry>(awaited.moves.begin(), awaited.moves.end())));
                   }},
        given);
}

Instruction instruction_in(const Json& line, const EntryReader& read_entry) {
    const std::string kind = line.at("given");
    const Json& value = line.at("value");
    if (kind == "enter") {
        return read_entry(value);
    }
    if (kind == "answer") {
        return instruction::Answer{value.is_null() ? std::nullopt : std::optional(value.get<std::size_t>())};
    }
    if (kind == "await_moves") {
        instruction::AwaitMoves awaited;
        for (const Json& move : value) {
            awaited.moves.push_back(std::get<Move>(read_entry(move)));
        }
        return awaited;
    }
    if (kind == "pause") {
        return instruction::Pause{value.get<bool>()};
    }
    if (kind == "read_afresh") {
        return instruction::ReadAfresh{value.get<bool>()};
    }
    if (kind == "seat_computer") {
        return instruction::SeatComputer{value.get<Seat>()};
    }
    const std::map<std::string, Instruction> plain{{"point_out", instruction::PointOut{}},
                                                   {"reattribute", instruction::Reattribute{}},
                                                   {"reject_amendment", instruction::RejectAmendment{}}};
    return plain.at(kind);
}

Json events_json(const std::vector<Event>& events) {
    Json told = Json::array();
    for (const Event& event : events) {
        told.push_back(Json::parse(to_json(event)));
    }
    return told;
}

}  // namespace molus
