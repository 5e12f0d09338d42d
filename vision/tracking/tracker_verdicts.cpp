// The tracker's decisions, once the whole figure is in view: book, accuse, ask or wait.

#include <algorithm>

#include "vision/tracking/ending_check.h"
#include "vision/tracking/opening.h"
#include "vision/tracking/questions.h"
#include "vision/tracking/tracker.h"

namespace molus {
namespace {

// In nats, ahead of the next explanation. A wider margin makes fewer mistakes, and more waits and questions.
constexpr double plain_margin = 4.0;  // A move is booked as soon as the hand has left it.
constexpr double clear_margin = 2.0;  // It is booked after a further look.
constexpr double bare_margin = 0.7;   // Enough for a move that several looks have agreed on.
constexpr double foul_margin = 1.2;   // To accuse, or to be sure that nothing happened.

constexpr double slight_misfit = 3.0;  // Nats left unexplained. Any more hints at a knock or a second move.

bool has_gap(const Figure& game, const Figure& on_table) {
    return std::ranges::any_of(game, [&](const auto& stone) { return !on_table.contains(stone.first); });
}

Position after_all(Position position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        position = after(std::move(position), move);
    }
    return position;
}

}  // namespace

void Tracker::judge(Moment& now) {
    const Explanation& best = view_.best();
    const std::size_t stones = game_.position().figure.size();
    const std::size_t vanished = view_.sighting().count_vanished();
    if (vanished > 0 && !best.foul && !now.glance.whole) {
        now.verdict.wish = Wish::whole_look;  // Perhaps a knock, which no hand need have made.
        return;
    }
    if (footing_ == Footing::unconfirmed && opening() && is_laid_out(view_, now.around)) {
        agree(now);
        return;
    }
    const bool regular = view_.is_explained() && may_book() && 2 * vanished <= std::max<std::size_t>(stones, 1);
    if ((!regular || best.moves.size() > 1) && follow_play_going_on(now)) {
        return;
    }
    if (!regular) {
        judge_irregular(now);
    } else if (best.is_nothing()) {
        judge_unchanged(now);
    } else {
        judge_moves(now);
    }
}

bool Tracker::may_book() const {
    const Explanation& best = view_.best();
    if (best.foul || best.is_nothing()) {
        return !best.foul;
    }
    if (footing_ == Footing::unconfirmed && opening()) {
        return is_one_move_old(view_, *opening());
    }
    return footing_ == Footing::agreed || (best.moves.size() == 1 && std::ranges::count(undone_, best.figure) == 0);
}

bool Tracker::may_accuse() const {
    const Explanation& best = view_.best();
    if (footing_ != Footing::agreed || !best.foul || !view_.is_explained() || best.figure.empty()) {
        return false;
    }
    const Figure legal = after_all(game_.position(), best.moves).figure;
    const std::vector<Cell> cells = differing_cells(legal, best.figure);
    const bool only_the_diamonds_colour =
        cells.size() == 1 && content_of(legal, cells[0]) == Colour::diamond && best.figure.contains(cells[0]);
    if (only_the_diamonds_colour && view_.memory()->diamond_lead < trusted_diamond) {
        return false;
    }
    return cells.size() < many_stones &&
           std::ranges::any_of(cells, [&](Cell cell) { return view_.sighting().cells.at(cell).handled; });
}

Wait Tracker::wait_for_change(const Moment& now) const {
    std::vector<Cell> cells = differing_cells(game_.position().figure, view_.on_table());
    if (foul_) {
        std::ranges::copy(differing_cells(game_.position().figure, foul_figure_), std::back_inserter(cells));
    }
    return view_.wait(cells, now.around);
}

