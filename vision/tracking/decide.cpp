#include "vision/tracking/decide.h"

#include <algorithm>
#include <functional>

#include "vision/tracking/questions.h"

namespace molus {
namespace {

double score_of(const Hypothesis& hypothesis, const Committed& committed, const Policy& policy) {
    const MoveSequence& told = *committed.told.sequence;
    const auto undone = static_cast<double>(told.length - common_ancestor(told, *hypothesis.sequence).length);
    if (undone == 0) {
        return hypothesis.weight;
    }
    // Old stones should rarely be read anew so as to find a fault. Correcting the turn only puts it on the right
    // player.
    const bool rereads_for_trouble =
        hypothesis.trouble && hypothesis.sequence->position().figure != told.position().figure;
    return hypothesis.weight - (policy.correction_margin + policy.further_undo * undone) *
                                   (rereads_for_trouble ? policy.rereading_for_trouble : 1);
}

/// The last move that the table shows, whoever made it.
const Move* last_move_of(const Hypothesis& hypothesis) {
    const MoveSequence* sequence =
        (hypothesis.has_moves_on_top() ? hypothesis.trouble->onward : hypothesis.sequence).get();
    while (sequence->parent &&
           (std::holds_alternative<SwapAlike>(sequence->entry) || std::holds_alternative<SetTurn>(sequence->entry))) {
        sequence = sequence->parent.get();
    }
    return sequence->last_move();
}

/// Whether two hypotheses say the same of what was last done at the table. They may differ on who did it.
bool agree_on_last_event(const Hypothesis& a, const Hypothesis& b) {
    const Move* first = last_move_of(a);
    const Move* second = last_move_of(b);
    const auto reason = [](const Hypothesis& hypothesis) {
        return hypothesis.trouble ? hypothesis.trouble->reason : std::nullopt;
    };
    return (first != nullptr && second != nullptr ? *first == *second : first == second) &&
           a.trouble.has_value() == b.trouble.has_value() && reason(a) == reason(b) &&
           a.layout->empty() == b.layout->empty();
}

class Decision {
public:
    Decision(const Hypotheses& hypotheses, const Committed& committed, const SettleState& settle, const Policy& policy)
        : hypotheses_(hypotheses),
          committed_(committed),
          settle_(settle),
          policy_(policy),
          leader_(leader_among(hypotheses, committed, policy)) {}

    Verdict run() {
        Verdict verdict = leader_.layout->empty()                        ? agree("no figure is in view")
                          : leader_.trouble                              ? on_trouble()
                          : leader_.sequence != committed_.told.sequence ? on_moves()
                          : committed_.told.trouble                      ? on_restoring()
                                                                         : on_nothing();
        verdict.leader = &leader_;
        verdict.unsure = verdict.unsure || !is_confirmed() || margin() < policy_.explanation_beam;
        verdict.settled =
            verdict.agreed || (leader_.trouble ? has_finished() || is_gone_for(policy_.checked) : has_left());
        return verdict;
    }

private:
    static Verdict agree(std::string_view reason) { return {.agreed = true, .reason = reason}; }
    static Verdict wait(std::string_view reason) { return {.reason = reason}; }
    static Verdict look(std::string_view reason) { return {.unsure = true, .reason = reason}; }
    static Verdict ask(std::optional<Question> question, std::string_view reason) {
        return {.unsure = true, .question = std::move(question), .reason = reason};
    }

    [[nodiscard]] bool is_seen_again() const { return settle_.confirmed > Seconds(); }
    [[nodiscard]] bool is_confirmed() const { return settle_.confirmed >= policy_.confirming; }
    /// A stone that has just been hidden is given a moment to show again.
    [[nodiscard]] bool is_in_view() const {
        const Layout& told = *committed_.told.layout;
        return is_seen_again() &&
               (settle_.held >= policy_.uncovering || std::ranges::none_of(*leader_.layout, [&](const auto& entry) {
                    return entry.second.hidden && !(told.contains(entry.first) && told.at(entry.first).hidden);
                }));
    }
    [[nodiscard]] bool is_gone_for(Seconds time) const {
        return settle_.hand_gone >= time && settle_.held >= time && settle_.hand_distance >= policy_.within_fingers &&
               is_in_view();
    }
    [[nodiscard]] bool is_away_for(Seconds time) const {
        return settle_.hand_distance >= policy_.well_away && settle_.held >= time && is_in_view();
    }
    /// A move stands once the hand has left it.
    [[nodiscard]] bool has_left() const {
        return (is_gone_for({}) && settle_.held >= policy_.move_held) || is_away_for(policy_.move_held_in_view) ||
               (settle_.held >= policy_.hovering && is_seen_again());
    }
    [[nodiscard]] bool is_checked() const { return has_left() && is_confirmed() && settle_.held >= policy_.checked; }
    [[nodiscard]] bool is_time_to_ask() const {
        return is_checked() && (is_gone_for(policy_.asking) || is_away_for(2 * policy_.asking));
    }
    /// With a gap in the figure, a player may think for as long as their hand stays in view.
    [[nodiscard]] bool has_finished() const {
        const bool gap = std::ranges::any_of(*leader_.layout, [](const auto& entry) { return !entry.second.content; });
        return is_confirmed() && (gap ? is_gone_for(policy_.gap_after_leaving)
                                      : is_gone_for(policy_.foul_after_leaving) || is_away_for(policy_.foul_in_view));
    }

