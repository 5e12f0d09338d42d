#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/commands/output_check.h"
#include "ui/platform/local_time.h"
#include "ui/storage/exports.h"
#include "ui/storage/store.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"

namespace molus {
namespace {

std::string ending_of(const GameSummary& game) {
    return game.outcome ? describe(*game.outcome, game.names) : tr("Unfinished.");
}

void print_warnings(Store& store) {
    for (const StorageWarning& warning : store.take_warnings()) {
        print_remark(describe(warning));
    }
}

}  // namespace

void run_games() {
    Store store(user_folders());
    const std::vector<GameSummary> games = store.past_games();
    for (const GameSummary& game : games) {
        print_result(fmt::format("{}  {:%Y-%m-%d %H:%M}  {}; {}. {}", game.id, local_time(game.started),
                                 fmt::join(game.names, ", "), tr_n("{} move", "{} moves", game.moves),
                                 ending_of(game)));
    }
    print_warnings(store);
    if (games.empty()) {
        print_remark(tr("No game has been played here yet."));
    }
}

void run_export(const ExportCall& call) {
    Store store(user_folders());
    const std::vector<GameSummary> games = store.past_games();
    const auto found = call.game == "last" ? games.begin() : std::ranges::find(games, call.game, &GameSummary::id);
    const std::optional<StoredGame> stored = found == games.end() ? std::nullopt : store.load_game(found->id);
    print_warnings(store);
    if (!stored) {
        throw InputError(translated("there is no past game \"{}\"; `molus games` lists them", call.game));
    }
    if (call.file.empty()) {
        print_result(exported_text(stored->game));
    } else {
        check_outputs({.inputs = {store.game_folder(stored->id).journal_path().string()},
                       .outputs = {call.file},
                       .overwrite = call.overwrite});
        export_game(stored->game, call.file);
    }
    store.note_cards_shown(*stored);
    print_warnings(store);
}

}  // namespace molus
