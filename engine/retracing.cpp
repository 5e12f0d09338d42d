#include "engine/retracing.h"

#include <algorithm>

namespace molus {

std::vector<Entry> entries_that_stand(std::span<const Entry> log) {
    std::vector<Entry> standing;
    for (const Entry& entry : log) {
        std::holds_alternative<Undo>(entry) ? standing.pop_back() : standing.push_back(entry);
    }
    return standing;
}

std::optional<Entry> entry_to_redo(const Game& game) {
    std::vector<const Entry*> standing;
    std::vector<const Entry*> undone;
    for (const Entry& entry : game.log()) {
        if (std::holds_alternative<Undo>(entry)) {
            undone.push_back(standing.back());
            standing.pop_back();
        } else {
            undone.resize(!undone.empty() && *undone.back() == entry ? undone.size() - 1 : 0);
            standing.push_back(&entry);
        }
    }
    if (undone.empty() || std::holds_alternative<Abandon>(*undone.back()) ||
        std::holds_alternative<Leave>(*undone.back())) {
        return std::nullopt;
    }
    return *undone.back();
}

std::vector<Entry> entries_back_to(const Game& game, std::size_t entries) {
    const std::vector<Entry> now = entries_that_stand(game.log());
    const std::vector<Entry> then =
        entries_that_stand(std::span(game.log()).first(std::min(entries, game.log().size())));
    const auto [first_undone, first_redone] = std::ranges::mismatch(now, then);
    std::vector<Entry> way(now.end() - first_undone, Undo{});
    way.insert(way.end(), first_redone, then.end());
    return way;
}

bool was_abandoned(const Game& game) {
    const std::optional<Outcome>& outcome = game.state().outcome;
    return outcome && outcome->kind == Outcome::Kind::abandoned;
}

bool revives_unfairly(const Game& game, const ChangeCard& change) {
    Game changed = game;
    changed.enter(change);
    if (game.state().presence[change.seat] != Presence::eliminated ||
        changed.state().presence[change.seat] != Presence::playing) {
        return false;
    }
    Game again(game.setup());
    return std::ranges::any_of(entries_that_stand(game.log()), [&](const Entry& entry) {
        again.enter(entry);
        return find_any_symbol(again.position().figure, changed.state().cards[change.seat], game.setup().options.laying)
            .has_value();
    });
}

}  // namespace molus
