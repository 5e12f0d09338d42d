#include "vision/tracking/extend.h"

#include <algorithm>

#include "vision/tracking/options.h"
#include "vision/tracking/turns.h"

namespace molus {
namespace {

constexpr std::size_t most_recoloured = 3;  // Of the leading hypotheses.

bool can_share_options(const Hypothesis& a, const Hypothesis& b) {
    const auto same = [](const MoveSequence::Ptr& x, const MoveSequence::Ptr& y) {
        return x == y || x->position() == y->position();
    };
    return a.layout == b.layout && a.trouble.has_value() == b.trouble.has_value() && same(a.sequence, b.sequence) &&
           same(a.sequence_to_extend(), b.sequence_to_extend()) && (!a.trouble || a.trouble->kind == b.trouble->kind);
}

/// The sequence up to a new move that a computer did not ask for, or null.
MoveSequence::Ptr unasked_move_in(const Hypothesis& hypothesis, const VisitEvidence& evidence) {
    // More new entries mean that the players have played on, or that the referee is correcting itself.
    constexpr std::size_t most_moves = 2;
    const MoveSequence* told = evidence.told;
    if (evidence.awaited == nullptr || &common_ancestor(*told, *hypothesis.sequence) != told ||
        hypothesis.sequence->length > told->length + most_moves) {
        return nullptr;
    }
    MoveSequence::Ptr earliest;
    for (MoveSequence::Ptr sequence = hypothesis.sequence; sequence.get() != told; sequence = sequence->parent) {
        const Move* move = sequence->last_move();
        if (move != nullptr && !hypothesis.seating.has_arms(sequence->parent->state.to_move) &&
            std::ranges::count(*evidence.awaited, *move) == 0) {
            earliest = sequence;
        }
    }
    return earliest;
}

class Extender {
public:
    explicit Extender(const VisitEvidence& evidence) : evidence_(evidence) {}

    void extend(const Hypothesis& hypothesis) {
        auto readings = std::ranges::find_if(cached_options_, [&](const TableOptions& known) {
            return can_share_options(*known.hypothesis, hypothesis);
        });
        if (readings == cached_options_.end()) {
            readings = cached_options_.insert(cached_options_.end(), TableOptions{&hypothesis});
            read_table(evidence_, *readings);
            std::ranges::stable_sort(readings->options, std::greater{},
                                     [](const TableOption& option) { return option.explanation.score; });
        }
        if (hypothesis.layout->empty()) {
            keep(hypothesis, "no figure in view");
        }
        for (TableOption& option : readings->options) {
            if (hypothesis.weight + option.explanation.score > best_weight_ - evidence_.policy.beam &&
                option.explanation.score > readings->options[0].explanation.score - evidence_.policy.explanation_beam) {
                extend_by(hypothesis, option);
            }
        }
    }

    Hypotheses result() && { return std::move(extended_); }

private:
    void keep(Hypothesis hypothesis, std::string_view step) {
        hypothesis.step = step;
        best_weight_ = std::max(best_weight_, hypothesis.weight);
        extended_.push_back(std::move(hypothesis));
    }

