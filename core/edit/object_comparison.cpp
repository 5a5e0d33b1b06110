#include "core/edit/object_comparison.h"

#include "core/base/lookup.h"
#include "core/model/inherited_properties.h"

namespace mapwright {

ObjectComparison::ObjectComparison(const Project& project, const Level& level,
                                   const QList<ObjectRef>& refs)
    : m_areTooMany(refs.size() > maxObjects)
{
    for (const ObjectRef& ref : m_areTooMany ? QList<ObjectRef>() : refs) {
        if (const MapObject* object = findObject(level, ref)) {
            m_objects.emplace_back(*object).properties = withClassDefaults(
                project.legend,
                withOverrides(inheritedProperties(project, level, *object), object->properties));
        }
    }
}

bool ObjectComparison::differAt(const PropertyPath& path) const
{
    return m_areTooMany || std::ranges::any_of(m_objects, [&](const MapObject& object) {
               const Property* own = propertyAt(object.properties, path);
               const Property* first = propertyAt(m_objects.first().properties, path);
               return own && first ? own->value != first->value || own->level != first->level
                                   : own != first;
           });
}

bool ObjectComparison::allHave(const Property& property) const
{
    return !m_areTooMany && std::ranges::all_of(m_objects, [&](const MapObject& object) {
        const Property* own = findBy(object.properties, &Property::name, property.name);
        return own && own->type == property.type;
    });
}

} // namespace mapwright
