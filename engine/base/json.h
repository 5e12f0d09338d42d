#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/localized_text.h"

namespace molus {

/// A value in a JSON file that a person may have typed. Keys match in any letter case and with stray spaces.
/// Whatever is wrong throws an InputError that names the place, such as `players[1].name`.
class JsonNode {
public:
    /// Also refuses a key that is given twice, and what is too large or too deep.
    [[nodiscard]] static JsonNode parse(std::string_view bytes);

    /// Refuses a later format, so call it before anything else. A missing version is 1.
    void expect_version(int latest) const;
    void expect_keys(const std::vector<std::string_view>& known) const;
    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
    [[nodiscard]] JsonNode at(std::string_view key) const;

    [[nodiscard]] bool is_null() const;
    [[nodiscard]] std::vector<JsonNode> items(std::size_t fewest, std::size_t most) const;
    [[nodiscard]] std::string text() const;
    /// Trimmed, and no longer than a name may be.
    [[nodiscard]] std::string name() const;
    /// The index of the word among `words`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::int64_t long_number(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int number(int least, int most) const;

    [[nodiscard]] const std::string& place() const { return place_; }
    [[noreturn]] void refuse(const LocalizedText& cause) const;

private:
    JsonNode(std::shared_ptr<const nlohmann::json> value, std::string place);

    [[nodiscard]] const nlohmann::json& object() const;
    [[noreturn]] void refuse_kind(const LocalizedText& wanted) const;

    std::shared_ptr<const nlohmann::json> value_;  ///< It shares the ownership of the whole document.
    std::string place_;
};

/// What is written keeps its keys in the order in which they were set.
using Json = nlohmann::ordered_json;

/// With no line break. Here and below, bytes that are not UTF-8 become the replacement character.
[[nodiscard]] std::string json_line(const Json& value);
/// Indented, for a file that people may edit.
[[nodiscard]] std::string json_document(const Json& value);
/// So that no more decimals are written than mean something.
[[nodiscard]] double to_decimals(double value, int decimals);

}  // namespace molus
