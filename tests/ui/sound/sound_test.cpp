#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "tests/support/process.h"
#include "ui/sound/clip.h"

namespace molus {
namespace {

TEST(Chimes, AreLoudAndUnlikeOneAnother) {
    std::set<std::size_t> lengths;
    for (const Chime chime : {Chime::move, Chime::foul, Chime::symbol, Chime::win, Chime::cheer}) {
        const Clip clip = clip_of(chime);
        EXPECT_GT(std::ranges::max(clip.samples), 5000);
        EXPECT_LT(std::abs(clip.samples.back()), 50) << "it would end in a click";
        lengths.insert(clip.samples.size() * 10 / clip.rate);
    }
    EXPECT_EQ(lengths.size(), 5);
}

Clip spoken(const std::string& text, Language tongue = Language::english) {
    return clip_of(Utterance{.text = text, .language = tongue});
}

TEST(Speech, EachLanguageHasItsVoice) {
    ASSERT_TRUE(can_speak());
    EXPECT_GT(std::ssize(spoken("Wygrywa Żaneta!", language_coded("pl").value()).samples), Clip{}.rate / 2);
    EXPECT_TRUE(spoken("Wygrywa", language_coded("pl").value()) != spoken("Wygrywa"));
}

TEST(Speech, EachVoiceThatIsOfferedSoundsDifferentAndAnUnknownOneIsTheUsual) {
    std::set<std::vector<std::int16_t>> sounds{spoken("Hello").samples};
    for (const std::string_view voice : espeak_voices) {
        const Clip clip = clip_of(Utterance{.text = "Hello", .voice = std::string(voice)});
        EXPECT_TRUE(!clip.samples.empty() && sounds.insert(clip.samples).second) << voice;
    }
    EXPECT_TRUE(clip_of(Utterance{.text = "Hello", .voice = "../Samantha"}) == spoken("Hello"));
}

TEST(Speech, ANameIsNeitherAnOptionNorACommandNorMarkup) {
    const std::filesystem::path trace = testing::TempDir() + "molus-spoken-name";
    for (const std::string& name : {"-w" + trace.string(), "'; touch " + trace.string() + " #",
                                    "\"$(touch " + trace.string() + ")\"", std::string("--version")}) {
        EXPECT_FALSE(spoken(name).samples.empty()) << name;
    }
    EXPECT_FALSE(std::filesystem::exists(trace));
    EXPECT_TRUE(spoken("[[h@loU]]") == spoken("  h@loU  "));
    EXPECT_EQ(plain_speech("<break time='9s'/>&amp;\x01"
                           "0A Żaneta"),
              " break time='9s'/  amp; 0A Żaneta");
}

/// Outputs are numbered. The desktop's default is the latest, and those below `oldest` have gone.
struct Outputs {
    std::atomic<int> latest = 0;
    std::atomic<int> oldest = 0;
    std::atomic<int> heard_on = -1;
    std::atomic<int> endless = -1;  ///< The one on which a clip never ends.
};

class PretendedOutput final : public SoundDevice {
public:
    explicit PretendedOutput(Outputs& outputs) : outputs_(outputs), number_(outputs.latest) {}

    void start(std::span<const std::int16_t> /*samples*/, int /*rate*/) override { outputs_.heard_on = number_; }
    void stop() override {}
    [[nodiscard]] bool is_playing() const override { return number_ == outputs_.endless; }
    [[nodiscard]] bool is_connected() const override { return number_ >= outputs_.oldest; }
    [[nodiscard]] bool is_default() const override { return number_ == outputs_.latest; }
    [[nodiscard]] std::string name() const override { return std::to_string(number_); }

private:
    Outputs& outputs_;
    int number_;
};

TEST(ASpeaker, FollowsToANewOutputAndRepeatsWhatALostOneTookWithIt) {
    Outputs outputs;
    const std::unique_ptr<Speaker> speaker = open_speaker([&] { return std::make_unique<PretendedOutput>(outputs); });
    speaker->play(Chime::move);
    ASSERT_TRUE(comes_true([&] { return outputs.heard_on == 0; }));

    outputs.latest = 1;
    speaker->play(Chime::move);
    ASSERT_TRUE(comes_true([&] { return outputs.heard_on == 1; }));

    outputs.latest = 2;
    outputs.endless = 2;
    speaker->play(Chime::win);
    ASSERT_TRUE(comes_true([&] { return outputs.heard_on == 2; }));
    outputs.latest = 3;
    outputs.oldest = 3;
    EXPECT_TRUE(comes_true([&] { return outputs.heard_on == 3; }));
}

/// OpenAL reads its settings once, so each of these runs in a process of its own.
template <typename Body>
void with_sound_settings(const std::string& settings, Body body) {
    const std::string file = testing::TempDir() + "molus-sound-" + std::to_string(getpid()) + ".conf";
    std::ofstream(file) << settings;
    setenv("ALSOFT_CONF", file.c_str(), 1);
    unsetenv("ALSOFT_DRIVERS");
    const bool passed = body();
    std::filesystem::remove(file);
    std::exit(passed ? 0 : 1);
}

bool carries_on_without_a_device() {
    if (sound_device_name()) {
        return false;
    }
    const std::unique_ptr<Speaker> speaker = open_speaker();
    speaker->play(Chime::win);
    speaker->say({Topic::news, "Ala wins!"});
    speaker->cut_off(Topic::news);
    return true;
}

TEST(SpeakerDeathTest, CarriesOnWithoutADevice) {
    EXPECT_EXIT(with_sound_settings("drivers=wave\n", carries_on_without_a_device), testing::ExitedWithCode(0), "");
}

/// Of the last fifth of a second of a growing 16-bit recording.
std::optional<int> latest_loudness(const std::string& file) {
    std::vector<std::int16_t> tail(4410);
    const auto bytes = static_cast<std::streamoff>(tail.size() * sizeof(std::int16_t));
    std::ifstream wave(file, std::ios::binary | std::ios::ate);
    const std::streamoff size = wave.tellg();
    if (size < 2 * bytes || !wave.seekg(size / 2 * 2 - bytes).read(reinterpret_cast<char*>(tail.data()), bytes)) {
        return std::nullopt;
    }
    return std::ranges::max(tail);
}

TEST(SpeakerDeathTest, SpeechReachesTheDeviceAndStopsWhenCutOff) {
    const std::string file = testing::TempDir() + "molus-heard-" + std::to_string(getpid()) + ".wav";
    const auto is_cut_short = [&] {
        std::string minutes_without_a_pause;
        for (int i = 0; i < 500; ++i) {
            minutes_without_a_pause += "la ";
        }
        const std::unique_ptr<Speaker> speaker = open_speaker();
        speaker->say({Topic::prompt, minutes_without_a_pause});
        const bool heard = comes_true([&] { return latest_loudness(file) > 1000; });
        speaker->cut_off(Topic::prompt);
        return heard && comes_true([&] { return latest_loudness(file).value_or(1000) < 10; });
    };
    const std::string settings =
        "drivers=wave\nchannels=mono\nsample-type=int16\nfrequency=22050\n[wave]\nfile=" + file;
    EXPECT_EXIT(with_sound_settings(settings, is_cut_short), testing::ExitedWithCode(0), "");
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace molus
