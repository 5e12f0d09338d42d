#include "ui/storage/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include "engine/deck_file.h"
#include "engine/files/text.h"
#include "engine/retracing.h"
#include "ui/platform/user_folders.h"
#include "ui/storage/disk.h"
#include "ui/storage/game_folder.h"

namespace molus {
namespace {

constexpr std::string_view settings_file = "settings.json";
constexpr std::string_view evening_file = "evening.json";
constexpr std::string_view roster_file = "roster.json";
constexpr std::string_view phones_file = "phones.json";

template <typename Value>
std::optional<Value> load_value(const std::filesystem::path& path, Value (*parse)(std::string_view),
                                StorageWarnings& warnings) {
    std::optional<Value> value;
    load_file(
        path, [&](std::string_view bytes) { value = parse(bytes); }, warnings);
    return value;
}

bool is_json_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return folded(path.extension().string()) == ".json" && std::filesystem::exists(path, ignored);
}

/// Keeps apart what two running copies make at the same moment.
std::string random_tag() {
    return fmt::format("{:08x}", std::random_device{}());
}

/// Another copy that is only looking at the game holds its lock for a moment.
std::optional<LockedFile> lock_patiently(const GameFolder& folder) {
    std::optional<LockedFile> lock = folder.try_lock();
    for (int tries = 0; !lock && tries < 10; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        lock = folder.try_lock();
    }
    return lock;
}

/// They are named by their dates.
void trim_recordings(const std::filesystem::path& folder, std::uintmax_t bytes, StorageWarnings& warnings) {
    // One that was written just now may be another running copy's.
    const auto at_rest_before = std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1);
    try_writing(folder, warnings, [&] {
        const std::vector<std::filesystem::path> files = paths_in(folder);
        std::uintmax_t total = 0;
        for (auto file = files.rbegin(); file != files.rend(); ++file) {
            if (file->extension() != ".mkv") {
                continue;
            }
            total += std::filesystem::file_size(*file);
            if (total > bytes && file != files.rbegin() && std::filesystem::last_write_time(*file) < at_rest_before) {
                std::filesystem::remove(*file);
            }
        }
    });
}

/// `games` has the latest first, so that those who play now get the first animals.
Roster roster_from(const Evening& evening, const std::vector<GameSummary>& games) {
    Roster roster;
    for (const Evening::Member& member : evening.players) {
        roster.welcome({member.name});
    }
    for (const GameSummary& game : games) {
        roster.welcome(game.names);
        if (game.outcome && game.outcome->kind != Outcome::Kind::abandoned) {
            for (Seat seat = 0; seat < std::ssize(game.names); ++seat) {
                roster.count(game.names[seat], 1, game.outcome->winner == seat ? 1 : 0);
            }
        }
    }
    // The tally outlasts games that were removed for room.
    for (const Evening::Member& member : evening.players) {
        if (const Profile* known = roster.named(member.name); known != nullptr && known->wins < member.wins) {
            roster.count(member.name, std::max(0, evening.games - known->games), member.wins - known->wins);
        }
    }
    return roster;
}

}  // namespace

Folders user_folders() {
    return {user_config_folder() / "molus", user_data_folder() / "molus"};
}

Folders folders_under(const std::filesystem::path& root) {
    return {root / "config", root / "data"};
}

Store::Store(Folders folders) : folders_(std::move(folders)), warnings_(std::make_shared<StorageWarnings>()) {}

const Folders& Store::folders() const {
    return folders_;
}

bool Store::has_warnings() const {
    return warnings_->has_fresh();
}

std::vector<StorageWarning> Store::take_warnings() {
    return warnings_->take();
}

Settings Store::load_settings() {
    return load_value(folders_.config / settings_file, parse_settings, *warnings_).value_or(Settings{});
}

bool Store::save_settings(const Settings& settings) {
    return save_file(folders_.config / settings_file, to_json(settings), parse_settings, *warnings_);
}

Evening Store::load_evening() {
    return load_value(folders_.data / evening_file, parse_evening, *warnings_).value_or(Evening{});
}

bool Store::save_evening(const Evening& evening) {
    return save_file(folders_.data / evening_file, to_json(evening), parse_evening, *warnings_);
}

Roster Store::load_roster() {
    if (std::optional<Roster> stored = load_value(folders_.data / roster_file, parse_roster, *warnings_)) {
        return std::move(*stored);
    }
    Roster roster = roster_from(load_evening(), past_games());
    if (!roster.people.empty()) {
        save_roster(roster);
    }
    return roster;
}

bool Store::save_roster(const Roster& roster) {
    return save_file(folders_.data / roster_file, to_json(roster), parse_roster, *warnings_);
}

StoredPhones Store::load_phones() {
    return load_value(folders_.data / phones_file, parse_phones, *warnings_).value_or(StoredPhones{});
}

bool Store::save_phones(const StoredPhones& phones) {
    return save_file(folders_.data / phones_file, to_json(phones), parse_phones, *warnings_);
}

std::filesystem::path Store::deck_path(const std::string& id) const {
    const std::filesystem::path whole_name = folders_.data / "decks" / id;
    return whole_name.extension() != ".json" && is_json_file(whole_name) ? whole_name.string()
                                                                         : whole_name.string() + ".json";
}

std::vector<StoredDeck> Store::decks() {
    std::vector<StoredDeck> found;
    for (const std::filesystem::path& path : paths_in(folders_.data / "decks")) {
        // "a.JSON" may lie beside "a.json", so it goes by its whole name.
        const std::string id = path.extension() == ".json" ? path.stem() : path.filename();
        if (auto deck = is_json_file(path) && is_plain_name(id) ? load_value(path, parse_deck_file, *warnings_)
                                                                : std::nullopt) {
            found.push_back({id, path, std::move(*deck)});
        }
    }
    std::ranges::stable_sort(found, {}, [](const StoredDeck& stored) { return stored.deck.name; });
    return found;
}

