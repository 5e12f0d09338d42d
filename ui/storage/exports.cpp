#include "ui/storage/exports.h"

#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/game_file.h"

namespace molus {

void export_bytes(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    try {
        replace_file(path, bytes, readers);
    } catch (const std::system_error& error) {
        throw InputError(translated("{}: can't be written: {}", path.string(), cause_of(error.code())));
    }
}

std::string exported_text(const Game& game) {
    if (!game.is_over()) {
        throw InputError(translated("the game is not over, so its cards are still secret; finish or abandon it first"));
    }
    return to_json(file_of(game));
}

void export_game(const Game& game, const std::filesystem::path& path) {
    export_bytes(path, exported_text(game), Readers::owner);
}

void export_deck(const Deck& deck, const std::filesystem::path& path) {
    export_bytes(path, to_json(deck), Readers::anybody);
}

}  // namespace molus
