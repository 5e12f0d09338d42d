#include "engine/files/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/files/text.h"
#include "engine/input_error.h"
#include "engine/limits.h"

namespace molus {
namespace {

std::string place_of_key(const std::string& parent, std::string_view key) {
    return parent.empty() ? std::string(key) : fmt::format("{}.{}", parent, key);
}

/// The library's own message quotes the text, which may be a hidden card.
std::string syntax_cause(std::string_view text, std::size_t at, std::string_view library_message) {
    if (at >= text.size()) {
        return "the file ends too soon; is a bracket or a quote missing?";
    }
    const std::size_t previous = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t\r\n", at - 1);
    if ((text[at] == ']' || text[at] == '}') && previous != std::string_view::npos && text[previous] == ',') {
        return "there is a comma too many before this bracket";
    }
    const std::string_view rest = text.substr(at);
    if (rest.starts_with('\'') || rest.starts_with("\u201C") || rest.starts_with("\u201D") ||
        rest.starts_with("\u201E")) {
        return "text must be in plain double quotes (\")";
    }
    if (rest.starts_with('/') || rest.starts_with('#')) {
        return "comments are not allowed";
    }
    if (library_message.find("invalid literal") != std::string_view::npos) {
        return "this is no JSON value; text must be in double quotes";
    }
    const std::size_t start = library_message.find(" - ");
    if (start == std::string_view::npos) {
        return "a number is too large";
    }
    const std::string_view cause = library_message.substr(start + 3);
    return std::string(cause.substr(0, cause.find("; last read")));
}

/// A first pass that builds nothing, so that a bad file is refused before it takes any memory.
class JsonInspector : public nlohmann::json::json_sax_t {
public:
    explicit JsonInspector(std::string_view text) : text_(text) {}

    bool null() override { return count_value(); }
    bool boolean(bool /*value*/) override { return count_value(); }
    bool number_integer(number_integer_t /*value*/) override { return count_value(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count_value(); }
    bool string(string_t& /*value*/) override { return count_value(); }
    bool binary(binary_t& /*value*/) override { return count_value(); }
    bool start_object(std::size_t /*size*/) override { return enter_level(); }
    bool start_array(std::size_t /*size*/) override { return enter_level(); }
    bool end_object() override { return leave_level(); }
    bool end_array() override { return leave_level(); }

    bool key(string_t& spelt) override {
        Level& level = levels_.back();
        const std::string word = folded(spelt);
        level.key = word.size() <= 40 ? word : "...";
        if (!level.keys.insert(word).second) {
            throw InputError(fmt::format("{}: this key is given twice", place()));
        }
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const std::size_t at = std::max<std::size_t>(read, 1) - 1;
        const std::string_view before = text_.substr(0, at);
        throw InputError(fmt::format("line {}, column {}: not valid JSON: {}", std::ranges::count(before, '\n') + 1,
                                     letters_in(before.substr(before.rfind('\n') + 1)) + 1,
                                     syntax_cause(text_, at, error.what())));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        std::size_t values = 0;
    };

    [[nodiscard]] std::string place() const {
        std::string path;
        for (const Level& level : levels_) {
            path = level.keys.empty() ? fmt::format("{}[{}]", path, level.values - 1) : place_of_key(path, level.key);
        }
        return path;
    }

    bool count_value() {
        if (!levels_.empty() && ++levels_.back().values > limits::log_entries) {
            throw InputError(fmt::format("{}: too many items: the limit is {}", place(), limits::log_entries));
        }
        return true;
    }

    bool enter_level() {
        count_value();
        if (std::ssize(levels_) >= limits::nesting) {
            throw InputError(fmt::format("the JSON is nested too deeply: the limit is {} levels", limits::nesting));
        }
        levels_.emplace_back();
        return true;
    }

    bool leave_level() {
        levels_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<Level> levels_;
};

}  // namespace

JsonNode::JsonNode(std::shared_ptr<const nlohmann::json> value, std::string place)
    : value_(std::move(value)), place_(std::move(place)) {}

JsonNode JsonNode::parse(std::string_view bytes) {
    if (bytes.size() > limits::file_bytes) {
        throw InputError(fmt::format("the file is too large: the limit is {} KiB", limits::file_bytes / 1024));
    }
    const std::string text = decoded_text(bytes);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        throw InputError("the file is empty");
    }
    JsonInspector inspector(text);
    nlohmann::json::sax_parse(text, &inspector);
    return {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text)), ""};
}

