#include "ui/storage/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <thread>

#include "engine/base/text.h"
#include "engine/deck_file.h"
#include "ui/platform/user_folders.h"
#include "ui/storage/disk.h"
#include "ui/storage/roster_recovery.h"

namespace molus {
namespace {

constexpr std::string_view settings_file = "settings.json";
constexpr std::string_view evening_file = "evening.json";
constexpr std::string_view roster_file = "roster.json";

constexpr std::string_view set_ups_folder = "set-ups";
/// More than one, since another running copy may have stored later games. Reading all would slow each launch.
constexpr int games_read_at_launch = 10;

bool is_json_file(const std::filesystem::path& path) {
    return folded(path.extension().string()) == ".json";
}

/// Makes ids unique even if two running copies make one at the same moment.
std::string random_tag() {
    return fmt::format("{:08x}", std::random_device{}());
}

/// Another copy that is only looking or saving holds a lock for a moment.
std::optional<LockedFile> lock_with_retries(const std::function<std::optional<LockedFile>()>& try_lock,
                                            int most_tries) {
    std::optional<LockedFile> lock = try_lock();
    for (int tries = 0; !lock && tries < most_tries; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        lock = try_lock();
    }
    return lock;
}

/// Removes the oldest first, but never the latest.
void trim_recordings(const std::filesystem::path& folder, std::uintmax_t bytes, StorageWarnings& warnings) {
    // One that was written just now may be another running copy's.
    const auto idle_before = std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1);
    try_writing(folder, warnings, [&] {
        std::vector<std::filesystem::path> files = paths_in(folder);
        std::erase_if(files, [](const auto& file) { return file.extension() != ".mkv"; });
        std::ranges::stable_sort(files, {}, [](const auto& file) { return std::filesystem::last_write_time(file); });
        std::uintmax_t total = 0;
        for (auto file = files.rbegin(); file != files.rend(); ++file) {
            total += std::filesystem::file_size(*file);
            if (total > bytes && file != files.rbegin() && std::filesystem::last_write_time(*file) < idle_before) {
                std::filesystem::remove(*file);
            }
        }
    });
}

StoredGame with_current_names(StoredGame stored, const std::optional<Roster>& roster) {
    std::vector<std::string> names = names_of(stored.game.setup());
    for (std::size_t seat = 0; roster && seat < names.size(); ++seat) {
        if (const Profile* known = roster->with_id(stored.players[seat].id)) {
            names[seat] = known->name;
        }
    }
    stored.game = with_names(std::move(stored.game), names);
    return stored;
}

}  // namespace

Folders user_folders() {
    return {user_config_folder() / "molus", user_data_folder() / "molus"};
}

Folders folders_under(const std::filesystem::path& root) {
    return {root / "config", root / "data"};
}

Store::Store(Folders folders)
    : folders_(std::move(folders)),
      warnings_(std::make_shared<StorageWarnings>()),
      pending_(std::make_shared<PendingWrites>(warnings_)) {}

const Folders& Store::folders() const {
    return folders_;
}

bool Store::has_warnings() const {
    return warnings_->has_new();
}

std::vector<StorageWarning> Store::take_warnings() {
    return warnings_->take();
}

std::vector<StorageWarning> Store::catch_up() {
    const std::optional<LockedFile> held = lock();
    return pending_->catch_up() ? warnings_->end_failed_writes() : std::vector<StorageWarning>{};
}

std::optional<LockedFile> Store::lock() const {
    try {
        return lock_with_retries([this] { return try_lock_file(folders_.data / "lock"); }, 300);
    } catch (const std::system_error&) {
        return std::nullopt;  // The next save gives the warning.
    }
}

Settings Store::load_settings() {
    return pending_->load(folders_.config / settings_file, parse_settings).value_or(Settings{});
}

bool Store::save_settings(const Settings& settings) {
    return pending_->save(folders_.config / settings_file, to_json(settings), parse_settings) == Saved::yes;
}

std::optional<Evening> Store::stored_evening() {
    return pending_->load(folders_.data / evening_file, parse_evening);
}

Evening Store::load_evening() {
    return stored_evening().value_or(Evening{});
}

bool Store::save_evening(const Evening& evening) {
    return pending_->save(folders_.data / evening_file, to_json(evening), parse_evening) == Saved::yes;
}

std::optional<Roster> Store::stored_roster() {
    return pending_->load(folders_.data / roster_file, parse_roster);
}

Roster Store::load_roster() {
    if (std::optional<Roster> stored = stored_roster()) {
        return std::move(*stored);
    }
    Roster roster = roster_from(load_evening(), game_folders());
    if (!roster.people.empty()) {
        save_roster(roster);
    }
    return roster;
}

