#include "ui/window/play/moments.h"

#include "ui/text/refereeing.h"
#include "ui/window/parts.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

const Step* step_of(const Moment& moment, const PublicView& view) {
    const bool logged =
        !moment.foul && !moment.amendment && moment.entries > 0 && moment.entries <= view.history.size();
    return logged && !view.history[moment.entries - 1].events.empty() ? &view.history[moment.entries - 1] : nullptr;
}

/// An amendment counts as undone once a correction of its own has been.
bool is_undone(const Moment& moment, const PublicView& view) {
    if (!moment.amendment) {
        const Step* step = step_of(moment, view);
        return step != nullptr && step->undone;
    }
    const auto steps = std::span(view.history).first(moment.entries).subspan(moment.amendment->first_entry);
    return std::ranges::any_of(steps, &Step::undone);
}

Layer moment_dialog(int first_shown) {
    return {.show = [index = first_shown, loaded = std::shared_ptr<const Evidence>(),
                     pictures = std::make_shared<EvidencePictures>()](Scene& scene) mutable {
        const Snapshot& now = scene.now;
        if (!now.view || index >= std::ssize(now.moments)) {
            scene.close();
            return;
        }
        const Recorded& recorded = now.moments[index];
        if (recorded.pictures != loaded) {
            loaded = recorded.pictures;
            pictures->load(loaded ? *loaded : Evidence{});
        }
        Box room = closable_dialog(scene, 1230, 560, describe(recorded.moment, *now.view), 620);
        scene.controls.prefer("close");
        Box foot = room.cut_bottom(by_layout(button_height, finger));
        pager(scene.controls, "moment", is_compact() ? foot.cut_left(150) : foot.middle(260, button_height), index,
              now.moments.size(), 1);
        if (button(scene.controls, "go_back", is_compact() ? foot : foot.cut_right(380),
                   tr("Go on from just after this"), {.enabled = recorded.moment.entries < now.view->history.size()})) {
            scene.post(command::GoBack{recorded.moment.entries});
            scene.close();
        }
        pictures->show(scene.controls, part_of(room, 0, 2), part_of(room, 1, 2), now.settings.picture_quarter_turns);
    }};
}

void paint_moment(const Moment& moment, const PublicView& view, Box box) {
    const Step* step = step_of(moment, view);
    const Event event = step != nullptr ? step->events.front() : moment.foul.value_or(Event{});
    const std::optional<Move>& move = event.move;
    const Box sign = box.cut_left(24, 8);
    const ImVec2 centre = sign.centre();
    if (moment.foul) {
        paint_cross(centre, 7, theme::alarm, 3);
    } else if (!move || event.kind != Event::Kind::move) {
        canvas().AddCircleFilled(centre, 4, theme::quiet);
    } else if (const std::optional<Colour> colour = colour_laid(*move)) {
        paint_gem(sign, *colour);
    } else {
        paint_arrow(centre, {sign.x, centre.y}, theme::gold, 2.5F);
        paint_arrow(centre, {sign.right(), centre.y}, theme::gold, 2.5F);
    }
    const bool undone = is_undone(moment, view);
    std::string words =
        moment.amendment ? describe(*moment.amendment, names_in(view)) : describe(event, names_in(view));
    if (moment.foul && event.player) {
        words = tr("A foul by {}.", view.players[*event.player].name);
    }
    paint_text(box, words, {Type::small, undone ? faded(theme::quiet, 0.6F) : theme::text});
    if (undone) {
        canvas().AddLine({box.x, centre.y}, {box.x + std::min(box.width, text_width(words, Type::small)), centre.y},
                         theme::quiet);
    }
}

}  // namespace

std::string describe(const Moment& moment, const PublicView& view) {
    const std::vector<std::string> names = names_in(view);
    if (moment.amendment) {
        return describe(*moment.amendment, names);
    }
    std::string words = moment.foul ? describe(*moment.foul, names) : "";
    if (const Step* step = step_of(moment, view)) {
        for (const Event& event : step->events) {
            words += (words.empty() ? "" : " ") + describe(event, names);
        }
    }
    return words;
}

void show_moves(Scene& scene, const PublicView& view, Box box, int& page) {
    const float line_height = by_layout(34.F, finger);
    paint_panel(box);
    Box room = box.inset(8, 6);
    Box head = room.cut_top(by_layout(28.F, finger), 2);
    const std::vector<Recorded>& moments = scene.now.moments;
    const int count = static_cast<int>(moments.size());
    page -= scene.controls.wheel_over(box);
    const auto [first, end] = pager(scene.controls, "moves", head.cut_right(by_layout(130, 160)), page, count,
                                    std::max(1, static_cast<int>(room.height / line_height)));
    paint_text(head.inset(6, 0), tr("Moves so far"), {Type::small, theme::quiet});
    if (count == 0 && room.height > 2 * line_height) {
        paint_text(room.inset(6, 4), tr("None yet. Later, press a move to see the table before and after it."),
                   {Type::small, faded(theme::quiet, 0.7F), Align::left, true});
    }
    for (int from_last = first; from_last < end; ++from_last) {
        const int index = count - 1 - from_last;
        const Box line = room.cut_top(line_height, 0);
        if (tile(scene.controls, numbered("move", index), line, false, theme::panel).pressed) {
            scene.open(moment_dialog(index));
        }
        paint_moment(moments[index].moment, view, line.inset(6, 1));
    }
}

void offer_last_moment(Scene& scene) {
    if (!scene.now.moments.empty() && scene.controls.shortcut('V')) {
        scene.open(moment_dialog(static_cast<int>(scene.now.moments.size()) - 1));
    }
}

void EvidencePictures::load(const Evidence& evidence) {
    pictures_ = {picture_in_jpeg(evidence.before), picture_in_jpeg(evidence.after)};
}

void EvidencePictures::show(Controls& controls, Box before, Box after, int quarter_turns) {
    for (std::size_t index = 0; index < 2; ++index) {
        const Box box = index == 0 ? before : after;
        paint_panel(box, theme::well);
        if (pictures_[index].empty()) {
            paint_text(box.inset(20), tr("No picture was kept."), {Type::body, theme::quiet, Align::centre});
            controls.announce("no_picture_kept", "");
        } else {
            textures_[index].paint(pictures_[index], Placement(pictures_[index].size(), box, quarter_turns));
            controls.announce(index == 0 ? "picture_before" : "picture_after", "");
        }
        const Box label{box.x + 8, box.y + 8, 96, 32};
        paint_panel(label, theme::paper, 16);
        paint_text(label, index == 0 ? tr("Before") : tr("After"), {Type::body, theme::dark_text, Align::centre});
    }
}

}  // namespace molus
