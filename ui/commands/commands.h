#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/figure.h"
#include "engine/level.h"
#include "ui/window/window.h"

// One function for each command, in a file of its name. Each throws InputError.

namespace molus {

struct JudgeCall {
    std::string file;
    bool json = false;
};

struct SuggestCall {
    std::string file;
    Level level = Level::strong;
    std::uint64_t seed = 0;
    std::string deck_file;  ///< Empty for the shipped deck.
    bool json = false;
};

struct ScanCall {
    std::string picture;
    std::string bare_picture;
    std::vector<Colour> colours;
    bool json = false;
    bool mirrored = false;
    std::string overlay_file;
    std::string stages_folder;
    std::string sample_folder;
    bool overwrite = false;
};

struct CardsCall {
    std::vector<std::string> pictures;
    std::optional<std::array<Colour, 4>> colours;
    bool json = false;
};

struct WatchCall {
    std::string source;
    std::string game_file;
    bool json = false;
    bool mirrored = false;
    bool resume = false;  ///< Go on from the game file's moves, instead of from the lone diamond.
    std::string record_to;
    std::string overlay_file;
    std::string pictures_folder;
    bool raw = false;
    std::string trace_file;
    bool overwrite = false;
};

struct ReplayCall {
    std::string trace_file;
    bool json = false;
    bool reasons = false;
};

struct DemoCall {
    bool terminal = false;
    bool json = false;
};

struct ExportCall {
    std::string game;  ///< An id, or "last".
    std::string file;  ///< Empty for standard output.
    bool overwrite = false;
};

void run_judge(const JudgeCall& call);
void run_suggest(const SuggestCall& call);
void run_scan(const ScanCall& call);
void run_cards(const CardsCall& call);
void run_watch(const WatchCall& call);
void run_replay(const ReplayCall& call);
void run_doctor();
void run_games();
void run_export(const ExportCall& call);

/// These two return the exit status. With no display they do what they can in the terminal.
int run_play(const WindowLaunch& launch);
int run_demo(const DemoCall& call, WindowLaunch launch);

}  // namespace molus