bool Store::save_roster(const Roster& roster) {
    return pending_->save(folders_.data / roster_file, to_json(roster), parse_roster) == Saved::yes;
}

std::filesystem::path Store::deck_path(const std::string& id) const {
    const std::filesystem::path whole_name = folders_.data / "decks" / id;
    return whole_name.extension() != ".json" && is_json_file(whole_name) && is_on_disk(whole_name)
               ? whole_name.string()
               : whole_name.string() + ".json";
}

std::vector<StoredDeck> Store::decks() {
    std::vector<StoredDeck> found;
    for (const std::filesystem::path& path : pending_->list(folders_.data / "decks")) {
        // "a.JSON" may lie beside "a.json", so it goes by its whole name.
        const std::string id = path.extension() == ".json" ? path.stem() : path.filename();
        if (auto deck =
                is_json_file(path) && is_plain_name(id) ? pending_->load(path, parse_deck_file) : std::nullopt) {
            found.push_back({id, path, std::move(*deck)});
        }
    }
    std::ranges::stable_sort(found, {}, [](const StoredDeck& stored) { return stored.deck.name; });
    return found;
}

std::optional<std::string> Store::save_deck(const Deck& deck, const std::string& id) {
    const std::string chosen = is_plain_name(id) ? id : "deck-" + random_tag();
    const Saved saved = pending_->save(deck_path(chosen), to_json(deck), parse_deck_file);
    return saved != Saved::refused ? std::optional(chosen) : std::nullopt;
}

bool Store::remove_deck(const std::string& id) {
    const std::filesystem::path path = deck_path(id);
    return is_plain_name(id) && pending_->load(path, parse_deck_file) && pending_->remove(path);
}

GameFolder Store::game_folder(const GameId& id) const {
    return {folders_.data / "games" / (is_plain_name(id) ? id : "none"), warnings_, pending_};
}

std::vector<GameFolder> Store::game_folders() const {
    std::vector<GameFolder> games;
    for (const std::filesystem::path& path : paths_in(folders_.data / "games")) {
        const std::string name = path.filename().string();
        if (name.front() >= '0' && name.front() <= '9') {
            games.emplace_back(path, warnings_, pending_);
        }
    }
    return games;
}

std::optional<OwnFile> Store::claim_set_up(bool left_over) const {
    const auto path_of = [&](int number) { return folders_.data / set_ups_folder / fmt::format("{}.json", number); };
    return OwnFile::claim(
        path_of, [&](const auto& path) { return !left_over || is_on_disk(path); }, pending_);
}

std::optional<OwnFile> Store::claim_phones(bool left_over, const GameId& game) const {
    const auto path_of = [&](int number) {
        return folders_.data / (number == 1 ? "phones.json" : fmt::format("phones-{}.json", number));
    };
    const auto is_of_game = [&](const std::filesystem::path& path) {
        return !game.empty() && pending_->load(path, parse_phones).value_or(StoredPhones{}).game == game;
    };
    std::optional<OwnFile> file = OwnFile::claim(path_of, is_of_game, pending_);
    const auto is_usable = [&](const std::filesystem::path& path) { return !left_over || is_on_disk(path); };
    return file ? std::move(file) : OwnFile::claim(path_of, is_usable, pending_);
}

Journal Store::start_game(const Setup& setup, const std::vector<GamePlayer>& players) {
    // Ids are serial numbers and not times, since the clock can be set back.
    const std::vector<GameFolder> games = game_folders();
    const unsigned long latest = games.empty() ? 0 : std::strtoul(games.back().id().c_str(), nullptr, 10);
    const GameFolder folder = game_folder(fmt::format("{:06}-{}", latest + 1, random_tag()));
    if (!players.empty()) {
        folder.save_players(players);
    }
    return {folder, setup};
}

void Store::migrate_games(const Roster& roster) {
    for (const GameFolder& folder : game_folders()) {
        const std::optional<StoredGame> stored = folder.has_players() ? std::nullopt : folder.read().stored;
        if (!stored) {
            continue;
        }
        if (has_ended(stored->game)) {
            folder.set(GameFolder::Mark::cards_shown);
        }
        folder.save_players(identified_players(*stored, roster));
    }
}

std::optional<GameSummary> Store::unfinished_game() {
    std::vector<GameFolder> games = game_folders();
    std::optional<StoredGame> found;
    for (int read = 0; read < games_read_at_launch && !games.empty() && (!found || found->moments.empty());
         games.pop_back()) {
        const GameFolder& folder = games.back();
        std::optional<StoredGame> stored =
            folder.has(GameFolder::Mark::put_away) || folder.is_in_play() ? std::nullopt : folder.read().stored;
        read += static_cast<int>(!stored || !stored->moments.empty());
        if (stored && !stored->game.is_over() &&
            (!found || (!stored->moments.empty() && stored->game.setup() == found->game.setup()))) {
            found = std::move(stored);
        }
    }
    return found ? std::optional(summary_of(with_current_names(std::move(*found), stored_roster()))) : std::nullopt;
}

