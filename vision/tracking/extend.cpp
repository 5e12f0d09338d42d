#include "vision/tracking/extend.h"

#include <algorithm>

#include "vision/tracking/options.h"
#include "vision/tracking/turns.h"

namespace molus {
namespace {

constexpr std::size_t most_recoloured = 3;  // Of the leading histories.

bool read_alike(const History& a, const History& b) {
    const auto same = [](const Line::Ptr& x, const Line::Ptr& y) { return x == y || x->position() == y->position(); };
    return a.layout == b.layout && a.trouble.has_value() == b.trouble.has_value() && same(a.line, b.line) &&
           same(a.leading_edge(), b.leading_edge()) && (!a.trouble || a.trouble->kind == b.trouble->kind);
}

class Extender {
public:
    explicit Extender(const VisitEvidence& evidence) : evidence_(evidence) {}

    void extend(const History& history) {
        auto readings =
            std::ranges::find_if(read_, [&](const TableOptions& known) { return read_alike(*known.history, history); });
        if (readings == read_.end()) {
            readings = read_.insert(read_.end(), TableOptions{&history});
            read_table(evidence_, *readings);
            std::ranges::stable_sort(readings->options, std::greater{},
                                     [](const TableOption& option) { return option.story.score; });
        }
        if (history.layout->empty()) {
            keep(history, "no figure in view");
        }
        for (TableOption& option : readings->options) {
            if (history.weight + option.story.score > heaviest_ - evidence_.policy.beam &&
                option.story.score > readings->options[0].story.score - evidence_.policy.story_beam) {
                extend_by(history, option);
            }
        }
    }

    Histories result() && { return std::move(extended_); }

private:
    void keep(History history, std::string_view story) {
        history.story = story;
        heaviest_ = std::max(heaviest_, history.weight);
        extended_.push_back(std::move(history));
    }

    void extend_by(const History& history, TableOption& option) {
        const Explanation& story = option.story;
        History next = history;
        next.weight += story.score;
        const bool stays = option.on_top || (option.disorder && history.trouble);
        if (!stays) {
            next.trouble.reset();
        }
        for (History& moved :
             story.moves.empty() ? Histories{next} : after_moves(next, story.moves, *option.sighting, evidence_)) {
            if (!option.layout) {
                Figure game = history.line->position().figure;
                for (const Move& move : story.moves) {
                    game.try_emplace(cells_of(move)[0]);
                }
                option.layout = std::make_shared<Layout>(option.sighting->layout_of(story.figure, game, evidence_));
            }
            moved.layout = option.layout;
            if (stays) {
                stay_in_trouble(std::move(moved), option);
            } else if (story.foul || option.disorder) {
                get_into_trouble(moved, option, history.layout);
            } else {
                if (story.moves.empty() && !history.trouble && !option.sighting->pushed) {
                    if (auto swapped = after_alike_swap(moved, *option.sighting, evidence_)) {
                        keep(*swapped, swapped->story);
                    }
                }
                keep(std::move(moved), !story.moves.empty()      ? "moved"
                                       : history.trouble         ? "restored"
                                       : option.sighting->pushed ? "pushed"
                                                                 : "nothing");
            }
        }
    }

    void get_into_trouble(const History& history, const TableOption& option,
                          const std::shared_ptr<const Layout>& before) {
        const Figure& figure = option.story.figure;
        const Line& line = *history.line;
        const Trouble::Kind kind = option.disorder.value_or(Trouble::Kind::foul);
        const std::vector<Cell> cells = differing_cells(line.position().figure, figure);
        History troubled = history;
        troubled.trouble = {kind, option.story.foul, figure, evidence_.since};
        if (line.is_over()) {
            troubled.trouble.reset();
            return keep(std::move(troubled), "swept after the end");
        }
        if (kind != Trouble::Kind::foul) {
            // A table that was never seen to agree with the game is not taken up unasked.
            if (!before->empty()) {
                troubled.trouble->onward = line.then(TakeTable{figure});
                troubled.trouble->home = before;
            }
            return keep(std::move(troubled), kind == Trouble::Kind::accident ? "accident" : "differs");
        }
        const Line::Ptr redone = option.story.foul != Reason::undo_swap && option.story.moves.empty()
                                     ? with_last_move_redone(line, figure)
                                     : nullptr;
        if (redone && line.standing.last_mover) {
            History changed = troubled;
            changed.trouble->kind = Trouble::Kind::changed_mind;
            changed.trouble->onward = redone;
            changed.weight -= cost_as_work_of(*line.standing.last_mover, history, cells, *option.sighting, evidence_);
            keep(std::move(changed), "changed mind");
        }
        troubled.trouble->onward = line.then(LetStand{figure});
        troubled.weight -=
            cost_as_work_of(line.standing.to_move, history, cells, *option.sighting, evidence_) + (redone ? 0.1 : 0);
        keep(std::move(troubled), "foul");
    }

