#include "ui/window/play/headline.h"

#include "ui/text/refereeing.h"
#include "ui/window/parts.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

void paint_face(Box& room, const Profile& person) {
    paint_badge(is_compact() ? room.cut_left(40, 8) : room.cut_left(room.height, 20), person);
}

/// A panel in the player's colour, with their animal. Returns the room beside that.
Box panel_of(const Profile& person, Box box) {
    paint_panel(box, blend(theme::panel, ink_of(person.colour), 0.3F));
    paint_outline(box.inset(1.5F), ink_of(person.colour), 3);
    Box room = is_compact() ? box.inset(8, 5) : box.inset(16, 8);
    paint_face(room, person);
    return room;
}

/// Pale, so that it differs from a turn's panel at a distance and without colour vision.
Box panel_of_trouble(const Profile* person, Box box, Ink accent) {
    paint_panel(box, accent);
    paint_panel(box.inset(5), theme::paper, theme::rounding - 4);
    Box room = is_compact() ? box.inset(10, 6) : box.inset(20, 9);
    if (person != nullptr) {
        paint_face(room, *person);
    }
    return room;
}

/// What to do is the largest text, under a line that says why.
void show_instruction(Scene& scene, const std::string& name, Box room, const std::string& cause,
                      const std::string& instruction, Ink ink) {
    const bool has_two_lines = is_compact() && text_width(cause, Type::strong) * 0.65F > room.width;
    paint_text(room.cut_top(by_layout(30, has_two_lines ? 42 : 22), 0), cause, {Type::strong, faded(ink, 0.85F)});
    paint_text(room, instruction, {Type::title, ink});
    scene.controls.announce(name, cause);
    scene.controls.announce("detail", instruction);
}

std::vector<Cell> show_question(Scene& scene, const PublicView& view, const Question& question, Box box) {
    constexpr int most_answers = 4;
    Box room = banner(box, theme::calm);
    const int count = std::min(most_answers, static_cast<int>(question.answers.size()));
    const int rows = std::min(count, 2);
    if (question.player && !is_compact()) {
        paint_badge(room.cut_left(room.height, 16), scene.now.people[*question.player]);
    }
    Box buttons = room.cut_bottom(by_layout(button_height, (rows + 1) * (finger + 4) - 4), 4);
    const std::string words = describe(question, names_in(view));
    paint_text(room, words, {Type::title});
    scene.controls.announce("question", words);
    const Box none = cut_side(buttons, 180, finger, 6);
    const Surroundings around = surroundings_of(view, scene.now.status);
    std::vector<Cell> pointed_at;
    for (int index = 0; index < count; ++index) {
        const Box place =
            is_compact() ? buttons.tile(index, count > 2 ? 2 : 1, rows, 4) : buttons.column(index, count, 6);
        const std::string name = numbered("answer", index);
        const ButtonLook look{index == 0 ? Emphasis::primary : Emphasis::chosen, index == 0 ? 'Y' : 0, true,
                              Type::body};
        if (button(scene.controls, name, place, describe_answer(question, index, around), look) && !scene.waiting) {
            scene.post(command::Answer{index});
        }
        if (place.holds(ImGui::GetMousePos()) || (pointed_at.empty() && scene.controls.focused() == name)) {
            pointed_at = cells_of_moves(question.answers[index]);
        }
    }
    if (button(scene.controls, "no_answer", none, describe_answer(question, std::nullopt, around),
               {Emphasis::chosen, 'N', true, Type::body})) {
        scene.post(command::Answer{});
    }
    return pointed_at;
}

/// A decision that the referee made by itself, with a button that rejects it.
void show_objectable(Scene& scene, const std::string& name, Box box, const std::string& words,
                     const std::string& objection, int key, Command command) {
    paint_panel(box, theme::well);
    Box room = is_compact() ? box.inset(6, 4) : box.inset(12, 8);
    if (button(scene.controls, "not_" + name, room.cut_right(by_layout(170, 100)), objection,
               {.key = key, .type = Type::small}) &&
        !scene.waiting) {
        scene.post(std::move(command));
    }
    paint_text(room, words);
    scene.controls.announce(name, words);
}

/// Cuts a panel off the box for the referee's attribution or amendment. False if there is neither.
bool show_objection(Scene& scene, const PublicView& view, Box& box) {
    const float width = std::min(440.F, box.width * 0.55F);
    const RefereeStatus& status = scene.now.status;
    const std::vector<std::string> names = names_in(view);
    if (status.attribution) {
        show_objectable(scene, "attribution", cut_side(box, width, 76), describe(*status.attribution, names),
                        describe_reattribution(status.attribution->hand, names), 'W', command::Reattribute{});
    } else if (status.amendment) {
        show_objectable(scene, "amendment", cut_side(box, width, 76), describe(*status.amendment, names),
                        tr("No, undo that"), 'U', command::RejectAmendment{});
    }
    return status.attribution || status.amendment;
}

