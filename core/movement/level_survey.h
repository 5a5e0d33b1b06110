#pragma once

#include "core/movement/generated_objects.h"
#include "core/movement/movement_model.h"

#include <set>

namespace mapwright {

/// What a NavGrid has to know of all the cells and generated objects of a top-down level. A survey
/// is made from an earlier one by reading only what has changed.
class LevelSurvey {
public:
    /// `earlier` may be null, or of any other level.
    LevelSurvey(Definitions definitions, Level level, const LevelSurvey* earlier);

    const Definitions& definitions() const { return m_definitions; }
    const Level& level() const { return m_level; }
    const GeneratedObjects& generated() const { return *m_generated; }

    /// Returns the traits of the NavGrid before its entities add theirs.
    const Grid<quint8>& traits() const { return m_traits; }
    bool mayHaveVoid() const { return m_mayHaveVoid; }
    /// Returns the bystanders on cells that the character cannot cover.
    const std::set<ObjectPlace>& misplaced() const { return m_misplaced; }

private:
    void read(const QRegion& cells);
    void findMisplaced(const QRect& cells, Body body);

    Definitions m_definitions;
    Level m_level;
    std::shared_ptr<const GeneratedObjects> m_generated;
    Grid<quint8> m_traits;
    bool m_mayHaveVoid = false;
    std::set<ObjectPlace> m_misplaced;
};

} // namespace mapwright
