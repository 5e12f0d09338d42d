#include "ui/text/scores.h"

#include <algorithm>

#include "ui/text/phrase.h"

namespace molus {

std::string describe_match(const Evening& evening) {
    if (const std::optional<std::string> winner = winner_of_match(evening)) {
        return tr("{} is first to three!", *winner);
    }
    std::string scores;
    for (const Evening::Member& member : evening.players) {
        scores += fmt::format("{}{} {}", scores.empty() ? "" : ", ", member.name, wins_in_match(evening, member.name));
    }
    return evening.match_from ? tr("First to three: {}.", scores) : "";
}

std::string describe(const Evening& evening) {
    if (evening.games == 0) {
        return tr("No game has been played yet.");
    }
    std::string words = tr_n("{} game", "{} games", evening.games);
    if (const auto draws = std::ranges::count(evening.results, "", &Evening::Result::winner); draws > 0) {
        words += ", " + tr_n("{} draw", "{} draws", draws);
    }
    words += ".";
    const auto quickest = std::ranges::min_element(evening.results, {}, [](const Evening::Result& result) {
        return std::pair(result.winner.empty(), result.moves);
    });
    if (quickest != evening.results.end() && !quickest->winner.empty()) {
        words += " " + tr("The quickest win: {}, {}.", quickest->winner, tr_n("{} move", "{} moves", quickest->moves));
    }
    return words;
}

}  // namespace molus