void JsonNode::expect_version(int latest) const {
    const std::optional<JsonNode> given = find("version");
    const int version = given ? given->number(1, std::numeric_limits<int>::max()) : 1;
    if (version > latest) {
        throw NewerFormatError(
            fmt::format("version {} is from a newer Molus; this one reads version {}", version, latest));
    }
}

void JsonNode::expect_keys(const std::vector<std::string_view>& known) const {
    for (const auto& item : object().items()) {
        if (const std::string key = folded(item.key()); std::ranges::count(known, key) == 0) {
            refuse(fmt::format("unknown key {}; {}", cited(item.key()), suggestion_for(key, known)));
        }
    }
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    for (const auto& item : object().items()) {
        if (folded(item.key()) == key) {
            return JsonNode({value_, &item.value()}, place_of_key(place_, key));
        }
    }
    return std::nullopt;
}

JsonNode JsonNode::at(std::string_view key) const {
    std::optional<JsonNode> found = find(key);
    if (!found) {
        refuse(fmt::format("the key \"{}\" is missing", key));
    }
    return std::move(*found);
}

bool JsonNode::is_null() const {
    return value_->is_null();
}

std::vector<JsonNode> JsonNode::items(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) {
        refuse_kind("a list in [ ]");
    }
    if (value_->size() < fewest || value_->size() > most) {
        const std::string wanted = fewest == most ? fmt::to_string(most) : fmt::format("{} to {}", fewest, most);
        refuse(fmt::format("the list must have {} items, not {}", wanted, value_->size()));
    }
    std::vector<JsonNode> nodes;
    for (const nlohmann::json& item : *value_) {
        nodes.push_back({{value_, &item}, fmt::format("{}[{}]", place_, nodes.size())});
    }
    return nodes;
}

std::string JsonNode::text() const {
    if (!value_->is_string()) {
        refuse_kind("text in quotes");
    }
    return value_->get<std::string>();
}

std::string JsonNode::name() const {
    std::string name = trimmed(text());
    if (letters_in(name) > limits::name_letters) {
        refuse(fmt::format("a name can have at most {} letters", limits::name_letters));
    }
    return name;
}

std::size_t JsonNode::choice(std::span<const std::string_view> words) const {
    const std::string word = folded(text());
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        refuse(fmt::format("unknown value {}; {}", cited(word), suggestion_for(word, words)));
    }
    return found - words.begin();
}

bool JsonNode::flag() const {
    if (!value_->is_boolean()) {
        refuse_kind("true or false, without quotes");
    }
    return value_->get<bool>();
}

std::int64_t JsonNode::long_number(std::int64_t least, std::int64_t most) const {
    if (!value_->is_number()) {
        refuse_kind("a number, without quotes");
    }
    const auto value = value_->get<double>();
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        refuse(fmt::format("must be a whole number from {} to {}, not {}", least, most, value));
    }
    return static_cast<std::int64_t>(value);
}

int JsonNode::number(int least, int most) const {
    return static_cast<int>(long_number(least, most));
}

const std::string& JsonNode::place() const {
    return place_;
}

void JsonNode::refuse(std::string_view cause) const {
    throw InputError(place_.empty() ? std::string(cause) : fmt::format("{}: {}", place_, cause));
}

const nlohmann::json& JsonNode::object() const {
    if (!value_->is_object()) {
        refuse_kind("an object in { }");
    }
    return *value_;
}

void JsonNode::refuse_kind(std::string_view wanted) const {
    refuse(fmt::format("expected {}, but found a JSON {}", wanted, value_->type_name()));
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_list(const std::vector<std::string>& values, std::size_t indent) {
    if (indent == 0 || values.empty()) {
        return fmt::format("[{}]", fmt::join(values, ", "));
    }
    const std::string margin = "\n" + std::string(indent, ' ');
    return fmt::format("[{0}  {1}{0}]", margin, fmt::join(values, "," + margin + "  "));
}

}  // namespace molus
