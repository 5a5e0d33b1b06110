#pragma once

#include "core/base/cancel.h"
#include "core/model/level.h"
#include "core/model/object_ref.h"

namespace mapwright {

/// What the editor needs to know of many selected objects, so that it does not look them all up for
/// each frame.
struct MAPWRIGHT_EXPORT ObjectSummary {
    /// The objects that exist.
    QList<ObjectRef> objects;
    /// Where each of them is seen, in the level's pixels.
    std::vector<QRectF> boxes;
    /// The bounds of the entities among them, in cells. Null if there are none.
    QRectF entityBounds;
    /// True if any of them follows a template.
    bool hasInstance = false;

    static ObjectSummary of(const Level& level, const QList<ObjectRef>& refs,
                            const StopToken& stop = {});
};

} // namespace mapwright
