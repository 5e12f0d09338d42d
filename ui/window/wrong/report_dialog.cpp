#include "ui/window/wrong/report_dialog.h"

#include <fmt/format.h>

#include "ui/storage/exports.h"
#include "ui/storage/report.h"
#include "ui/window/background.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

using SharedReport = std::shared_ptr<const Report>;

struct ReportPreview {
    std::function<SharedReport(const Scene&)> fetch;  ///< It gives null until the report is ready.
    SharedReport report;
    int wanted = 0;
    int decoded = -1;
    cv::Mat picture;
    std::shared_ptr<Texture> texture = std::make_shared<Texture>();

    void show_pictures(Scene& scene, Box room) {
        const int count = static_cast<int>(report->jpegs.size());
        scene.controls.announce("report_pictures", std::to_string(count));
        if (count > 1) {
            pager(scene.controls, "report_picture", room.cut_bottom(finger, 6).middle(240, finger), wanted, count, 1);
        }
        paint_panel(room, theme::well);
        if (count > 0 && std::exchange(decoded, wanted) != wanted) {
            picture = picture_in_jpeg(report->jpegs.at(wanted));
        }
        if (picture.empty()) {
            paint_text(room, tr("It holds no pictures."), {Type::body, theme::quiet, Align::centre});
        } else {
            texture->paint(picture, Placement(picture.size(), room.inset(6), scene.now.settings.picture_quarter_turns));
        }
    }

    void show_contents(Scene& scene, Box room) const {
        if (button(scene.controls, "save_report", room.cut_bottom(by_layout(button_height, finger), 6),
                   tr("Save the file"), {.emphasis = Emphasis::primary, .enabled = !report->bytes.empty()})) {
            scene.close();
            scene.open(save_file_dialog(tr("Save a report"), fmt::format("molus-report{}", report_extension),
                                        [saved = report](Scene& /*later*/, const std::filesystem::path& path) {
                                            export_bytes(path, saved->bytes, Readers::anybody);
                                        }));
        }
        const std::string words =
            report->bytes.empty()
                ? tr("Nothing is kept of what I saw in this game.")
                : tr("It holds these pictures, what I measured, {} of my verdicts and {} of yours, in {} kB. It holds "
                     "no name, and no hidden card unless the camera saw one. I send nothing: attach it to a bug report "
                     "where you got Molus.",
                     report->verdicts, report->entered, (report->bytes.size() + 999) / 1000);
        paint_text(room, words, {by_layout(Type::body, Type::small), theme::text, Align::left, true});
        scene.controls.announce("report", words);
    }

    void operator()(Scene& scene) {
        Box room = closable_dialog(scene, 980, 560, tr("A report for Molus's makers"));
        if (!report && (report = fetch(scene))) {
            wanted = std::max(0, static_cast<int>(report->jpegs.size()) - 1);
        }
        if (report) {
            show_contents(scene, cut_beside(room, by_layout(340, 350), 190));
            show_pictures(scene, room);
        }
    }
};

}  // namespace

void offer_report(Scene& scene) {
    scene.post(command::MakeReport{});
    scene.open({.show = ReportPreview{[](const Scene& later) { return later.waiting ? nullptr : later.now.report; }}});
}

void offer_report(Scene& scene, const GameId& game) {
    if (scene.now.view && scene.now.game_id == game) {
        return offer_report(scene);
    }
    const Background<SharedReport> stored([folder = scene.session.store().game_folder(game).path()] {
        return std::make_shared<const Report>(RollingTrace(folder).report());
    });
    scene.open({.show = ReportPreview{[stored](const Scene&) { return stored.get() ? *stored.get() : nullptr; }}});
}

}  // namespace molus
