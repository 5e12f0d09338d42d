#include "ui/phone/page_files.h"

#include <map>

#include "embedded/phone_api_js.h"
#include "embedded/phone_badges_js.h"
#include "embedded/phone_dom_js.h"
#include "embedded/phone_draft_js.h"
#include "embedded/phone_ending_js.h"
#include "embedded/phone_entry_js.h"
#include "embedded/phone_frame_js.h"
#include "embedded/phone_help_js.h"
#include "embedded/phone_icon_svg.h"
#include "embedded/phone_index_html.h"
#include "embedded/phone_main_js.h"
#include "embedded/phone_memory_js.h"
#include "embedded/phone_peek_js.h"
#include "embedded/phone_play_js.h"
#include "embedded/phone_sketch_js.h"
#include "embedded/phone_stones_js.h"
#include "embedded/phone_style_css.h"
#include "embedded/phone_table_js.h"
#include "embedded/phone_texts_js.h"

namespace molus {

std::optional<PageFile> page_file(std::string_view path) {
    constexpr const char* script = "text/javascript; charset=utf-8";
    static const std::map<std::string_view, PageFile> files{
        {"/", {"text/html; charset=utf-8", embedded::phone_index_html()}},
        {"/icon.svg", {"image/svg+xml", embedded::phone_icon_svg()}},
        {"/style.css", {"text/css; charset=utf-8", embedded::phone_style_css()}},
        {"/api.js", {script, embedded::phone_api_js()}},
        {"/badges.js", {script, embedded::phone_badges_js()}},
        {"/dom.js", {script, embedded::phone_dom_js()}},
        {"/draft.js", {script, embedded::phone_draft_js()}},
        {"/ending.js", {script, embedded::phone_ending_js()}},
        {"/entry.js", {script, embedded::phone_entry_js()}},
        {"/frame.js", {script, embedded::phone_frame_js()}},
        {"/help.js", {script, embedded::phone_help_js()}},
        {"/main.js", {script, embedded::phone_main_js()}},
        {"/memory.js", {script, embedded::phone_memory_js()}},
        {"/peek.js", {script, embedded::phone_peek_js()}},
        {"/play.js", {script, embedded::phone_play_js()}},
        {"/sketch.js", {script, embedded::phone_sketch_js()}},
        {"/stones.js", {script, embedded::phone_stones_js()}},
        {"/table.js", {script, embedded::phone_table_js()}},
        {"/texts.js", {script, embedded::phone_texts_js()}},
    };
    const auto file = files.find(path);
    return file != files.end() ? std::optional(file->second) : std::nullopt;
}

}  // namespace molus
