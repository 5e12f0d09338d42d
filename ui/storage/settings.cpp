#include "ui/storage/settings.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/base/overloaded.h"
#include "engine/files/parts.h"
#include "engine/limits.h"

namespace molus {
namespace {

constexpr int settings_version = 2;

/// Calls `visit(key, field)`, with the least and the greatest value after a number.
template <typename AnySettings, typename Visit>
void for_each_setting(AnySettings& settings, const Visit& visit) {
    visit("language", settings.language);
    visit("camera", settings.camera);
    visit("mirror_camera", settings.mirror_camera);
    visit("camera_mirrors", settings.camera_mirrors);
    visit("picture_quarter_turns", settings.picture_quarter_turns, 0, 3);
    visit("full_screen", settings.full_screen);
    visit("sounds", settings.sounds);
    visit("speak_fouls", settings.speak_fouls);
    visit("speak_turns", settings.speak_turns);
    visit("speak_endings", settings.speak_endings);
    visit("speak_advice", settings.speak_advice);
    visit("voice", settings.voice);
    visit("keep_pictures", settings.keep_pictures);
    visit("storage_megabytes", settings.storage_megabytes, 0, 1'000'000);
    visit("options", settings.options);
    visit("cards_each", settings.cards_each, 1, limits::cards_in_hand);
    visit("deck", settings.deck);
    visit("hints_allowed", settings.hints_allowed);
    visit("hints_alone", settings.hints_alone);
    visit("demo_was_offered", settings.demo_was_offered);
    visit("phone_address", settings.phone_address);
    visit("phone_port", settings.phone_port, 0, 65535);
    visit("animation", settings.animation);
    visit("recording_megabytes", settings.recording_megabytes, 1, 1'000'000);
}

Json mirrors_json(const std::vector<CameraMirror>& mirrors) {
    Json list = Json::array();
    for (const auto& [camera, mirrored, by_figure] : mirrors) {
        list.push_back({{"camera", camera}, {"mirrored", mirrored}, {"by_figure", by_figure}});
    }
    return list;
}

void read_mirrors(const JsonNode& list, std::vector<CameraMirror>& mirrors) {
    for (const JsonNode& item : list.items(0, most_remembered_cameras)) {
        item.expect_keys({"camera", "mirrored", "by_figure"});
        mirrors.push_back({item.at("camera").text(), item.at("mirrored").flag(), item.at("by_figure").flag()});
    }
}

}  // namespace

std::string to_json(const Settings& settings) {
    const Overloaded value_json{[](const auto& text_or_flag) { return Json(text_or_flag); },
                                [](int number, int least, int most) { return Json(std::clamp(number, least, most)); },
                                [](const std::vector<CameraMirror>& mirrors) { return mirrors_json(mirrors); },
                                [](const Options& options) { return options_json(options); }};
    Json root{{"version", settings_version}};
    for_each_setting(
        settings, [&](const char* key, const auto& field, auto... range) { root[key] = value_json(field, range...); });
    return json_document(root);
}

Settings parse_settings(std::string_view bytes) {
    const Overloaded read{
        [](const JsonNode& node, std::string& text) { text = node.text(); },
        [](const JsonNode& node, bool& flag) { flag = node.flag(); },
        [](const JsonNode& node, int& number, int least, int most) { number = node.number(least, most); },
        [](const JsonNode& node, std::vector<CameraMirror>& mirrors) { read_mirrors(node, mirrors); },
        [](const JsonNode& node, Options& options) {
            node.expect_keys(option_keys_and({}));
            options = read_options(node);
        }};
    const JsonNode root = JsonNode::parse(bytes);
    root.expect_version(settings_version);
    Settings settings;
    std::vector<std::string_view> keys{"version"};
    for_each_setting(settings, [&](std::string_view key, auto& field, auto... range) {
        keys.push_back(key);
        if (const std::optional<JsonNode> node = root.find(key)) {
            read(*node, field, range...);
        }
    });
    root.expect_keys(keys);
    return settings;
}

}  // namespace molus
