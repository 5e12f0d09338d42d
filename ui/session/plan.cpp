#include "ui/session/plan.h"

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "engine/limits.h"
#include "ui/text/phrase.h"

namespace molus {

std::vector<std::string> distinct_names(const std::vector<std::string>& names) {
    std::vector<std::string> distinct;
    for (const std::string& typed : names) {
        std::string stem(trimmed(typed));
        if (stem.empty()) {
            stem = tr("Player {}", distinct.size() + 1);
        }
        std::string name = stem;
        for (int number = 2; std::ranges::count(distinct, name) > 0; ++number) {
            name = fmt::format("{} {}", stem, number);
        }
        distinct.push_back(std::move(name));
    }
    return distinct;
}

Plan tidied(Plan plan) {
    plan.names = distinct_names(plan.names);
    const auto players = std::ssize(plan.names);
    if (players < limits::fewest_players || players > limits::most_players) {
        throw InputError(translated("A game needs {} to {} players.", limits::fewest_players, limits::most_players));
    }
    if (std::ranges::any_of(plan.names, [](const auto& name) { return letters_in(name) > limits::name_letters; })) {
        throw InputError(translated("A name can have at most {} letters.", limits::name_letters));
    }
    check(plan.options.colours);
    plan.cards_each = std::clamp(plan.cards_each, 1, limits::cards_in_hand);
    if (plan.first && (*plan.first < 0 || *plan.first >= players)) {
        plan.first.reset();
    }
    return plan;
}

Plan plan_of(const Setup& setup, Plan earlier) {
    earlier.names = distinct_names(names_of(setup));
    earlier.options = setup.options;
    earlier.first = setup.first;
    earlier.cards_each = static_cast<int>(setup.players.front().cards.size());
    return earlier;
}

}  // namespace molus
