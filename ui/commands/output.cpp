#include "ui/commands/output.h"

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>

#include "engine/base/input_error.h"
#include "ui/text/wording.h"

namespace molus {

void print_result(const std::string& line) {
    if (std::fputs((line + '\n').c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw InputError(translated("can't write the results: {}", cause_of_errno()));
    }
}

void print_remark(const std::string& line) {
    std::fputs((line + '\n').c_str(), stderr);
}

std::string sentence_for(const Event& event, const std::vector<std::string>& names) {
    std::string sentence = describe(event, names);
    if (event.move) {
        std::string cells;
        for (const Cell cell : cells_of(*event.move)) {
            cells += (cells.empty() ? "" : " ") + to_text(cell);
        }
        sentence += fmt::format(" ({})", cells);
    }
    return sentence;
}

std::string drawing_of(const Figure& figure) {
    std::set<int> columns;
    std::set<int> rows;
    std::size_t width = 0;
    for (const auto& [cell, colour] : figure) {
        columns.insert(cell.x);
        rows.insert(cell.y);
        width = std::max(width, colour_word(colour).size());
    }
    std::string drawing = "    ";
    for (const int x : columns) {
        drawing += fmt::format(" {:>{}}", x, width);
    }
    for (const int y : rows) {
        drawing += fmt::format("\n{:>4}", y);
        for (const int x : columns) {
            const auto found = figure.find({x, y});
            drawing += fmt::format(" {:>{}}", found == figure.end() ? "." : colour_word(found->second), width);
        }
    }
    return drawing;
}

void make_folder(const std::string& folder) {
    std::error_code fault;
    std::filesystem::create_directories(folder, fault);
    if (fault) {
        throw InputError(translated("can't make the folder {}: {}", folder, cause_of(fault)));
    }
}

}  // namespace molus
