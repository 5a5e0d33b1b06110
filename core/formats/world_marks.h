#pragma once

#include "core/model/project.h"

namespace mapwright {

/// Stores a world in the objects and properties of its levels, for formats that have no links.
namespace world_marks {

/// On an object: an Object reference to where a step onto it leads.
inline constexpr QLatin1StringView link("mapwright_link");
/// The class of a rectangle that stands for a linked cell, or with `side` for a linked edge.
inline constexpr QLatin1StringView linkEnd("mapwright_link_end");
inline constexpr QLatin1StringView side("side");
/// On a level: flags for World::startLevel and World::exitLevel, and for having no place.
inline constexpr QLatin1StringView startLevel("mapwright_start_level");
inline constexpr QLatin1StringView exitLevel("mapwright_exit_level");
inline constexpr QLatin1StringView outside("mapwright_not_in_world");

} // namespace world_marks

/// Replaces World::links by references between objects, and flags the start and exit levels. With
/// `onlyLevel`, only the links that begin or end there are kept. A link whose entity is missing is
/// left out, with a warning.
Project withWorldMarks(Project project, QStringList& warnings, int onlyLevel = 0);

/// Adds levels that were just read to the world, to the right of any that it has. Turns their marks
/// back into links and settings. `places` is by level id.
void addMarkedLevelsToWorld(Project& project, const QMap<int, Place>& places);

/// Returns the object that was placed or edited by hand and has that id, with its layer. Both are
/// null if there is none.
std::pair<const Layer*, const MapObject*> placedObjectWithId(const Level& level, int id);

/// Calls `visit(Properties&)` for the level, its layers, and the objects placed or edited by hand.
template <typename Visit>
void forEachPropertyList(Level& level, const Visit& visit)
{
    visit(level.properties);
    forEachLayer(level.layers, [&](Layer& layer) {
        visit(layer.properties);
        if (auto* objects = layer.as<ObjectLayer>())
            std::ranges::for_each(objects->paint, visit, &MapObject::properties);
    });
}

} // namespace mapwright
