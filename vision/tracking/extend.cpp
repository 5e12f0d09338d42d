#include "vision/tracking/extend.h"

#include <algorithm>

#include "vision/tracking/locating.h"
#include "vision/tracking/placing.h"
#include "vision/tracking/turns.h"

namespace molus {
namespace {

constexpr std::size_t most_moves = 3;         // In one visit.
constexpr std::size_t most_unseen_moves = 7;  // In a gap in the film.
constexpr int moves_to_stand = 2;             // On top of a foul, by the rules.
constexpr int most_removed = 2;               // More gone at once are no foul, but somebody clearing the table.
constexpr double poor_fit = 4;                // Nats left unexplained, from which the figure is sought elsewhere.
constexpr std::size_t most_recoloured = 3;    // Of the leading histories.

/// One way to read the table, whoever made it so.
struct Option {
    const Sighting* sighting = nullptr;
    Explanation story;
    bool on_top = false;  ///< Of the trouble, and not of the game.
    std::optional<Trouble::Kind> disorder;
    std::shared_ptr<const Layout> layout;  ///< Made when first needed.
};

/// All of them, for the histories that have one layout and one position.
struct Readings {
    const History* history = nullptr;
    std::deque<Sighting> sightings;
    std::vector<Option> options;
};

bool read_alike(const History& a, const History& b) {
    const auto same = [](const Line::Ptr& x, const Line::Ptr& y) { return x == y || x->position() == y->position(); };
    return a.layout == b.layout && a.trouble.has_value() == b.trouble.has_value() && same(a.line, b.line) &&
           same(a.leading_edge(), b.leading_edge()) && (!a.trouble || a.trouble->kind == b.trouble->kind);
}

bool is_foul(const Trouble& trouble) {
    return trouble.kind == Trouble::Kind::foul || trouble.kind == Trouble::Kind::changed_mind;
}

void read_disorder(const Sighting& sighting, const History& history, const VisitEvidence& evidence,
                   std::vector<Option>& options) {
    const Policy& policy = evidence.policy;
    const auto has_changed = [](const auto& entry) { return entry.second.fit.best() != entry.second.before.content; };
    if (std::ranges::none_of(sighting.cells, has_changed)) {
        return;
    }
    Disorder found = disorder_in(sighting, evidence);
    const double stones = policy.stone_moved * found.moved + policy.stone_come_or_gone * (found.come + found.gone);
    const double cost = (history.trouble ? policy.mending : policy.disorder) + std::min(stones, policy.most_disorder);
    const bool by_hand = std::ranges::all_of(
        sighting.cells, [&](const auto& entry) { return entry.second.touched || !has_changed(entry); });
    const bool removed =
        by_hand && found.moved + found.come == 0 && found.gone == most_removed && !found.figure.empty();
    const Trouble::Kind kind = removed                                               ? Trouble::Kind::foul
                               : found.moved >= std::max(found.come + found.gone, 1) ? Trouble::Kind::accident
                                                                                     : Trouble::Kind::differs;
    const auto is_lawful = [&](const Option& option) {
        return !option.story.foul && option.story.figure == found.figure;
    };
    if (std::ranges::none_of(options, is_lawful)) {
        options.push_back(
            {&sighting,
             {{}, removed ? std::optional(Reason::removed) : std::nullopt, std::move(found.figure), found.fit - cost},
             false,
             kind});
    }
}

/// The table may be as it was, or put right, or played on from.
void read_in_trouble(const Sighting& sighting, const History& history, const VisitEvidence& evidence,
                     std::vector<Option>& options) {
    const Policy& policy = evidence.policy;
    const Figure& game = history.line->position().figure;
    const Figure lying = figure_of(*history.layout);
    const std::size_t moves = is_foul(*history.trouble) ? 1 : most_moves;
    for (Explanation& story : explain(history.line->position(), sighting, {moves}, evidence)) {
        story.score -= policy.restoring + (story.moves.size() > 1 ? policy.playing_on : 0);
        if (story.figure != lying || story.moves.empty()) {
            options.push_back({&sighting, std::move(story)});
        }
    }
    if (sighting.pushed) {
        return;
    }
    Position position = history.leading_edge()->position();
    position.figure = lying;
    for (Explanation& story : explain(position, sighting, {history.trouble->onward ? 2U : 0U}, evidence)) {
        story.score -= story.moves.empty() || history.trouble->moves_on_top > 0 ? 0 : policy.playing_on;
        // A stone put back where it belongs is mending, however like a move it looks.
        const auto is_mended = [&](Cell cell) { return content_of(story.figure, cell) == content_of(game, cell); };
        if (std::ranges::none_of(differing_cells(lying, story.figure), is_mended)) {
            options.push_back({&sighting, std::move(story), true});
        }
    }
}

/// Gives the best score less the best that any content of the cells could have.
double read_at(const Location& location, StoryLimits limits, const VisitEvidence& evidence, Readings& readings) {
    const History& history = *readings.history;
    double misfit = std::numeric_limits<double>::infinity();
    for (Sighting& placed : place_spots(location.layout, evidence)) {
        Sighting& sighting = readings.sightings.emplace_back(std::move(placed));
        sighting.score += location.score;
        sighting.pushed = location.pushed;
        // What a history leaves behind when it moves on, it must give back.
        for (const auto& [cell, place] : sighting.pushed ? *history.layout : Layout{}) {
            const Spot* spot = evidence.spot(place.spot);
            const auto is_kept = [&](const auto& entry) { return entry.second.spot == spot; };
            if (place.content && spot != nullptr && std::ranges::none_of(sighting.cells, is_kept)) {
                sighting.score -= spot->hidden ? 0 : std::max(spot->presence, 0.0);
            }
        }
        const std::size_t first = readings.options.size();
        if (history.trouble) {
            read_in_trouble(sighting, history, evidence, readings.options);
        } else {
            for (Explanation& story : explain(history.line->position(), sighting, limits, evidence)) {
                readings.options.push_back({&sighting, std::move(story)});
            }
        }
        const double best_fit = sighting.fit_of(sighting.as_it_lies());
        for (std::size_t index = first; index < readings.options.size(); ++index) {
            const Option& option = readings.options[index];
            const bool lawful = !option.story.foul && !option.on_top;
            misfit = std::min(misfit, best_fit - option.story.score + (lawful ? 0 : poor_fit));
        }
        if (location.layout.size() > 1 && !location.pushed) {
            read_disorder(sighting, history, evidence, readings.options);
        }
    }
    return misfit;
}

/// A figure that is found anew weighs what its diamond does, however well or badly the game explains it.
void read_afresh(StoryLimits limits, const VisitEvidence& evidence, Readings& readings) {
    const auto found = find_figure(readings.history->line->position().figure, evidence);
    if (!found) {
        return;
    }
    VisitEvidence fresh = evidence;
    fresh.since = long_ago;
    const std::size_t first = readings.options.size();
    read_at({found->layout, 0}, limits, fresh, readings);
    const std::span options = std::span(readings.options).subspan(first);
    const double best =
        std::ranges::max(options, {}, [](const Option& option) { return option.story.score; }).story.score;
    for (Option& option : options) {
        option.story.score += evidence.policy.diamond_found - evidence.policy.move + found->score - best;
    }
}

void read_table(const VisitEvidence& evidence, Readings& readings) {
    const History& history = *readings.history;
    const Layout& layout = *history.layout;
    const Figure& game = history.line->position().figure;
    const StoryLimits limits{evidence.unseen ? most_unseen_moves : most_moves, true};
    if (layout.empty()) {
        for (const Location& location :
             game.size() == 1 ? lone_diamonds(game.begin()->first, evidence) : std::vector<Location>{}) {
            read_at(location, limits, evidence, readings);
        }
        return read_afresh({game.size() == 1 ? 1 : most_moves}, evidence, readings);
    }
    if (read_at({layout}, limits, evidence, readings) < poor_fit || game.size() == 1) {
        return;
    }
    const auto pushed = follow_push(layout, game, history.trouble ? history.trouble->since : evidence.since, evidence);
    const auto is_gone = [&](const auto& entry) {
        const Spot* spot = evidence.spot(entry.second.spot);
        return spot == nullptr || spot->presence < 0;
    };
    if (pushed) {
        read_at(*pushed, {1, true}, evidence, readings);
    } else if (2 * std::ranges::count_if(layout, is_gone) > std::ssize(layout)) {
        if (const auto found = find_figure(game, evidence)) {
            read_at({found->layout, found->score - evidence.policy.refinding, true}, {1}, evidence, readings);
        }
    }
}

class Extender {
public:
    explicit Extender(const VisitEvidence& evidence) : evidence_(evidence) {}

