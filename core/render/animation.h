#pragma once

#include "core/model/tileset.h"

namespace mapwright {

/// The frame that an animated tile shows at a given time.
struct ShownFrame {
    /// An index in the tile's own tileset.
    int tile = 0;
    /// The time at which the next frame starts; nullopt if the animation has stopped.
    std::optional<qint64> endsAt;
};

/// Returns the frame shown at `time`, in milliseconds from 0. `frames` must not be empty. As in
/// Tiled, a frame includes the last millisecond of its duration: a 100 ms frame is replaced at 101.
MAPWRIGHT_EXPORT ShownFrame frameAt(const QList<AnimationFrame>& frames, qint64 time);

bool hasAnimations(const Tileset& tileset);

} // namespace mapwright
