#include "ui/text/wording.h"

#include <algorithm>

#include "ui/platform/system.h"

namespace molus {
namespace {

std::string describe_correction(const Event& event, Names names) {
    const std::string name = name_at(event.player, names);
    switch (event.correction.value_or(Correction::undo)) {
        case Correction::undo:
            return tr("That is taken back.");
        case Correction::let_stand:
            return tr("The foul stands as a move.");
        case Correction::take_table:
            return tr("We go on from the table as it lies.");
        case Correction::swap_alike:
            return tr("{} swaps two stones alike.", name);
        case Correction::set_turn:
            return tr("The turn is given to {}.", name);
        case Correction::set_stock:
            return tr("The number of stones is changed.");
        case Correction::change_card:
            return tr("{} has changed a card.", name);
        case Correction::leave:
            return tr("{} leaves the game.", name);
        case Correction::abandon:
            return tr("The game is abandoned.");
    }
    return {};
}

std::string describe_symbol(const Event& event, Names names) {
    std::vector<std::string> owners;
    owners.reserve(event.players.size());
    for (const Seat seat : event.players) {
        owners.push_back(name_at(seat, names));
    }
    return owners.empty()       ? tr("A hidden symbol is on the table.")
           : owners.size() == 1 ? tr("{} has a symbol on the table.", owners.front())
                                : tr("{} have symbols on the table.", listed(owners));
}

std::string remedy_at(const Difference& difference) {
    if (difference.in_game && difference.on_table) {
        return tr("Put {} back in place of {}.", the_stone(*difference.in_game), the_stone(*difference.on_table));
    }
    if (difference.in_game) {
        return tr("Put {} on the marked spot.", the_stone(*difference.in_game));
    }
    return tr("Put {} back in the pool.", the_stone(difference.on_table.value_or(Colour::diamond)));
}

/// One stone carried elsewhere, or two that changed places.
std::optional<std::string> remedy_of_pair(const Difference& a, const Difference& b) {
    if (a.in_game != b.on_table || a.on_table != b.in_game) {
        return std::nullopt;
    }
    if (a.in_game && a.on_table) {
        return tr("Swap {} and {} back.", the_stone(*a.in_game), the_stone(*a.on_table));
    }
    return tr("Move {} back to where it was.", the_stone(a.in_game.value_or(a.on_table.value_or(Colour::diamond))));
}

}  // namespace

std::vector<std::string> names_in(const PublicView& view) {
    std::vector<std::string> names(view.players.size());
    std::ranges::transform(view.players, names.begin(), &PublicPlayer::name);
    return names;
}

std::string name_at(std::optional<Seat> seat, Names names) {
    return seat && *seat >= 0 && *seat < std::ssize(names) ? names[*seat] : tr("Somebody");
}

std::string colour_word(Colour colour) {
    return std::string(name_of(colour).in(language()));
}

// Each is a text of its own, since many languages inflect the colour and the article.
std::string a_stone(Colour colour) {
    // Translators: these stones are always the object of a sentence.
    constexpr std::array stones{marked("a red stone"),   marked("an orange stone"), marked("a yellow stone"),
                                marked("a green stone"), marked("a blue stone"),    marked("a purple stone"),
                                marked("a pink stone"),  marked("a brown stone"),   marked("a white stone"),
                                marked("a grey stone"),  marked("a black stone"),   marked("the diamond")};
    return std::string(look_up(language(), stones.at(static_cast<std::size_t>(colour))));
}

std::string the_stone(Colour colour) {
    constexpr std::array stones{marked("the red stone"),   marked("the orange stone"), marked("the yellow stone"),
                                marked("the green stone"), marked("the blue stone"),   marked("the purple stone"),
                                marked("the pink stone"),  marked("the brown stone"),  marked("the white stone"),
                                marked("the grey stone"),  marked("the black stone"),  marked("the diamond")};
    return std::string(look_up(language(), stones.at(static_cast<std::size_t>(colour))));
}

std::string describe_turn(Seat seat, Names names) {
    return tr("{}'s turn", name_at(seat, names));
}

std::string describe(const Move& move) {
    if (const auto* add = std::get_if<Add>(&move)) {
        return tr("adds {}", a_stone(add->colour));
    }
    if (const auto* exchange = std::get_if<Exchange>(&move)) {
        return tr("exchanges a stone for {}", colour_word(exchange->colour));
    }
    return tr("swaps two stones");
}

std::string describe(const Event& event, Names names) {
    const std::string name = name_at(event.player, names);
    switch (event.kind) {
        case Event::Kind::move:
            return fmt::format("{} {}.", name, describe(event.move.value_or(Swap{})));
        case Event::Kind::illegal: {
            const std::string what = describe(event.reason.value_or(Reason::game_over));
            return event.player ? tr("{}, not like that. {}", name, what) : what;
        }
        case Event::Kind::restored:
            return tr("The table is right again.");
        case Event::Kind::symbol:
            return describe_symbol(event, names);
        case Event::Kind::eliminated:
            return tr("{} is out.", name);
        case Event::Kind::win:
            return tr("{} wins!", name);
        case Event::Kind::last_round:
            return tr("The pool is empty: one more turn each.");
        case Event::Kind::draw:
            return tr("It's a draw.");
        case Event::Kind::corrected:
            return describe_correction(event, names);
    }
    return {};
}

std::string describe(const Outcome& outcome, Names names) {
    if (outcome.kind == Outcome::Kind::abandoned) {
        return describe_correction({.correction = Correction::abandon}, names);
    }
    return describe(Event{outcome.winner ? Event::Kind::win : Event::Kind::draw, outcome.winner}, names);
}

std::string describe(const Foul& foul, Names names) {
    return tr("Oops, {}!", name_at(foul.player, names)) + " " + describe(foul.reason);
}

std::string well_done() {
    return tr("Well done!");
}

std::string offer_of_next_game() {
    return tr("The diamond lies alone. Another game?");
}

std::string saved_as(const std::string& path) {
    // In a browser it is a download, and the folder means nothing to people.
    return tr("Saved as {}", runs_in_browser() ? std::filesystem::path(path).filename().string() : path);
}

std::string describe_hint(const std::optional<Move>& move) {
    if (!move) {
        return tr("There is no move to suggest.");
    }
    if (const auto* add = std::get_if<Add>(&*move)) {
        return tr("Add {} on the marked spot.", a_stone(add->colour));
    }
    if (const auto* exchange = std::get_if<Exchange>(&*move)) {
        return tr("Exchange the marked stone for {}.", colour_word(exchange->colour));
    }
    return tr("Swap the two marked stones.");
}

std::string describe(Reason reason) {
    switch (reason) {
        case Reason::occupied:
            return tr("There is a stone there already.");
        case Reason::not_touching:
            return tr("A new stone must lie side by side with another.");
        case Reason::pool_empty:
            return tr("The pool has no more of that colour.");
        case Reason::no_stone:
            return tr("There is no stone there.");
        case Reason::not_neighbours:
            return tr("Only stones that lie side by side can be swapped.");
        case Reason::undo_swap:
            return tr("Those two stones have only just been swapped.");
        case Reason::exchange_off:
            return tr("In this game, stones can't be exchanged with the pool.");
        case Reason::exchange_diamond:
            return tr("The diamond must stay on the table.");
        case Reason::exchange_repeat:
            return tr("That stone has only just been exchanged.");
        case Reason::same_colour:
            return tr("The new stone must have another colour.");
        case Reason::game_over:
            return tr("The game is over.");
        case Reason::removed:
            return tr("Stones can't be taken away.");
        case Reason::shifted:
            return tr("A stone can't be moved to an empty spot.");
    }
    return {};
}

std::string describe_remedy(std::span<const Difference> differences) {
    switch (differences.size()) {
        case 0:
            return {};
        case 1:
            return remedy_at(differences[0]);
        case 2:
            return remedy_of_pair(differences[0], differences[1])
                .value_or(remedy_at(differences[0]) + " " + remedy_at(differences[1]));
        default:
            return tr_n("Put the marked spot right.", "Put the {} marked spots right.", std::ssize(differences));
    }
}

std::string describe_carrying(Colour colour) {
    return tr("Move {} to the marked spot.", the_stone(colour));
}

}  // namespace molus
