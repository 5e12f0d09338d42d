#include "datasets/simulator/mixed_game.h"

#include <nlohmann/json.hpp>

#include "engine/rules.h"

namespace molus::simulator {
namespace {

enum class Habit {
    foul,
    let_stand,
    sleeve,
    push,
    slide,
    fumble,
    head,
    aside,
    rest,
    think,
    alike,
    skip,
    help,
    covered,
    knock,
    two_at_once,
    card
};

constexpr std::array habit_names{"foul", "let_stand", "sleeve", "push",        "slide", "fumble",
                                 "head", "aside",     "rest",   "think",       "alike", "skip",
                                 "help", "covered",   "knock",  "two_at_once", "card"};
constexpr std::array motion_names{"steady", "hand_held", "sagging", "zooming", "turned_over", "snapshots"};
constexpr std::array fault_names{"none", "bands", "wobble", "hunting", "dusk", "window_shadow", "screen_light"};

Location random_location(Random& random) {
    using enum Pattern;
    const float pitch = random.chance(0.2F) ? random.between(3.2F, 4.3F) : random.between(2.15F, 3);
    return {
        .seed = random.bits(),
        .aim = {.radius = random.between(9.5F, 11.5F), .tilt = random.between(0, 52), .distance = 75},
        .pattern = random.pick(std::array{wood, wood, wood, plain, marble, granite, weave, stripes, gingham, dots, dots,
                                          floral, motifs, blotches}),
        .make = random.pick(std::array{Make::glass, Make::glass, Make::glass, Make::frosted, Make::lustre, Make::lustre,
                                       Make::opaque, Make::chunk, Make::counter, Make::gum, Make::gum, Make::matt}),
        .cut_diamond = random.chance(0.33F),
        .pitch = pitch,
        .sloppy = std::min(random.between(0.08F, 0.3F), (pitch - 2) / 2),
        .samples = 2,
        .fault = static_cast<Fault>(random.whole(1, std::ssize(fault_names) - 1)),
        .noise = random.between(1, 3),
        .motion = static_cast<Motion>(random.weighted({12, 2, 2, 2, 1, 1})),
        .diamond_laid = random.chance(0.6F),
        .bowl = random.chance(0.2F)};
}

/// Plays random moves, with a habit between every few.
class Director {
public:
    Director(Script& script, Random random, int reach) : script_(script), random_(random), reach_(reach) {}

    void play(const std::vector<Habit>& habits) {
        // A round shows where everybody sits.
        for (int turn = std::max(players(), 3); turn > 0; --turn) {
            add_any();
        }
        for (const Habit habit : habits) {
            act(habit);
            move_any();
            move_any();
        }
        script_.wait(2.5F);
    }

private:
    [[nodiscard]] const Position& position() const { return script_.game().position(); }
    [[nodiscard]] int players() const { return static_cast<int>(script_.game().setup().players.size()); }
    [[nodiscard]] Seat another_seat() {
        return (script_.game().to_move() + random_.whole(1, players() - 1)) % players();
    }

    template <class Kind, class Suits>
    std::optional<Kind> pick(Suits suits) {
        std::vector<Kind> moves;
        for (const Move& move : legal_moves(position())) {
            if (const auto* kind = std::get_if<Kind>(&move); kind != nullptr && suits(*kind)) {
                moves.push_back(*kind);
            }
        }
        return moves.empty() ? std::nullopt : std::optional(random_.pick(moves));
    }

    /// It keeps the figure in the picture and off the pool.
    Add any_add(std::optional<Cell> avoided = {}) {
        return pick<Add>([&](const Add& add) {
                   return std::abs(add.cell.x) <= 2 && std::abs(add.cell.y) <= reach_ && add.cell != avoided &&
                          left_in_pool(position(), add.colour) > 1;
               })
            .value_or(*pick<Add>([&](const Add& add) { return add.cell != avoided; }));
    }

    std::optional<Swap> any_swap(bool alike) {
        return pick<Swap>(
            [&](const Swap& swap) { return (position().figure.at(swap.a) == position().figure.at(swap.b)) == alike; });
    }

    Cell any_stone() {
        return std::next(position().figure.begin(), random_.whole(0, std::ssize(position().figure) - 1))->first;
    }

    void add_any() {
        const Add add = any_add();
        script_.add(add.colour, add.cell).wait(random_.between(0.1F, 0.6F));
    }

    void move_any() {
        if (const auto swap = random_.chance(0.35F) ? any_swap(false) : std::nullopt) {
            script_
                .swap(swap->a, swap->b,
                      random_.pick(std::array{Swapping::two_hands, Swapping::lifting, Swapping::sliding}))
                .wait(0.3F);
        } else {
            add_any();
        }
    }

    void foul(bool may_remove) {
        const Figure figure = position().figure;
        const Cell stone = any_stone();
        const Cell other = any_stone();
        if (may_remove && random_.chance(0.35F) && figure.at(stone) != Colour::diamond) {
            script_.remove(stone);
        } else if (steps_between(stone, other) > 1 && figure.at(stone) != figure.at(other)) {
            script_.swap(stone, other, Swapping::two_hands);
        } else {
            Cell corner = figure.begin()->first + Cell{-1, 1};
            while (touches(figure, corner)) {
                corner.y += 1;
            }
            script_.add(any_add().colour, corner);
        }
    }

