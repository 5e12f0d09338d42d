#include "ui/window/pages/scores.h"

#include <cmath>

#include "ui/text/scores.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {
namespace {

/// One column for each player, as high as their wins.
void show_podium(Scene& scene, Box room) {
    const Evening& evening = scene.now.evening;
    std::vector<Evening::Member> members = evening.players;
    members.insert(members.end(), evening.resting.begin(), evening.resting.end());
    std::ranges::stable_sort(members, std::greater(), &Evening::Member::wins);
    const int count = std::min(by_layout(6, 4, 6), static_cast<int>(members.size()));
    room = room.middle(170.F * count, room.height);
    for (int index = 0; index < count; ++index) {
        const auto& [name, wins] = members[index];
        const Profile person = profiles_of({name}, scene.now.roster).front();
        Box column = room.column(index, count, 8);
        if (evening.match_from) {
            paint_match_stars(column.cut_bottom(34, 2), evening, name);
        }
        paint_text(column.cut_bottom(40, 2), name, {Type::strong, theme::text, Align::centre});
        const float face = std::min(110.F, column.width);
        const float share = static_cast<float>(wins) / std::max(1, members.front().wins);
        const Box step = column.cut_bottom(std::lerp(44.F, column.height - face - 6, share), 6);
        paint_panel(step, blend(theme::raised, ink_of(person.colour), 0.35F));
        paint_text(step, std::to_string(wins), {wins > 0 ? Type::title : Type::heading, theme::text, Align::centre});
        paint_badge(column.cut_bottom(face), person);
        scene.controls.announce("tonight:" + name, std::to_string(wins));
    }
}

void offer_reset(Scene& scene, Box box, bool records, const std::string& label, const std::string& detail) {
    if (button(scene.controls, records ? "reset_records" : "reset_evening", box, label, {.type = Type::body})) {
        scene.open(confirmation(tr("Reset the scores?"), detail, label,
                                [records](Scene& later) { later.post(command::ResetScores{records}); }));
    }
}

void show_evening(Scene& scene, Box box) {
    const Evening& evening = scene.now.evening;
    Box room = section(box, tr("This evening"));
    const Box foot = room.cut_bottom(row_height);
    if (winner_of_match(evening)) {
        paint_text(room.cut_top(44, 4), describe_match(evening), {Type::heading, theme::gold});
    }
    paint_text(room.cut_top(50), describe(evening), {.from_top = true});
    scene.controls.announce("summary", describe(evening));
    show_podium(scene, room);
    match_toggle(scene, foot.column(0, 2));
    offer_reset(scene, foot.column(1, 2), false, tr("Start a new evening"),
                tr("This evening's wins go back to nought. Records and past games stay."));
}

void show_records(Scene& scene, Box box, int& page) {
    constexpr int rows = 7;
    Box room = section(box, tr("Over time"));
    Box foot = room.cut_bottom(row_height);
    std::vector<Profile> people = scene.now.roster.people;
    std::ranges::stable_sort(people, std::greater(), &Profile::wins);
    page -= is_compact() ? 0 : scene.controls.wheel_over(room);
    const auto [first, end] =
        pager(scene.controls, "page", foot.cut_left(by_layout(180, 150)), page, people.size(), rows);
    for (int index = first; index < end; ++index) {
        const Profile& person = people[index];
        Box row = room.row(index - first, rows, 8);
        paint_badge(row.cut_left(row.height, 12), person);
        Box bar = row.cut_bottom(8, 2);
        paint_panel(bar, theme::well, 4);
        if (person.wins > 0) {
            paint_panel(bar.cut_left(bar.width * person.wins / std::max(person.wins, person.games)),
                        ink_of(person.colour), 4);
        }
        const std::string record =
            tr_n("{} win", "{} wins", person.wins) + " · " + tr_n("{} game", "{} games", person.games);
        paint_text(row.cut_right(by_layout(210, 140)), record, {Type::body, theme::quiet, Align::right});
        paint_text(row, person.name, {Type::strong});
        scene.controls.announce("record:" + person.name, record);
    }
    offer_reset(scene, foot, true, tr("Reset all scores"),
                tr("Everybody's wins and games go back to nought. Past games stay."));
}

}  // namespace

Layer scores_page() {
    return {true, [shown_page = 0, scroller = Scroller()](Scene& scene) mutable {
                const Box box = page(scene, tr("Scores"));
                const ScrolledList list(scene.controls, scroller, box, by_layout(0, 1010, 920));
                Box room = list.room();
                scene.controls.prefer("back");
                const Box records = cut_side(room, 500, 520);
                show_evening(scene, room);
                show_records(scene, records, shown_page);
            }};
}

void match_toggle(Scene& scene, Box box) {
    const Evening& evening = scene.now.evening;
    bool on = evening.match_from.has_value();
    const bool under_way = on && evening.match_from < evening.results.size() && !winner_of_match(evening);
    if (toggle(scene.controls, "match", box, tr("First to three"), on)) {
        const auto change = [on](Scene& later) { later.post(command::PlayMatch{on}); };
        under_way ? scene.open(confirmation(tr("End this match?"), describe_match(evening), tr("Yes"), change))
                  : change(scene);
    }
}

void paint_match_stars(Box box, const Evening& evening, const std::string& name) {
    for (int star = 0; star < wins_for_a_match; ++star) {
        const Box place = box.fitting(wins_for_a_match).column(star, wins_for_a_match, 0);
        star < wins_in_match(evening, name)
            ? paint_star(place.centre(), place.width * 0.5F, theme::gold)
            : canvas().AddCircle(place.centre(), place.width * 0.25F, theme::quiet, 0, 2);
    }
}

}  // namespace molus
