#pragma once

#include "core/model/tileset.h"

namespace mapwright {

/// What an animated tile shows at one time.
struct ShownFrame {
    /// An index in the tile's own tileset.
    int tile = 0;
    /// The first time at which it shows the next frame; unset if the animation has halted.
    std::optional<qint64> endsAt;
};

/// `frames` is not empty, and times are in milliseconds from 0. As in Tiled, a frame stays for the
/// last millisecond of its duration: one of 100 ms gives way at 101.
MAPWRIGHT_EXPORT ShownFrame frameAt(const QList<AnimationFrame>& frames, qint64 time);

bool hasAnimations(const Tileset& tileset);

} // namespace mapwright
