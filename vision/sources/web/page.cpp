#include "vision/sources/web/page.h"

#include <emscripten/em_asm.h>
#include <emscripten/threading.h>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace molus {
namespace {

std::mutex asking;
std::map<int, std::promise<std::string>> unanswered;

}  // namespace

extern "C" [[gnu::used]] void molus_answer(int serial, const char* answer) {
    const std::scoped_lock lock(asking);
    if (auto question = unanswered.extract(serial)) {
        question.mapped().set_value(answer);
    }
}

PageValue ask_page(const std::string& service, const PageValue& arguments, std::chrono::milliseconds patience) {
    static std::atomic<int> serials;
    const int serial = ++serials;
    std::unique_lock lock(asking);
    std::future<std::string> answer = unanswered[serial].get_future();
    lock.unlock();

    const std::string question =
        PageValue{service, arguments}.dump(-1, ' ', false, PageValue::error_handler_t::replace);
    MAIN_THREAD_EM_ASM(Module.ask($0, UTF8ToString($1)), serial, question.c_str());
    if (!emscripten_is_main_runtime_thread()) {
        answer.wait_for(patience);
    }
    lock.lock();
    return unanswered.erase(serial) > 0 ? PageValue() : PageValue::parse(answer.get());
}

}  // namespace molus