    void stay_in_trouble(History history, const TableOption& option) {
        Trouble& trouble = *history.trouble;
        if (option.disorder) {
            const Figure& figure = option.story.figure;
            trouble.kind = trouble.reason ? Trouble::Kind::foul : trouble.kind;
            trouble.moves_on_top = 0;
            trouble.onward = !trouble.onward ? nullptr
                                             : history.line->then(trouble.reason ? Entry(LetStand{figure})
                                                                                 : Entry(TakeTable{figure}));
            return keep(std::move(history), "mending");
        }
        trouble.moves_on_top += static_cast<int>(option.story.moves.size());
        // Where that would end the game, people are asked.
        if (trouble.is_played_over() && ends_alike(*history.line, *trouble.onward)) {
            history.line = trouble.onward;
            history.trouble.reset();
            return keep(std::move(history), "played on");
        }
        keep(std::move(history), option.story.moves.empty() ? "still wrong" : "moved on top");
    }

    const VisitEvidence& evidence_;
    std::deque<TableOptions> read_;
    Histories extended_;
    double heaviest_ = -std::numeric_limits<double>::infinity();
};

/// For each stone that look after look has spoken against, the history in which it was entered as it looks.
void add_recoloured(const History& history, const VisitEvidence& evidence, Histories& mended) {
    for (const auto& [cell, place] : history.trouble ? Layout{} : *history.layout) {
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
        if (const Line::Ptr line = recoloured(*history.line, cell, seen, evidence.fixed)) {
            const auto layout = std::make_shared<Layout>(*history.layout);
            layout->at(cell).content = seen;
            layout->at(cell).support = -place.support;
            History& other = mended.emplace_back(history);
            other.line = line;
            other.layout = layout;
            other.weight -= std::max(cost, 0.0);
        }
    }
}

bool is_same_account(const History& a, const History& b) {
    const auto is_same_place = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.spot == y.second.spot && x.second.content == y.second.content;
    };
    return a.line == b.line && a.leading_edge() == b.leading_edge() && a.attribution == b.attribution &&
           a.trouble.has_value() == b.trouble.has_value() && (!a.trouble || a.trouble->kind == b.trouble->kind) &&
           (a.layout == b.layout || std::ranges::equal(*a.layout, *b.layout, is_same_place));
}

}  // namespace

Histories extend(const Histories& histories, const VisitEvidence& evidence) {
    Histories mended;
    for (const History& history : std::span(histories).first(std::min(histories.size(), most_recoloured))) {
        add_recoloured(history, evidence, mended);
    }
    Extender extender(evidence);
    for (const Histories* some : {&histories, static_cast<const Histories*>(&mended)}) {
        for (const History& history : *some) {
            extender.extend(history);
        }
    }
    Histories all = std::move(extender).result();
    if (all.empty()) {
        return histories;  // The game would refuse every move that the table shows.
    }
    std::ranges::stable_sort(all, std::greater{}, &History::weight);
    const double heaviest = all.front().weight;
    Histories kept;
    for (History& history : all) {
        history.weight -= heaviest;
        const bool in_beam = history.weight > -evidence.policy.beam && kept.size() < evidence.policy.most_histories;
        const auto is_same = [&](const History& other) { return is_same_account(history, other); };
        if ((in_beam || history.layout->empty()) && std::ranges::none_of(kept, is_same)) {
            kept.push_back(std::move(history));
        }
    }
    return kept;
}

}  // namespace molus
