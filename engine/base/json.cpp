#include "engine/base/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/limits.h"

namespace molus {
namespace {

LocalizedText kind_of(const nlohmann::json& value) {
    return value.is_object()    ? translated("object")
           : value.is_array()   ? translated("array")
           : value.is_string()  ? translated("string")
           : value.is_boolean() ? translated("boolean")
           : value.is_number()  ? translated("number")
                                : translated("null");
}

LocalizedText line_and_column(std::string_view text, std::size_t bytes_read) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
    return translated("line {}, column {}", std::ranges::count(before, '\n') + 1,
                      letters_in(before.substr(before.rfind('\n') + 1)) + 1);
}

/// The library's complaint, without the text that it quotes, which may be a hidden card. It has English words only.
LocalizedText complaint_in(const nlohmann::json::parse_error& error) {
    const std::string message = error.what();
    const std::size_t start = message.find(" - ") + 3;
    if (message.substr(start).starts_with("invalid literal")) {
        return translated("text must be in plain double quotes, and comments are not allowed");
    }
    const LocalizedText advice = translated("look for a comma, a bracket or a quote that is missing or one too many");
    const std::string complaint = message.substr(start, message.find("; last read") - start);
    return with_english(complaint + "; " + advice.in(Language::english), advice);
}

/// A first pass that keeps no value. The library itself allows any depth, and lets a repeated key replace the first.
void check_syntax(const std::string& text) {
    using Event = nlohmann::json::parse_event_t;
    std::istringstream stream(text);
    std::array<std::set<std::string>, limits::nesting + 1> keys_by_depth;
    const auto check = [&](int depth, Event event, const nlohmann::json& value) {
        if (event == Event::object_start || event == Event::array_start) {
            if (depth >= limits::nesting) {
                throw InputError(translated("the JSON is nested too deeply: the limit is {} levels", limits::nesting));
            }
            keys_by_depth.at(depth + 1).clear();
        } else if (event == Event::key && !keys_by_depth.at(depth).insert(folded(value.get<std::string>())).second) {
            throw InputError(translated("{}: the key {} is given twice", line_and_column(text, stream.tellg()),
                                        cited(value.get<std::string>())));
        }
        return false;
    };
    try {
        std::ignore = nlohmann::json::parse(stream, check);
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(translated("{}: not valid JSON: {}", line_and_column(text, error.byte), complaint_in(error)));
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(translated("{}: a number is too large", line_and_column(text, stream.tellg())));
    }
}

}  // namespace

JsonNode::JsonNode(std::shared_ptr<const nlohmann::json> value, std::string place)
    : value_(std::move(value)), place_(std::move(place)) {}

JsonNode JsonNode::parse(std::string_view bytes) {
    check_size(bytes, limits::file_bytes);
    const std::string text = decoded_text(bytes);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        throw InputError(translated("the file is empty"));
    }
    check_syntax(text);
    return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text)), ""};
}

void JsonNode::expect_version(int latest) const {
    const std::optional<JsonNode> given = find("version");
    const int version = given ? given->number(1, std::numeric_limits<int>::max()) : 1;
    if (version > latest) {
        throw NewerFormatError(
            translated("version {} is from a newer Molus; this one reads version {}", version, latest));
    }
}

void JsonNode::expect_keys(const std::vector<std::string_view>& known) const {
    for (const auto& item : object().items()) {
        if (const std::string key = folded(item.key()); std::ranges::count(known, key) == 0) {
            refuse(translated("unknown key {}; {}", cited(item.key()), suggestion_for(key, known)));
        }
    }
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    for (const auto& item : object().items()) {
        if (folded(item.key()) == key) {
            return JsonNode({value_, &item.value()}, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key));
        }
    }
    return std::nullopt;
}

JsonNode JsonNode::at(std::string_view key) const {
    std::optional<JsonNode> found = find(key);
    if (!found) {
        refuse(translated(R"(the key "{}" is missing)", key));
    }
    return std::move(*found);
}

bool JsonNode::is_null() const {
    return value_->is_null();
}

std::vector<JsonNode> JsonNode::items(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) {
        refuse_kind(translated("a list in [ ]"));
    }
    if (fewest == 0 && value_->size() > most) {
        refuse(translated("too many items: the limit is {}", most));
    }
    if (value_->size() < fewest || value_->size() > most) {
        const LocalizedText wanted = fewest == most ? in_each_language([&](Language) { return std::to_string(most); })
                                                    : translated("{} to {}", fewest, most);
        refuse(translated("the list must have {} items, not {}", wanted, value_->size()));
    }
    std::vector<JsonNode> nodes;
    for (const nlohmann::json& item : *value_) {
        nodes.push_back({{value_, &item}, fmt::format("{}[{}]", place_, nodes.size())});
    }
    return nodes;
}

std::string JsonNode::text() const {
    if (!value_->is_string()) {
        refuse_kind(translated("text in quotes"));
    }
    return value_->get<std::string>();
}

std::string JsonNode::name() const {
    std::string name = trimmed(text());
    if (letters_in(name) > limits::name_letters) {
        refuse(translated("a name can have at most {} letters", limits::name_letters));
    }
    return name;
}

std::size_t JsonNode::choice(std::span<const std::string_view> words) const {
    const std::string word = folded(text());
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        refuse(translated("unknown value {}; {}", cited(word), suggestion_for(word, words)));
    }
    return found - words.begin();
}

bool JsonNode::flag() const {
    if (!value_->is_boolean()) {
        refuse_kind(translated("true or false, without quotes"));
    }
    return value_->get<bool>();
}

std::int64_t JsonNode::long_number(std::int64_t least, std::int64_t most) const {
    if (!value_->is_number()) {
        refuse_kind(translated("a number, without quotes"));
    }
    const auto value = value_->get<double>();
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        refuse(translated("must be a whole number from {} to {}, not {}", least, most, value));
    }
    return static_cast<std::int64_t>(value);
}

int JsonNode::number(int least, int most) const {
    return static_cast<int>(long_number(least, most));
}

void JsonNode::refuse(const LocalizedText& cause) const {
    throw InputError(place_.empty() ? cause : placed(place_, cause));
}

const nlohmann::json& JsonNode::object() const {
    if (!value_->is_object()) {
        refuse_kind(translated("an object in {{ }}"));
    }
    return *value_;
}

void JsonNode::refuse_kind(const LocalizedText& wanted) const {
    refuse(translated("expected {}, but found a JSON {}", wanted, kind_of(*value_)));
}

std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_document(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

double to_decimals(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

}  // namespace molus
