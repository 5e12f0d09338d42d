#include "engine/game_file.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/text/story.h"

namespace molus {

void run_judge(const JudgeCall& call) {
    const GameFile file = read_game_file(call.file);
    const std::vector<std::string> names = names_of(file.setup);
    for (const Event& event : judge(file)) {
        print_result(call.json ? to_json(event) : sentence_for(event, names));
    }
    if (call.json) {
        return;
    }
    const Game game = replayed(file);
    if (const std::string why = describe_why_won(public_view(game)); !why.empty()) {
        print_result(why);
    }
    print_result("\n" + drawing_of(game.position().figure));
    if (!game.is_over()) {
        print_result("\n" + describe_turn(game.to_move(), names));
    }
}

}  // namespace molus
