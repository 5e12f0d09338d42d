#include <fmt/format.h>
#include <fmt/os.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/videoio.hpp>

#include "datasets/simulator/demo.h"
#include "datasets/simulator/lens.h"
#include "datasets/simulator/mixed_game.h"
#include "datasets/simulator/still.h"
#include "engine/game_file.h"

namespace molus::simulator {
namespace {

struct StillsJob {
    std::filesystem::path folder;
    std::filesystem::path materials;
    StillOrder first;
    std::uint64_t count = 1;
    bool raw = false;
};

void write_labels(const std::filesystem::path& path, const std::vector<Stone>& stones) {
    std::vector<std::string> lines;
    lines.reserve(stones.size());
    for (const Stone& stone : stones) {
        lines.push_back(fmt::format(
            R"({{"px":[{:.2f},{:.2f}],"radius":{:.2f},"confidence":{},"colourless":{},"tint":[{:.3f},{:.3f},{:.3f}],)"
            R"("squash":[{:.3f},{:.3f}]}})",
            stone.centre.x, stone.centre.y, stone.radius, stone.confidence, stone.colourless, stone.tint.red,
            stone.tint.green, stone.tint.blue, stone.squash.along_x, stone.squash.along_diagonal));
    }
    // The labels appear last and at once, so a picture that has them is whole.
    const std::string draft = path.string() + ".part";
    fmt::output_file(draft).print("{{\"stones\":[{}]}}\n", fmt::join(lines, ",\n"));
    std::filesystem::rename(draft, path);
}

void write_picture(const std::string& path, const Image& image, const cv::Mat1f& cover, bool raw) {
    cv::Mat picture = raw ? develop_raw(image) : develop(image);
    if (raw) {
        cv::Mat alpha;
        cover.convertTo(alpha, CV_8U, 255);
        cv::merge(std::vector{picture, alpha}, picture);
    }
    if (!cv::imwrite(path, picture)) {
        throw std::runtime_error(fmt::format("can't write {}", path));
    }
}

void write_stills(const StillsJob& job) {
    const Materials materials = load_materials(job.materials);
    std::filesystem::create_directories(job.folder);
    for (StillOrder order = job.first; order.seed < job.first.seed + job.count; ++order.seed) {
        const std::string stem = (job.folder / std::to_string(order.seed)).string();
        if (std::filesystem::exists(stem + ".json")) {
            continue;
        }
        const auto [bare, stills] = random_sequence(order, materials);
        if (order.framing != Framing::bare) {
            write_picture(stem + "-bare.png", bare, cv::Mat1f::zeros(bare.size()), job.raw);
        }
        // The first still comes last, since its labels mark the sequence as whole.
        for (std::size_t index = stills.size(); index-- > 0;) {
            const std::string name = index == 0 ? stem : stem + "-later";
            write_picture(name + ".png", stills[index].image, stills[index].cover, job.raw);
            write_labels(name + ".json", stills[index].stones);
        }
    }
}

void write_video(const std::filesystem::path& path, int codec, const Location& location, const Script& script) {
    std::filesystem::create_directories(path.parent_path());
    cv::VideoWriter video(path.string(), codec, location.rate / location.stride(), location.aim.size);
    if (!video.isOpened()) {
        throw std::runtime_error(fmt::format("can't write video in {}", path.parent_path().string()));
    }
    film(location, script.moments(), [&](const cv::Mat& picture, double) { video.write(picture); });
}

void write_mixed_games(const std::filesystem::path& folder, std::uint64_t first, std::uint64_t count) {
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        const std::string stem = (folder / fmt::format("mixed-{}", seed)).string();
        if (!std::filesystem::exists(stem + ".truth.json")) {
            const MixedGame game = mixed_game(seed);
            // H.264 would spend longer on the noise than the film takes to render.
            write_video(stem + ".mp4", cv::VideoWriter::fourcc('m', 'p', '4', 'v'), game.location, game.script);
            fmt::output_file(stem + ".game.json").print("{}", to_json(GameFile{game.script.game().setup()}));
            fmt::output_file(stem + ".truth.json").print("{}\n", truth_of(game));
        }
    }
}

void add_games_command(CLI::App& app) {
    CLI::App* games = app.add_subcommand("games", "Film messy games with their truth; those already there are kept");
    const CLI::Option* folder = games->add_option("folder", "Where they go")->required();
    const CLI::Option* seed = games->add_option("--seed", "The first game's seed")->default_val(0);
    const CLI::Option* count = games->add_option("--count", "How many")->default_val(1);
    games->callback(
        [=] { write_mixed_games(folder->as<std::string>(), seed->as<std::uint64_t>(), count->as<std::uint64_t>()); });
}

void write_demo(const std::filesystem::path& folder) {
    const Location location = demo_location();
    const Script script = demo_script(location);
    write_video(folder / "demo.mp4", cv::VideoWriter::fourcc('a', 'v', 'c', '1'), location, script);
    fmt::output_file((folder / "demo.game.json").string()).print("{}", to_json(file_of(script.game())));
    auto events = fmt::output_file((folder / "demo.events.jsonl").string());
    for (const Event& event : script.events()) {
        events.print("{}\n", to_json(event));
    }
}

void add_stills_command(CLI::App& app, StillsJob& job) {
    const std::map<std::string, Framing> framings{{"close", Framing::close},
                                                  {"wide", Framing::wide},
                                                  {"whole", Framing::whole},
                                                  {"small", Framing::small},
                                                  {"bare", Framing::bare}};
    CLI::App* stills = app.add_subcommand("stills", "Render labelled pictures; those already there are kept");
    stills->add_option("folder", job.folder, "Where SEED.png, SEED.json and the rest of each sequence go")->required();
    stills->add_option("--seed", job.first.seed, "The first picture's seed");
    stills->add_option("--count", job.count, "How many");
    stills->add_option("--framing", job.first.framing, "close, wide, whole, small or bare")
        ->transform(CLI::CheckedTransformer(framings));
    stills->add_option("--materials", job.materials, "A folder of real textures")->check(CLI::ExistingDirectory);
    stills->add_flag("--unseen", job.first.unseen, "Use the table and stones that training leaves out");
    stills->add_flag("--raw", job.raw, "Leave the exposure to training, and put the hands' cover in the alpha channel");
    stills->callback([&job] { write_stills(job); });
}

}  // namespace
}  // namespace molus::simulator

int main(int argc, char** argv) {
    CLI::App app("Renders stones and hands on a table, with exact labels.");
    app.require_subcommand(1);
    cv::setNumThreads(1);
    molus::simulator::StillsJob stills;
    molus::simulator::add_stills_command(app, stills);
    molus::simulator::add_games_command(app);
    app.add_subcommand("demo", "Film the demo game, and write its game file and its true events")
        ->add_option_function<std::string>("folder", molus::simulator::write_demo, "Where they go")
        ->required();
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "molus-simulate: {}\n", error.what());
        return 1;
    }
    return 0;
}
