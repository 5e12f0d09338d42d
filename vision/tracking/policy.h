#pragma once

#include "vision/frame.h"

namespace molus {

/// The tracker's priors of people's habits, its margins and its waits. A missed call is bad, a false accusation is
/// worse, and a false win is worst. Costs and margins are in nats, and distances in stone diameters unless they say
/// otherwise.
struct Policy {
    // The negative log-prior of each event, relative to nothing having happened.
    double move = 1.5;
    double further_move = 4;  ///< In the same visit. One foul is likelier than two moves.
    double unseen_move = 2;   ///< The same, after a gap in the film.
    double foul = 4.5;
    double foul_after_move = 7;  ///< Or after a push. More than this is an accident.
    double colour_foul = 2.5;    ///< Extra, since one misread colour would look the same.
    double disorder = 7;         ///< Whatever the stones show, as after a sleeve; and for each stone in it:
    double stone_moved = 0.5;
    double stone_come_or_gone = 3;
    double landing_in_figure = 1;
    double most_disorder = 8;
    double mending = 4.5;     ///< A change that only partly puts a trouble right.
    double restoring = 0.5;   ///< Putting it right.
    double playing_on = 1.5;  ///< From a table that is wrong.
    double push = 3;          ///< Of the whole figure.
    double half_turn = 4;     ///< For rotating the figure by 180 degrees. Less mistakes a swap for that.
    double refinding = 9;     ///< Of a figure that was lost.
    double move_after_end = 2.5;
    double recolouring = 2;  ///< Of a stone that was entered wrongly, besides its support.

    // Whose turn it is. One move from the wrong seat is read as help, and two in a row as a skipped turn.
    double alike_swap = 2.2;
    double help_from_next_seat = 3.4;
    double help = 3.9;
    double skip_after_help = 0.7;
    double arm_spread = 0.26;  ///< In radians, between one player's reaches. More makes fewer corrections of the turn.
    Seconds alike_swap_dwell{0.35};  ///< The least dwell at each of two alike, for a swap of them.

    // Motion and hand cues at a cell. Larger values survive worse misreads, and are slower to accept a true change.
    double same_pixels = 5;       ///< For the old content, where the pixels are unchanged,
    double nudged_pixels = 1.2;   ///< or a little, if the stone was only nudged,
    double no_hand_came = 4;      ///< and more if nobody touched it.
    double hidden_change = 3.5;   ///< For the old content, where the cell is hidden.
    double new_pixels = 2.5;      ///< Against it, where a hand has left something else.
    double nudge = 1.2;           ///< For a stone that lies a little off after a move elsewhere, as a sleeve leaves it.
    double repeated_look = 0.35;  ///< Weights a repeated look. More corrects misreads sooner, but trusts bad light.
    double nudged_look = 0.6;     ///< The same, where the stone was nudged.
    double late_stone = 1.5;      ///< For entering a stone that was overlooked.
    double beside_pool = 3;       ///< Against a new stone that lies by others that are not in play.
    double diamond_found = 3.5;   ///< For a plain lone diamond, against no game being in view.
    double known_stone = 1.4;     ///< For a figure found anew, for each stone that has the game's colour of four.
    double hindsight = 8;         ///< Multiplies the cost of a faint diamond that is noticed only after the first move.
    double crowded = 3;           ///< Against a diamond, for each stone that lies by it and is not in play.
    double trusted_diamond = 4;   ///< The detection margin from which a foul may rest on the diamond.

    // Where a stone is.
    double first_step_error = 0.25;  ///< Allowed beyond the widest pitch; twice as much more from the side.
    double farthest_first = 4;       ///< Any farther from the lone diamond is a stray, and no foul.
    double foul_reach = 2.3;         ///< In pitches. A knight's move away is a foul, and any farther a stray.
    double well_placed = 0.25;       ///< In pitches. Up to here, being off a cell's centre costs nothing.
    double askew = 2.5;              ///< A stone that costs this much for its place lies on no cell.

    // The hypotheses that are kept. More can correct older misreads, and take longer.
    double beam = 10;
    std::size_t most_hypotheses = 32;
    double explanation_beam = 6.5;
    double old_branch_penalty = 1;  ///< Per visit, if it left the committed sequence three or more entries ago.

    // How far the leader must be ahead. A wider margin makes fewer mistakes, and more waits and questions.
    double plain_margin = 4;   ///< A move is told as soon as the hand has left it.
    double clear_margin = 2;   ///< It is told after a further look.
    double bare_margin = 0.7;  ///< Enough after every look has been taken.
    double foul_margin = 1.5;
    double correction_margin = 1;      ///< To take back what was told,
    double further_undo = 0.3;         ///< and for each entry that is undone.
    double rereading_for_trouble = 3;  ///< Multiplies both, where other stones would then leave a foul or an accident.
    double worst_support = -1.5;       ///< Of a stone in a symbol that ends the game.
    double close_reading = 3;          ///< A rival no further behind is offered as an answer.

    // Players feel each wait as a delay. A shorter one more often commits a move that is still in progress.
    double within_fingers = 1.2;       ///< A hand this near a stone may still be holding it.
    double well_away = 4;              ///< A finger's length, which the segmenter can miss on a table of its colour.
    Seconds move_held{0.05};           ///< With the hand gone.
    Seconds move_held_in_view{0.35};   ///< With the hand well away.
    Seconds hovering{6};               ///< With the hand still close.
    Seconds uncovering{1.5};           ///< For a newly hidden stone to show again.
    Seconds confirming{0.18};          ///< Between the first and the last look at a foul or an ending.
    Seconds checked{0.3};              ///< For an ending, or a move that is not plain.
    Seconds restored_in_view{1.8};     ///< The stone may be on its way to a legal cell.
    Seconds foul_after_leaving{0.38};  ///< Under 0.4 s, or the frame that comes just then may be a hair too early.
    Seconds gap_after_leaving{0.75};   ///< A hand that holds a stone may leave the picture for a moment.
    Seconds foul_in_view{4};           ///< Only where no stone is missing.
    Seconds asking{1.2};               ///< With the hand gone, before a question. Twice that with it well away.
    Seconds unanswered{0.3};           ///< From a doubt to the best guess, where nobody can answer.
    Seconds other_hand{3};             ///< For an ending that rests on a move from another seat.
    Seconds next_hand{9};              ///< The same, while a hand keeps moving.
    Seconds pointing{1};               ///< For which a finger rests on a stone, to answer a question.
    Seconds dismissed{20};             ///< Until a question is put again.
};

}  // namespace molus
