#include "ui/session/game_record.h"

#include <algorithm>
#include <utility>

#include "ui/session/evidence.h"

namespace molus {
namespace {

bool is_foul(const Event& event) {
    return event.kind == Event::Kind::illegal && event.reason != Reason::game_over;
}

}  // namespace

GameRecord::GameRecord(std::optional<Journal> journal, std::vector<Recorded> moments)
    : journal_(std::move(journal)), moments_(std::move(moments)) {
    for (const Recorded& recorded : moments_) {
        const Moment& moment = recorded.moment;
        entries_ = std::max(entries_, moment.amendment ? moment.amendment->end_entry : moment.entries);
    }
}

void GameRecord::note_cards_shown(const Outcome& outcome) {
    if (!std::exchange(cards_shown_at_, outcome) && journal_) {
        journal_->note_cards_shown();
    }
}

void GameRecord::note_colours(const std::array<Colour, 4>& colours) {
    if (journal_) {
        journal_->note_colours(colours);
    }
}

bool GameRecord::catch_up(const Referee& referee, const std::vector<Event>& events, bool with_pictures) {
    const Game& game = referee.game();
    const RefereeStatus& status = referee.status();
    if (entries_ == game.log().size() && std::ranges::none_of(events, is_foul)) {
        return false;
    }
    if (cards_shown_at_ != game.state().outcome) {
        cards_shown_at_.reset();
    }
    const Evidence evidence =
        with_pictures ? evidence_of(referee.picture_before(), at_last_verdict_, status) : Evidence{};
    const auto pictures = evidence == Evidence{} ? nullptr : std::make_shared<const Evidence>(evidence);
    at_last_verdict_ = status.reading;

    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::optional<Amendment>& amendment = status.amendment;
    while (entries_ < game.log().size()) {
        if (amendment && amendment->first_entry == entries_ && amendment->end_entry > entries_) {
            if (journal_) {
                journal_->append(*amendment, game, evidence);
            }
            for (const Moment& moment : moments_of(*amendment, game, now)) {
                moments_.push_back({moment, pictures});
            }
            entries_ = amendment->end_entry;
        } else {
            if (journal_) {
                journal_->append(game.log()[entries_], evidence);
            }
            moments_.push_back({{++entries_, std::nullopt, now}, pictures});
        }
    }
    for (const Event& event : events) {
        if (is_foul(event)) {
            if (journal_) {
                journal_->note_foul(event, evidence);
            }
            moments_.push_back({{entries_, event, now}, pictures});
        }
    }
    return true;
}

}  // namespace molus
