#include "ui/session/match.h"

#include <algorithm>
#include <utility>

#include "ui/session/evidence.h"
#include "ui/session/shown_game.h"

namespace molus {
namespace {

bool is_foul(const Event& event) {
    return event.kind == Event::Kind::illegal && event.reason != Reason::game_over;
}

}  // namespace

Match::Match(Game game, std::optional<Journal> journal, std::vector<Recorded> moments)
    : referee_(std::move(game)),
      journal_(std::move(journal)),
      entries_recorded_(referee_.game().log().size()),
      moments_(std::move(moments)) {
    stay_awake_while_playing();
}

std::vector<Event> Match::watch(const Frame& frame) {
    latest_ = frame.picture;
    return recorded([&] { return referee_.watch(frame); });
}

std::vector<Event> Match::enter(const Entry& entry) {
    return recorded([&] { return referee_.enter(entry); });
}

std::vector<Event> Match::answer(std::optional<std::size_t> index) {
    return recorded([&] { return referee_.answer(index); });
}

std::vector<Event> Match::reattribute() {
    return recorded([&] { return referee_.reattribute(); });
}

std::vector<Event> Match::reject_amendment() {
    return recorded([&] { return referee_.reject_amendment(); });
}

PublicView Match::view() const {
    return shown_game(game(), outlook());
}

void Match::pause(bool paused) {
    paused_ = paused;
    referee_.pause(paused);
}

void Match::reveal(bool everybody) {
    if (everybody) {
        revealed_ = reveal_all(game());
    } else if (std::optional<RevealedCard> card = reveal_winner(game())) {
        revealed_ = {std::move(*card)};
    }
}

std::vector<Event> Match::recorded(const std::function<std::vector<Event>()>& step) {
    std::vector<Event> events;
    try {
        events = step();
    } catch (...) {
        record({});  // The first of several entries may have been taken.
        throw;
    }
    record(events);
    events_.insert(events_.end(), events.begin(), events.end());
    const bool held_before = std::exchange(holds_move_, held_move(game(), outlook()).has_value());
    if (holds_move_ && !held_before) {
        std::ranges::copy(view().history.back().events, std::back_inserter(events));
    }
    return events;
}

void Match::record(const std::vector<Event>& events) {
    const std::size_t entries = game().log().size();
    if (entries_recorded_ == entries && std::ranges::none_of(events, is_foul)) {
        return;
    }
    std::shared_ptr<const Evidence> pictures;
    if (keeps_pictures_ && !latest_.empty()) {
        pictures =
            std::make_shared<Evidence>(evidence_of(referee_.picture_before(), at_last_verdict_, latest_, outlook()));
    }
    at_last_verdict_ = outlook().reading;

    const Evidence none;
    const Evidence& evidence = pictures ? *pictures : none;
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::optional<Amendment>& amendment = outlook().amendment;
    while (entries_recorded_ < entries) {
        revealed_.clear();
        if (amendment && amendment->first_entry == entries_recorded_ && amendment->end_entry > entries_recorded_) {
            if (journal_) {
                journal_->append(*amendment, game(), evidence);
            }
            for (const Moment& moment : moments_of(*amendment, game(), now)) {
                moments_.push_back({moment, pictures});
            }
            entries_recorded_ = amendment->end_entry;
        } else {
            if (journal_) {
                journal_->append(game().log()[entries_recorded_], evidence);
            }
            moments_.push_back({{++entries_recorded_, std::nullopt, now}, pictures});
        }
    }
    for (const Event& event : events) {
        if (is_foul(event)) {
            if (journal_) {
                journal_->note_foul(event, evidence);
            }
            moments_.push_back({{entries, event, now}, pictures});
        }
    }
    stay_awake_while_playing();
}

void Match::stay_awake_while_playing() {
    if (game().is_over()) {
        awake_.reset();
    } else if (!awake_) {
        awake_.emplace();
    }
}

void Match::show_in(Snapshot& snapshot) const {
    snapshot.view = view();
    snapshot.game_id = journal_ ? journal_->id() : GameId{};
    snapshot.paused = paused_;
    snapshot.events = events_;
    snapshot.moments = moments_;
    if (const std::size_t steps = snapshot.view->history.size(); steps > entries_recorded_) {
        snapshot.moments.push_back({{steps}});
    }
    snapshot.revealed = revealed_;
}

}  // namespace molus