    void extend(const History& history) {
        auto readings =
            std::ranges::find_if(read_, [&](const Readings& known) { return read_alike(*known.history, history); });
        if (readings == read_.end()) {
            readings = read_.insert(read_.end(), Readings{&history});
            read_table(evidence_, *readings);
            std::ranges::stable_sort(readings->options, std::greater{},
                                     [](const Option& option) { return option.story.score; });
        }
        if (history.layout->empty()) {
            keep(history, "no figure in view");
        }
        for (Option& option : readings->options) {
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

    void extend_by(const History& history, Option& option) {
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
                get_into_trouble(moved, option, history.layout->empty());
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

    void get_into_trouble(const History& history, const Option& option, bool just_found) {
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
            troubled.trouble->onward = just_found ? nullptr : line.then(TakeTable{figure});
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

    void stay_in_trouble(History history, const Option& option) {
        Trouble& trouble = *history.trouble;
        if (option.disorder) {
            const Figure& figure = option.story.figure;
            trouble.moves_on_top = 0;
            trouble.onward = !trouble.onward ? nullptr
                                             : history.line->then(is_foul(trouble) ? Entry(LetStand{figure})
                                                                                   : Entry(TakeTable{figure}));
            return keep(std::move(history), "mending");
        }
        trouble.moves_on_top += static_cast<int>(option.story.moves.size());
        const int needed = trouble.kind == Trouble::Kind::changed_mind ? 1 : moves_to_stand;
        // Where that would end the game, people are asked.
        if (trouble.moves_on_top >= needed && ends_alike(*history.line, *trouble.onward)) {
            history.line = trouble.onward;
            history.trouble.reset();
            return keep(std::move(history), "played on");
        }
        keep(std::move(history), option.story.moves.empty() ? "still wrong" : "moved on top");
    }

    const VisitEvidence& evidence_;
    std::deque<Readings> read_;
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
        const Colour seen = likeliest(spot->odds);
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
    const auto same_place = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.spot == y.second.spot && x.second.content == y.second.content;
    };
    return a.line == b.line && a.leading_edge() == b.leading_edge() && a.attribution == b.attribution &&
           a.trouble.has_value() == b.trouble.has_value() && (!a.trouble || a.trouble->kind == b.trouble->kind) &&
           (a.layout == b.layout || std::ranges::equal(*a.layout, *b.layout, same_place));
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
