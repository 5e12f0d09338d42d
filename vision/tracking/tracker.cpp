#include "vision/tracking/tracker.h"

#include <algorithm>

#include "vision/tracking/extend.h"
#include "vision/tracking/locating.h"

namespace molus {
namespace {

constexpr Seconds longest_gap{0.8};  // Between frames. In a longer one, moves can be made unseen.
constexpr double at_the_figure = 3;  // Stone diameters from a moving arm.

void carry(History& history, const cv::Matx33d& knock, std::map<const Layout*, std::shared_ptr<const Layout>>& done) {
    auto& moved = done[history.layout.get()];
    if (!moved) {
        Layout layout = *history.layout;
        for (auto& [cell, place] : layout) {
            place.pixel = carried(place.pixel, knock);
        }
        moved = std::make_shared<Layout>(std::move(layout));
    }
    history.layout = moved;
    history.seating.turn(std::atan2(knock(1, 0) - knock(0, 1), knock(0, 0) + knock(1, 1)));
}

/// Why the referee went from one line to the other, if it did more than enter moves.
std::optional<Amendment> amendment_between(const History& told, const Line& to) {
    using enum Amendment::Kind;
    const Line& past = common_past(*told.line, to);
    std::optional<Amendment> found;
    for (const Line* line = told.line.get(); line != &past; line = line->parent.get()) {
        const bool redone = told.line->last_move() != nullptr && line == told.line.get() && line->parent.get() == &past;
        found = {line->last_move() == nullptr ? only_helped
                 : redone && told.trouble     ? changed_mind
                                              : misread,
                 line->parent->standing.to_move};
    }
    for (const Line* line = &to; line != &past; line = line->parent.get()) {
        const Seat player = line->parent->standing.to_move;
        if (std::holds_alternative<SetTurn>(line->entry)) {
            // The turn that was missed is the one that the move before was taken for.
            const bool late = told.attribution && line->parent == told.line;
            found = {turn_skipped, late ? told.attribution->taken_for : player};
        } else if (std::holds_alternative<TakeTable>(line->entry)) {
            found = {table_taken};
        } else if (line->last_move() == nullptr) {
            found = {std::holds_alternative<LetStand>(line->entry) ? foul_stood : alike_swapped, player};
        }
    }
    return found;
}

}  // namespace

Tracker::Tracker(Game game, Questions questions, Policy policy)
    : game_(std::move(game)), questions_(questions), policy_(policy), model_{{.line = Line::of(game_)}} {
    model_.fixed = model_.told.line->length;
    before_visit_ = histories_ = {model_.told};
}

void Tracker::begin_visit() {
    const History leading = leader();
    before_visit_ = histories_;
    // Until the first move, the diamond is sought anew each time: it is easily mistaken, and may be moved.
    std::erase_if(before_visit_, [&](const History& history) {
        return history.layout->empty() ? !model_.told.is_at_opening() && !model_.told.layout->empty()
                                       : history.is_at_opening();
    });
    for (History& history : before_visit_) {
        const Line& told = *model_.told.line;
        history.weight -= common_past(told, *history.line).length + 3 <= told.length ? policy_.undisputed : 0;
    }
    if (leading.is_at_opening()) {
        before_visit_ = {{.line = leading.line, .seating = leading.seating}};
    }
    visit_since_ = look_.time;
    stage_ = Stage::unsettled;
    unseen_ = false;
}

void Tracker::take_look(const Observation& observation) {
    const auto is_news = [&](const Spot& spot) { return spot.changed > look_.time || spot.touched > look_.time; };
    if (stage_ != Stage::unsettled && std::ranges::any_of(observation.spots, is_news)) {
        begin_visit();
    }
    if (observation.knock != cv::Matx33d::eye()) {
        std::map<const Layout*, std::shared_ptr<const Layout>> done;
        const Histories held = before_visit_;  // So that no address in `done` is used again.
        const History told = model_.told;
        std::ranges::for_each(before_visit_, [&](History& history) { carry(history, observation.knock, done); });
        carry(model_.told, observation.knock, done);
    }
    look_ = observation;
    histories_ =
        extend(before_visit_, {look_, reaches_, policy_, visit_since_, unseen_, model_.diamond_lead, model_.fixed});
    if (Figure story = figure_of(*leader().layout); story != story_ || story_looks_ == 0) {
        story_ = std::move(story);
        story_since_ = look_.time;
        story_looks_ = 0;
    }
    ++story_looks_;
    stage_ = std::min(stage_, Stage::settled);
}

Rest Tracker::rest(const Observation& observation) const {
    const Layout& layout = *leader().layout;
    const Plane& plane = look_.plane;
    Rest rest{observation.time - story_since_, story_looks_, std::numeric_limits<double>::infinity(),
              observation.time - long_ago};
    const auto heed = [&](int worker, Pixel pixel) {
        const auto arm = std::ranges::find(observation.arms, worker, &Arm::id);
        if (arm != observation.arms.end()) {
            rest.hand_gone.reset();
            rest.hand_distance = std::min(rest.hand_distance, distance_to(*arm, pixel, plane));
        } else if (rest.hand_gone) {
            rest.hand_gone = std::min(*rest.hand_gone, observation.time - reaches_.last_seen(worker));
        }
    };
    // The hand that counts is the one that made the change. Somebody else's may rest in view all game.
    const std::vector<Cell> changed = differing_cells(figure_of(*model_.told.layout), story_);
    for (const Layout* places : {&layout, model_.told.layout.get()}) {
        for (const auto& [cell, place] : *places) {
            const bool counts = std::ranges::binary_search(changed, cell);
            const auto spot = std::ranges::find(look_.spots, place.spot, &Spot::id);
            const auto work = !counts ? std::nullopt
                              : spot != look_.spots.end() && spot->replaced > long_ago
                                  ? reaches_.work_on(*spot, plane)
                                  : reaches_.work_at(place.pixel, visit_since_, look_.time, plane);
            if (work) {
                heed(work->arm, place.pixel);
            }
            if (counts && spot != look_.spots.end() && spot->hidden && !observation.arms.empty()) {
                rest.hand_distance = 0;
            }
            for (const Arm& arm : observation.arms) {
                const bool close =
                    distance_to(arm, place.pixel, plane) < (changed.empty() ? at_the_figure : policy_.within_fingers);
                if (counts ? close || (arm.moving && !work) : close && arm.moving && changed.empty()) {
                    heed(arm.id, place.pixel);
                }
            }
        }
    }
    rest.next_hand = std::ranges::any_of(observation.arms, &Arm::moving) && rest.held < 3 * policy_.other_hand;
    rest.doubt_passed = doubt_ && (doubt_->dismissed || (questions_ == Questions::unanswered &&
                                                         observation.time - doubt_->since >= policy_.unanswered));
    return rest;
}

void Tracker::put(const std::optional<Question>& question, Seconds time) {
    if (!question) {
        doubt_.reset();
    } else if (!doubt_ || doubt_->question.kind != question->kind || doubt_->question.cells != question->cells ||
               (doubt_->dismissed && time - doubt_->since >= policy_.dismissed)) {
        doubt_ = {*question, time};
    }
}

std::vector<Event> Tracker::follow(const Observation& observation) {
    const bool gap = observation.hindrance || (look_.looked && observation.time - latest_.time > longest_gap);
    latest_ = {observation.time, observation.hindrance, observation.occluded, observation.arms};
    just_agreed_ = false;
    reaches_.add(observation);
    if (game_.is_over() || paused_) {
        look_ = observation.looked && game_.is_over() ? observation : look_;
        reason_ = paused_ ? "paused" : "the game is over";
        if (observation.looked && paused_) {
            stage_ = Stage::unsettled;
            take_look(observation);
        }
        return {};
    }
    if (gap || observation.occluded) {
        if (stage_ != Stage::unsettled) {
            begin_visit();
        }
        unseen_ = unseen_ || gap;
        story_looks_ = 0;
    }
    if (observation.looked) {
        take_look(observation);
    }
    if (story_looks_ == 0 || (stage_ == Stage::agreed && !doubt_)) {
        reason_ = story_looks_ == 0 ? "the figure is not in plain view" : "nothing new";
        unsure_ = false;
        return {};
    }
    const Verdict verdict = decide(histories_, model_, rest(observation), policy_);
    reason_ = verdict.reason;
    unsure_ = verdict.unsure;
    if (verdict.question || verdict.settled) {
        put(verdict.question, observation.time);
    }
    const bool is_new =
        stage_ != Stage::agreed || (verdict.leader->trouble && verdict.leader->trouble->reason && !model_.foul);
    stage_ = std::max(stage_, verdict.agreed ? Stage::agreed : verdict.settled ? Stage::settled : Stage::unsettled);
    just_agreed_ = verdict.agreed && is_new;
    return just_agreed_ ? commit(*verdict.leader, entries_between(*model_.told.line, *verdict.leader->line), false)
                        : std::vector<Event>{};
}

std::vector<Event> Tracker::commit(History history, const std::vector<Entry>& entries, bool by_people) {
    const bool was_amended = !by_people && !entries.empty();
    if (!entries.empty()) {
        model_.amendment = was_amended ? amendment_between(model_.told, *history.line) : std::nullopt;
        model_.before_amendment = model_.told.line;
    }
    std::vector<Event> events;
    for (const Entry& entry : entries) {
        std::ranges::move(game_.enter(entry), std::back_inserter(events));
    }
    if (model_.amendment && was_amended) {
        model_.amendment->end_entry = game_.log().size();
        model_.amendment->first_entry = game_.log().size() - entries.size();
    }
    if (model_.foul && (!history.trouble || was_amended || (by_people && !history.trouble->reason))) {
        model_.foul.reset();
        if (events.empty() && !by_people) {
            events.push_back({.kind = Event::Kind::restored});
        }
    }
    if (history.trouble && history.trouble->reason && !model_.foul && !by_people) {
        model_.foul = {*history.trouble->reason, game_.to_move()};
        events.push_back({.kind = Event::Kind::illegal, .player = game_.to_move(), .reason = history.trouble->reason});
    }
    if (by_people) {
        history.weight = 0;
        model_.fixed = history.line->length;
        before_visit_ = histories_ = {history};
        visit_since_ = history.layout->empty() ? long_ago : look_.time;
        stage_ = Stage::unsettled;
        story_looks_ = 0;
        doubt_.reset();
    }
    for (const auto& [cell, place] : by_people ? Layout{} : *history.layout) {
        const auto spot = std::ranges::find(look_.spots, place.spot, &Spot::id);
        if (place.content == Colour::diamond && spot != look_.spots.end() && !spot->hidden) {
            const double lead = Likelihoods(&*spot, {look_, reaches_, policy_, {}, false, 8}).lead_of(Colour::diamond);
            model_.diamond_lead = std::lerp(model_.diamond_lead, lead,
                                            history.is_at_opening()      ? 1
                                            : lead < model_.diamond_lead ? 0.6
                                                                         : 0.2);
        }
    }
    model_.told = std::move(history);
    return events;
}

std::vector<Event> Tracker::enter_all(const std::vector<Entry>& entries) {
    History history = stage_ != Stage::unsettled || paused_ ? leader() : model_.told;
    history.line = model_.told.line;
    for (const Entry& entry : entries) {
        const Line::Ptr next = history.line->then(entry);
        if (!next || game_.log().size() + entries.size() > limits::log_entries) {
            // The game says why it is refused.
            return entries.size() == 1 ? game_.enter(entry) : std::vector<Event>{};
        }
        history.line = next;
    }
    const Figure& game = history.line->position().figure;
    const bool same_figure = game == model_.told.line->position().figure;
    Layout layout = *history.layout;
    for (auto& [cell, place] : layout) {
        // Where the looks leave room for it, people are right.
        const VisitEvidence evidence{look_, reaches_, policy_};
        if (const Spot* spot = evidence.spot(place.spot);
            spot != nullptr && !spot->hidden &&
            Likelihoods(spot, evidence).lead_of(content_of(game, cell)) > -policy_.close_reading) {
            place.content = content_of(game, cell);
        }
    }
    const Figure lying = figure_of(layout);
    if (!layout.empty()) {
        const Lattice lattice = lattice_of(layout, look_.plane);
        for (const auto& [cell, colour] : game) {
            layout.try_emplace(cell, Place{look_.plane.to_pixel(lattice.expect(cell).point)});
        }
        std::erase_if(layout, [&](const auto& entry) { return !entry.second.content && !game.contains(entry.first); });
    }
    // One stone shows no lattice, so a figure that people have added to is sought anew.
    const bool is_lost = layout.empty() || (lying.size() == 1 && game.size() > 1) || game_.is_over();
    history.layout = std::make_shared<Layout>(is_lost && !game_.is_over() ? Layout{} : std::move(layout));
    if (history.layout->empty() || lying == game) {
        history.trouble.reset();
    } else if (same_figure && history.trouble && history.trouble->reason && model_.foul) {
        history.trouble->onward = history.line->then(LetStand{lying});
        history.trouble->moves_on_top = 0;
    } else {
        history.trouble = {Trouble::Kind::awaiting, {}, lying, look_.time, history.line->then(TakeTable{lying})};
    }
    history.attribution.reset();
    return commit(std::move(history), entries, true);
}

std::vector<Event> Tracker::enter(const Entry& entry) {
    return enter_all({entry});
}

std::vector<Event> Tracker::answer(std::optional<std::size_t> index) {
    if (!doubt_ || doubt_->dismissed || (index && *index >= doubt_->question.answers.size())) {
        return {};
    }
    if (index || doubt_->question.kind == Question::Kind::which_move) {
        return enter_all(index ? doubt_->question.answers[*index] : std::vector<Entry>{});
    }
    doubt_->dismissed = true;
    doubt_->since = latest_.time;
    return {};
}

std::vector<Event> Tracker::reattribute() {
    const History& history = stage_ == Stage::settled && leader().attribution ? leader() : model_.told;
    const Move* move = history.line->last_move();
    const Line::Ptr turned = history.attribution && move != nullptr
                                 ? history.line->parent->then(SetTurn{history.attribution->hand})
                                 : nullptr;
    const Line::Ptr line = turned ? turned->then(*move) : nullptr;
    return line ? enter_all(entries_between(*model_.told.line, *line)) : std::vector<Event>{};
}

std::vector<Event> Tracker::reject_amendment() {
    if (!model_.amendment) {
        return {};
    }
    const Amendment::Kind kind = model_.amendment->kind;
    Line::Ptr line = model_.before_amendment;
    // Where only the turn was corrected, the move that showed it still lies on the table.
    const bool of_turn = kind == Amendment::Kind::turn_skipped || kind == Amendment::Kind::alike_swapped ||
                         kind == Amendment::Kind::only_helped;
    if (const Move* move = model_.told.line->last_move(); move != nullptr && of_turn && line->then(*move)) {
        line = line->then(*move);
    }
    return enter_all(entries_between(*model_.told.line, *line));
}

void Tracker::pause(bool paused) {
    // Whatever was done meanwhile is nobody's move.
    if (paused_ && !paused) {
        enter_all({});
    }
    paused_ = paused;
}

Focus Tracker::focus() const {
    Focus focus{.unsure = unsure_};
    for (const auto& [cell, place] : game_.is_over() ? Layout{} : *model_.told.layout) {
        focus.figure.push_back({place.pixel, place.spot, place.content.value_or(Colour::diamond)});
    }
    return focus;
}

Attention Tracker::attention() const {
    const History& told = model_.told;
    const auto is_old = [&](const Spot& spot) {
        return spot.is_sure() && told.trouble && spot.changed < told.trouble->since;
    };
    const bool lost = told.trouble && 4 * story_.size() < told.line->position().figure.size() &&
                      std::ranges::none_of(look_.spots, is_old);
    const bool at_work = latest_.occluded || std::ranges::any_of(latest_.arms, &Arm::moving) ||
                         (stage_ == Stage::unsettled && !latest_.arms.empty());
    const auto is = [&](Trouble::Kind kind) { return told.trouble && told.trouble->kind == kind; };
    return game_.is_over()                ? Attention::over
           : paused_                      ? Attention::paused
           : latest_.hindrance || lost    ? Attention::blind
           : told.layout->empty()         ? Attention::seeking
           : doubt_ && !doubt_->dismissed ? Attention::unsure
           : is(Trouble::Kind::accident)  ? Attention::accident
           : told.trouble && !model_.foul ? Attention::awaiting
           : at_work                      ? Attention::hand_in_view
                                          : Attention::watching;
}

void Tracker::describe(Outlook& outlook) const {
    const Figure& figure = game_.position().figure;
    const History& told = model_.told;
    const bool over = game_.is_over();
    outlook.attention = attention();
    outlook.hindrance = outlook.attention == Attention::blind ? latest_.hindrance.value_or(Hindrance::figure_lost)
                                                              : std::optional<Hindrance>{};
    outlook.on_table = leader().layout->empty() ? figure : figure_of(*leader().layout);
    outlook.foul = model_.foul && !over ? Foul{model_.foul->reason, game_.to_move()} : std::optional<Foul>{};
    outlook.question = doubt_ && !doubt_->dismissed && !over ? doubt_->question : std::optional<Question>{};
    outlook.amendment = model_.amendment;
    outlook.attribution =
        stage_ == Stage::settled && leader().line != told.line ? leader().attribution : told.attribution;
    const auto is_plain = [](const Location& location) { return location.score > 2; };
    outlook.lone_diamond = over && figure.size() > 1 && !latest_.hindrance &&
                           std::ranges::any_of(lone_diamonds({}, {look_, reaches_, policy_, Seconds::max()}), is_plain);
    outlook.differences.clear();
    if (!over && (told.trouble || outlook.question)) {
        // While hands are at work, the marks stay on what was wrong.
        const Figure shown = figure_of(*(outlook.question && stage_ != Stage::unsettled ? leader() : told).layout);
        for (const Cell cell : differing_cells(figure, shown)) {
            outlook.differences.push_back({cell, content_of(figure, cell), content_of(shown, cell)});
        }
    }
}

}  // namespace molus
