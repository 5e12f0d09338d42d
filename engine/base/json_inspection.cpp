#include "engine/base/json_inspection.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/limits.h"

namespace molus {
namespace {

/// The library words its complaints in English only.
LocalizedText complaint_translated(std::string_view complaint) {
    const std::array<std::pair<std::string_view, LocalizedText>, 8> signs{{
        {"control character", translated("a text holds a line break or a control character; is a quote missing?")},
        {"invalid string", translated("what follows a \\ in a text is wrong")},
        {"invalid number", translated("a number is written wrongly")},
        {"; expected ':'", translated("a colon is missing after the key")},
        {"; expected ']'", translated("a comma or a ] is missing")},
        {"; expected '}'", translated("a comma or a }} is missing")},
        {"; expected string literal", translated("a key in quotes should be here")},
        {"; expected end of input", translated("the data has ended, but the file goes on")},
    }};
    for (const auto& [sign, words] : signs) {
        if (complaint.find(sign) != std::string_view::npos) {
            return words;
        }
    }
    return translated("a value should be here");
}

/// The library's own message quotes the text, which may be a hidden card.
LocalizedText syntax_cause(std::string_view text, std::size_t at, std::string_view library_message) {
    if (at >= text.size()) {
        return translated("the file ends too soon; is a bracket or a quote missing?");
    }
    const std::size_t previous = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t\r\n", at - 1);
    if ((text[at] == ']' || text[at] == '}') && previous != std::string_view::npos && text[previous] == ',') {
        return translated("there is a comma too many before this bracket");
    }
    const std::string_view rest = text.substr(at);
    if (rest.starts_with('\'') || rest.starts_with("\u201C") || rest.starts_with("\u201D") ||
        rest.starts_with("\u201E")) {
        return translated("text must be in plain double quotes (\")");
    }
    if (rest.starts_with('/') || rest.starts_with('#')) {
        return translated("comments are not allowed");
    }
    if (library_message.find("invalid literal") != std::string_view::npos) {
        return translated("this is no JSON value; text must be in double quotes");
    }
    const std::size_t start = library_message.find(" - ");
    if (start == std::string_view::npos) {
        return translated("a number is too large");
    }
    const std::string_view complaint =
        library_message.substr(start + 3, library_message.find("; last read") - start - 3);
    return with_english(std::string(complaint), complaint_translated(complaint));
}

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
            throw InputError(translated("{}: this key is given twice", place()));
        }
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const std::size_t at = std::max<std::size_t>(read, 1) - 1;
        const std::string_view before = text_.substr(0, at);
        throw InputError(translated("line {}, column {}: not valid JSON: {}", std::ranges::count(before, '\n') + 1,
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
            throw InputError(translated("{}: too many items: the limit is {}", place(), limits::log_entries));
        }
        return true;
    }

    bool enter_level() {
        count_value();
        if (std::ssize(levels_) >= limits::nesting) {
            throw InputError(translated("the JSON is nested too deeply: the limit is {} levels", limits::nesting));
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

void inspect_json(std::string_view text) {
    JsonInspector inspector(text);
    nlohmann::json::sax_parse(text, &inspector);
}

std::string place_of_key(const std::string& parent, std::string_view key) {
    return parent.empty() ? std::string(key) : fmt::format("{}.{}", parent, key);
}

}  // namespace molus
