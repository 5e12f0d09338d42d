#include "ui/storage/backup.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/deck_file.h"
#include "ui/storage/exports.h"

// A backup is one MessagePack map from the names of stored files to their bytes, after "molus_backup": its version.

namespace molus {
namespace {

constexpr std::string_view backup_key = "molus_backup";
constexpr unsigned backup_version = 1;

using BackupFiles = std::map<std::string, std::string, std::less<>>;

/// Accepts only that flat map, so no file can make the parser recurse.
struct BackupReader final : nlohmann::json_sax<nlohmann::json> {
    BackupFiles files;
    std::string name;
    number_unsigned_t version = 0;
    bool is_inside = false;

    bool start_object(std::size_t /*size*/) override { return !std::exchange(is_inside, true); }
    bool end_object() override { return true; }
    bool key(string_t& given) override {
        name = given;
        return true;
    }
    bool number_unsigned(number_unsigned_t number) override {
        version = name == backup_key ? number : 0;
        return version == backup_version;
    }
    bool binary(binary_t& bytes) override { return files.try_emplace(name, bytes.begin(), bytes.end()).second; }

    bool null() override { return false; }
    bool boolean(bool /*value*/) override { return false; }
    bool number_integer(number_integer_t /*value*/) override { return false; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return false; }
    bool string(string_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return false; }
    bool end_array() override { return false; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }
};

[[noreturn]] void refuse_backup() {
    throw InputError(translated("this is not a whole backup of Molus"));
}

std::string picture_in_backup(const GameId& id, std::size_t moment, std::string_view side) {
    return fmt::format("games/{}/{:04}-{}.jpg", id, moment, side);
}

template <typename Value>
Value parsed_from(const BackupFiles& files, const std::string& name, Value (*parse)(std::string_view)) {
    const auto file = files.find(name);
    if (file == files.end()) {
        refuse_backup();
    }
    return at_place(name, [&] { return parse(file->second); });
}

Backup::PastGame past_game_in(const BackupFiles& files, const GameId& id) {
    const std::string folder = "games/" + id + "/";
    JournalContent content = parsed_from(files, folder + "journal.jsonl", parse_journal);
    if (!content.is_intact() || id.front() < '0' || id.front() > '9') {
        refuse_backup();
    }
    Backup::PastGame game{files.at(folder + "journal.jsonl"), std::move(*content.stored)};
    game.stored.cards_shown |= files.contains(folder + "cards-shown");
    game.stored.players = parsed_from(files, folder + "players.json", parse_game_players);
    game.stored.players.resize(game.stored.game.setup().players.size());
    for (std::size_t moment = 0; moment < game.stored.moments.size(); ++moment) {
        for (const auto& [side, picture] : {std::pair{"before", &Evidence::before}, {"after", &Evidence::after}}) {
            if (const auto file = files.find(picture_in_backup(id, moment, side)); file != files.end()) {
                (game.pictures[moment].*picture).assign(file->second.begin(), file->second.end());
            }
        }
    }
    return game;
}

Backup parse_backup(std::string_view bytes) {
    BackupReader reader;
    const bool is_whole = nlohmann::json::sax_parse(bytes, &reader, nlohmann::json::input_format_t::msgpack);
    if (reader.version > backup_version) {
        throw InputError(translated("this backup is from a newer version of Molus"));
    }
    if (!is_whole || reader.version != backup_version) {
        refuse_backup();
    }
    const BackupFiles& files = reader.files;
    Backup backup;
    backup.settings = parsed_from(files, "settings.json", parse_settings);
    backup.roster = parsed_from(files, "roster.json", parse_roster);
    backup.evening = parsed_from(files, "evening.json", parse_evening);
    for (const auto& [name, content] : files) {
        const std::filesystem::path path = name;
        const std::string deck = path.stem().string();
        const GameId game = path.parent_path().filename().string();
        if (name == "decks/" + deck + ".json" && is_plain_name(deck)) {
            backup.decks[deck] = parsed_from(files, name, parse_deck_file);
        } else if (name == "games/" + game + "/journal.jsonl" && is_plain_name(game)) {
            backup.games.emplace(game, past_game_in(files, game));
        }
    }
    return backup;
}

}  // namespace

void write_backup(Store store, const std::filesystem::path& path) {
    Json files{{backup_key, backup_version}};
    // An ordered map would search all its keys at each insertion.
    auto& entries = files.get_ref<Json::object_t&>();
    const auto add = [&](const std::string& name, const auto& bytes) {
        entries.push_back({name, Json::binary({bytes.begin(), bytes.end()})});
    };
    Settings settings = store.load_settings();
    settings.camera.clear();  // It may hold a password.
    add("settings.json", to_json(settings));
    add("roster.json", to_json(store.load_roster()));
    add("evening.json", to_json(store.load_evening()));
    for (const StoredDeck& stored : store.decks()) {
        add("decks/" + stored.id + ".json", to_json(stored.deck));
    }
    for (const GameFolder& folder : store.game_folders()) {
        const JournalContent content = folder.read();
        if (!content.stored) {
            continue;
        }
        const std::string place = "games/" + folder.id() + "/";
        add(place + "journal.jsonl", folder.journal_bytes().substr(0, content.valid_bytes));
        add(place + "players.json", to_json(content.stored->players));
        if (content.stored->cards_shown) {
            add(place + "cards-shown", std::string());
        }
        for (std::size_t moment = 0; moment < content.stored->moments.size(); ++moment) {
            if (const Evidence evidence = folder.evidence(moment); evidence != Evidence{}) {
                add(picture_in_backup(folder.id(), moment, "before"), evidence.before);
                add(picture_in_backup(folder.id(), moment, "after"), evidence.after);
            }
        }
    }
    std::string bytes;
    Json::to_msgpack(files, bytes);
    export_bytes(path, bytes, Readers::owner);
}

Backup read_backup(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes = 2'000'000'000;
    return at_place(path.string(), [&] { return parse_backup(read_bytes(path, most_bytes)); });
}

}  // namespace molus
