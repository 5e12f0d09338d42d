// The program in a browser. The page lays out the files, runs `main`, and then calls the functions at the end.

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgproc.hpp>
#include <thread>

#include "engine/game_file.h"
#include "ui/commands/commands.h"
#include "ui/text/troubles.h"
#include "ui/window/parts.h"
#include "ui/window/screens.h"
#include "vision/referee.h"
#include "vision/sources/web/page.h"

namespace molus {
namespace {

struct PageWindow {
    Session session{{.folders = user_folders(), .on_change = Shell::wake, .on_picture = Shell::wake}};
    Shell shell{0, 0};
    Screens screens{session, shell};
};

/// It lasts as long as the page.
PageWindow* page_window = nullptr;

void telling_failure(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        ask_page("notice.fail", {{"cause", describe(error)}});
    }
}

/// Warms up the browser's JIT compiler, without which the first frames take seconds and the referee would miss the
/// opening. In the window, aiming the camera does this.
void rehearse(const std::string& game_file) {
    cv::Mat3b table(720, 1280);
    cv::randu(table, cv::Scalar::all(120), cv::Scalar::all(140));
    for (int stone = 0; stone < 8; ++stone) {
        cv::circle(table, {300 + 70 * stone, 360}, 22,
                   stone % 2 == 0 ? cv::Scalar(30, 30, 200) : cv::Scalar(200, 80, 30), cv::FILLED, cv::LINE_AA);
    }
    const GameFile file = read_game_file(game_file);
    for (int round = 0; round < 3; ++round) {
        Referee referee{Game(file.setup)};
        referee.watch({table, Seconds(0)});
        referee.watch({table, frame_interval});
    }
}

Input input_from(const PageValue& given) {
    constexpr std::array kinds{"none",   "pointer", "button",     "wheel", "key",
                               "letter", "drop",    "focus_lost", "text",  "back"};
    return {.kind = static_cast<Input::Kind>(std::ranges::find(kinds, given.value("kind", "none")) - kinds.begin()),
            .code = given.value("code", 0),
            .down = given.value("down", false),
            .repeated = given.value("repeated", false),
            .shift = given.value("shift", false),
            .control = given.value("control", false),
            .point = {given.value("x", 0.F), given.value("y", 0.F)},
            .dropped = given.value("file", ""),
            .text = given.value("text", "")};
}

PageValue field_for_page(const std::optional<SystemField>& field, float scale) {
    if (!field) {
        return {};
    }
    const auto& [name, box, text, hint] = *field;
    return {{"name", name},
            {"text", text},
            {"hint", hint},
            {"box", {box.x * scale, box.y * scale, box.width * scale, box.height * scale}}};
}

}  // namespace

extern "C" [[gnu::used]] void molus_give(const char* input) {
    page_window->shell.give(input_from(PageValue::parse(input)));
}

/// Returns the seconds until the next redraw is due.
extern "C" [[gnu::used]] double molus_draw(bool is_blank) {
    auto& [session, shell, screens] = *page_window;
    if (is_blank) {
        shell.forget_shown();
    }
    telling_failure([] { page_window->shell.draw([](const Input& input) { page_window->screens.show(input); }); });
    const std::shared_ptr<const Snapshot> now = session.snapshot();
    ask_page("screen.drawn",
             {{"controls", screens.controls().map(shell.screen_units_per_unit())},
              {"field", field_for_page(screens.controls().system_field(), shell.screen_units_per_unit())},
              {"depth", screens.is_waiting() ? PageValue() : PageValue(screens.depth())},
              {"betweenGames",
               now->view ? now->view->outcome.has_value() : now->stage == Stage::planning && !now->resumable}});
    return screens.rest().count();
}

}  // namespace molus

/// With a game file as its argument, it is `molus watch` on the first camera.
int main(int argc, char** argv) {
    using namespace molus;
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    if (argc > 1) {
        std::thread([call = WatchCall{.source = "camera:", .game_file = argv[1], .json = true}] {
            telling_failure([&] {
                rehearse(call.game_file);
                run_watch(call);
            });
        }).detach();
    } else {
        telling_failure([] { page_window = new PageWindow; });
    }
}
