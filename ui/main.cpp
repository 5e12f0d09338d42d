// The desktop program's entry point: its command line.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <filesystem>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>
#include <span>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "ui/commands/commands.h"
#include "ui/text/language.h"
#include "vision/sources/address.h"

namespace molus {
namespace {

constexpr int exit_bad_input = 1;
constexpr int exit_wrong_call = 2;

constexpr const char* source_help = "A camera (index or device), a video file or a stream's URL";
constexpr const char* events_help = "Print one JSON event a line";
constexpr const char* mirror_help = "The camera gives a mirror image: flip it back";
constexpr const char* overwrite_help = "Replace output files that exist";
constexpr const char* record_help = "Keep the frames judged in a .mkv file that replays to the same verdicts";

struct Calls {
    WindowLaunch window;
    JudgeCall judge;
    SuggestCall suggest;
    ReplayCall replay;
    ScanCall scan;
    CardsCall cards;
    WatchCall watch;
    DemoCall demo;
    ExportCall exported;
};

std::vector<Colour> parse_colour_list(const std::string& list) {
    constexpr std::size_t most_colours = 8;
    std::vector<Colour> colours;
    for (const std::string& word : CLI::detail::split(list, ',')) {
        const std::optional<Colour> colour = colour_named(folded(word));
        if (!colour || colour == Colour::diamond) {
            throw CLI::ValidationError("--colours", fmt::format("\"{}\" is not one of red, orange, yellow, green, "
                                                                "blue, purple, pink, brown, white, grey and black",
                                                                word));
        }
        if (std::ranges::count(colours, *colour) > 0) {
            throw CLI::ValidationError("--colours", fmt::format("{} is named twice", to_text(*colour)));
        }
        colours.push_back(*colour);
    }
    if (colours.size() > most_colours) {
        throw CLI::ValidationError("--colours", fmt::format("name one to {} colours", most_colours));
    }
    return colours;
}

void set_window_size(WindowLaunch& launch, const std::string& size) {
    const auto fits = [](const std::string& text, int& side) {
        return CLI::detail::lexical_cast(text, side) && side >= 320 && side <= 16384;
    };
    const std::vector<std::string> sides = CLI::detail::split(size, 'x');
    if (sides.size() != 2 || !fits(sides[0], launch.width) || !fits(sides[1], launch.height)) {
        throw CLI::ValidationError("--size", "give it as 1280x720, with each side from 320 to 16384");
    }
}

void add_window_options(CLI::App& app, WindowLaunch& launch) {
    app.add_flag("--full-screen", launch.full_screen, "Fill the screen");
    app.add_option_function<std::string>(
           "--size", [&](const std::string& size) { set_window_size(launch, size); }, "The window's size")
        ->type_name("WxH");
}

void add_play(CLI::App& app, WindowLaunch& launch) {
    app.add_option("SOURCE", launch.source, source_help)->type_name("");
    app.add_option("--game", launch.game_file, "Start this game at once")->type_name("FILE");
    app.add_option("--record", launch.record_to, record_help)->type_name("FILE");
    app.add_flag("--overwrite", launch.overwrite, overwrite_help);
    app.add_flag_callback(
        "--mirror", [&] { launch.mirrored = true; }, mirror_help);
    app.add_flag("--no-camera", launch.no_camera, "Make the moves with the mouse");
    add_window_options(app, launch);
}

void add_scan(CLI::App& app, ScanCall& call) {
    CLI::App* scan = app.add_subcommand("scan", "Read the stones in one picture");
    call.colours = {Colour::red, Colour::green, Colour::blue, Colour::yellow};
    scan->add_option("PICTURE", call.picture, "JPEG, PNG, WebP, TIFF, BMP or PNM")->required()->type_name("");
    scan->add_option_function<std::string>(
            "--colours,--colors", [&](const std::string& list) { call.colours = parse_colour_list(list); },
            "The set's one to eight colours [red,green,blue,yellow]")
        ->type_name("A,B,...");
    scan->add_option("--bare", call.bare_picture, "The same view before the stones were laid")->type_name("PICTURE");
    scan->add_flag("--json", call.json, "Print the stones as JSON");
    scan->add_flag("--mirror", call.mirrored, mirror_help);
    scan->add_option("--overlay", call.overlay_file, "Write the picture with its reading")->type_name("FILE");
    scan->add_option("--stages", call.stages_folder, "Write each stage's picture")->type_name("FOLDER");
    scan->add_option("--sample", call.sample_folder, "Keep picture and reading for training")->type_name("FOLDER");
    scan->add_flag("--overwrite", call.overwrite, overwrite_help);
    scan->callback([&] { run_scan(call); });
}

void add_cards(CLI::App& app, CardsCall& call) {
    CLI::App* cards = app.add_subcommand("cards", "Read the cards that lie face up in pictures");
    cards->add_option("PICTURE", call.pictures, "JPEG, PNG, WebP, TIFF, BMP or PNM")->required()->type_name("");
    const auto set_colours = [&](const std::string& list) {
        const std::vector<Colour> colours = parse_colour_list(list);
        if (colours.size() != 4) {
            throw CLI::ValidationError("--colours", "name four colours");
        }
        call.colours = {colours[0], colours[1], colours[2], colours[3]};
    };
    cards->add_option_function<std::string>("--colours,--colors", set_colours, "The set's colours [those on the cards]")
        ->type_name("A,B,C,D");
    cards->add_flag("--json", call.json, "Print a deck file");
    cards->callback([&] { run_cards(call); });
}

void add_watch(CLI::App& app, WatchCall& call) {
    CLI::App* watch = app.add_subcommand("watch", "Referee a game with no window");
    watch->add_option("SOURCE", call.source, source_help)->required()->type_name("");
    watch->add_option("--game", call.game_file, "The players, their cards and the options")
        ->required()
        ->type_name("FILE");
    watch->add_flag("--json", call.json, events_help);
    watch->add_flag("--mirror", call.mirrored, mirror_help);
    watch->add_flag("--resume", call.resume, "Go on from the game file's moves");
    watch->add_option("--record", call.record_to, record_help)->type_name("FILE");
    watch->add_option("--overlay", call.overlay_file, "Write a .mkv video of what the referee sees")->type_name("FILE");
    watch->add_option("--pictures", call.pictures_folder, "Write such a picture at each verdict")->type_name("FOLDER");
    watch->add_flag("--raw", call.raw, "Draw both on the live picture, which shows any card under the camera");
    watch->add_option("--trace", call.trace_file, "Write what was seen and why each verdict came; it holds the cards")
        ->type_name("FILE");
    watch->add_flag("--overwrite", call.overwrite, overwrite_help);
    watch->callback([&] { run_watch(call); });
}

void add_replay(CLI::App& app, ReplayCall& call) {
    CLI::App* replay = app.add_subcommand("replay", "Referee a trace again, with no video");
    replay->add_option("TRACE", call.trace_file, "A file from watch --trace, or a report")->required()->type_name("");
    replay->add_flag("--json", call.json, events_help);
    replay->add_flag("--reasons", call.reasons,
                     "Print the trace's lines, with the weights and reasons of this version");
    replay->callback([&] { run_replay(call); });
}

void add_judge(CLI::App& app, JudgeCall& call) {
    CLI::App* judge = app.add_subcommand("judge", "Referee the moves of a game file");
    judge->add_option("FILE", call.file, "A game file")->required()->type_name("");
    judge->add_flag("--json", call.json, events_help);
    judge->callback([&] { run_judge(call); });
}

Level parse_level(const std::string& word) {
    const std::optional<Level> level = level_named(word);
    if (!level) {
        throw CLI::ValidationError("--level", fmt::format("\"{}\" is not one of easy, fair and strong", word));
    }
    return *level;
}

/// CLI11 would take "010" for octal, and a number that is too large for the largest.
std::uint64_t parse_seed(const std::string& digits) {
    std::uint64_t seed = 0;
    const char* end = digits.data() + digits.size();
    if (const auto [stop, fault] = std::from_chars(digits.data(), end, seed); fault != std::errc() || stop != end) {
        throw CLI::ValidationError("--seed", fmt::format("give a whole number from 0 to {}", UINT64_MAX));
    }
    return seed;
}

void add_suggest(CLI::App& app, SuggestCall& call) {
    CLI::App* suggest = app.add_subcommand("suggest", "Give the computer's move for the player to move");
    suggest->add_option("FILE", call.file, "A game file")->required()->type_name("");
    suggest
        ->add_option_function<std::string>(
            "--level", [&](const std::string& word) { call.level = parse_level(word); }, "How well it plays [strong]")
        ->type_name("easy|fair|strong");
    suggest
        ->add_option_function<std::string>(
            "--seed", [&](const std::string& digits) { call.seed = parse_seed(digits); }, "One seed gives one move [0]")
        ->type_name("N");
    suggest->add_option("--deck", call.deck_file, "Where the cards come from, if not from the shipped deck")
        ->type_name("FILE");
    suggest->add_flag("--json", call.json, "Print the move as JSON");
    suggest->callback([&] { run_suggest(call); });
}

void add_demo(CLI::App& app, Calls& calls, int& status) {
    CLI::App* demo = app.add_subcommand("demo", "Referee the bundled film of a game");
    demo->add_flag("--terminal", calls.demo.terminal, "Open no window");
    demo->add_flag("--json", calls.demo.json, "Open no window, and print one JSON event a line");
    add_window_options(*demo, calls.window);
    demo->callback([&] { status = run_demo(calls.demo, calls.window); });
}

void add_past_games(CLI::App& app, ExportCall& call) {
    app.add_subcommand("games", "List the games played in the window")->callback(run_games);
    CLI::App* exporting = app.add_subcommand("export", "Write a past game as a game file, cards and all");
    exporting->add_option("GAME", call.game, "An id from `molus games`, or \"last\"")->required()->type_name("");
    exporting->add_option("FILE", call.file, "Instead of standard output")->type_name("");
    exporting->add_flag("--overwrite", call.overwrite, overwrite_help);
    exporting->callback([&] { run_export(call); });
}

void add_language(CLI::App& app, std::string& code) {
    const auto choose = [&](const std::string& chosen) {
        code = chosen;
        set_language(language_coded(chosen).value_or(Language::english));
    };
    std::vector<std::string> codes;
    for (const Language language : languages()) {
        codes.emplace_back(code_of(language));
    }
    app.add_option_function<std::string>("--language", choose, "Instead of the system's")
        ->check(CLI::IsMember(codes).description(""))
        ->type_name(CLI::detail::join(codes, "|"));
}

/// A bare word that names no file is taken for a mistyped command, not a source.
void refuse_mistyped_command(const CLI::App& app, const std::string& word) {
    std::error_code ignored;
    const bool bare = !word.empty() && std::ranges::all_of(word, [](unsigned char c) { return std::isalpha(c) != 0; });
    if (!bare || std::filesystem::exists(word, ignored)) {
        return;
    }
    std::string names;
    for (const CLI::App* command : app.get_subcommands({})) {
        if (command->get_name() == word) {
            return;
        }
        names += (names.empty() ? "" : ", ") + command->get_name();
    }
    throw CLI::ValidationError(fmt::format("\"{}\" is neither a file nor a command ({})", word, names));
}

/// The window's own options would otherwise be ignored in silence.
void refuse_stray_options(const CLI::App& app, const std::string& command) {
    for (const CLI::Option* option : app.get_options()) {
        if (option->count() > 0 && option->get_name() != "--language") {
            throw CLI::ValidationError(fmt::format("the command \"{}\" must come first", command));
        }
    }
}

/// A message may repeat any argument, and a stream's address can be given in the wrong place.
std::string without_passwords(std::string message, std::span<char*> arguments) {
    for (std::string argument : arguments) {
        argument.erase(0, argument.starts_with("--") ? argument.find('=') + 1 : 0);
        if (const std::string shown = without_password(argument); shown != argument) {
            message = CLI::detail::find_and_replace(message, argument, shown);
        }
    }
    return message;
}

int parse_and_run(int argc, char** argv, Calls& calls) {
    int status = 0;
    CLI::App app("A camera referee for Molus Gems. With no command, it opens the window.", "molus");
    app.set_version_flag("-V,--version", "molus " MOLUS_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands");
    add_play(app, calls.window);
    add_demo(app, calls, status);
    add_scan(app, calls.scan);
    add_cards(app, calls.cards);
    add_watch(app, calls.watch);
    add_judge(app, calls.judge);
    add_suggest(app, calls.suggest);
    add_replay(app, calls.replay);
    add_past_games(app, calls.exported);
    app.add_subcommand("doctor", "Check the cameras, the display, the sound and the model")->callback(run_doctor);
    app.footer("`molus COMMAND --help` tells more.");
    add_language(app, calls.window.language);
    for (CLI::App* command : app.get_subcommands({})) {
        add_language(*command, calls.window.language);
        command->preparse_callback([&app, command](std::size_t) { refuse_stray_options(app, command->get_name()); });
    }
    try {
        refuse_mistyped_command(app, argc > 1 ? argv[1] : "");
        app.parse(argc, argv);
        if (calls.window.no_camera && !calls.window.source.empty()) {
            throw CLI::ValidationError("--no-camera takes no SOURCE");
        }
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        const auto used = app.get_subcommands();
        fmt::print(stderr, "molus: {}; see `molus {}--help`\n", without_passwords(error.what(), {argv, argv + argc}),
                   used.empty() ? "" : used.front()->get_name() + " ");
        return exit_wrong_call;
    }
    return app.get_subcommands().empty() ? run_play(calls.window) : status;
}

}  // namespace
}  // namespace molus

int main(int argc, char** argv) {
    using namespace molus;
    // The pictures and the net are too small to repay more threads, and one core leaves the laptop cool.
    cv::setNumThreads(1);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    Calls calls;
    try {
        return parse_and_run(argc, argv, calls);
    } catch (const std::exception& error) {
        // Scripts read these messages, so the system's language does not change them.
        const Language asked = language_coded(calls.window.language).value_or(Language::english);
        fmt::print(stderr, "molus: {}\n", without_passwords(cause_of(error).in(asked), {argv, argv + argc}));
        return exit_bad_input;
    }
}
