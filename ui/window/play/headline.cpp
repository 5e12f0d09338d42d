#include "ui/window/play/headline.h"

#include "ui/text/wording.h"
#include "ui/window/parts.h"
#include "ui/window/table/camera_view.h"

namespace molus {
namespace {

void headline_text(Scene& scene, const std::string& name, Box room, const std::string& main, std::string_view detail,
                   Type type = Type::heading, Ink detail_ink = theme::text) {
    if (!detail.empty()) {
        paint_text(room.cut_bottom(type == Type::title ? 26 : 34, 0), detail, {Type::body, detail_ink});
    }
    paint_text(room, main, {type});
    scene.controls.announce(name, main);
    scene.controls.announce("detail", detail);
}

/// What followed from the latest entry: a symbol, an elimination, the last round, a changed card.
std::string latest_news(const PublicView& view) {
    std::string news;
    if (view.history.empty()) {
        return news;
    }
    for (const Event& event : view.history.back().events) {
        using Kind = Event::Kind;
        if (event.kind == Kind::symbol || event.kind == Kind::eliminated || event.kind == Kind::last_round ||
            event.correction == Correction::change_card) {
            news += (news.empty() ? "" : " ") + describe(event, names_in(view));
        }
    }
    return news;
}

void show_ending(Scene& scene, const PublicView& view, const Outcome& outcome, Box box) {
    const Snapshot& now = scene.now;
    Box room = banner(box, outcome.winner ? theme::gold : theme::calm);
    Box buttons = room.cut_right(410);
    const std::string news =
        now.outlook.amendment ? describe(*now.outlook.amendment, names_in(view)) : latest_news(view);
    headline_text(scene, "ending", room, describe(outcome, names_in(view)),
                  now.outlook.lone_diamond ? offer_of_next_game() : news, Type::title);
    const Box rematch = buttons.cut_right(180, 6);
    const Box lower = buttons.row(1, 2, 6);
    const bool has_winning_card = outcome.winner && view.options.mode == Mode::basic;
    if (button(scene.controls, "show_card", buttons.row(0, 2, 6), tr("Show the card"),
               {Emphasis::chosen, 'C', has_winning_card && now.revealed.empty(), Type::body})) {
        scene.post(command::Reveal{});
    }
    if (button(scene.controls, "show_all", lower.column(0, 2, 6), tr("All cards"),
               {Emphasis::quiet, 0, !cards_are_open(view.options) && now.revealed.size() < 2, Type::small})) {
        scene.post(command::Reveal{.everybody = true});
    }
    if (button(scene.controls, "new_game", lower.column(1, 2, 6), tr("New game"),
               {.emphasis = Emphasis::quiet, .type = Type::small})) {
        scene.post(command::NewGame{});
    }
    if (button(scene.controls, "rematch", rematch, now.demo ? tr("Again") : tr("Rematch"), {Emphasis::primary, 'R'}) &&
        !scene.waiting) {
        scene.post(command::Rematch{});
    }
}

std::vector<Cell> cells_of_answer(const std::vector<Entry>& entries) {
    std::vector<Cell> cells;
    for (const Entry& entry : entries) {
        if (const auto* move = std::get_if<Move>(&entry)) {
            std::ranges::copy(cells_of(*move), std::back_inserter(cells));
        }
    }
    return cells;
}

std::vector<Cell> show_question(Scene& scene, const PublicView& view, const Question& question, Box box) {
    constexpr int most_answers = 4;
    Box room = banner(box, theme::calm);
    Box buttons = room.cut_bottom(row_height, 4);
    headline_text(scene, "question", room, describe(question, names_in(view)), "");
    const int count = std::min(most_answers, static_cast<int>(question.answers.size()));
    const Box none = buttons.cut_right(180, 6);
    std::vector<Cell> pointed_at;
    for (int index = 0; index < count; ++index) {
        const Box place = buttons.column(index, count, 6);
        const std::string name = numbered("answer", index);
        const ButtonLook look{index == 0 ? Emphasis::primary : Emphasis::chosen, index == 0 ? 'Y' : 0, true,
                              Type::body};
        if (button(scene.controls, name, place, describe_answer(question, index), look) && !scene.waiting) {
            scene.post(command::Answer{index});
        }
        if (place.holds(ImGui::GetMousePos()) || (pointed_at.empty() && scene.controls.focused() == name)) {
            pointed_at = cells_of_answer(question.answers[index]);
        }
    }
    if (button(scene.controls, "no_answer", none, describe_answer(question, std::nullopt),
               {Emphasis::chosen, 'N', true, Type::body})) {
        scene.post(command::Answer{});
    }
    return pointed_at;
}

/// Something that the referee decided by itself, and the one press that says otherwise.
void show_objectable(Scene& scene, const std::string& name, Box box, const std::string& words,
                     const std::string& objection, int key, Command command) {
    paint_panel(box, theme::well);
    Box room = box.inset(12, 8);
    if (button(scene.controls, "not_" + name, room.cut_right(170), objection, {.key = key, .type = Type::small}) &&
        !scene.waiting) {
        scene.post(std::move(command));
    }
    paint_text(room, words);
    scene.controls.announce(name, words);
}

void show_quiet_turn(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    constexpr float aside_width = 480;
    const Outlook& outlook = scene.now.outlook;
    const std::vector<std::string> names = names_in(view);
    const std::string news = latest_news(view);
    std::string detail(prompt);
    if (prompt.empty() && !view.history.empty() && !view.history.back().events.empty()) {
        const Event& last = view.history.back().events.front();
        detail = outlook.amendment && last.kind == Event::Kind::corrected ? "" : describe(last, names);
    }
    if (!news.empty() && !outlook.attribution && !outlook.amendment) {
        Box room = banner(box, theme::calm);
        const Box notice = room.cut_right(room.width / 2, 20);
        paint_panel(notice, theme::calm);
        paint_text(notice.inset(14, 4), news, {Type::heading, theme::dark_text, Align::centre});
        scene.controls.announce("notice", news);
        headline_text(scene, "turn", room, describe_turn(view.to_move, names), "", Type::title);
        return;
    }
    paint_panel(box);
    if (outlook.attribution) {
        show_objectable(scene, "attribution", box.cut_right(aside_width, 0).inset(8),
                        describe(*outlook.attribution, names), describe_reattribution(outlook.attribution->hand, names),
                        'W', command::Reattribute{});
        detail = outlook.amendment ? describe(*outlook.amendment, names) : detail;
    } else if (outlook.amendment) {
        show_objectable(scene, "amendment", box.cut_right(aside_width, 0).inset(8), describe(*outlook.amendment, names),
                        tr("No, undo that"), 'U', command::RejectAmendment{});
    }
    headline_text(scene, "turn", box.inset(27, 8), describe_turn(view.to_move, names), news.empty() ? detail : news,
                  Type::title, news.empty() ? theme::quiet : theme::calm);
}

void show_turn(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    const Snapshot& now = scene.now;
    const Outlook& outlook = now.outlook;
    const std::vector<std::string> names = names_in(view);
    const std::string turn = describe_turn(view.to_move, names);
    const bool refused = !prompt.empty() && !now.events.empty() && now.events.back().kind == Event::Kind::illegal;
    if (refused) {
        headline_text(scene, "turn", banner(box, theme::alarm), turn, describe(now.events.back(), names), Type::title);
    } else if (outlook.attention == Attention::accident) {
        headline_text(scene, "accident", banner(box, theme::gold), describe_accident(),
                      describe_remedy(outlook.differences));
    } else if (outlook.attention == Attention::awaiting && !outlook.differences.empty() && prompt.empty()) {
        headline_text(scene, "turn", banner(box, theme::gold), turn, describe_remedy(outlook.differences), Type::title);
    } else if (outlook.attention == Attention::blind && has_picture(now) && prompt.empty()) {
        headline_text(scene, "turn", banner(box, theme::alarm), turn,
                      describe(outlook.hindrance.value_or(Hindrance::figure_lost)), Type::title);
    } else {
        show_quiet_turn(scene, view, box, prompt);
    }
}

}  // namespace

std::vector<Cell> show_headline(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    const Outlook& outlook = scene.now.outlook;
    if (view.outcome) {
        show_ending(scene, view, *view.outcome, box);
    } else if (scene.now.paused) {
        headline_text(scene, "paused", banner(box, theme::quiet), describe(Attention::paused),
                      tr("I am not watching. Press P to go on."), Type::title);
    } else if (outlook.question) {
        return show_question(scene, view, *outlook.question, box);
    } else if (outlook.foul) {
        const Box room = banner(box, theme::alarm);
        paint_outline(box, theme::alarm, 3);
        headline_text(scene, "foul", room, describe(*outlook.foul, names_in(view)),
                      describe_remedy(outlook.differences));
    } else {
        show_turn(scene, view, box, prompt);
    }
    return {};
}

}  // namespace molus
