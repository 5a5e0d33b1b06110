#pragma once

#include "core/edit/brush.h"

namespace mapwright {

/// The kind of thing that the user last selected to paint with.
enum class Ink { Terrain, Stamp, Entity };

/// Options shared by the tools, so that a size or a symmetry is kept when the tool changes.
struct ToolOptions {
    enum class DrawnShape { Line, Rectangle, Ellipse };

    static constexpr int maxSize = 64;

    int size = 1;
    bool isRound = true;
    Brush brush;
    /// If true, tiles replace a terrain layer's autotiles instead of going to a tile layer.
    bool overridesAutotiles = false;
    /// If true, the eraser removes only features.
    bool keepsGround = false;
    DrawnShape drawnShape = DrawnShape::Rectangle;
    bool isFilled = true;
    /// If true, a cell selection covers all visible, unlocked layers instead of only the current
    /// one.
    bool selectsAllLayers = true;
    MapObject::Shape objectShape = MapObject::Shape::Rectangle;
    /// The number of snapping steps per cell for objects, or 0 for no snapping.
    int snapSteps = 1;
    /// Whether positions and sizes of objects are shown in pixels. If unset, they are for a map
    /// from Tiled.
    std::optional<bool> showsPixels;
};

struct ViewOptions {
    enum class Mode { Art, Colours, Masks };

    Mode mode = Mode::Art;
    bool showsGrid = false;
    bool showsPaint = false;
    bool showsChecks = true;
    bool dimsOtherLayers = false;
    bool playsAnimations = true;
    bool showsParallax = false;
    bool showsNeighbours = true;
};

} // namespace mapwright
