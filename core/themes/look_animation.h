#pragma once

#include "core/model/project.h"

/// An animation of all tiles of a look. The frames are copies of the look's block, evenly spaced in
/// its sheet.
namespace mapwright {

struct LookAnimation {
    static constexpr int maxFrames = 64;

    /// The number of frames; 1 means no animation.
    int frames = 1;
    /// The offset from one frame's block to the next, in columns and rows of the sheet.
    QPoint step;
    int milliseconds = 200;

    bool operator==(const LookAnimation&) const = default;
};

/// Returns true if all tiles of the look come from one of the project's own sheets.
MAPWRIGHT_EXPORT bool canAnimate(const Project& project, const Look& look);

/// Returns the animation of the look's first tile. If it has none, `step` points to the block to
/// the right of or below the look's block. canAnimate() must be true.
MAPWRIGHT_EXPORT LookAnimation animationOf(const Project& project, const Look& look);

/// Sets the frames of the look's tiles in their tileset. Throws Error and leaves the project
/// unchanged if a frame would be outside the sheet.
MAPWRIGHT_EXPORT void animateLook(Project& project, const Look& look,
                                  const LookAnimation& animation);

/// Sets one tile's frames; an empty list removes the animation. Throws Error for a built-in tile.
MAPWRIGHT_EXPORT void animateTile(Project& project, TileRef tile,
                                  const QList<AnimationFrame>& frames);

} // namespace mapwright