std::optional<std::string> Store::save_deck(const Deck& deck, const std::string& id) {
    const std::string chosen = is_plain_name(id) ? id : "deck-" + random_tag();
    const bool saved = save_file(deck_path(chosen), to_json(deck), parse_deck_file, *warnings_);
    return saved ? std::optional(chosen) : std::nullopt;
}

bool Store::remove_deck(const std::string& id) {
    const std::filesystem::path path = deck_path(id);
    return is_plain_name(id) && load_value(path, parse_deck_file, *warnings_) &&
           try_writing(path, *warnings_, [&] { std::filesystem::remove(path); });
}

GameFolder Store::game_folder(const GameId& id) const {
    return {folders_.data / "games" / (is_plain_name(id) ? id : "none"), warnings_};
}

std::vector<GameFolder> Store::game_folders() const {
    std::vector<GameFolder> games;
    for (const std::filesystem::path& path : paths_in(folders_.data / "games")) {
        const std::string name = path.filename().string();
        if (name.front() >= '0' && name.front() <= '9') {
            games.emplace_back(path, warnings_);
        }
    }
    return games;
}

Journal Store::start_game(const Setup& setup) {
    // Counting, unlike a clock, never goes back.
    const std::vector<GameFolder> games = game_folders();
    const unsigned long latest = games.empty() ? 0 : std::strtoul(games.back().id().c_str(), nullptr, 10);
    return {game_folder(fmt::format("{:06}-{}", latest + 1, random_tag())), setup};
}

std::optional<GameSummary> Store::unfinished_game() {
    constexpr int most_read = 10;  // Another copy may have finished a few since. Reading all would slow each launch.
    std::vector<GameFolder> games = game_folders();
    std::optional<StoredGame> found;
    for (int read = 0; read < most_read && !games.empty() && (!found || found->moments.empty()); games.pop_back()) {
        std::optional<StoredGame> stored = games.back().is_in_play() ? std::nullopt : games.back().read().stored;
        read += static_cast<int>(!stored || !stored->moments.empty());
        if (stored && !stored->game.is_over() &&
            (!found || (!stored->moments.empty() && stored->game.setup() == found->game.setup()))) {
            found = std::move(stored);
        }
    }
    return found ? std::optional(summary_of(*found)) : std::nullopt;
}

void Store::note_cards_shown(const StoredGame& stored) {
    if (!was_abandoned(stored.game) || stored.cards_shown) {
        return;
    }
    const GameFolder folder = game_folder(stored.id);
    std::optional<LockedFile> lock = folder.try_lock();
    if (!lock) {
        folder.mark_cards_shown();
    } else if (const JournalContent content = folder.read(&*lock); content.stored) {
        Journal(folder, std::move(*lock), content).note_cards_shown();
    }
}

std::optional<ResumedGame> Store::resume(const GameId& id) {
    const GameFolder folder = game_folder(id);
    std::optional<LockedFile> lock = lock_patiently(folder);
    if (!lock) {
        const bool in_use = folder.is_in_play();
        warnings_->add({in_use ? StorageWarning::Kind::in_use : StorageWarning::Kind::cannot_read,
                        folder.journal_path(),
                        in_use ? translated("another running copy is playing this game")
                               : translated("the game can't be opened")});
        return std::nullopt;
    }
    const JournalContent content = folder.read(&*lock);
    if (!content.stored) {
        return std::nullopt;
    }
    return ResumedGame{*content.stored, Journal(folder, std::move(*lock), content)};
}

std::vector<GameSummary> Store::past_games() {
    std::vector<GameSummary> summaries;
    for (const GameFolder& folder : game_folders()) {
        if (const std::optional<StoredGame> stored = folder.read().stored) {
            summaries.push_back(summary_of(*stored));
        }
    }
    std::ranges::reverse(summaries);
    return summaries;
}

std::optional<StoredGame> Store::load_game(const GameId& id) {
    return game_folder(id).read().stored;
}

Evidence Store::evidence(const GameId& id, std::size_t moment) const {
    return game_folder(id).evidence(moment);
}

void Store::trim_to(std::uintmax_t bytes) {
    std::vector<GameFolder> games = game_folders();
    std::uintmax_t total = 0;
    for (const GameFolder& folder : games) {
        total += folder.bytes();
    }
    const auto shrink_oldest = [&](const auto& shrink) {
        for (const GameFolder& folder : games) {
            if (total > bytes && !folder.is_in_play() && !folder.is_from_newer_version()) {
                const std::uintmax_t before = std::min(total, folder.bytes());
                shrink(folder);
                total = total - before + folder.bytes();
            }
        }
    };
    shrink_oldest([](const GameFolder& folder) { folder.remove_pictures(); });
    shrink_oldest([](const GameFolder& folder) { folder.remove(); });
    trim_recordings(folders_.recordings(), bytes, *warnings_);
}

void Store::wipe_group() {
    save_evening({});
    save_roster({});
    for (const std::filesystem::path& folder : {folders_.recordings(), folders_.samples()}) {
        try_writing(folder, *warnings_, [&] { std::filesystem::remove_all(folder); });
    }
    for (const std::filesystem::path& path : paths_in(folders_.data)) {
        // Damaged ones that were kept aside hold names too.
        if (path.stem() == evening_file || path.stem() == roster_file || path.stem() == phones_file) {
            try_writing(path, *warnings_, [&] { std::filesystem::remove(path); });
        }
    }
    for (const GameFolder& folder : game_folders()) {
        if (!folder.is_from_newer_version()) {
            folder.remove();
        }
    }
}

}  // namespace molus
