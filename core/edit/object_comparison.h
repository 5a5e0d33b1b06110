#pragma once

#include "core/edit/field_edits.h"
#include "core/model/object_ref.h"
#include "core/model/project.h"

namespace mapwright {

/// In what some objects of a level differ.
class MAPWRIGHT_EXPORT ObjectComparison {
public:
    /// With more objects than this, they count as differing in everything.
    static constexpr int maxObjects = 2000;

    ObjectComparison() = default;
    ObjectComparison(const Project& project, const Level& level, const QList<ObjectRef>& refs);

    bool namesDiffer() const { return differIn(&MapObject::name); }
    bool typesDiffer() const { return differIn(&MapObject::type); }
    bool visibilityDiffers() const { return differIn(&MapObject::visible); }
    /// These count inherited properties too. A property that only some objects have differs.
    bool differAt(const PropertyPath& path) const;
    bool allHave(const Property& property) const;

private:
    template <typename Member>
    bool differIn(Member MapObject::*member) const
    {
        return m_areTooMany || std::ranges::any_of(m_objects, [&](const MapObject& object) {
                   return object.*member != m_objects.first().*member;
               });
    }

    /// Each has all its properties, with the inherited ones.
    QList<MapObject> m_objects;
    bool m_areTooMany = false;
};

} // namespace mapwright
