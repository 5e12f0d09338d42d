#include "ui/window/cards/private_table.h"

#include "ui/text/near_misses.h"
#include "ui/text/wording.h"
#include "ui/window/table/help_marks.h"
#include "ui/window/table/marks.h"

namespace molus {

bool PrivateTable::offer_help(Scene& scene, const PublicView& view, Seat owner, Box& row) {
    constexpr float switch_width = 300;
    const Box above = is_compact() ? row.cut_top(is_upright() ? finger : 2 * finger + 4, 4) : Box{};
    const auto half = [&](int index) { return is_upright() ? above.column(index, 2) : above.row(index, 2, 4); };
    const Box left = is_compact() ? half(0) : row.cut_left(switch_width, 20);
    const Box right = is_compact() ? half(1) : row.cut_right(switch_width, 20);
    const bool may_ask_why = may_wonder_why_not_won(view, owner);
    asks_why_ = asks_why_ && may_ask_why;
    if (may_ask_why && toggle(scene.controls, "why", left, tr("Why haven't I won?"), asks_why_)) {
        wants_hint_ = false;
        return true;
    }
    if (scene.now.plan.hints_allowed && !scene.now.people.at(owner).helped &&
        toggle(scene.controls, "hint", right, tr("With a hint"), wants_hint_)) {
        asks_why_ = false;
        return true;
    }
    return false;
}

void PrivateTable::show(Scene& scene, const PublicView& view, Seat owner, Box room) {
    const Hand hand = scene.session.hand(owner);
    const Figure& figure = view.position.figure;
    const bool is_hinted = wants_hint_ || scene.now.people.at(owner).helped;
    if (const std::pair moment{owner, view.history.size()}; is_hinted && hinted_ != moment) {
        hinted_ = moment;
        hint_ = scene.session.hint(owner);
    }
    const Box caption = room.cut_bottom(by_layout(64, 52), by_layout(usual_gap, 2.F));
    const int turns = scene.now.settings.picture_quarter_turns;
    std::string words;
    if (asks_why_) {
        const NearMiss miss = near_miss(figure, hand.cards, view.options.laying);
        paint_nearness_board(room, figure, miss.shape, turns);
        words = describe(miss);
        scene.controls.announce("help", "why");
    } else if (const TableMap map = paint_board(room, figure, turns); hand.symbol) {
        mark_symbol(map, hand.symbol->cells, theme::gold);
        words = tr("Your symbol is on the table!");
    } else if (is_hinted && hint_) {
        mark_hint(map, *hint_);
        words = describe_hint(hint_);
        scene.controls.announce("help", "hint");
        if (view.options.mode == Mode::basic) {
            words += "\n" + describe(nearness_of(figure, hand.cards, view.options.laying));
        }
    } else {
        words = tr("Your symbol is not on the table.");
    }
    paint_text(caption, words, {by_layout(Type::strong, Type::small), theme::text, Align::centre});
}

}  // namespace molus
