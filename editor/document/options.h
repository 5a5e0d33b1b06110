#pragma once

#include "core/edit/brush.h"

namespace mapwright {

/// What the user last chose to put down.
enum class Ink { Terrain, Stamp, Entity };

/// Shared by the tools, so that a size or a symmetry holds from one to the next.
struct ToolOptions {
    enum class DrawnShape { Line, Rectangle, Ellipse };

    static constexpr int maxSize = 64;

    int size = 1;
    bool isRound = true;
    Brush brush;
    /// Tiles replace a terrain layer's autotiles, and do not go to a tile layer.
    bool overridesAutotiles = false;
    /// The eraser takes only features.
    bool keepsGround = false;
    DrawnShape drawnShape = DrawnShape::Rectangle;
    bool isFilled = true;
    /// A selection of cells holds every visible, unlocked layer, and not just the current one.
    bool selectsAllLayers = true;
    MapObject::Shape objectShape = MapObject::Shape::Rectangle;
    /// The steps into which objects divide a cell, or 0 for no snapping.
    int snapSteps = 1;
};

struct ViewOptions {
    enum class Mode { Art, Colours, Masks };

    Mode mode = Mode::Art;
    bool showsGrid = false;
    bool showsPaint = false;
    bool showsChecks = true;
    bool dimsOtherLayers = false;
    bool playsAnimations = true;
};

} // namespace mapwright
