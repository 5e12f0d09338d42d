#include "vision/tracking/tracker.h"

#include <algorithm>

#include "vision/tracking/opening.h"
#include "vision/tracking/questions.h"
#include "vision/tracking/search.h"

namespace molus {

Tracker::Tracker(Game game, Questions questions) : game_(std::move(game)), inquiry_(questions) {}

std::optional<Cell> Tracker::opening() const {
    return opening_cell(game_.position().figure);
}

bool Tracker::sight_figure(const Glance& glance, const Surroundings& around) {
    if (opening() && glance.is_fresh_and_whole()) {
        return sight_opening(glance, around, *opening());
    }
    return view_.take_in(glance, around, game_.position(), footing_ == Footing::unconfirmed);
}

bool Tracker::sight_opening(const Glance& glance, const Surroundings& around, Cell diamond) {
    if (footing_ != Footing::awaiting) {
        const bool known = footing_ != Footing::unconfirmed && view_.memory()->spots.contains(diamond);
        const auto believed = known ? view_.memory()->spots.at(diamond) : std::optional<Pixel>{};
        if (auto memory = find_by_first_move(glance, around, diamond, believed)) {
            view_.adopt(std::move(*memory));
            footing_ = foul_ ? Footing::foul : Footing::agreed;
        }
    }
    const bool sighted = view_.take_in(glance, around, game_.position(), footing_ == Footing::unconfirmed);
    if (sighted && footing_ == Footing::agreed && has_lost_diamond(view_, glance, diamond)) {
        footing_ = Footing::unconfirmed;
        return view_.take_in(glance, around, game_.position(), true);
    }
    return sighted;
}

Verdict Tracker::follow(const Glance& glance, const Surroundings& around) {
    Moment now{glance, around, {}};
    if (game_.is_over()) {
        view_.take_in(glance, around, game_.position(), false);
        if (glance.is_fresh_and_whole()) {
            lone_diamond_ = !opening() && shows_lone_diamond(glance);
        }
        return {.wish = glance.whole ? Wish::nothing : Wish::whole_look};
    }
    if (!sight_figure(glance, around) || (footing_ == Footing::unconfirmed && !glance.whole)) {
        attention_ = Attention::seeking;
        return {.wish = Wish::whole_look};
    }
    if (view_.sighting().hides_any()) {
        attention_ = Attention::hand_in_view;
        return {.wish = around.worker_in_view() ? Wish::nothing : Wish::second_look};
    }
    attention_ = around.worker_in_view() ? Attention::hand_in_view : Attention::watching;
    if (opening() && !sees_diamond(view_, *opening())) {
        attention_ = Attention::seeking;
    }
    if (!paused_) {
        judge(now);
    }
    return std::move(now.verdict);
}

void Tracker::interrupt(Seconds time, const Surroundings& around, Attention why) {
    view_.interrupt(time, around);
    attention_ = why;
    lone_diamond_ = lone_diamond_ && why != Attention::blind;
}

std::vector<Event> Tracker::enter(const Entry& entry) {
    const Figure before = game_.position().figure;
    const bool was_over = game_.is_over();
    std::vector<Event> events = game_.enter(entry);
    if (!events.empty() && events.front().kind == Event::Kind::illegal) {
        return events;
    }
    inquiry_.drop();
    lone_diamond_ = lone_diamond_ && game_.is_over();
    view_.reconsider();
    const bool concerns_table = std::holds_alternative<LetStand>(entry) || std::holds_alternative<TakeTable>(entry);
    if (before != game_.position().figure || concerns_table || was_over) {
        undone_.push_back(before);
        foul_.reset();
        footing_ =
            view_.memory() && (footing_ != Footing::unconfirmed || concerns_table) ? Footing::awaiting : footing_;
    }
    return events;
}

std::vector<Event> Tracker::answer(std::optional<std::size_t> index) {
    if (!inquiry_.open() || (index && *index >= inquiry_.open()->question.answers.size())) {
        return {};
    }
    const OpenQuestion asked = *inquiry_.open();
    if (!index) {
        inquiry_.dismiss();
        if (asked.question.kind == Question::Kind::which_move && asked.on_table != game_.position().figure) {
            undone_.push_back(asked.on_table);
            footing_ = Footing::awaiting;
        }
        return {};
    }
    inquiry_.drop();
    std::vector<Event> events;
    for (const Entry& entry : asked.question.answers[*index]) {
        if (!comes_too_late(game_, entry)) {
            std::ranges::move(enter(entry), std::back_inserter(events));
        }
    }
    return events;
}

void Tracker::pause(bool paused) {
    if (paused_ && !paused && footing_ == Footing::agreed) {
        footing_ = Footing::awaiting;
    }
    paused_ = paused;
    view_.reconsider();
}

void Tracker::describe(Outlook& outlook) const {
    const Figure& figure = game_.position().figure;
    const std::optional<OpenQuestion>& asked = inquiry_.open();
    const bool over = game_.is_over();
    const bool sees_figure = attention_ != Attention::blind && attention_ != Attention::seeking;
    outlook.attention = over                                           ? Attention::over
                        : paused_                                      ? Attention::paused
                        : sees_figure && asked                         ? Attention::unsure
                        : sees_figure && footing_ == Footing::awaiting ? Attention::awaiting
                                                                       : attention_;
    outlook.on_table = view_.memory() ? view_.on_table() : figure;
    outlook.foul = foul_ && !over ? Foul{*foul_, game_.to_move()} : std::optional<Foul>{};
    outlook.question = asked && !over ? asked->question : std::optional<Question>{};
    outlook.lone_diamond = over && lone_diamond_;
    outlook.differences.clear();
    if (!over && (foul_ || asked || footing_ == Footing::awaiting)) {
        // While hands are mending a foul, the marks stay on what was wrong.
        const bool mending = foul_ && (attention_ != Attention::watching || outlook.on_table == figure);
        const Figure& shown = mending ? foul_figure_ : asked ? asked->on_table : outlook.on_table;
        for (const Cell cell : differing_cells(figure, shown)) {
            outlook.differences.push_back({cell, content_of(figure, cell), content_of(shown, cell)});
        }
    }
}

}  // namespace molus
