#pragma once

#include "core/model/object_ref.h"
#include "core/model/project.h"
#include <optional>

namespace mapwright {

/// What one end of a link stands for at present. Exactly one of the members after `level` is set.
struct LinkSpot {
    int level = 0;
    std::optional<ObjectRef> object;
    std::optional<QPoint> cell;
    /// An edge, as an index into sideSteps.
    std::optional<int> side;

    bool operator==(const LinkSpot&) const = default;
};

/// Returns nothing if the end is broken: its level, entity or cell is missing.
MAPWRIGHT_EXPORT std::optional<LinkSpot> findSpot(const Project& project, const LinkEnd& end);

/// Returns the middle of the spot in the level's pixels. Its object must exist.
MAPWRIGHT_EXPORT QPointF pixelOfSpot(const Level& level, const LinkSpot& spot);

/// Returns the names of the level and of the spot in it, for the user.
MAPWRIGHT_EXPORT QString describeSpot(const Project& project, const LinkSpot& spot);

/// Adds a link at the end of World::links, in place of any that leads away from where it does. A
/// level that has no place in the world gets one.
///
/// The link survives rerolls: a generated entity is linked by its name if that is unique, and gets
/// an id otherwise. On a cell of terrain, stairs are placed for the recipe to build around. Throws
/// Error if the spots are the same, or one is missing or is a cell that cannot be walked on.
MAPWRIGHT_EXPORT void addLink(Project& project, const LinkSpot& from, const LinkSpot& to,
                              bool isTwoWay);

/// Adds a link as it is, unless one of its ends is missing or already has a link that leads away.
void restoreLink(Project& project, const WorldLink& link);

/// Replaces the link at `index`. Throws Error if two links would then lead away from one spot.
MAPWRIGHT_EXPORT void changeLink(Project& project, qsizetype index, const WorldLink& changed);

} // namespace mapwright
