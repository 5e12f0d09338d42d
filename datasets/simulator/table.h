#pragma once

#include "datasets/simulator/materials.h"

namespace molus::simulator {

/// `terrazzo` is kept out of training.
enum class Pattern {
    wood,
    marble,
    granite,
    plain,
    weave,
    gingham,
    stripes,
    dots,
    floral,
    grid,
    surface,
    photo,
    terrazzo,
    motifs,    ///< A dense print that repeats.
    blotches,  ///< Coarse, many-coloured stone, or batik.
    chequer,
    felt,   ///< Plain and vivid, or nearly black.
    cloth,  ///< From a photograph.
};

/// A square of table centred on the origin, with all that is flat on it. Beyond the square it is mirrored.
struct Table {
    Image colour;
    float texels = 10;  ///< To a stone radius.
    float gloss = 0;    ///< 1 reflects like glass.
    float roughness = 0.3F;

    [[nodiscard]] float span() const { return static_cast<float>(colour.cols) / texels; }
    [[nodiscard]] Rgb at(Vec point) const;
};

Pattern random_pattern(Random& random, const Materials& materials);

/// One of the patterns in which stones are most easily imagined.
Pattern random_busy_pattern(Random& random, const Materials& materials);

/// `span` is the square's side in stone radii.
Table random_table(Random& random, const Materials& materials, Pattern pattern, float span, float texels);

}  // namespace molus::simulator
