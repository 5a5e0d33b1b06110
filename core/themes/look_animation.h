#pragma once

#include "core/model/project.h"

/// Animates all the tiles of a look at once, from copies of its block that lie along its sheet.
namespace mapwright {

struct LookAnimation {
    static constexpr int maxFrames = 64;

    /// 1 for none.
    int frames = 1;
    /// From one frame's block to the next, in columns and rows of the sheet.
    QPoint step;
    int milliseconds = 200;

    bool operator==(const LookAnimation&) const = default;
};

/// Whether all its tiles come from one sheet of the project's own.
MAPWRIGHT_EXPORT bool canAnimate(const Project& project, const Look& look);

/// That of its first tile. If it has none, the step leads to the block beside or below its own.
/// canAnimate() must hold.
MAPWRIGHT_EXPORT LookAnimation animationOf(const Project& project, const Look& look);

/// Sets the frames of its tiles in their tileset. Throws Error if a frame would leave the sheet,
/// and then leaves the project as it was.
MAPWRIGHT_EXPORT void animateLook(Project& project, const Look& look,
                                  const LookAnimation& animation);

/// Sets one tile's frames; none make it still. Throws Error for a built-in tile.
MAPWRIGHT_EXPORT void animateTile(Project& project, TileRef tile,
                                  const QList<AnimationFrame>& frames);

} // namespace mapwright
