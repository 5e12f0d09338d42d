#include "ui/platform/system.h"

#include <unistd.h>

#include "engine/base/input_error.h"
#include "ui/platform/demo_files.h"
#include "ui/platform/http_server.h"
#include "ui/platform/network.h"
#include "ui/platform/run_program.h"
#include "ui/platform/terminal.h"
#include "ui/platform/user_folders.h"
#include "vision/sources/web/page.h"

// The folders are those that ui/web/page/storage.js and files.js lay out.

namespace molus {

bool runs_in_browser() {
    return true;
}

bool has_full_screen() {
    return ask_page("screen.canBeFull") == true;
}

bool storage_may_be_erased() {
    return ask_page("storage.mayBeErased") == true;
}

void hand_over(const std::filesystem::path& file) {
    ask_page("files.download", {{"file", file.string()}});
}

void ask_system_for_file(const std::string& kinds) {
    ask_page("files.choose", {{"kinds", kinds}});
}

void show_licences() {
    ask_page("files.showLicences");
}

std::filesystem::path user_home_folder() {
    return "/tmp";
}

std::filesystem::path user_config_folder() {
    return "/kept/config";
}

std::filesystem::path user_data_folder() {
    return "/kept/data";
}

DemoFiles find_demo() {
    return {"/demo/demo.mp4", "/demo/demo.game.json"};
}

void fill_with_random(std::span<unsigned char> bytes) {
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "getentropy");
    }
}

// A page has no address to serve at, no other programs and no terminal.

std::vector<std::string> own_addresses() {
    return {};
}

class HttpServer::Daemon {};

HttpServer::HttpServer(const std::string& /*address*/, int /*port*/, const HttpLimits& /*limits*/) {
    throw InputError(translated("only the desktop program can do that"));
}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
    return 0;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the desktop changes its copy.
std::optional<std::string> output_of_program(std::vector<std::string> /*arguments*/, std::string_view /*input*/,
                                             std::chrono::milliseconds /*limit*/) {
    return std::nullopt;
}

bool errors_go_to_terminal() {
    return false;
}

void catch_interrupts() {}

bool interrupted() {
    return false;
}

}  // namespace molus
