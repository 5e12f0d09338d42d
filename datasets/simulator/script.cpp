#include "datasets/simulator/script.h"

#include <stdexcept>

#include "engine/rules.h"

namespace molus::simulator {
namespace {

constexpr Vec grip_height{0, 0, 0.6F};

std::vector<Vec> heap(Random& random, std::size_t count) {
    std::vector<Vec> places;
    for (float reach = 2; places.size() < count; reach += 0.004F) {
        const Vec at =
            Vec{20, 0, 0} + turned({reach * random.between(0, 1), 0, 0}, random.angle()) * Vec{0.75F, 1.3F, 0};
        if (std::ranges::none_of(places, [&](Vec other) { return length(other - at) < 2.2F; })) {
            places.push_back(at);
        }
    }
    return places;
}

}  // namespace

Script::Script(const Setup& setup, const Location& location)
    : location_(location),
      random_(location.seed),
      game_(setup),
      figure_{{Cell{}, 0}},
      lawful_(figure_),
      homes_(heap(random_, 25)) {
    now_.hands.resize(2 * setup.players.size());
    now_.stones.push_back({Colour::diamond});
    for (std::size_t i = 1; i < homes_.size(); ++i) {
        now_.stones.push_back({setup.options.colours.at(i % 4), homes_[i]});
    }
    if (location.diamond_laid) {
        now_.stones[0].at = rest_of(mover()).tip * Vec{1.2F, 1.2F, 0};
        wait(1);
        grip(mover(), 0);
        move_hands({{mover(), {}}}, 2);
        release(mover());
        withdraw();
    }
    wait(1.5F);
}

void Script::run(float seconds, const std::function<void(float)>& step) {
    const int frames = std::max(static_cast<int>(std::lround(seconds * location_.rate)), 1);
    for (int frame = 1; frame <= frames; ++frame) {
        step(static_cast<float>(frame) / static_cast<float>(frames));
        for (const auto& [hand, stone] : held_) {
            now_.stones[stone].at = now_.hands[hand].value_or(Reach{}).tip - grip_height;
        }
        if (drummer_) {
            const float beat = std::sin(static_cast<float>(moments_.size()) / location_.rate * 14);
            now_.hands[*drummer_] = Reach{{-15, -11, 1.5F + beat * 0.7F}, 0.9F, 0.3F + 0.3F * beat};
        }
        moments_.push_back(now_);
    }
}

Reach Script::rest_of(std::size_t hand) const {
    const std::size_t seat = hand / 2;
    const float side = hand % 2 == 0 ? 0.35F : -0.5F;
    const float heading = pi / 2 - 4 * pi * static_cast<float>(seat) / static_cast<float>(now_.hands.size()) + side;
    return {turned({-1, 0, 0}, heading) * Vec{40, 30, 0} + Vec{0, 0, 4}, heading};
}

Vec Script::spot(Cell cell) {
    const Vec exact{static_cast<float>(cell.x), -static_cast<float>(cell.y), 0};
    return origin_ + turned(exact * location_.pitch, yaw_) + random_.flat_offset(location_.sloppy);
}

std::size_t Script::from_pool(Colour colour) const {
    for (std::size_t i = homes_.size() - 1; i > 0; --i) {
        if (now_.stones[i].colour == colour && length(now_.stones[i].at - homes_[i]) < 0.1F) {
            return i;
        }
    }
    throw std::logic_error("the script takes a stone that is not in the pool");
}

void Script::move_hands(const std::map<std::size_t, Vec>& places, float arc, float open) {
    std::map<std::size_t, Reach> starts;
    float furthest = 0;
    for (const auto& [hand, place] : places) {
        starts[hand] = now_.hands[hand].value_or(rest_of(hand));
        furthest = std::max(furthest, length(place - starts[hand].tip));
    }
    run(0.25F + furthest / 80, [&](float share) {
        const float eased = smoothstep(0, 1, share);
        for (const auto& [hand, place] : places) {
            const Reach& start = starts[hand];
            const Vec rise{0, 0, arc * 4 * eased * (1 - eased)};
            now_.hands[hand] =
                Reach{mix(start.tip, place + grip_height, eased) + rise, start.heading, mix(start.open, open, eased)};
        }
    });
}

void Script::grip(std::size_t hand, std::size_t stone) {
    held_[hand] = stone;
    now_.stones[stone].held = true;
}

void Script::release(std::size_t hand) {
    LaidStone& stone = now_.stones[held_.at(hand)];
    stone.held = false;
    stone.at.z = 0;
    held_.erase(hand);
    wait(0.1F);
}

void Script::carry(std::size_t hand, std::size_t stone, Vec to, float arc) {
    move_hands({{hand, now_.stones[stone].at}}, 2);
    wait(0.1F);
    grip(hand, stone);
    move_hands({{hand, to}}, arc);
    release(hand);
}

void Script::withdraw() {
    std::map<std::size_t, Vec> rests;
    for (std::size_t hand = 0; hand < now_.hands.size(); ++hand) {
        if (now_.hands[hand] && hand != drummer_ && hand != resting_) {
            rests[hand] = rest_of(hand).tip;
        }
    }
    const double began = clock();
    move_hands(rests, 2);
    hand_out_ = (began + clock()) / 2;
    helper_.reset();
    for (const auto& rest : rests) {
        now_.hands[rest.first].reset();
    }
    wait(0.9F);
}

void Script::tell(const std::vector<Event>& events, Cue cue) {
    events_.insert(events_.end(), events.begin(), events.end());
    cues_.resize(events_.size(), cue);
}

void Script::judge(const Move& move) {
    const bool legal = !fault_of(game_.position(), move);
    const bool alike = legal && after(game_.position(), move).figure == game_.position().figure;
    tell(game_.enter(move), {hand_out_, alike, skipping_ == 2});
    if (skipping_ > 0 && --skipping_ == 1) {
        tell(game_.enter(SetTurn{next_in(game_.state(), game_.to_move())}), {hand_out_});
    }
    if (playing_on_ > 0 && --playing_on_ == 0) {
        std::for_each(cues_.begin() + static_cast<std::ptrdiff_t>(held_back_), cues_.end(),
                      [&](Cue& cue) { cue.time = hand_out_; });
    }
    if (legal) {
        lawful_ = figure_;
    }
    // A referee is slower to accuse, and to end a game.
    if (!legal || game_.is_over()) {
        wait(2);
    }
}

void Script::foul(Reason reason) {
    tell({{.kind = Event::Kind::illegal, .player = game_.to_move(), .reason = reason}}, {hand_out_});
    wait(2);
}

void Script::lay(std::size_t hand, const Add& add) {
    figure_[add.cell] = from_pool(add.colour);
    carry(hand, figure_[add.cell], spot(add.cell));
}

Script& Script::add(Colour colour, Cell cell) {
    lay(mover(), {colour, cell});
    withdraw();
    judge(Add{colour, cell});
    return *this;
}

void Script::swap_stones(std::size_t first, std::size_t second, Swapping manner) {
    const std::size_t hand = mover();
    const Vec a = now_.stones[first].at;
    const Vec b = now_.stones[second].at;
    if (manner == Swapping::two_hands) {
        move_hands({{hand, a}, {hand + 1, b}}, 2);
        grip(hand, first);
        grip(hand + 1, second);
        move_hands({{hand, b}, {hand + 1, a}}, 2);
        release(hand);
        release(hand + 1);
        return;
    }
    const bool parking = manner == Swapping::parking;
    const float arc = manner == Swapping::sliding ? 0 : 2;
    // The first stone waits at the nearest free place towards the player.
    const Vec towards = turned({-0.5F, 0, 0}, rest_of(hand).heading);
    Vec aside = a;
    const auto crowds = [&](const LaidStone& stone) { return length(stone.at - aside) < (parking ? 5 : 2.2F); };
    while (std::ranges::any_of(now_.stones, crowds)) {
        aside += towards;
    }
    carry(hand, first, aside, arc);
    if (parking) {
        move_hands({{hand, aside + towards * 6 + Vec{0, 0, 3}}}, 0);
        wait(1.5F);
    }
    carry(hand, second, a, arc);
    carry(hand, first, b, arc);
}

Script& Script::swap(Cell a, Cell b, Swapping manner) {
    swap_stones(figure_.at(a), figure_.at(b), manner);
    std::swap(figure_[a], figure_[b]);
    withdraw();
    judge(Swap{a, b});
    return *this;
}

Script& Script::exchange(Cell cell, Colour colour) {
    const std::size_t old = figure_.at(cell);
    carry(mover(), old, homes_[old]);
    lay(mover(), {colour, cell});
    withdraw();
    judge(Exchange{cell, colour});
    return *this;
}

Script& Script::add_after_trying(Colour colour, Cell tried, Cell cell) {
    lay(mover(), {colour, tried});
    wait(1.2F);
    return turn_into_add(tried, cell);
}

Script& Script::turn_into_add(Cell from, Cell to) {
    figure_[to] = figure_.extract(from).mapped();
    carry(mover(), figure_[to], spot(to));
    withdraw();
    judge(Add{now_.stones[figure_[to]].colour, to});
    return *this;
}

Script& Script::add_two_at_once(const Add& first, const Add& second) {
    lay(mover(), first);
    hand_out_ = clock();
    judge(first);
    lay(mover(), second);
    withdraw();
    judge(second);
    return wait(1);
}

Script& Script::remove(Cell cell) {
    const std::size_t stone = figure_.extract(cell).mapped();
    carry(mover(), stone, homes_[stone]);
    withdraw();
    foul(Reason::removed);
    return *this;
}

Script& Script::shift(Cell from, Cell to) {
    figure_[to] = figure_.extract(from).mapped();
    carry(mover(), figure_[to], spot(to));
    withdraw();
    foul(Reason::shifted);
    return *this;
}

Script& Script::put_right() {
    const auto differs = [](const Layout& layout, Cell cell, std::size_t stone) {
        return !layout.contains(cell) || layout.at(cell) != stone;
    };
    for (const auto& [cell, stone] : figure_) {
        if (differs(lawful_, cell, stone)) {
            carry(mover(), stone, homes_[stone]);
            withdraw();
        }
    }
    for (const auto& [cell, stone] : lawful_) {
        if (differs(figure_, cell, stone)) {
            carry(mover(), stone, spot(cell));
            withdraw();
        }
    }
    figure_ = lawful_;
    tell({{.kind = Event::Kind::restored}}, {hand_out_});
    return wait(0.5F);
}

Script& Script::wait(float seconds) {
    run(seconds, [](float) {});
    return *this;
}

Script& Script::point_at(Cell cell, float seconds) {
    move_hands({{mover(), spot(cell) + Vec{0, 0, 1.5F}}}, 2, 1);
    wait(seconds);
    withdraw();
    return *this;
}

Script& Script::think_with_stone(Cell cell, float seconds) {
    const Vec place = place_of(cell);
    move_hands({{mover(), place}}, 2);
    grip(mover(), figure_.at(cell));
    move_hands({{mover(), mix(place, rest_of(mover()).tip, 0.3F) + Vec{0, 0, 2}}}, 1);
    wait(seconds);
    move_hands({{mover(), place}}, 1);
    release(mover());
    withdraw();
    return *this;
}

Script& Script::tidy(Cell cell) {
    carry(mover(), figure_.at(cell), spot(cell) + random_.flat_offset(0.25F), 0);
    withdraw();
    return *this;
}

Script& Script::start_drumming(Seat seat) {
    drummer_ = 2 * static_cast<std::size_t>(seat) + 1;
    return *this;
}

Script& Script::knock_camera(Vec shift, float degrees) {
    for (const float share : {0.7F, 0.3F}) {
        now_.conditions.knock += shift * share;
        now_.conditions.twist += degrees * share;
        now_.conditions.defocus = 2;
        wait(0);
    }
    now_.conditions.defocus = 0;
    return wait(2);
}

Script& Script::switch_lamp() {
    now_.conditions.other_lamp = !now_.conditions.other_lamp;
    run(1, [&](float share) { now_.conditions.exposure = mix(0.5F, 1, share); });
    return wait(1);
}

Script& Script::pass_shadow() {
    run(2, [&](float share) { now_.conditions.shadow = share; });
    now_.conditions.shadow.reset();
    return wait(0.5F);
}

Script& Script::hunt_exposure_and_focus() {
    run(2.5F, [&](float share) {
        now_.conditions.exposure = std::exp(0.6F * std::sin(share * 4 * pi));
        now_.conditions.defocus = 0.3F * location_.aim.radius * std::abs(std::sin(share * 2 * pi));
    });
    return wait(0.5F);
}

Script& Script::cover_lens(float seconds) {
    const Conditions before = now_.conditions;
    now_.conditions.exposure = 0.004F;
    now_.conditions.defocus = location_.aim.radius;
    wait(seconds);
    now_.conditions = before;
    return wait(1.5F);
}

}  // namespace molus::simulator
