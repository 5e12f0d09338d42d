#include <emscripten/em_asm.h>
#include <emscripten/html5.h>

#include "engine/base/input_error.h"
#include "ui/window/toolkit/shell.h"
#include "vision/sources/web/page.h"

// The window is the page's canvas. The page gives the input and asks for each frame, so the shell never sleeps.

namespace molus {

Shell::Shell(int /*width*/, int /*height*/) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    if (emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &wanted)) !=
        EMSCRIPTEN_RESULT_SUCCESS) {
        throw InputError(translated("cannot open a window: {}", "WebGL 2"));
    }
    start_imgui("#version 300 es");
}

Shell::~Shell() = default;

void Shell::wake() {
    MAIN_THREAD_ASYNC_EM_ASM(Module.wake());
}

Shell::Screen Shell::screen() const {
    const PageValue screen = ask_page("screen.measure");
    return {{screen["width"], screen["height"]}, screen["density"], screen["compact"]};
}

void Shell::show_drawn() {}

void Shell::close() {}

bool Shell::is_full_screen() const {
    return ask_page("screen.isFull") == true;
}

void Shell::set_full_screen(bool full) {
    ask_page("screen.setFull", {{"full", full}});
}

}  // namespace molus