    template <class IsRival, class Score>
    [[nodiscard]] double margin_over(IsRival is_rival, Score score) const {
        double margin = std::numeric_limits<double>::infinity();
        for (const Hypothesis& other : hypotheses_) {
            if (is_rival(other)) {
                margin = std::min(margin, score(leader_) - score(other));
            }
        }
        return margin;
    }

    template <class IsRival>
    [[nodiscard]] double margin_over(IsRival is_rival) const {
        return margin_over(is_rival, [&](const Hypothesis& one) { return score_of(one, committed_, policy_); });
    }

    [[nodiscard]] double margin() const {
        return margin_over([&](const Hypothesis& other) { return !agree_on_last_event(leader_, other); });
    }

    /// Whether each stone of the symbols that would decide it has enough support for its colour.
    [[nodiscard]] bool symbols_hold() const {
        const GameState& now = leader_.sequence->state;
        for (Seat seat = 0; seat < std::ssize(now.presence); ++seat) {
            const bool decided = now.presence[seat] != committed_.told.sequence->state.presence[seat] ||
                                 (now.outcome && now.outcome->winner == seat);
            for (const Card& card : decided ? now.cards[seat] : std::vector<Card>{}) {
                for (const Cell cell : find_symbol(now.position.figure, card, leader_.sequence->options.laying)
                                           .value_or(std::vector<Cell>{})) {
                    // The diamond's place follows from the swaps, which is more reliable than its appearance.
                    const Place& place = leader_.layout->at(cell);
                    if (place.content != Colour::diamond && place.support < policy_.worst_support) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /// Every win, draw and elimination goes through this check. Nothing if it may be committed.
    [[nodiscard]] std::optional<Verdict> reason_to_delay_ending() const {
        if (ends_alike(*committed_.told.sequence, *leader_.sequence)) {
            return std::nullopt;
        }
        const auto ends_otherwise = [&](const Hypothesis& other) {
            return !ends_alike(*other.sequence, *leader_.sequence);
        };
        const auto has_other_stones = [&](const Hypothesis& other) {
            return ends_otherwise(other) && (!agree_on_last_event(leader_, other) ||
                                             other.sequence->position().figure != leader_.sequence->position().figure);
        };
        // By weight alone: that a stone has been told is no evidence for it.
        const double on_stones = margin_over(has_other_stones, std::mem_fn(&Hypothesis::weight));
        const bool sure =
            on_stones >= (is_time_to_ask() ? policy_.bare_margin : policy_.clear_margin) && symbols_hold();
        if (!is_checked() || !sure) {
            return ask(is_time_to_ask() ? ask_which_move(hypotheses_, leader_, committed_, policy_) : std::nullopt,
                       "an ending needs plain stones");
        }
        const bool other_hand = leader_.attribution || margin_over(ends_otherwise) < policy_.bare_margin;
        if (other_hand && (settle_.held < policy_.other_hand || settle_.next_hand)) {
            return wait("an ending rests on another seat's hand");
        }
        return std::nullopt;
    }

    [[nodiscard]] Verdict on_nothing() const {
        if (!has_left()) {
            return wait("a hand is at work");
        }
        if (margin() >= policy_.foul_margin || settle_.doubt_passed || leader_.is_at_opening()) {
            return agree("nothing has changed");
        }
        const auto question =
            is_time_to_ask() ? ask_which_move(hypotheses_, leader_, committed_, policy_) : std::nullopt;
        return question || !is_time_to_ask() ? ask(question, "something may have changed") : agree("too faint a hint");
    }

    [[nodiscard]] Verdict on_restoring() const {
        const bool stays = is_checked() && (settle_.hand_gone || is_away_for(policy_.restored_in_view));
        if (!stays) {
            return look("the stone may be on its way elsewhere");
        }
        // If this were wrong, the same foul would be called a second time.
        return margin() >= policy_.clear_margin || is_time_to_ask() ? agree("the table is right again")
                                                                    : look("another reading is close");
    }

    [[nodiscard]] Verdict on_moves() const {
        if (!has_left()) {
            return look("the hand has not left the move");
        }
        if (const auto delayed = reason_to_delay_ending()) {
            return *delayed;
        }
        // A hypothesis that extends the leader's moves doesn't count against it.
        const double lead = margin_over([&](const Hypothesis& other) {
            return !agree_on_last_event(leader_, other) &&
                   &common_ancestor(*leader_.sequence, *other.sequence) != leader_.sequence.get();
        });
        const auto differs_on_table = [&](const Hypothesis& other) {
            return other.trouble || figure_of(*other.layout) != figure_of(*leader_.layout);
        };
        // No look can tell the order of moves that leave the same figure.
        const bool has_looked_enough =
            is_time_to_ask() || (is_checked() && margin_over(differs_on_table) >= policy_.clear_margin);
        const bool one_move = leader_.sequence->parent == committed_.told.sequence && !committed_.told.trouble;
        if ((lead >= policy_.plain_margin && one_move) || (lead >= policy_.clear_margin && is_checked()) ||
            (lead >= policy_.bare_margin && has_looked_enough)) {
            return agree("the move is clear");
        }
        if (!has_looked_enough) {
            return look("another reading is close");
        }
        return settle_.doubt_passed ? agree("the likeliest move is taken")
                                    : ask(ask_which_move(hypotheses_, leader_, committed_, policy_),
                                          "more looks don't part the readings");
    }

    [[nodiscard]] Verdict on_trouble() const {
        const Trouble& trouble = *leader_.trouble;
        const bool known = committed_.told.trouble && leader_.sequence == committed_.told.sequence;
        if (!(known ? is_checked() : has_finished())) {
            return look("the player has not finished");
        }
        if (const auto delayed = reason_to_delay_ending()) {
            return *delayed;
        }
        if (margin_over([&](const Hypothesis& other) {
                return &common_ancestor(*other.sequence, *leader_.sequence) != leader_.sequence.get();
            }) < policy_.bare_margin &&
            leader_.sequence != committed_.told.sequence) {
            return ask(is_time_to_ask() ? ask_for_repair(leader_, *committed_.told.sequence) : std::nullopt,
                       "the moves before the trouble are unclear");
        }
        std::optional<Question> question = ask_about_trouble(leader_, committed_.foul.has_value() && known);
        if (!trouble.reason || (known && committed_.foul)) {
            const bool plain = known || is_time_to_ask() || margin() >= policy_.clear_margin;
            return {.agreed = plain,
                    .unsure = !plain,
                    .question = plain ? question : std::nullopt,
                    .reason = "the table is not the game's"};
        }
        // If a mark on the cloth was taken for the diamond, legal moves look like fouls.
        const bool is_figure_doubtful = !committed_.has_seen_diamond && !committed_.told.layout->empty();
        // A lawful reading may be likelier, and lag only because it would take moves back.
        const auto is_lawful = [](const Hypothesis& other) { return !other.trouble; };
        const bool is_outweighed = margin_over(is_lawful, std::mem_fn(&Hypothesis::weight)) < 0;
        if (margin() < policy_.foul_margin || is_outweighed || is_figure_doubtful) {
            return ask(is_time_to_ask() ? ask_for_repair(leader_, *committed_.told.sequence) : std::nullopt,
                       "too faint to accuse anybody");
        }
        if (!question || settle_.doubt_passed) {
            return agree("a foul");
        }
        // The leader's moves have not been entered, so the answer must start from what was told.
        question->answers = {entries_between(*committed_.told.sequence, *trouble.onward)};
        return ask(question, "it may be a change of mind");
    }

    const Hypotheses& hypotheses_;
    const Committed& committed_;
    const SettleState& settle_;
    const Policy& policy_;
    const Hypothesis& leader_;
};

}  // namespace

Committed Committed::with_told(Hypothesis hypothesis, const Policy& policy) const {
    Committed next = *this;
    if (hypothesis.sequence != told.sequence) {
        next.amendment.reset();
        next.before_amendment = told.sequence;
    }
    const auto players = static_cast<int>(hypothesis.sequence->state.presence.size());
    next.may_be_mirrored = may_be_mirrored || hypothesis.seating.runs_anticlockwise(players, policy.arm_spread);
    next.told = std::move(hypothesis);
    return next;
}

const Hypothesis& leader_among(const Hypotheses& hypotheses, const Committed& committed, const Policy& policy) {
    return *std::ranges::max_element(
        hypotheses, {}, [&](const Hypothesis& hypothesis) { return score_of(hypothesis, committed, policy); });
}

Verdict decide(const Hypotheses& hypotheses, const Committed& committed, const SettleState& settle,
               const Policy& policy) {
    return Decision(hypotheses, committed, settle, policy).run();
}

}  // namespace molus
