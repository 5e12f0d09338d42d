#pragma once

#include "vision/tracking/settle_state.h"

namespace molus {

/// The one copy of what people have been told. Only `commit` changes it.
struct Committed {
    Hypothesis told;
    std::optional<Foul> foul;  ///< Called, and not yet put right.
    std::optional<Amendment> amendment;
    MoveSequence::Ptr before_amendment;
    double diamond_lead = 0;        ///< As in `VisitEvidence`. It falls quickly and rises slowly.
    bool has_seen_diamond = false;  ///< As likelier than not, since the figure was found.
    std::size_t fixed = 0;
    bool may_be_mirrored = false;

    /// As it will be once the hypothesis has been told.
    [[nodiscard]] Committed telling(Hypothesis hypothesis, const Policy& policy) const;
};

struct Verdict {
    const Hypothesis* leader = nullptr;
    bool settled = false;  ///< The table has come to rest, so the next change is a new visit.
    bool agreed = false;   ///< The leader is to be committed.
    bool unsure = false;   ///< Another look would help.
    std::optional<Question> question;
    std::string_view reason;
};

/// The heaviest hypothesis, with a handicap for those that would take back what was told.
[[nodiscard]] const Hypothesis& leader_among(const Hypotheses& hypotheses, const Committed& model,
                                             const Policy& policy);

/// Whether to speak, to ask or to wait. A verdict waits by what a mistake would cost.
[[nodiscard]] Verdict decide(const Hypotheses& hypotheses, const Committed& model, const SettleState& rest,
                             const Policy& policy);

}  // namespace molus
