#include <algorithm>
#include <utility>

#include "ui/session/host.h"
#include "ui/storage/family_deck.h"
#include "ui/text/phrase.h"
#include "ui/text/wording.h"

namespace molus {

void Host::on(const command::ChooseDeck& command) {
    table_.use_deck(command.id);
    if (auto* dealing = std::get_if<Dealing>(&stage_)) {
        dealing->shuffle();
    }
    change_settings([&](Settings& settings) { settings.deck = command.id; });
    deck_colours_pending_ = true;
    if (stage() != Stage::playing) {
        take_colours_of_deck();
    }
}

void Host::take_colours_of_deck() {
    if (!std::exchange(deck_colours_pending_, false) || table_.deck.stand_in) {
        return;
    }
    const std::array<Colour, 4> colours = family_deck(store_, settings_.deck, table_.plan.options.colours).deck.colours;
    if (std::ranges::is_permutation(colours, table_.plan.options.colours)) {
        return;
    }
    Plan plan = table_.plan;
    plan.options.colours = colours;
    table_.set_plan(std::move(plan));
    change_settings([&](Settings& settings) { settings.options.colours = colours; });
    if (auto* dealing = std::get_if<Dealing>(&stage_)) {
        dealing->reset_cards();
    }
    std::vector<std::string> words(colours.size());
    std::ranges::transform(colours, words.begin(), [](Colour colour) { return colour_word(colour); });
    messages_.inform(tr("The game now has this deck's colours: {}.", listed(words)));
}

void Host::on(const command::KeepCards& command) {
    const Deck& played = command.played;
    StoredDeck family = family_deck(store_, settings_.deck, played.colours);
    Deck& deck = family.deck;
    deck.name = deck.name.empty() ? tr("Our cards") : deck.name;
    std::ranges::copy(cards_new_to(deck, played, command.drawn), std::back_inserter(deck.cards));
    if (!store_.save_deck(deck, family.id)) {
        return;
    }
    messages_.inform(tr_n("The deck “{1}” now has {0} card.", "The deck “{1}” now has {0} cards.",
                          std::ssize(deck.cards), deck.name));
    // If stand-in cards were played, the deck in use is not switched: the rematch will need them.
    if (family.id == settings_.deck || std::ranges::none_of(played.cards, [&](const Card& card) {
            return is_stand_in(card, played, command.drawn);
        })) {
        on(command::ChooseDeck{family.id});
        deck_colours_pending_ = false;
    }
}

void Host::keep_drawn_cards(const Playing& playing) {
    const bool has_ended = !playing.is_demo() && playing.is_over() && !playing.is_abandoned();
    const std::optional<StoredGame> stored = has_ended ? store_.load_game(playing.id()) : std::nullopt;
    if (!stored) {
        return;
    }
    command::KeepCards cards{{.colours = stored->game.setup().options.colours}};
    for (const RevealedCard& revealed : reveal_all(stored->game)) {
        const GamePlayer& player = stored->players.at(revealed.seat);
        if (!player.computer) {
            cards.played.cards.push_back(revealed.card);
        }
        if (player.drew) {
            cards.drawn.push_back(revealed.card);
        }
    }
    const Deck family = family_deck(store_, settings_.deck, cards.played.colours).deck;
    if (!cards.drawn.empty() && !cards_new_to(family, cards.played, cards.drawn).empty()) {
        store_.note_cards_shown(*stored);  // The deck shows them, so the game can't be taken up again.
        on(cards);
    }
}

void Host::on(const command::ShowCards& command) {
    shows_cards_at_ = command.on && stage() != Stage::playing ? std::optional(stage()) : std::nullopt;
}

}  // namespace molus
