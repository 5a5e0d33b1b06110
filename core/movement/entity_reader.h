#pragma once

#include "core/movement/nav_grid.h"
#include "core/movement/placement.h"

namespace mapwright {

/// Tells which objects of a level are entities to the checks, and what they are.
class EntityReader {
public:
    EntityReader(const Definitions& definitions, const Level& level);

    /// Returns nothing for a prop, and for an object that is no entity. Leaves `cell` and `site`
    /// unset.
    std::optional<NavGrid::Entity> entityOf(const PlacedLayer& placed,
                                            const MapObject& object) const;
    /// Returns the properties of the object's tile, overridden by those of its template and its
    /// own.
    Properties propertiesOf(const MapObject& object) const;

private:
    const Definitions& m_definitions;
    const Level& m_level;
    Placement m_placement;
};

} // namespace mapwright
