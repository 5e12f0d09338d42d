#include "ui/window/play/headline.h"

#include "ui/text/wording.h"
#include "ui/window/parts.h"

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
    headline_text(scene, "ending", room, describe(outcome, names_in(view)),
                  now.outlook.lone_diamond ? offer_of_next_game() : latest_news(view), Type::title);
    const Box rematch = buttons.cut_right(180, 6);
    const Box lower = buttons.row(1, 2, 6);
    const bool has_winning_card = outcome.winner && view.options.mode == Mode::basic;
    if (button(scene.controls, "show_card", buttons.row(0, 2, 6), Phrase{"Show the card", "Pokaż kartę"}(),
               {Emphasis::chosen, 'C', has_winning_card && now.revealed.empty(), Type::body})) {
        scene.post(command::Reveal{});
    }
    if (button(scene.controls, "show_all", lower.column(0, 2, 6), Phrase{"All cards", "Odkryj karty"}(),
               {Emphasis::quiet, 0, !cards_are_open(view.options) && now.revealed.size() < 2, Type::small})) {
        scene.post(command::Reveal{.everybody = true});
    }
    if (button(scene.controls, "new_game", lower.column(1, 2, 6), Phrase{"New game", "Nowa gra"}(),
               {.emphasis = Emphasis::quiet, .type = Type::small})) {
        scene.post(command::NewGame{});
    }
    if (button(scene.controls, "rematch", rematch,
               now.demo ? Phrase{"Again", "Od nowa"}() : Phrase{"Rematch", "Rewanż"}(), {Emphasis::primary, 'R'}) &&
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

std::vector<Cell> show_question(Scene& scene, const Question& question, Box box) {
    constexpr int most_answers = 4;
    Box room = banner(box, theme::calm);
    Box buttons = room.cut_bottom(row_height, 4);
    headline_text(scene, "question", room, describe(question), "");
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

void show_turn(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    const Snapshot& now = scene.now;
    const std::vector<std::string> names = names_in(view);
    const std::string turn = describe_turn(view.to_move, names);
    const bool refused = !prompt.empty() && !now.events.empty() && now.events.back().kind == Event::Kind::illegal;
    const std::string news = latest_news(view);
    if (refused) {
        headline_text(scene, "turn", banner(box, theme::alarm), turn, describe(now.events.back(), names), Type::title);
    } else if (now.outlook.attention == Attention::awaiting && !now.outlook.differences.empty() && prompt.empty()) {
        headline_text(scene, "turn", banner(box, theme::gold), turn, describe_remedy(now.outlook.differences),
                      Type::title);
    } else if (now.outlook.attention == Attention::blind && prompt.empty()) {
        const Phrase help{"I can't see the stones. Is the lens covered, the light off, or the camera turned away?",
                          "Nie widzę kamieni. Czy coś zasłania obiektyw, zgasło światło albo kamera się obróciła?"};
        headline_text(scene, "turn", banner(box, theme::alarm), turn, help(), Type::title);
    } else if (!news.empty()) {
        Box room = banner(box, theme::calm);
        const Box notice = room.cut_right(room.width / 2, 20);
        paint_panel(notice, theme::calm);
        paint_text(notice.inset(14, 4), news, {Type::heading, theme::dark_text, Align::centre});
        scene.controls.announce("notice", news);
        headline_text(scene, "turn", room, turn, "", Type::title);
    } else {
        paint_panel(box);
        const bool has_last = prompt.empty() && !view.history.empty() && !view.history.back().events.empty();
        headline_text(scene, "turn", box.inset(27, 8), turn,
                      has_last ? describe(view.history.back().events.front(), names) : std::string(prompt), Type::title,
                      theme::quiet);
    }
}

}  // namespace

std::vector<Cell> show_headline(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    const Outlook& outlook = scene.now.outlook;
    if (view.outcome) {
        show_ending(scene, view, *view.outcome, box);
    } else if (scene.now.paused) {
        headline_text(scene, "paused", banner(box, theme::quiet), describe(Attention::paused),
                      Phrase{"I am not watching. Press P to go on.", "Teraz nie patrzę. Naciśnij P, aby grać dalej."}(),
                      Type::title);
    } else if (outlook.question) {
        return show_question(scene, *outlook.question, box);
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
