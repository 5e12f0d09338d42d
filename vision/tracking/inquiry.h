#pragma once

#include "vision/frame.h"
#include "vision/outlook.h"

namespace molus {

struct OpenQuestion {
    Question question;
    Figure on_table;  ///< As it lay when the question was put.
    Seconds since{};
    bool presumable = false;  ///< Its first answer is taken if the players go on from it.
};

/// The one question before the players. It stays as it was put while the doubt is the same, and one that they have
/// dismissed is not put again.
class Inquiry {
public:
    explicit Inquiry(Questions questions) : questions_(questions) {}

    /// With no question, the open one is dropped.
    void ask(std::optional<Question> question, const Figure& on_table, Seconds time, bool presumable);
    void drop() { open_.reset(); }
    /// People chose none of the open question's answers.
    void dismiss();

    [[nodiscard]] const std::optional<OpenQuestion>& open() const { return open_; }
    /// Whether nobody is there to answer, and the doubt has been told.
    [[nodiscard]] bool has_gone_unanswered(Seconds time) const;

private:
    Questions questions_;
    std::optional<OpenQuestion> open_;
    std::optional<Question> dismissed_;
};

}  // namespace molus