    void act_with_add(Habit habit, const Add& add) {
        if (habit == Habit::slide) {
            const auto tried = pick<Add>(
                [&](const Add& other) { return other.cell != add.cell && steps_between(other.cell, add.cell) <= 2; });
            script_.add_by_sliding(add.colour, tried.value_or(any_add(add.cell)).cell, add.cell);
        } else if (habit == Habit::fumble) {
            script_.add_after_fumbling(add.colour, add.cell);
        } else if (habit == Habit::head) {
            script_.add_under_head(add.colour, add.cell);
        } else if (habit == Habit::two_at_once) {
            script_.add_two_at_once(add, any_add(add.cell));
        } else {
            script_.lay_aside(add.colour).add(add.colour, add.cell);
        }
    }

    void act(Habit habit) {
        switch (habit) {
            case Habit::foul:
                foul(true);
                script_.put_right();
                break;
            case Habit::let_stand:
                foul(false);
                script_.play_on();
                add_any();
                break;
            case Habit::sleeve: {
                std::vector<Cell> cells;
                for (const auto& [cell, colour] : position().figure) {
                    cells.push_back(cell);
                }
                std::ranges::sort(cells, {}, [hit = any_stone()](Cell cell) { return steps_between(cell, hit); });
                cells.resize(random_.whole(2, 3));
                script_.scatter(cells);
                break;
            }
            case Habit::push:
                script_.push(turned({random_.between(1.5F, 3.5F), 0, 0}, pi + random_.around(0.8F)),
                             random_.around(15));
                break;
            case Habit::rest:
                script_.rest_hand(another_seat());
                foul(true);
                script_.put_right().rest_hand(std::nullopt);
                break;
            case Habit::think:
                script_.think_with_stone(any_stone(), random_.between(2, 7));
                break;
            case Habit::alike:
                if (const auto swap = any_swap(true)) {
                    script_.swap(swap->a, swap->b);
                }
                break;
            case Habit::skip:
                script_.skip_turn();
                add_any();
                break;
            case Habit::help:
                script_.by_hand_of(another_seat());
                break;
            case Habit::covered:
                script_.black_out(true);
                for (int moves = random_.whole(1, 3); moves > 0; --moves) {
                    add_any();
                }
                script_.black_out(false);
                break;
            case Habit::knock:
                script_.knock_camera(random_.flat_offset(2.5F), random_.around(8));
                break;
            case Habit::card:
                script_.show_card(random_.between(1, 4), random_.chance(0.5F));
                break;
            default:
                act_with_add(habit, any_add());
        }
    }

    Script& script_;
    Random random_;
    int reach_;
};

/// A card of four stones on the table, with which this game would end at its last move and tell no symbol before.
std::optional<Setup> with_winning_card(const Game& game, Random& random) {
    const Figure& figure = game.position().figure;
    const auto any_cell = [&] { return std::next(figure.begin(), random.whole(0, std::ssize(figure) - 1))->first; };
    for (int tries = 0; tries < 400; ++tries) {
        const std::set<Cell> cells{*diamond_cell(figure), cells_of(std::get<Move>(game.log().back()))[0], any_cell(),
                                   any_cell()};
        std::set<Colour> colours;
        for (const Cell cell : cells) {
            colours.insert(figure.at(cell));
        }
        if (cells.size() < 4 || colours.size() != 3) {
            continue;
        }
        Setup setup = game.setup();
        setup.players[*game.state().last_mover].cards = {
            {shape_of({cells.begin(), cells.end()}), {*colours.begin(), *std::next(colours.begin())}}};
        Game again(setup);
        const auto is_quiet = [&](const Entry& entry) { return again.enter(entry).size() == 1; };
        if (std::all_of(game.log().begin(), game.log().end() - 1, is_quiet) && !is_quiet(game.log().back())) {
            return setup;
        }
    }
    return std::nullopt;
}

}  // namespace

MixedGame mixed_game(std::uint64_t seed) {
    Random random(seed);
    const Location location = random_location(random);
    std::vector<Habit> habits;
    std::vector<std::string> happens{fault_names.at(static_cast<std::size_t>(location.fault)),
                                     motion_names.at(static_cast<std::size_t>(location.motion))};
    while (habits.size() < 3) {
        const int habit = random.whole(0, std::ssize(habit_names) - 1);
        if (std::ranges::count(habits, static_cast<Habit>(habit)) == 0) {
            habits.push_back(static_cast<Habit>(habit));
            happens.emplace_back(habit_names.at(habit));
        }
    }
    Setup setup;
    const Card never{shape_of({{0, 0}, {15, 15}, {0, 15}}), {Colour::red, Colour::blue}};
    for (int seat = random.whole(2, 4); seat > 0; --seat) {
        setup.players.push_back({"Player " + std::to_string(seat), {never}});
    }
    setup.first = random.whole(0, std::ssize(setup.players) - 1);
    const auto acted = [&, moves = Random(random.bits())](const Setup& dealt) {
        Script script(dealt, location);
        Director(script, moves, location.pitch > 3.2F ? 1 : 2).play(habits);
        return script;
    };
    // The moves don't depend on the cards, so a rehearsal shows which card the last one completes.
    return {location, acted(with_winning_card(acted(setup).game(), random).value_or(setup)), happens};
}

std::string truth_of(const MixedGame& game) {
    const Script& script = game.script;
    nlohmann::json truth{{"tier", "mixed"},
                         {"happens", game.happens},
                         {"excused", script.excused()},
                         {"seconds", static_cast<double>(script.moments().size()) / game.location.rate}};
    for (std::size_t index = 0; index < script.events().size(); ++index) {
        const Cue& cue = script.cues()[index];
        if (script.events()[index].kind != Event::Kind::corrected) {
            auto event = nlohmann::json::parse(to_json(script.events()[index], cue.time));
            event["optional"] = cue.optional;
            event["anyone"] = cue.anyone;
            truth["events"].push_back(event);
        }
    }
    return truth.dump();
}

}  // namespace molus::simulator
