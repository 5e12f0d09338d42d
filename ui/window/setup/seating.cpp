#include "ui/window/setup/seating.h"

#include <cmath>
#include <utility>

#include "engine/limits.h"
#include "ui/window/parts.h"
#include "ui/window/setup/person_dialog.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

float chair_height() {
    return by_layout(96, 114);
}

void say_table_is_full(Scene& scene) {
    scene.tell(tr("A game needs {} to {} players.", limits::fewest_players, limits::most_players));
}

bool adding_tile(Scene& scene, const std::string& name, Box box, const std::string& label) {
    const bool pressed = tile(scene.controls, name, box).pressed;
    Box inner = box.inset(4);
    paint_text(inner.cut_bottom(22, 0), label, {Type::small, theme::text, Align::centre});
    paint_text(inner, "+", {Type::title, theme::gold, Align::centre});
    return pressed;
}

}  // namespace

SeatPicker::SeatPicker(const Snapshot& now) : last_id_(now.roster.last_id) {
    for (Seat seat = 0; seat < std::ssize(now.people); ++seat) {
        chairs_.push_back({now.people[seat].id, now.plan.first == seat});
    }
    chairs_.resize(std::max<std::size_t>(chairs_.size(), limits::fewest_players));
}

Plan SeatPicker::filled_in(Plan plan, const Roster& roster) const {
    plan.names.clear();
    plan.first.reset();
    for (const Chair& chair : chairs_) {
        if (chair.starts) {
            plan.first = static_cast<Seat>(plan.names.size());
        }
        const Profile* person = roster.with_id(chair.id);
        plan.names.push_back(person != nullptr ? person->name : "");
    }
    return plan;
}

void SeatPicker::follow(const Roster& roster) {
    for (const Chair& chair : std::vector(chairs_)) {
        if (chair.id != 0 && roster.with_id(chair.id) == nullptr) {
            unseat(chair.id);
        }
    }
    // A person who is added to the roster is seated at once.
    for (const Profile& person : roster.people) {
        if (person.id > last_id_) {
            seat(person.id, chairs_.size());
        }
    }
    last_id_ = roster.last_id;
}

std::optional<std::size_t> SeatPicker::chair_of(ProfileId id) const {
    const auto found = std::ranges::find(chairs_, id, &Chair::id);
    return found == chairs_.end() ? std::nullopt : std::optional<std::size_t>(found - chairs_.begin());
}

bool SeatPicker::seat(ProfileId id, std::size_t place) {
    if (const std::optional<std::size_t> empty = chair_of(0)) {
        chairs_[*empty].id = id;
        std::swap(chairs_[*empty], chairs_[place < chairs_.size() ? place : *empty]);
    } else if (chairs_.size() < limits::most_players) {
        chairs_.insert(chairs_.begin() + static_cast<std::ptrdiff_t>(place), {id});
    }
    return chair_of(id).has_value();
}

void SeatPicker::unseat(ProfileId id) {
    std::erase_if(chairs_, [id](const Chair& chair) { return chair.id == id; });
    chairs_.resize(std::max<std::size_t>(chairs_.size(), limits::fewest_players));
}

Box SeatPicker::place_of(std::size_t chair, Box table) const {
    const int count = static_cast<int>(chairs_.size());
    const int above = (count + 1) / 2;
    const bool is_above = std::cmp_less(chair, above);
    const int in_row = is_above ? above : count - above;
    const Box row = is_above ? table.cut_top(chair_height()) : table.cut_bottom(chair_height());
    return row.middle(230.F * in_row, chair_height()).column(is_above ? chair : count - 1 - chair, in_row, 8);
}

bool SeatPicker::is_tapped(const Touch& touch, ProfileId id) {
    if (touch.grabbed && !drag_ && id != 0) {
        drag_ = {id, ImGui::GetMousePos()};
    }
    return touch.pressed &&
           !(drag_ && drag_->moved && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > drag_threshold * drag_threshold);
}

void SeatPicker::show_chair(Scene& scene, std::size_t chair, Box box) {
    Controls& controls = scene.controls;
    const Roster& roster = scene.now.roster;
    const Profile* person = roster.with_id(chairs_[chair].id);
    const bool is_target = drag_ && drag_->moved && box.holds(ImGui::GetMousePos());
    Box foot = box.cut_bottom(by_layout(28.F, finger), 2);
    const Touch touch =
        tile(controls, numbered("chair", chair), box, is_target, person != nullptr ? theme::raised : theme::well);
    if (is_tapped(touch, chairs_[chair].id)) {
        scene.open(person_dialog(person != nullptr ? *person : roster.newcomer("")));
    }
    Box inner = box.inset(by_layout(6, 4), 4);
    const bool is_narrow = is_compact() && box.width < 140;
    const Box face = is_narrow ? inner.cut_top(28, 0).fitting(1) : inner.cut_left(std::min(54.F, inner.width / 3), 6);
    const Align align = is_narrow ? Align::centre : Align::left;
    if (person != nullptr) {
        paint_badge(face, *person, drag_ && drag_->moved && drag_->id == person->id ? 0.3F : 1);
        if (const std::string role = role_of(*person); !role.empty()) {
            paint_text(inner.cut_bottom(by_layout(20, 16), 0), role, {Type::small, theme::calm, align});
        }
        paint_text(inner, person->name, {Type::strong, theme::text, align});
        controls.announce(numbered("seated", chair), person->name);
    } else {
        canvas().AddCircle(face.centre(), face.width * 4 / 9, theme::raised, 0, 3);
        paint_text(inner, tr("Player {}", chair + 1), {Type::body, theme::quiet, align});
    }
    if (const bool starts = chairs_[chair].starts;
        radio(controls, numbered("starts", chair), foot.middle(130, foot.height), tr("starts"), starts)) {
        std::ranges::for_each(chairs_, [](Chair& each) { each.starts = false; });
        chairs_[chair].starts = !starts;
    }
    for (const auto& [key, step] : {std::pair{keys::right, std::size_t{1}}, {keys::left, chairs_.size() - 1}}) {
        if (touch.focused && controls.shifted(key)) {
            const std::size_t next = (chair + step) % chairs_.size();
            std::swap(chairs_[chair], chairs_[next]);
            controls.focus(numbered("chair", next));
        }
    }
}