    void extend_by(const Hypothesis& hypothesis, TableOption& option) {
        const Explanation& explanation = option.explanation;
        Hypothesis next = hypothesis;
        next.weight += explanation.score;
        const bool stays = option.on_top || (option.disorder && hypothesis.trouble);
        const bool is_wrong = explanation.foul || option.disorder;
        if (!stays) {
            next.attribution = next.has_moves_on_top() ? std::nullopt : next.attribution;
            next.trouble.reset();
        }
        for (Hypothesis& moved : explanation.moves.empty()
                                     ? Hypotheses{next}
                                     : after_moves(next, explanation.moves, *option.assignment, evidence_)) {
            if (!option.layout) {
                Figure game = hypothesis.sequence->position().figure;
                for (const Move& move : explanation.moves) {
                    game.try_emplace(cells_of(move)[0]);
                }
                option.layout =
                    std::make_shared<Layout>(option.assignment->layout_of(explanation.figure, game, evidence_));
            }
            moved.layout = option.layout;
            if (stays) {
                stay_in_trouble(std::move(moved), option);
            } else if (const MoveSequence::Ptr unasked = unasked_move_in(moved, evidence_)) {
                moved.trouble = {Trouble::Kind::awaiting,
                                 {},
                                 explanation.figure,
                                 evidence_.since,
                                 is_wrong
                                     ? onward_from(*moved.sequence, explanation.figure, explanation.foul.has_value())
                                     : moved.sequence};
                moved.sequence = unasked->parent;
                keep(std::move(moved), "not the computer's move");
            } else if (is_wrong) {
                get_into_trouble(moved, option, hypothesis.layout);
            } else {
                if (explanation.moves.empty() && !hypothesis.trouble && !option.assignment->pushed) {
                    if (auto swapped = after_alike_swap(moved, *option.assignment, evidence_)) {
                        keep(*swapped, "two alike swapped");
                    }
                }
                keep(std::move(moved), !explanation.moves.empty()  ? "moved"
                                       : hypothesis.trouble        ? "restored"
                                       : option.assignment->pushed ? "pushed"
                                                                   : "nothing");
            }
        }
    }

    void get_into_trouble(const Hypothesis& hypothesis, const TableOption& option,
                          const std::shared_ptr<const Layout>& before) {
        const Figure& figure = option.explanation.figure;
        const MoveSequence& sequence = *hypothesis.sequence;
        const Trouble::Kind kind = option.disorder.value_or(Trouble::Kind::foul);
        const std::vector<Cell> cells = differing_cells(sequence.position().figure, figure);
        Hypothesis troubled = hypothesis;
        if (sequence.is_over()) {
            return keep(std::move(troubled), "swept after the end");
        }
        troubled.trouble = {kind, option.explanation.foul, figure, evidence_.since};
        if (kind != Trouble::Kind::foul) {
            // A table that has never matched the game is adopted only if people say so.
            if (!before->empty()) {
                troubled.trouble->onward = onward_from(sequence, figure, false);
                troubled.trouble->home = before;
            }
            return keep(std::move(troubled), kind == Trouble::Kind::accident ? "accident" : "differs");
        }
        const MoveSequence::Ptr redone =
            option.explanation.foul != Reason::undo_swap && option.explanation.moves.empty()
                ? with_last_move_redone(sequence, figure)
                : nullptr;
        if (redone && sequence.state.last_mover) {
            Hypothesis changed = troubled;
            changed.trouble->kind = Trouble::Kind::changed_mind;
            changed.trouble->onward = redone;
            changed.weight -=
                attribution_cost(*sequence.state.last_mover, hypothesis, cells, *option.assignment, evidence_);
            keep(std::move(changed), "changed mind");
        }
        troubled.trouble->onward = onward_from(sequence, figure, true);
        troubled.weight -= attribution_cost(sequence.state.to_move, hypothesis, cells, *option.assignment, evidence_) +
                           (redone ? 0.1 : 0);
        keep(std::move(troubled), "foul");
    }

    void stay_in_trouble(Hypothesis hypothesis, const TableOption& option) {
        Trouble& trouble = *hypothesis.trouble;
        if (option.disorder) {
            const Figure& figure = option.explanation.figure;
            trouble.kind = trouble.reason ? Trouble::Kind::foul : trouble.kind;
            trouble.moves_on_top = 0;
            const bool may_go_on = trouble.onward || trouble.home || trouble.reason;
            trouble.onward =
                may_go_on ? onward_from(*hypothesis.sequence, figure, trouble.reason.has_value()) : nullptr;
            return keep(std::move(hypothesis), "mending");
        }
        trouble.moves_on_top += static_cast<int>(option.explanation.moves.size());
        // Where that would end the game, people are asked.
        if (trouble.is_played_over() && ends_alike(*hypothesis.sequence, *trouble.onward)) {
            hypothesis.sequence = trouble.onward;
            hypothesis.trouble.reset();
            return keep(std::move(hypothesis), "played on");
        }
        keep(std::move(hypothesis), option.explanation.moves.empty() ? "still wrong" : "moved on top");
    }

