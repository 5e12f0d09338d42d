#pragma once

#include "vision/tracking/settle_state.h"

namespace molus {

/// What the players have been told. Only `Tracker::commit` changes it.
struct Committed {
    Hypothesis told;
    std::optional<Reason> foul;  ///< Called, and not yet put right.
    std::optional<Amendment> amendment;
    MoveSequence::Ptr before_amendment;
    double diamond_margin = 0;      ///< As in `VisitEvidence`. It falls quickly and rises slowly.
    bool has_seen_diamond = false;  ///< Detected at even odds or better since the figure was found.
    std::size_t confirmed_entries = 0;
    bool may_be_mirrored = false;

    /// A copy with this hypothesis as the one told.
    [[nodiscard]] Committed with_told(Hypothesis hypothesis, const Policy& policy) const;
};

struct Verdict {
    const Hypothesis* leader = nullptr;
    bool settled = false;  ///< The table has come to rest, so the next change is a new visit.
    bool agreed = false;   ///< The leader is to be committed.
    bool unsure = false;   ///< Another look would help.
    std::optional<Question> question;
    std::string_view reason;
};

/// The best hypothesis, after a penalty on those that would undo committed entries.
[[nodiscard]] const Hypothesis& leader_among(const Hypotheses& hypotheses, const Committed& committed,
                                             const Policy& policy);

/// Whether to commit, ask or wait. The worse a mistake would be, the more margin and time a verdict needs.
[[nodiscard]] Verdict decide(const Hypotheses& hypotheses, const Committed& committed, const SettleState& settle,
                             const Policy& policy);

}  // namespace molus