void Tracker::judge_unchanged(Moment& now) {
    if (view_.is_agreed()) {
        return;
    }
    const Wait wait = wait_for_change(now);
    const bool clear = margin_of(view_.explanations()) >= foul_margin && view_.best().misfit < slight_misfit;
    if (foul_) {
        if (!stays_restored(wait)) {
            now.verdict.wish = Wish::second_look;
            return;
        }
        now.verdict.events.push_back({.kind = Event::Kind::restored});
    } else if (!wait.hand_gone && footing_ == Footing::agreed) {
        return;
    } else if ((!clear && !is_time_to_ask(wait)) || (footing_ == Footing::agreed && view_.needs_second_look())) {
        now.verdict.wish = Wish::second_look;
        return;
    } else if (!clear && footing_ == Footing::agreed) {
        ask(now, ask_which_move(game_, view_.explanations(), {}), false);
        if (inquiry_.open()) {
            return;
        }
    }
    agree(now);
}

void Tracker::judge_moves(Moment& now) {
    const Explanation& best = view_.best();
    const Wait wait = wait_for_change(now);
    // A knock can pass for several moves, or for one while the figure is small.
    const bool could_be_knock =
        game_.position().figure.size() < 4 || best.moves.size() > 1 || best.misfit >= slight_misfit;
    const bool needs_whole = could_be_knock && !now.glance.whole;
    now.verdict.wish = needs_whole ? Wish::whole_look : Wish::second_look;
    if (needs_whole || !move_stands(wait)) {
        return;
    }
    const Ordering ordering = order_moves(best, view_.sighting(), now.around);
    const std::vector<Entry> entries = as_entries(ordering.moves);
    const auto later = tried_on(game_, entries);
    if (!later) {
        return;
    }
    const double margin = margin_of(view_.explanations());
    const bool decisive = decides_anything(game_, *later);
    const bool plain = margin >= plain_margin && !decisive && footing_ == Footing::agreed &&
                       best.misfit < slight_misfit && entries.size() == 1;
    const bool sure =
        margin >= clear_margin ? plain || is_beyond_doubt(wait) : margin >= bare_margin && is_time_to_ask(wait);
    // Only the position after the last move is there to be looked at.
    const bool holds = later->position().figure != best.figure ||
                       deciding_symbols_hold(game_, *later, view_.sighting(), *view_.memory());
    if (sure && ordering.certain && holds) {
        book(now, entries);
        agree(now);
        return;
    }
    if (sure || is_time_to_ask(wait)) {
        const bool something_happened = best.score >= bare_margin;
        ask(now, ask_which_move(game_, view_.explanations(), ordering), something_happened && holds);
        if (inquiry_.has_gone_unanswered(now.glance.time) && inquiry_.open()->presumable &&
            (!decisive || margin >= bare_margin)) {
            book(now, entries);
            agree(now);
        }
    }
}

void Tracker::judge_irregular(Moment& now) {
    const Explanation best = view_.best();
    const Figure& figure = game_.position().figure;
    const Wait wait = wait_for_change(now);
    const bool gap = has_gap(figure, view_.on_table()) || best.foul == Reason::removed || best.foul == Reason::shifted;
    // A knock looks like a foul until the whole picture has been searched for the figure.
    if (wait.hand_gone || !gap) {
        now.verdict.wish = now.glance.whole ? Wish::second_look : Wish::whole_look;
    }
    const bool none_in_place = 4 * view_.sighting().count_vanished() > 3 * figure.size();
    if (none_in_place && now.glance.whole && (opening() || !pool_is_in_place(*view_.memory(), now.glance))) {
        attention_ = opening() ? Attention::seeking : Attention::blind;
        now.verdict.wish = Wish::survey;
        return;
    }
    if (!now.glance.whole || !player_has_finished(wait, gap)) {
        return;
    }
    if (may_accuse() && margin_of(view_.explanations()) >= foul_margin) {
        const bool own_stone = best.moves.empty() && best.foul != Reason::undo_swap;
        ask(now, own_stone ? ask_changed_mind(game_, best.figure) : std::nullopt, true);
        if (!inquiry_.open() || inquiry_.has_gone_unanswered(now.glance.time)) {
            call_foul(now);
        }
    } else if (!is_time_to_ask(wait)) {
        return;
    } else if (footing_ == Footing::agreed && view_.is_explained() && !best.moves.empty()) {
        const auto later = tried_on(game_, as_entries(best.moves));
        if (later && deciding_symbols_hold(game_, *later, view_.sighting(), *view_.memory())) {
            book(now, as_entries(best.moves));
            agree(now);
        }
    } else if (view_.on_table() == foul_figure_ && foul_) {
        inquiry_.drop();
    } else if (footing_ == Footing::agreed && view_.is_explained() && best.score < foul_margin) {
        agree(now);  // Too faint a hint of a foul to trouble anybody with.
    } else if (std::ranges::count(undone_, view_.on_table()) == 0) {
        // A faint hint of a foul is no ground for taking the table as it seems to lie.
        const bool plain_to_see = !view_.is_explained() && footing_ == Footing::agreed;
        ask(now, ask_for_repair(game_, view_.on_table()), plain_to_see);
        attention_ = footing_ == Footing::agreed ? Attention::unsure : attention_;
    }
}

