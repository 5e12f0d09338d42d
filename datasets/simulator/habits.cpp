// What real players do besides moving: the scenes of `Script` that make a game messy.

#include "datasets/simulator/script.h"
#include "engine/rules.h"

namespace molus::simulator {

Figure Script::lying() const {
    Figure figure;
    for (const auto& [cell, stone] : figure_) {
        figure[cell] = now_.stones[stone].colour;
    }
    return figure;
}

Script& Script::by_hand_of(Seat seat) {
    helper_ = seat;
    return *this;
}

Script& Script::skip_turn() {
    skipping_ = 2;
    return by_hand_of(next_in(game_.state(), game_.to_move()));
}

Script& Script::play_on() {
    held_back_ = events_.size();
    playing_on_ = 2;
    tell(game_.enter(LetStand{lying()}), {});
    lawful_ = figure_;
    return *this;
}

Script& Script::show_card(float seconds, bool lays_it_down) {
    const Reach rest = rest_of(mover());
    const Vec to_card = turned({4, 0, 0}, rest.heading);
    const auto bring = [&](Vec from, Vec to) {
        run(0.8F, [&](float share) {
            now_.conditions.card = mix(from, to, smoothstep(0, 1, share));
            now_.hands[mover()] = Reach{*now_.conditions.card - to_card + Vec{0, 0, 0.6F}, rest.heading};
        });
    };
    const Vec over = origin_ + Vec{0, 0, 2} + random_.flat_offset(2);
    bring(rest.tip, over);
    wait(seconds);
    bring(over, lays_it_down ? origin_ + Vec{-2.6F * location_.pitch - 6, 0, 0} : rest.tip);
    if (!lays_it_down) {
        now_.conditions.card.reset();
    }
    withdraw();
    return *this;
}

Script& Script::scatter(const std::vector<Cell>& cells) {
    const double began = clock();
    const std::size_t hand = mover();
    const Vec sweep = turned({1, 0, 0}, random_.angle());
    std::map<std::size_t, Vec> places;
    move_hands({{hand, place_of(cells[0]) - sweep * 3}}, 1);
    move_hands({{hand, place_of(cells[0])}}, 0);
    for (const Cell cell : cells) {
        Vec& at = now_.stones[figure_.at(cell)].at;
        places[figure_.at(cell)] = at;
        Vec landing = at + sweep * random_.between(1.5F, 4) + random_.flat_offset(1.2F);
        while (std::ranges::any_of(now_.stones, [&](const LaidStone& other) {
            return &other.at != &at && length(other.at - landing) < 2.1F;
        })) {
            landing += sweep * 0.5F;
        }
        at = landing;
    }
    withdraw();
    wait(2);
    for (const auto& [stone, place] : places) {
        carry(hand, stone, place + random_.flat_offset(location_.sloppy));
        withdraw();
    }
    wait(1);
    excused_.emplace_back(began, clock());
    return *this;
}

Script& Script::push(Vec shift, float degrees) {
    const std::size_t hand = mover();
    const Vec pivot = now_.stones[figure_.begin()->second].at;
    const auto pushed = [&](Vec at) { return pivot + shift + turned(at - pivot, radians(degrees)); };
    move_hands({{hand, pivot}}, 2, 1);
    const Moment before = now_;
    run(0.6F, [&](float share) {
        now_.hands[hand]->tip = before.hands[hand]->tip + shift * share;
        for (const auto& [cell, stone] : figure_) {
            now_.stones[stone].at = mix(before.stones[stone].at, pushed(before.stones[stone].at), share);
        }
    });
    origin_ = pushed(origin_);
    yaw_ += radians(degrees);
    withdraw();
    return *this;
}

Script& Script::add_by_sliding(Colour colour, Cell tried, Cell cell) {
    const std::size_t hand = mover();
    lay(hand, {colour, tried});
    move_hands({{hand, place_of(tried) + turned({-2.2F, 0, 0}, rest_of(hand).heading)}}, 0);
    wait(2.2F);
    figure_[cell] = figure_.extract(tried).mapped();
    carry(hand, figure_[cell], spot(cell), 0);
    withdraw();
    judge(Add{colour, cell});
    return *this;
}

Script& Script::add_after_fumbling(Colour colour, Cell cell) {
    const std::size_t hand = mover();
    const std::size_t stone = from_pool(colour);
    const Vec outwards = turned({0.5F, 0, 0}, random_.angle());
    Vec dropped = spot(cell);
    while (std::ranges::any_of(
        figure_, [&](const auto& entry) { return length(place_of(entry.first) - dropped) < 1.8F * location_.pitch; })) {
        dropped += outwards;
    }
    carry(hand, stone, dropped);
    move_hands({{hand, mix(dropped, rest_of(hand).tip, 0.3F) + Vec{0, 0, 2}}}, 1);
    wait(1.5F);
    figure_[cell] = stone;
    carry(hand, stone, spot(cell));
    withdraw();
    judge(Add{colour, cell});
    return *this;
}

Script& Script::add_under_head(Colour colour, Cell cell) {
    const Vec over = spot(cell) + Vec{0, 0, 18};
    const Vec away = over + Vec{0, -30, 0};
    run(0.7F, [&](float share) { now_.conditions.head = mix(away, over, share); });
    lay(mover(), {colour, cell});
    withdraw();
    run(0.7F, [&](float share) { now_.conditions.head = mix(over, away, share); });
    now_.conditions.head.reset();
    hand_out_ = clock() - 0.3;
    judge(Add{colour, cell});
    return wait(0.7F);
}

Script& Script::lay_aside(Colour colour) {
    const std::size_t stone = from_pool(colour);
    Vec aside = origin_;
    const Vec outwards = turned({0.5F, 0, 0}, pi + random_.around(0.7F));
    while (std::ranges::any_of(
        figure_, [&](const auto& entry) { return length(place_of(entry.first) - aside) < 3.3F * location_.pitch; })) {
        aside += outwards;
    }
    carry(mover(), stone, aside);
    homes_[stone] = aside;
    withdraw();
    return *this;
}

Script& Script::rest_hand(std::optional<Seat> seat) {
    resting_.reset();
    if (!seat) {
        withdraw();
        return *this;
    }
    resting_ = 2 * static_cast<std::size_t>(*seat) + 1;
    Vec place = origin_;
    while (std::ranges::any_of(
        figure_, [&](const auto& entry) { return length(place_of(entry.first) - place) < 2.5F * location_.pitch; })) {
        place += turned({-0.5F, 0, 0}, rest_of(*resting_).heading);
    }
    move_hands({{*resting_, place}}, 1, 1);
    return wait(1.2F);
}

Script& Script::black_out(bool covered) {
    now_.conditions.exposure = covered ? 0.004F : 1;
    now_.conditions.defocus = covered ? location_.aim.radius : 0;
    if (covered) {
        excused_.emplace_back(clock(), clock());
        return wait(0.3F);
    }
    wait(2.5F);
    excused_.back().second = clock();
    return *this;
}

}  // namespace molus::simulator