void SeatPicker::show_table(Scene& scene, Box table) {
    const Box felt = table.inset(0, chair_height() + 4);
    paint_panel(felt, theme::felt, felt.height / 2);
    const Box rim = felt.inset(26, felt.height / 4);
    paint_arrow({rim.x, rim.bottom()}, {rim.x, rim.y}, theme::quiet, 4);
    paint_arrow({rim.right(), rim.y}, {rim.right(), rim.bottom()}, theme::quiet, 4);
    std::string words = tr("Who starts is drawn by lot.");
    if (scene.controls.focused().starts_with("chair:") && !is_compact()) {
        words = tr("Drag to change seats, or press Shift with ← or →.");
    } else if (drag_ && drag_->moved && is_compact()) {
        words = tr("Drag to change seats.");
    } else if (std::ranges::any_of(chairs_, &Chair::starts)) {
        words = tr("Play goes clockwise.");
    } else if (next_to_start(seated(scene.now.evening, filled_in({}, scene.now.roster).names))) {
        words = tr("The start passes to the left.");
    }
    paint_text(felt.inset(46, 2), words, {Type::small, theme::text, Align::centre});
    for (std::size_t chair = 0; chair < chairs_.size(); ++chair) {
        show_chair(scene, chair, place_of(chair, table));
    }
}

void SeatPicker::show_roster(Scene& scene, Box room, Box pages) {
    const int columns = by_layout(4, 3, 4);
    constexpr int rows = 2;
    const Roster& roster = scene.now.roster;
    const Box adding = room.cut_right(room.width / (columns + 1) - 4, 4);
    const auto [first, end] = pager(scene.controls, "people", pages, page_, roster.people.size(), columns * rows);
    for (int index = first; index < end; ++index) {
        const Profile& person = roster.people[index];
        const bool plays = chair_of(person.id).has_value();
        const Box box = room.tile(index - first, columns, rows, 4);
        const ProfileId dragged = is_compact() ? 0 : person.id;  // There a drag scrolls.
        if (is_tapped(tile(scene.controls, "person:" + person.name, box, plays, theme::panel), dragged)) {
            if (plays) {
                unseat(person.id);
            } else if (!seat(person.id, chairs_.size())) {
                say_table_is_full(scene);
            }
        }
        Box inner = box.inset(4);
        paint_text(inner.cut_bottom(22, 2), person.name, {Type::small, theme::text, Align::centre});
        paint_badge(inner, person);
        if (plays) {
            paint_tick({box.right() - 16, box.y + 16}, 7, theme::gold, 3);
        }
    }
    if (roster.people.empty()) {
        paint_text(room.inset(20), tr("Add everybody once. From then on, just tap who is playing."),
                   {Type::body, theme::quiet, Align::centre});
        scene.controls.prefer("add_person");
    }
    if (adding_tile(scene, "add_person", adding.row(0, 2, 4), tr("Person"))) {
        scene.open(person_dialog(roster.newcomer("")));
    }
    if (adding_tile(scene, "add_computer", adding.row(1, 2, 4), tr("Computer"))) {
        scene.open(person_dialog(new_computer_player(roster)));
    }
}

void SeatPicker::carry(Scene& scene, Box table) {
    const Profile* person = drag_ ? scene.now.roster.with_id(drag_->id) : nullptr;
    if (!drag_ || person == nullptr || !ImGui::IsMousePosValid()) {
        drag_.reset();
        return;
    }
    const ImVec2 pointer = ImGui::GetMousePos();
    const bool has_left = std::hypot(pointer.x - drag_->from.x, pointer.y - drag_->from.y) > drag_threshold;
    // A finger that moves at once is scrolling. One that rests first picks the player up.
    if (is_compact() && !drag_->moved && has_left) {
        drag_.reset();
        return;
    }
    drag_->moved |= is_compact() ? drag_->held.share_of(Motion::Seconds(0.5), scene.motion) >= 1 : has_left;
    if (drag_->moved) {
        scene.controls.keep_drag();
    }
    const bool moved = drag_->moved;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (moved) {
            paint_badge(box_around(pointer, 40), *person);
            scene.controls.announce("carried", person->name);
        }
        return;
    }
    drag_.reset();
    if (!moved) {
        return;
    }
    std::size_t target = 0;
    while (target < chairs_.size() && !place_of(target, table).holds(pointer)) {
        ++target;
    }
    const std::optional<std::size_t> own = chair_of(person->id);
    if (!table.holds(pointer)) {
        unseat(person->id);
    } else if (own && target < chairs_.size()) {
        std::swap(chairs_[*own], chairs_[target]);
    } else if (!own && !seat(person->id, target)) {
        say_table_is_full(scene);
    }
}

void SeatPicker::show(Scene& scene, Box box) {
    follow(scene.now.roster);
    Box room = section(box, tr("Who is playing?"));
    const Box pages{room.right() - 150, box.y + by_layout(8, 1), 150, by_layout(32.F, finger)};
    show_roster(scene, room.cut_top(room.height * by_layout(0.41F, 0.33F), by_layout(14, 8)), pages);
    show_table(scene, room);
    carry(scene, room);
}

}  // namespace molus