bool Tracker::follow_play_going_on(Moment& now) {
    const std::optional<OpenQuestion>& asked = inquiry_.open();
    if (!asked || !asked->presumable || asked->question.kind == Question::Kind::swept_away ||
        asked->on_table == view_.on_table()) {
        return false;
    }
    std::vector<Entry> entries = asked->question.answers[0];
    const auto answered = tried_on(game_, entries);
    if (!answered || answered->is_over()) {
        return false;
    }
    Sighting sighting = view_.sighting();
    for (const Cell cell : differing_cells(game_.position().figure, answered->position().figure)) {
        sighting.cells[cell].inertia = 0;
    }
    const std::vector<Explanation> explanations = explain(answered->position(), sighting);
    const Explanation& best = explanations[0];
    if (best.foul || best.moves.size() != 1 || best.misfit >= slight_misfit || margin_of(explanations) < clear_margin) {
        return false;
    }
    entries.emplace_back(best.moves[0]);
    const auto later = tried_on(game_, entries);
    // Who moved in the meantime is unknown after a repair, and a win must not rest on that.
    const bool repaired = asked->question.kind == Question::Kind::table_differs;
    if (!later || (repaired && decides_anything(game_, *later)) ||
        !deciding_symbols_hold(game_, *later, sighting, *view_.memory())) {
        return false;
    }
    now.verdict.wish = Wish::second_look;
    if (is_beyond_doubt(view_.wait(cells_of(best.moves[0]), now.around))) {
        book(now, entries);
        agree(now);
    }
    return true;
}

void Tracker::call_foul(Moment& now) {
    const Explanation best = view_.best();
    book(now, as_entries(best.moves));
    inquiry_.drop();
    view_.reconsider();
    if (!game_.is_over()) {
        now.verdict.events.push_back({.kind = Event::Kind::illegal, .player = game_.to_move(), .reason = best.foul});
        footing_ = Footing::foul;
        foul_ = best.foul;
        foul_figure_ = best.figure;
    }
}

void Tracker::book(Moment& now, const std::vector<Entry>& entries) {
    std::ranges::move(enter_all(game_, entries), std::back_inserter(now.verdict.events));
}

void Tracker::agree(Moment& now) {
    view_.agree(now.glance, now.around, game_.position().figure);
    footing_ = Footing::agreed;
    foul_.reset();
    undone_.clear();
    if (!now.verdict.events.empty()) {
        inquiry_.drop();
    }
    now.verdict.agreed = true;
    now.verdict.wish = Wish::nothing;
    if (!game_.is_over()) {
        const Figure seen = audited(game_.position().figure, *view_.memory(), view_.sighting());
        inquiry_.ask(ask_for_repair(game_, seen), seen, now.glance.time, false);
    }
}

void Tracker::ask(const Moment& now, std::optional<Question> question, bool presumable) {
    inquiry_.ask(std::move(question), view_.on_table(), now.glance.time, presumable);
}

}  // namespace molus
