#pragma once

#include "datasets/simulator/body.h"
#include "datasets/simulator/random.h"

namespace molus::simulator {

/// What a set of stones is made of. `swirled` is kept out of training.
enum class Make {
    glass,
    frosted,
    lustre,
    milky,
    opaque,
    sweet,
    marble,
    go,
    button,
    gem,
    chunk,
    swirled,
    counter,
    matt,
    gum,     ///< A waxy, translucent sweet.
    draught  ///< A thick counter of wood or plastic, turned or moulded. `random_make` never gives it.
};

Make random_make(Random& random);

/// A body of no colour yet, from which `stone_of` takes the stones of one set.
Body random_mould(Random& random, Make make);

/// A mould for the colourless stone.
Body random_diamond(Random& random, bool cut);

/// The colour of the colourless stone from this mould: clear glass has none, and a waxy one is ivory.
Rgb random_diamond_colour(Random& random, const Body& mould);

/// One stone, a little unlike the others from its mould.
Body stone_of(Random& random, const Body& mould, Rgb colour);

/// Any colour that a stone might have. Glass gets none so pale that it would pass for colourless.
Rgb random_stone_colour(Random& random, bool glass);

/// Ivory, boxwood, rosewood or ebony, as in a box of board games.
Rgb random_wood_colour(Random& random);

Body random_coin(Random& random);

/// A die, a lid, a mug, a bowl, a crumb, a pen or a box.
Body random_prop(Random& random);

}  // namespace molus::simulator
