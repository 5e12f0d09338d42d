#include "ui/window/pages/file_dialog.h"

#include <utility>

#include "engine/base/input_error.h"
#include "engine/base/text.h"
#include "ui/platform/system.h"
#include "ui/platform/user_folders.h"
#include "ui/text/troubles.h"
#include "ui/text/wording.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

namespace fs = std::filesystem;

struct FolderItem {
    bool is_file = false;
    std::string name;
    bool operator<(const FolderItem& other) const {
        return std::tie(is_file, name) < std::tie(other.is_file, other.name);
    }
};

std::vector<FolderItem> items_in(const fs::path& folder, const std::string& extension) {
    constexpr std::size_t most_items = 5000;
    const std::vector<std::string> endings = split(extension, ',');
    std::vector<FolderItem> items;
    std::error_code error;
    for (fs::directory_iterator item(folder, error);
         !error && item != fs::directory_iterator() && items.size() < most_items; item.increment(error)) {
        std::error_code unreadable;
        const bool is_folder = item->is_directory(unreadable);
        const std::string name = item->path().filename().string();
        if (!name.starts_with('.') &&
            (is_folder || std::ranges::count(endings, folded(item->path().extension().string())) > 0)) {
            items.push_back({!is_folder, name});
        }
    }
    std::sort(items.begin(), items.end());
    return items;
}

/// With a separator at its end, a folder would be its own parent.
fs::path normalised(const fs::path& folder) {
    return (folder / "").lexically_normal().parent_path();
}

struct FileDialog {
    std::string title;
    std::string extension;
    FileAction action;
    bool saving = false;
    std::string name;
    fs::path folder = normalised(user_home_folder());
    std::vector<FolderItem> items = items_in(folder, extension);
    int page = 0;
    std::string trouble;

    void go_to(const fs::path& place) {
        folder = normalised(place);
        items = items_in(folder, extension);
        page = 0;
    }

    void finish(Scene& scene) {
        const fs::path path = name.starts_with("~/") ? user_home_folder() / name.substr(2) : folder / name;
        std::error_code unreadable;
        if (fs::is_directory(path, unreadable)) {
            go_to(path);
        } else if (saving && fs::exists(path, unreadable)) {
            scene.close();
            scene.open(confirmation(tr("That file exists. Replace it?"), path.string(), tr("Yes"),
                                    [again = *this, path](Scene& later) mutable {
                                        if (!again.use(later, path)) {
                                            later.open({.show = again});
                                        }
                                    }));
        } else if (use(scene, path)) {
            scene.close();
        }
    }

    bool use(Scene& scene, const fs::path& path) {
        try {
            action(scene, path);
        } catch (const InputError& error) {
            trouble = tr("That did not work: {}", describe(error));
            return false;
        }
        if (saving) {
            scene.tell(saved_as(path.string()));
        }
        return true;
    }

    void list_items(Scene& scene, Box room, Box pages) {
        const int columns = by_layout(3, 2, 3);
        const int rows = by_layout(6, std::max(1, static_cast<int>((room.height - 6) / (finger + 6))));
        paint_panel(room, theme::well);
        if (items.empty()) {
            paint_text(room, tr("There are no folders here, and no files of this kind."),
                       {Type::body, theme::quiet, Align::centre});
        }
        page -= scene.controls.wheel_over(room);
        const auto [first, end] = pager(scene.controls, "page", pages, page, items.size(), columns * rows);
        for (int index = first; index < end; ++index) {
            const FolderItem item = items[index];
            if (button(scene.controls, "item:" + item.name, room.inset(6).tile(index - first, columns, rows, 6),
                       item.is_file ? item.name : item.name + " /",
                       {.emphasis = item.is_file ? Emphasis::plain : Emphasis::quiet, .type = Type::small})) {
                if (!item.is_file) {
                    go_to(folder / item.name);
                    return;
                }
                name = item.name;
                scene.controls.focus("file_done");
            }
        }
    }

    void operator()(Scene& scene) {
        Box room = closable_dialog(scene, 900, 600, title);
        Box head = room.cut_top(row_height, by_layout(10, 4));
        Box foot = room.cut_bottom(by_layout(button_height, finger), by_layout(10, 4));
        if (!trouble.empty()) {
            remark(scene.controls, "file_trouble", room.cut_bottom(by_layout(60, 76, 44), by_layout(10, 4)), trouble,
                   theme::alarm);
        }
        if (button(scene.controls, "folder_up", head.cut_left(row_height), "↑")) {
            go_to(folder.parent_path());
        }
        list_items(scene, room, head.cut_right(by_layout(180, 140)));
        paint_text(head, by_layout(folder, folder.filename()).string(),
                   {by_layout(Type::body, Type::small), theme::quiet});
        const Box done = foot.cut_right(by_layout(180, 100));
        scene.controls.prefer("file_name");
        const bool entered = text_field(scene.controls, "file_name", foot, name, tr("File name"), 1000);
        if (button(scene.controls, "file_done", done, saving ? tr("Save") : tr("Open"),
                   {.emphasis = Emphasis::primary, .enabled = !name.empty()}) ||
            entered) {
            finish(scene);
        }
    }
};

/// For the browser's own dialogs: an error is shown in the message strip.
void use_and_close(Scene& scene, const FileAction& action, const fs::path& file) {
    try {
        action(scene, file);
    } catch (const InputError& error) {
        scene.warn(describe(error));
    }
    scene.close();
}

}  // namespace

Layer open_file_dialog(std::string title, std::string extension, FileAction action) {
    if (runs_in_browser()) {
        return {.show = [=, asked = false](Scene& scene) mutable {
            const Box room = closable_dialog(scene, 640, 200, title);
            if (button(scene.controls, "file_choose", room.middle(300, button_height), tr("Open a file…"),
                       {Emphasis::primary}) ||
                !std::exchange(asked, true)) {
                ask_system_for_file(extension);
            }
            if (const std::optional<fs::path> file = scene.controls.dropped_file()) {
                use_and_close(scene, action, *file);
            }
        }};
    }
    return {.show = FileDialog{std::move(title), std::move(extension), std::move(action)}};
}

Layer save_file_dialog(std::string title, const std::string& suggested_name, FileAction action) {
    std::string name = suggested_name;
    std::ranges::replace(name, '/', '-');
    if (runs_in_browser()) {
        const FileAction download = [action](Scene& scene, const fs::path& file) {
            action(scene, file);
            hand_over(file);
        };
        return {.show = [=](Scene& scene) { use_and_close(scene, download, user_home_folder() / name); }};
    }
    return {.show = FileDialog{std::move(title), fs::path(name).extension().string(), std::move(action), true, name}};
}

}  // namespace molus