    const VisitEvidence& evidence_;
    std::deque<TableOptions> cached_options_;
    Hypotheses extended_;
    double best_weight_ = -std::numeric_limits<double>::infinity();
};

/// For each stone whose detected colour disagrees with the game, adds the hypothesis that it had that colour all along.
void add_recoloured(const Hypothesis& hypothesis, const VisitEvidence& evidence, Hypotheses& corrected) {
    for (const auto& [cell, place] : hypothesis.trouble ? Layout{} : *hypothesis.layout) {
        const Spot* spot = evidence.spot(place.spot);
        if (spot == nullptr || spot->hidden || spot->vouched || !spot->is_sure() || spot->replaced > evidence.since ||
            place.content == Colour::diamond) {
            continue;
        }
        const Colour seen = likeliest(spot->log_probs);
        const double cost = evidence.policy.recolouring + place.support;
        if (seen == place.content || seen == Colour::diamond || cost > evidence.policy.beam) {
            continue;
        }
        if (const MoveSequence::Ptr sequence =
                recoloured(*hypothesis.sequence, cell, seen, evidence.confirmed_entries)) {
            const auto layout = std::make_shared<Layout>(*hypothesis.layout);
            layout->at(cell).content = seen;
            layout->at(cell).support = -place.support;
            Hypothesis& other = corrected.emplace_back(hypothesis);
            other.sequence = sequence;
            other.layout = layout;
            other.weight -= std::max(cost, 0.0);
        }
    }
}

bool is_duplicate(const Hypothesis& a, const Hypothesis& b) {
    const auto is_same_place = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.spot == y.second.spot && x.second.content == y.second.content;
    };
    return a.sequence == b.sequence && a.sequence_to_extend() == b.sequence_to_extend() &&
           a.attribution == b.attribution && a.trouble.has_value() == b.trouble.has_value() &&
           (!a.trouble || a.trouble->kind == b.trouble->kind) &&
           (a.layout == b.layout || std::ranges::equal(*a.layout, *b.layout, is_same_place));
}

}  // namespace

Hypotheses extend(const Hypotheses& hypotheses, const VisitEvidence& evidence) {
    Hypotheses corrected;
    for (const Hypothesis& hypothesis : std::span(hypotheses).first(std::min(hypotheses.size(), most_recoloured))) {
        add_recoloured(hypothesis, evidence, corrected);
    }
    Extender extender(evidence);
    const auto extend_one = [&](const Hypothesis& hypothesis) { extender.extend(hypothesis); };
    std::ranges::for_each(hypotheses, extend_one);
    std::ranges::for_each(corrected, extend_one);
    Hypotheses all = std::move(extender).result();
    if (all.empty()) {
        return hypotheses;  // The game would refuse every move that the table shows.
    }
    std::ranges::stable_sort(all, std::greater{}, &Hypothesis::weight);
    const double best_weight = all.front().weight;
    Hypotheses kept;
    for (Hypothesis& hypothesis : all) {
        hypothesis.weight -= best_weight;
        const bool in_beam = hypothesis.weight > -evidence.policy.beam && kept.size() < evidence.policy.most_hypotheses;
        const auto is_same = [&](const Hypothesis& other) { return is_duplicate(hypothesis, other); };
        if ((in_beam || hypothesis.layout->empty()) && std::ranges::none_of(kept, is_same)) {
            kept.push_back(std::move(hypothesis));
        }
    }
    return kept;
}

}  // namespace molus
