#include "core/render/animation.h"

namespace mapwright {

ShownFrame frameAt(const QList<AnimationFrame>& frames, qint64 time)
{
    qint64 period = 0;
    bool loops = true;
    for (const AnimationFrame& frame : frames) {
        period += frame.milliseconds;
        loops = loops && frame.milliseconds > 0;
    }
    qint64 end = loops && time > 0 ? (time - 1) / period * period : 0;
    for (const AnimationFrame& frame : frames) {
        if (frame.milliseconds <= 0)
            return {frame.tile};
        end += frame.milliseconds;
        if (time <= end)
            return {frame.tile, end + 1};
    }
    return {frames.last().tile};
}

bool hasAnimations(const Tileset& tileset)
{
    return std::ranges::any_of(tileset.tiles,
                               [](const TileData& data) { return !data.animation.isEmpty(); });
}

} // namespace mapwright