void show_turn(Scene& scene, const PublicView& view, Box box, std::string_view prompt) {
    const RefereeStatus& status = scene.now.status;
    const std::vector<std::string> names = names_in(view);
    const std::string news = latest_news(view);
    std::string detail(prompt);
    if (show_objection(scene, view, box)) {
        detail = status.attribution && status.amendment ? describe(*status.amendment, names) : news;
    } else if (!news.empty()) {
        const Box notice = cut_side(box, box.width * 0.4F, box.height / 2);
        paint_panel(notice, theme::calm);
        paint_text(notice.inset(14, 4), news, {Type::heading, theme::dark_text, Align::centre});
        scene.controls.announce("notice", news);
        detail.clear();
    }
    Box room = panel_of(scene.now.people[view.to_move], box);
    if (!detail.empty()) {
        const bool is_long = text_width(detail, Type::small) > room.width;
        paint_text(room.cut_bottom(by_layout(is_long ? 44 : 24, 36), 0), detail);
    }
    const std::string turn = describe_turn(view.to_move, names);
    paint_text(room, turn, {Type::giant});
    scene.controls.announce("turn", turn);
    scene.controls.announce("detail", detail);
}

void show_task(Scene& scene, const PublicView& view, const Task& task, Box box, std::string_view prompt) {
    const bool by_mouse = !prompt.empty();
    const Profile& person = scene.now.people[task.seat];
    const std::optional<ComputerTurn>& turn = scene.now.computer_turn;
    if (!task.is_mending()) {
        show_objection(scene, view, box);
    }
    // A camera can't see a swap of two stones of one colour, which has no arrows, so people confirm it.
    if (turn && (by_mouse || task.arrows.empty()) &&
        button(scene.controls, "laid", box.cut_right(by_layout(150, 64), by_layout(10, 4)), tr("Done"),
               {Emphasis::chosen, 'Y'}) &&
        !scene.waiting) {
        scene.post(command::Enter{turn->move});
    }
    if (!task.is_mending()) {
        Box room = panel_of(person, box);
        if (by_mouse && task.kind == Task::Kind::suggestion && !is_compact()) {
            paint_text(room.cut_bottom(24, 0), prompt);
        }
        show_instruction(scene, "turn", room, task.cause, task.remedy, theme::text);
        return;
    }
    const bool is_foul = task.kind == Task::Kind::foul;
    const bool is_accident = task.kind == Task::Kind::accident;
    const Box room = panel_of_trouble(is_accident ? nullptr : &person, box, is_foul ? theme::alarm : theme::gold);
    const char* name = is_foul                             ? "foul"
                       : is_accident                       ? "accident"
                       : task.kind == Task::Kind::mismatch ? "turn"
                                                           : "correction";
    show_instruction(scene, name, room, task.cause, task.remedy, theme::dark_text);
}

}  // namespace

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

std::vector<Cell> show_headline(Scene& scene, const PublicView& view, const std::optional<Task>& task, Box box,
                                std::string_view prompt) {
    const Snapshot& now = scene.now;
    const RefereeStatus& status = now.status;
    const bool by_mouse = !prompt.empty();
    const bool refused = by_mouse && !now.events.empty() && now.events.back().kind == Event::Kind::illegal;
    const auto show_trouble = [&](const std::string& words) {
        show_instruction(scene, "turn", panel_of_trouble(&now.people[view.to_move], box, theme::alarm),
                         describe_turn(view.to_move, names_in(view)), words, theme::dark_text);
    };
    if (now.paused) {
        show_instruction(scene, "paused", banner(box, theme::quiet), describe(Attention::paused),
                         by_layout(tr("I am not watching. Press P to go on."), tr("I am not watching.")), theme::text);
    } else if (status.question) {
        return show_question(scene, view, *status.question, box);
    } else if (status.attention == Attention::blind && has_picture(now) && !by_mouse) {
        show_trouble(describe(status.hindrance.value_or(Hindrance::figure_lost)));
    } else if (task && !(by_mouse && task->kind == Task::Kind::mismatch) &&
               !(refused && task->kind == Task::Kind::suggestion)) {
        show_task(scene, view, *task, box, prompt);
    } else if (refused) {
        show_trouble(describe(now.events.back().reason.value_or(Reason::game_over)));
    } else {
        show_turn(scene, view, box, prompt);
    }
    return {};
}

}  // namespace molus
