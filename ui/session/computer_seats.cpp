#include "ui/session/computer_seats.h"

#include <algorithm>
#include <cstdlib>

#include "engine/computer_player.h"
#include "ui/text/remedy.h"

namespace molus {

void deal_to_computers(Setup& setup, const std::vector<Profile>& people, int cards_each, const Deck& deck,
                       std::uint64_t seed) {
    const Options& options = setup.options;
    const auto is_held = [&](const Card& card) {
        return std::ranges::any_of(setup.players, [&](const Player& player) {
            return std::ranges::any_of(player.cards,
                                       [&](const Card& held) { return are_alike(held, card, options.laying); });
        });
    };
    for (const Deck& source : {deck, stand_in_deck(options.colours)}) {
        const auto shuffled = deal(source, 1, static_cast<int>(source.cards.size()), seed);
        for (const Card& card : shuffled.front()) {
            for (std::size_t seat = 0; seat < people.size(); ++seat) {
                std::vector<Card>& hand = setup.players[seat].cards;
                if (people[seat].computer && std::ssize(hand) < cards_each && !flaw_of(card, options.colours) &&
                    !is_held(card)) {
                    hand.push_back(card);
                }
            }
        }
    }
}

// An id begins with the game's serial number.
ComputerSeats::ComputerSeats(const std::vector<Profile>& people, const GameId& game)
    : levels_(people.size()), seed_(std::strtoull(game.c_str(), nullptr, 10)) {
    std::ranges::transform(people, levels_.begin(), &Profile::computer);
}

void ComputerSeats::think(const Game& game, const PublicView& shown, const Deck& deck) {
    const Seat seat = shown.to_move;
    const std::optional<Level> level = shown.outcome ? std::nullopt : levels_.at(seat);
    if (level && choice_ && choice_->seat == seat && choice_->position == shown.position) {
        return;
    }
    const std::optional<Move> move =
        level ? computer_move(shown, seat_view(game, seat), deck, *level, seed_) : std::nullopt;
    choice_ = move ? std::optional(Choice{seat, shown.position, *move}) : std::nullopt;
}

std::vector<Move> ComputerSeats::awaited() const {
    if (!choice_) {
        return {};
    }
    if (choice_->position.figure.size() > 1) {
        return {choice_->move};
    }
    std::vector<Move> moves = legal_moves(choice_->position);
    std::erase_if(moves, [&](const Move& move) { return colour_laid(move) != colour_laid(choice_->move); });
    return moves;
}

bool ComputerSeats::accepts(const Move& move) {
    if (!choice_ || choice_->move == move) {
        return true;
    }
    choice_->was_mistaken = true;
    return false;
}

std::optional<ComputerTurn> ComputerSeats::turn(const RefereeStatus& status) const {
    if (!choice_ || status.question) {
        return std::nullopt;
    }
    const Position& position = choice_->position;
    const Figure wanted = after(position, choice_->move).figure;
    const Figure lying = as_it_lies(position.figure, status.differences);
    const auto gives_that_figure = [&](const Move& move) { return after(position, move).figure == lying; };
    const bool differs = !status.differences.empty();
    // After an undo, the table still shows the very move that is wanted.
    const bool is_wrong_move = differs && status.attention != Attention::accident && lying != wanted &&
                               (status.foul || std::ranges::any_of(legal_moves(position), gives_that_figure));
    return ComputerTurn{choice_->seat, choice_->move, is_wrong_move || choice_->was_mistaken, differs && !is_wrong_move,
                        differences_between(wanted, is_wrong_move ? lying : position.figure)};
}

}  // namespace molus
