#include "vision/tracking/inquiry.h"

namespace molus {
namespace {

constexpr Seconds unanswered_after{0.3};  // Enough for the doubt to be told before the verdict, which it delays.

bool is_same_doubt(const Question& a, const Question& b) {
    return a.kind == b.kind && a.cells == b.cells;
}

}  // namespace

void Inquiry::ask(std::optional<Question> question, const Figure& on_table, Seconds time, bool presumable) {
    if (!question || (dismissed_ && is_same_doubt(*dismissed_, *question))) {
        open_.reset();
    } else if (!open_ || !is_same_doubt(open_->question, *question) || (presumable && open_->on_table != on_table)) {
        open_ = {std::move(*question), on_table, time, presumable};
    }
}

void Inquiry::dismiss() {
    dismissed_ = open_->question;
    open_.reset();
}

bool Inquiry::has_gone_unanswered(Seconds time) const {
    return open_ && questions_ == Questions::unanswered && time - open_->since >= unanswered_after;
}

}  // namespace molus
