#include "engine/relabelling.h"

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/base/overloaded.h"
#include "engine/retracing.h"

namespace molus {
namespace {

Cell mirrored_cell(Cell cell) {
    return {-cell.x, cell.y};
}

Move mirrored_move(Move move) {
    std::visit(Overloaded{[](Swap& swap) {
                              swap = {mirrored_cell(swap.a), mirrored_cell(swap.b)};
                          },
                          [](auto& laying) { laying.cell = mirrored_cell(laying.cell); }},
               move);
    return move;
}

Entry mirrored_entry(Entry entry) {
    std::visit(Overloaded{[](Move& move) { move = mirrored_move(move); },
                          [](LetStand& foul) { foul.figure = mirrored(foul.figure); },
                          [](TakeTable& table) { table.figure = mirrored(table.figure); }, [](auto&) {}},
               entry);
    return entry;
}

Entry renamed_entry(Entry entry, const Renaming& renamed) {
    const auto rename = [&](Figure& figure) {
        for (auto& [cell, colour] : figure) {
            colour = renamed(colour);
        }
    };
    std::visit(Overloaded{[&](Move& move) { move = renamed(move); }, [&](LetStand& foul) { rename(foul.figure); },
                          [&](TakeTable& table) { rename(table.figure); },
                          [&](SetStock& stock) { stock.colour = renamed(stock.colour); },
                          [&](ChangeCard& change) { change.card = renamed(change.card); }, [](auto&) {}},
               entry);
    return entry;
}

/// Turned, and moved so that its first cell is 0,0.
Figure laid_out(const Figure& figure, int quarters) {
    Figure turned_figure;
    for (const auto& [cell, colour] : figure) {
        turned_figure[turned(cell, quarters)] = colour;
    }
    Figure laid;
    for (const auto& [cell, colour] : turned_figure) {
        laid[cell - turned_figure.begin()->first] = colour;
    }
    return laid;
}

}  // namespace

Figure mirrored(const Figure& figure) {
    Figure image;
    for (const auto& [cell, colour] : figure) {
        image[mirrored_cell(cell)] = colour;
    }
    return image;
}

bool is_chiral(const Figure& figure) {
    const Figure image = laid_out(mirrored(figure), 0);
    return std::ranges::none_of(std::array{0, 1, 2, 3},
                                [&](int quarters) { return laid_out(figure, quarters) == image; });
}

std::vector<Entry> entries_to_mirror(const Game& game) {
    std::vector<Entry> line = entries_that_stand(game.log());
    std::vector<Entry> entries(line.size(), Undo{});
    // A card that was mended was the player's all along, and the wrong one must not win the mirror image.
    if (game.setup().options.mode == Mode::basic) {
        std::stable_partition(line.begin(), line.end(),
                              [](const Entry& entry) { return std::holds_alternative<ChangeCard>(entry); });
    }
    Game image(game.setup());
    Game original(game.setup());
    for (const Entry& entry : line) {
        const bool is_move = std::holds_alternative<Move>(entry);
        if (image.is_over() && (is_move || !original.is_over())) {
            break;
        }
        try {
            original.enter(entry);
            image.enter(mirrored_entry(entry));
        } catch (const InputError&) {
            continue;  // It gives the turn to somebody whom the mirror image has put out.
        }
    }
    entries.insert(entries.end(), image.log().begin(), image.log().end());
    return entries;
}

Colour Renaming::operator()(Colour colour) const {
    const auto place = static_cast<std::size_t>(std::ranges::find(from, colour) - from.begin());
    return place < to.size() ? to[place] : colour;
}

Card Renaming::operator()(Card card) const {
    card.colours = {(*this)(card.colours[0]), (*this)(card.colours[1])};
    return card;
}

Move Renaming::operator()(Move move) const {
    std::visit(Overloaded{[](Swap&) {}, [this](auto& laying) { laying.colour = (*this)(laying.colour); }}, move);
    return move;
}

Game with_colours(const Game& game, const std::array<Colour, 4>& colours) {
    const Renaming renamed{game.setup().options.colours, colours};
    Setup setup = game.setup();
    setup.options.colours = colours;
    for (Player& player : setup.players) {
        std::ranges::transform(player.cards, player.cards.begin(), renamed);
    }
    Game same(std::move(setup));
    for (const Entry& entry : game.log()) {
        same.enter(renamed_entry(entry, renamed));
    }
    return same;
}

}  // namespace molus
