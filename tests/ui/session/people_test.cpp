#include <set>

#include "rig.h"
#include "ui/people/portrait.h"

namespace molus {
namespace {

class TheRoster : public testing::Test, public Rig {
protected:
    TheRoster() { launch(); }

    /// A game of Ala and Ola's, from the plan to its end.
    Snapshot let_win(Seat winner) {
        std::vector cards(2, distant_card());
        cards[winner] = drawn_card("XXX");
        start_with(cards);
        return enter({"add red 1,0", "add blue 2,0"});
    }

    Profile person(const std::string& name) const {
        const Roster roster = now().roster;
        return roster.named(name) != nullptr ? *roster.named(name) : Profile{};
    }
};

TEST_F(TheRoster, GivesEachNewPlayerLooksOfTheirOwnAndRemembersThem) {
    const std::vector<Profile> people = run(command::SetUp{plan_for(4)}).people;
    std::set<Animal> animals;
    std::set<BadgeColour> colours;
    for (const Profile& profile : people) {
        animals.insert(profile.animal);
        colours.insert(profile.colour);
    }
    EXPECT_EQ(animals.size(), 4);
    EXPECT_EQ(colours.size(), 4);
    run(command::SetUp{{.names = {"Ula", "Ola"}}});
    launch();
    EXPECT_EQ(now().people, (std::vector{people[3], people[1]}));
    EXPECT_EQ(now().roster.people, people);
}

TEST_F(TheRoster, WinsFollowThePersonAndNotTheName) {
    let_win(0);
    Profile ala = person("Ala");
    ala.name = "Alicja";
    EXPECT_TRUE(holds(run(command::SaveProfile{ala}).messages.at(0).text, "Ala is playing"));
    run(command::NewGame{});
    EXPECT_EQ(run(command::SaveProfile{ala}).plan.names, (std::vector<std::string>{"Alicja", "Ola"}));
    run(command::SetUp{{.names = {"Ala", "Ola"}}});
    const Snapshot all = run(command::SetUp{{.names = {"Ala", "Ola", "Alicja"}}});
    EXPECT_EQ(all.evening.players, (std::vector<Evening::Member>{{"Ala", 0}, {"Ola", 0}, {"Alicja", 1}}));
    EXPECT_EQ(all.people[0].games, 0);
    EXPECT_EQ(all.people[2].wins, 1);
}

TEST_F(TheRoster, RefusesANameThatIsBlankOrTaken) {
    run(command::SaveProfile{{.name = "Robo", .computer = Level::fair}});
    EXPECT_EQ(run(command::SaveProfile{{.name = " Robo "}}).messages.back().text, "Somebody else is called Robo.");
    EXPECT_EQ(run(command::SaveProfile{{.name = " "}}).messages.back().text, "Everybody needs a name.");
    launch();
    EXPECT_EQ(now().roster.people, (std::vector<Profile>{{1, "Robo", Animal::robot, {}, false, Level::fair}}));
}

TEST_F(TheRoster, FirstToThreeCountsFromItsStartAndThenBeginsAgain) {
    let_win(1);
    run(command::PlayMatch{});
    for (const Seat winner : {1, 0, 1}) {
        EXPECT_FALSE(winner_of_match(let_win(winner).evening));
    }
    launch();
    EXPECT_EQ(winner_of_match(let_win(1).evening), "Ola");
    EXPECT_FALSE(winner_of_match(enter({"undo"}).evening));
    enter({"add blue 2,0"});
    const Evening next = let_win(0).evening;
    EXPECT_EQ(wins_in_match(next, "Ala"), 1);
    EXPECT_EQ(wins_in_match(next, "Ola"), 0);
    EXPECT_EQ(next.players, (std::vector<Evening::Member>{{"Ala", 2}, {"Ola", 4}}));
}

TEST_F(TheRoster, ResettingTheScoresErasesNoGame) {
    let_win(0);
    let_win(1);
    EXPECT_EQ(run(command::ResetScores{}).evening, (Evening{{{"Ala", 0}, {"Ola", 0}}, 0, 0}));
    EXPECT_EQ(enter({"undo"}).evening.games, 0);
    EXPECT_EQ(person("Ala").wins, 1);
    EXPECT_EQ(person("Ola").games, 1);
    run(command::ResetScores{.records = true});
    launch();
    EXPECT_EQ(person("Ala").games, 0);
    EXPECT_EQ(session->store().past_games().size(), 2);
}

TEST_F(TheRoster, SomebodyWhoIsForgottenLeavesTheirGamesBehind) {
    let_win(0);
    run(command::NewGame{});
    run(command::ForgetProfile{person("Ala").id});
    launch();
    EXPECT_EQ(now().plan.names, std::vector<std::string>{"Ola"});
    EXPECT_EQ(now().roster.people.size(), 1);
    EXPECT_EQ(session->store().past_games().size(), 1);
}

TEST(APortrait, IsConvexShapesInsideItsDiscAndLikeNoOther) {
    std::set<std::vector<float>> drawings;
    for (std::size_t kind = 0; kind < animal_words.size(); ++kind) {
        const auto animal = static_cast<Animal>(kind);
        const std::string_view word = to_text(animal);
        std::vector<float> outline;
        for (const PortraitShape& shape : portrait(animal, BadgeColour::sky)) {
            std::ranges::transform(shape.corners, std::back_inserter(outline), &PortraitShape::Corner::x);
        }
        drawings.insert(outline);
        for (const auto& [rgb, corners] : portrait(animal, BadgeColour::sky)) {
            for (std::size_t index = 0; index < corners.size(); ++index) {
                const auto a = corners[index];
                const auto b = corners[(index + 1) % corners.size()];
                const auto c = corners[(index + 2) % corners.size()];
                EXPECT_LE(std::hypot(a.x, a.y), 1.001) << word;
                EXPECT_GT((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x), 0) << word;
            }
        }
    }
    EXPECT_EQ(drawings.size(), animal_words.size());
}

TEST_F(TheRoster, TheFilesOfVersionOneOpenWholeAndTheirNamesJoinIt) {
    session.reset();
    const std::filesystem::path samples = MOLUS_SOURCE_DIR "/tests/ui/storage/samples";
    std::filesystem::copy(samples, root, std::filesystem::copy_options::recursive);
    const std::string journal = "data/games/000001-5a3c9e01/journal.jsonl";
    std::string earlier = bytes_of(samples / journal);
    earlier.replace(earlier.find("Jaś"), std::string("Jaś").size(), "Babcia");
    std::filesystem::create_directories(root / "data/games/000000-0");
    scratch.write("data/games/000000-0/journal.jsonl", earlier + R"({"time": 1798167640, "entry": "abandon"})" + "\n");
    launch();

    const Snapshot opened = now();
    EXPECT_TRUE(opened.messages.empty());
    EXPECT_EQ(opened.settings.picture_quarter_turns, 2);
    EXPECT_TRUE(opened.plan.options.beginners && opened.plan.hints_allowed);
    EXPECT_EQ(opened.deck.name, "Nasza talia");
    EXPECT_EQ(opened.evening, (Evening{{{"Łucja", 2}, {"Jaś", 1}}, 4, 1}));
    EXPECT_EQ(opened.roster.people.size(), 3);
    EXPECT_EQ(std::pair(person("Łucja").wins, person("Łucja").games), std::pair(2, 4));
    EXPECT_EQ(person("Babcia").id, 3);
    EXPECT_EQ(run(command::Resume{}).moments.size(), 4);
    EXPECT_EQ(bytes_of(root / journal), bytes_of(samples / journal));
}

}  // namespace
}  // namespace molus