std::optional<GameId> Store::ending_left_on_table() {
    std::vector<GameFolder> games = game_folders();
    for (int read = 0; read < games_read_at_launch && !games.empty(); games.pop_back()) {
        const GameFolder& folder = games.back();
        if (folder.has(GameFolder::Mark::put_away) || folder.is_in_play()) {
            continue;
        }
        ++read;
        if (const std::optional<StoredGame> stored = folder.read().stored;
            stored && has_ended(stored->game) && !stored->cards_shown) {
            return stored->id;
        }
    }
    return std::nullopt;
}

void Store::put_away(const GameId& id, bool away) {
    game_folder(id).set(GameFolder::Mark::put_away, away);
}

void Store::note_cards_shown(const StoredGame& stored) {
    if (!stored.game.is_over() || stored.cards_shown) {
        return;
    }
    const GameFolder folder = game_folder(stored.id);
    const std::optional<LockedFile> lock = folder.try_lock();
    const JournalContent content = lock ? folder.read(&*lock) : JournalContent{};
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    if (!content.is_intact() || !try_writing(folder.journal_path(), *warnings_, [&] {
            lock->write_from(content.valid_bytes, journal_cards_shown_line(now));
        })) {
        folder.set(GameFolder::Mark::cards_shown);
    }
}

std::optional<ResumedGame> Store::resume(const GameId& id) {
    const GameFolder folder = game_folder(id);
    std::optional<LockedFile> lock = lock_with_retries([&] { return folder.try_lock(); }, 10);
    if (!lock) {
        const bool in_use = folder.is_in_play();
        warnings_->add({in_use ? StorageWarning::Kind::in_use : StorageWarning::Kind::cannot_read,
                        folder.journal_path(),
                        in_use ? translated("another running copy is playing this game")
                               : translated("the game can't be opened")});
        return std::nullopt;
    }
    const JournalContent content = folder.read(&*lock);
    if (!content.is_intact()) {
        return std::nullopt;
    }
    return ResumedGame{with_current_names(*content.stored, stored_roster()),
                       Journal(folder, std::move(*lock), content)};
}

std::size_t Store::game_count() const {
    return game_folders().size();
}

std::vector<GameSummary> Store::past_games(std::size_t first, std::size_t end) {
    std::vector<GameSummary> summaries;
    const std::optional<Roster> roster = stored_roster();
    const std::vector<GameFolder> folders = game_folders();
    for (std::size_t age = first; age < std::min(end, folders.size()); ++age) {
        if (std::optional<StoredGame> stored = folders[folders.size() - 1 - age].read().stored) {
            summaries.push_back(summary_of(with_current_names(std::move(*stored), roster)));
        }
    }
    return summaries;
}

std::optional<StoredGame> Store::load_game(const GameId& id) {
    std::optional<StoredGame> stored = game_folder(id).read().stored;
    return stored ? std::optional(with_current_names(std::move(*stored), stored_roster())) : std::nullopt;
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
    for (const GameFolder& folder : games) {
        if (total > bytes && folder.has_pictures() && !folder.is_in_play() && !folder.is_from_newer_version()) {
            const std::uintmax_t before = std::min(total, folder.bytes());
            folder.remove_pictures();
            total = total - before + folder.bytes();
        }
    }
    trim_recordings(folders_.recordings(), bytes, *warnings_);
}

void Store::wipe_group() {
    save_evening({});
    save_roster({});
    pending_->drop(folders_.data / "games");
    for (const std::filesystem::path& path : pending_->list(folders_.data / set_ups_folder)) {
        if (path.extension() != ".lock") {
            pending_->remove(path);
        }
    }
    // One that was kept aside may hold a stream's password.
    for (const std::filesystem::path& path : paths_in(folders_.config)) {
        if (path.stem() == settings_file) {
            pending_->remove(path);
        }
    }
    for (const std::filesystem::path& folder : {folders_.recordings(), folders_.samples()}) {
        try_writing(folder, *warnings_, [&] { std::filesystem::remove_all(folder); });
    }
    for (const std::filesystem::path& path : paths_in(folders_.data)) {
        // Damaged ones that were kept aside hold names too.
        const bool is_of_phones = path.filename().string().starts_with("phones") && path.extension() != ".lock";
        if (path.stem() == evening_file || path.stem() == roster_file || is_of_phones) {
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
