#include "rig.h"
#include "ui/session/lesson.h"
#include "ui/text/directions.h"

namespace molus {
namespace {

using GuidanceKind = Guidance::Kind;

TEST(Lesson, ItsScriptLiesWhicheverWayTheFirstStoneDoes) {
    for (const Cell side : sides) {
        Game game(lesson_setup(Options{}.colours));
        game.enter(Move(Add{Colour::red, side}));
        std::vector<GuidanceKind> steps;
        while (!game.is_over()) {
            const Guidance guidance = lesson_at(public_view(game));
            steps.push_back(guidance.kind);
            game.enter(guidance.move.value());
        }
        EXPECT_EQ(steps, (std::vector{GuidanceKind::partners_move, GuidanceKind::symbol, GuidanceKind::partners_move,
                                      GuidanceKind::swapping}));
        EXPECT_EQ(lesson_at(public_view(game)).kind, GuidanceKind::won);
    }
}

TEST(Lesson, ItLeadsToTheWinFromWhereverAChildStrays) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        Game game(lesson_setup(Options{}.colours));
        for (int move = 0; move < 20 && !game.is_over(); ++move) {
            const bool strays = move <= round % 6 && random() % 2 == 0;
            game.enter(strays ? random_legal_move(game.position(), random) : lesson_at(public_view(game)).move.value());
        }
        EXPECT_EQ(lesson_at(public_view(game)).kind, GuidanceKind::won) << "round " << round;
    }
}

class Guided : public testing::Test, public Rig {
protected:
    Guided() { launch(); }

    void play_with_ola_helped(const Options& rules) {
        run(command::SaveProfile{{.name = "Ola", .helped = true}});
        Plan plan = plan_for(2);
        plan.options = rules;
        run(command::SetUp{plan});
        run(command::EnterCards{0, {distant_card()}});
        run(command::EnterCards{1, {drawn_card("XXX")}});
        run(command::Start{});
    }
};

TEST_F(Guided, TheLessonIsSpokenAndLeavesNothingBehind) {
    run(command::SetUp{plan_for(2)});
    const Snapshot before = run(command::NewGame{});
    for (Snapshot shown = run(command::PlayLesson{true}); shown.guidance.value().move;) {
        EXPECT_TRUE(holds(speaker->waiting(), describe(*shown.guidance, shown.plan.names)));
        EXPECT_TRUE(
            holds(speaker->waiting(), directions_for(shown.guidance->move.value(), surroundings_of(*shown.view, {}))));
        shown = run(command::Enter{*shown.guidance->move});
    }
    EXPECT_TRUE(holds(speaker->waiting(), "that is a win!"));
    EXPECT_EQ(run(command::Rematch{}).guidance.value().kind, GuidanceKind::adding);

    const Snapshot after = run(command::NewGame{});
    EXPECT_EQ(after.plan, before.plan);
    EXPECT_EQ(after.roster, before.roster);
    EXPECT_EQ(after.evening, before.evening);
    EXPECT_TRUE(session->store().past_games().empty());
}

TEST_F(Guided, TheDemoSaysWhatItsPlayersAreAfter) {
    EXPECT_EQ(run(command::PlayDemo{}).guidance.value().goals.size(), 2);
    EXPECT_EQ(std::ranges::count_if(speaker->all(), [](const auto& said) { return holds(said, "secret card"); }), 1);
}

TEST_F(Guided, WithOpenCardsAHelpedPlayersHintIsSharedOnTheirTurn) {
    play_with_ola_helped({.open_cards = true});
    EXPECT_FALSE(now().guidance.value().move);
    const Guidance guidance = enter({"add red 1,0"}).guidance.value();
    EXPECT_EQ(guidance.goals.at(0).nearness.in_place(), 2);
    EXPECT_EQ(run(command::Enter{guidance.move.value()}).view->outcome.value().winner, 1);
}

TEST_F(Guided, TheOnlyPersonSeesHerOwnCardAndHearsHintsButNeverLearnsTheComputers) {
    run(command::SaveProfile{{.name = "Ola", .animal = Animal::robot, .computer = Level::easy}});
    run(command::SetUp{plan_for(2)});
    run(command::EnterCards{0, {drawn_card("XXXX")}});
    const Snapshot begun = run(command::Start{});
    const Guidance guidance = begun.guidance.value();
    ASSERT_EQ(guidance.goals.size(), 1);
    EXPECT_EQ(guidance.goals[0].card, drawn_card("XXXX"));
    EXPECT_EQ(guidance.goals[0].nearness.in_place(), 1);
    const std::string hint = speech_for(guidance, *begun.view, begun.status);
    ASSERT_FALSE(hint.empty());
    EXPECT_TRUE(std::ranges::any_of(speaker->all(), [&](const auto& said) { return holds(said, hint); }));

    const Snapshot quiet = run(command::ChangeSettings{[](Settings& settings) { settings.hints_alone = false; }});
    EXPECT_EQ(quiet.guidance, (Guidance{guidance.kind, guidance.goals}));
    const Guidance later = run(command::Enter{guidance.move.value()}).guidance.value();
    ASSERT_EQ(later.goals.size(), 1);
    EXPECT_EQ(later.goals[0].seat, 0);
    EXPECT_EQ(later.goals[0].nearness.in_place(), 2);
}

TEST_F(Guided, TwoPeopleBesideAComputerKeepTheirCardsHidden) {
    run(command::SaveProfile{{.name = "Ela", .animal = Animal::robot, .computer = Level::easy}});
    run(command::SetUp{plan_for(3)});
    run(command::EnterCards{0, {distant_card()}});
    run(command::EnterCards{1, {drawn_card("XXX")}});
    const Snapshot begun = run(command::Start{});
    ASSERT_TRUE(begun.view);
    EXPECT_FALSE(begun.guidance);
}

TEST_F(Guided, WithHiddenCardsItIsForTheirPrivatePanelAlone) {
    play_with_ola_helped({});
    EXPECT_FALSE(enter({"add red 1,0"}).guidance);
    EXPECT_FALSE(holds(speaker->waiting(), "marked"));
    EXPECT_TRUE(session->hint(1));
    EXPECT_FALSE(session->hint(0));
}

}  // namespace
}  // namespace molus
