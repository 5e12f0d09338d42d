#include <gtest/gtest.h>

#include <random>

#include "engine/base/text.h"
#include "engine/limits.h"
#include "tests/fuzz/checks.h"

namespace molus {
namespace {

std::string mutated(std::string bytes, std::mt19937& random) {
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
        const std::size_t at = random() % bytes.size();
        const std::string piece = bytes.substr(random() % bytes.size(), 1 + random() % 20);
        const std::array<std::string, 4> replacements{"", piece, {piece[0]}, {static_cast<char>(random())}};
        bytes.replace(at, random() % 2, replacements.at(random() % replacements.size()));
    }
    return bytes;
}

void expect_survives_mutations(bool (*fuzz)(std::string_view), const std::string& sample) {
    constexpr int rounds = 3000;
    const std::string bytes = read_bytes(MOLUS_SOURCE_DIR "/" + sample, limits::file_bytes);
    ASSERT_TRUE(fuzz(bytes));
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string changed = mutated(bytes, random);
        ASSERT_NO_THROW(accepted += fuzz(changed) ? 1 : 0) << changed;
    }
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, rounds);
}

TEST(Fuzz, GameFiles) {
    expect_survives_mutations(fuzz_game, "tests/engine/games/corrections.game.json");
    expect_survives_mutations(fuzz_game, "tests/engine/games/elimination.game.json");
}

TEST(Fuzz, DeckFiles) {
    expect_survives_mutations(fuzz_stored, "datasets/decks/stand-in.deck.json");
}

TEST(Fuzz, StoredFiles) {
    for (const std::string sample :
         {"config/settings.json", "data/evening.json", "data/games/000001-5a3c9e01/journal.jsonl"}) {
        expect_survives_mutations(fuzz_stored, "tests/ui/storage/samples/" + sample);
    }
}

TEST(Fuzz, PictureHeaders) {
    for (const std::string kind : {"jpg", "png", "webp", "tiff", "bmp", "ppm"}) {
        expect_survives_mutations(fuzz_picture, "tests/fuzz/pictures/tiny." + kind);
    }
}

}  // namespace
}  // namespace molus
