// cards_benchmark FIRST COUNT [FOLDER] reads one photograph for each seeded artwork, and keeps them in the folder.

#include <cstdio>
#include <filesystem>
#include <opencv2/imgcodecs.hpp>
#include <string>

#include "tests/support/card_styles.h"

int main(int argc, char** argv) {
    using namespace molus;
    if (argc < 3) {
        std::fputs("usage: cards_benchmark FIRST COUNT [FOLDER]\n", stderr);
        return 2;
    }
    cv::setNumThreads(0);
    CardScore total;
    for (int seed = std::stoi(argv[1]); seed < std::stoi(argv[1]) + std::stoi(argv[2]); ++seed) {
        const simulator::CardPhotoPlan plan = photo_of_style(seed);
        const std::string kept = argc > 3 ? std::string(argv[3]) + "/" + std::to_string(seed) + ".jpg" : "";
        cv::Mat photo = std::filesystem::exists(kept) ? cv::imread(kept) : cv::Mat();
        if (photo.empty()) {
            photo = simulator::card_photo(plan);
            if (!kept.empty()) {
                cv::imwrite(kept, photo);
            }
        }
        const CardSpread spread = read_cards(photo, colours_of_style(seed), ColourSet::known);
        CardScore score;
        score.add(plan.cards, spread);
        total.add(plan.cards, spread);
        if (score.right < score.cards || spread.fault) {
            const auto shapes =
                std::ranges::count_if(spread.cards, [](const auto& card) { return !card.shape.empty(); });
            const auto pairs =
                std::ranges::count_if(spread.cards, [](const auto& card) { return card.colours.has_value(); });
            std::printf("%d (%s): %zu of %d found, %td shapes, %td pairs; %d right, %d wrong%s\n", seed,
                        simulator::artwork_of(seed).c_str(), spread.cards.size(), score.cards, shapes, pairs,
                        score.right, score.wrong, spread.fault ? "; refused" : "");
        }
    }
    std::printf("%d cards: %.1f%% right, %.1f%% wrong, %.1f%% wrong and not marked doubtful\n", total.cards,
                100.0 * total.right / total.cards, 100.0 * total.wrong / total.cards,
                100.0 * total.wrong_and_sure / total.cards);
}
