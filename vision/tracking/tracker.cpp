#include "vision/tracking/tracker.h"

#include <algorithm>

#include "vision/tracking/opening.h"

namespace molus {

Tracker::Tracker(Game game, Questions questions) : game_(std::move(game)), questions_(questions) {}

bool Tracker::has_lost_lone_diamond(const Glance& glance) const {
    const Figure& figure = game_.position().figure;
    if (figure.size() > 1 || !view_.memory() || !glance.whole || glance.look == Glance::Look::none) {
        return false;
    }
    const auto found = find_game(glance, figure);
    const auto spot = view_.memory()->spots.find(figure.begin()->first);
    if (!found || spot == view_.memory()->spots.end()) {
        return false;
    }
    const auto is_there = [&](const auto& entry) { return glance.plane.distance(entry.second, spot->second) < 0.6; };
    return std::ranges::none_of(found->spots, is_there) && view_.explanations()[0].moves.empty() &&
           (view_.sighting().count_vanished() > 0 || shows_lone_diamond(glance));
}

void Tracker::heed_first_move(const Glance& glance, const Surroundings& around) {
    const Figure& figure = game_.position().figure;
    if (figure.size() > 1 || !glance.whole || glance.look == Glance::Look::none || footing_ == Footing::awaiting) {
        return;
    }
    const Cell diamond = figure.begin()->first;
    const bool known = footing_ != Footing::unconfirmed && view_.memory()->spots.contains(diamond);
    if (auto memory = find_by_first_move(glance, around, diamond,
                                         known ? view_.memory()->spots.at(diamond) : std::optional<Pixel>{})) {
        view_.adopt(std::move(*memory));
        footing_ = foul_ ? Footing::foul : Footing::agreed;
    }
}

Verdict Tracker::follow(const Glance& glance, const Surroundings& around) {
    Moment now{glance, around, {}};
    if (game_.is_over()) {
        view_.take_in(glance, around, game_.position(), false);
        if (glance.whole && glance.look != Glance::Look::none) {
            lone_diamond_ = game_.position().figure.size() > 1 && shows_lone_diamond(glance);
        }
        return {.wish = glance.whole ? Wish::nothing : Wish::whole_look};
    }
    heed_first_move(glance, around);
    bool sighted = view_.take_in(glance, around, game_.position(), footing_ == Footing::unconfirmed);
    if (sighted && footing_ == Footing::agreed && has_lost_lone_diamond(glance)) {
        footing_ = Footing::unconfirmed;
        sighted = view_.take_in(glance, around, game_.position(), true);
    }
    if (!sighted || (footing_ == Footing::unconfirmed && !glance.whole)) {
        attention_ = Attention::seeking;
        return {.wish = Wish::whole_look};
    }
    if (view_.sighting().hides_any()) {
        attention_ = Attention::hand_in_view;
        return {.wish = around.worker_in_view() ? Wish::nothing : Wish::second_look};
    }
    attention_ = around.worker_in_view() ? Attention::hand_in_view : Attention::watching;
    // A place is watched even if what lies there is hardly a diamond, but nobody is told that all is well.
    const Figure& figure = game_.position().figure;
    if (figure.size() == 1 && view_.sighting().cells.at(figure.begin()->first).seen.of(Colour::diamond) < 2) {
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
    asking_.reset();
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
    if (!asking_ || (index && *index >= asking_->question.answers.size())) {
        return {};
    }
    const Asking asked = *asking_;
    asking_.reset();
    if (!index) {
        dismissed_ = asked.question;
        if (asked.question.kind == Question::Kind::which_move && asked.on_table != game_.position().figure) {
            undone_.push_back(asked.on_table);
            footing_ = Footing::awaiting;
        }
        return {};
    }
    std::vector<Event> events;
    for (const Entry& entry : asked.question.answers[*index]) {
        if (!game_.is_over() || !std::holds_alternative<Move>(entry)) {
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
    const bool over = game_.is_over();
    const bool sees_figure = attention_ != Attention::blind && attention_ != Attention::seeking;
    outlook.attention = over                                           ? Attention::over
                        : paused_                                      ? Attention::paused
                        : sees_figure && asking_                       ? Attention::unsure
                        : sees_figure && footing_ == Footing::awaiting ? Attention::awaiting
                                                                       : attention_;
    outlook.on_table = view_.memory() ? view_.on_table() : figure;
    outlook.foul = foul_ && !over ? Foul{*foul_, game_.to_move()} : std::optional<Foul>{};
    outlook.question = asking_ && !over ? asking_->question : std::optional<Question>{};
    outlook.lone_diamond = over && lone_diamond_;
    outlook.differences.clear();
    if (!over && (foul_ || asking_ || footing_ == Footing::awaiting)) {
        // While hands are mending a foul, the marks stay on what was wrong.
        const bool mending = foul_ && (attention_ != Attention::watching || outlook.on_table == figure);
        const Figure& shown = mending ? foul_figure_ : asking_ ? asking_->on_table : outlook.on_table;
        for (const Cell cell : differing_cells(figure, shown)) {
            outlook.differences.push_back({cell, content_of(figure, cell), content_of(shown, cell)});
        }
    }
}

}  // namespace molus
