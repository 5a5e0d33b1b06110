#include "core/analysis/suggested_warps.h"

#include "core/model/inherited_properties.h"
#include "core/model/world_links.h"
#include <algorithm>

namespace mapwright {

namespace {

/// Counts how often each property has a value that suits one purpose.
class PropertyVotes {
public:
    void add(const Property& property) { ++m_counts[property.name]; }

    /// Returns an empty string if there are no votes.
    QString winner() const
    {
        return m_counts.isEmpty() ? QString() : std::ranges::max_element(m_counts).key();
    }

private:
    QMap<QString, int> m_counts;
};

QList<MapObject> placedObjectsIn(const Level& level)
{
    QList<MapObject> objects;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            objects += content->paint;
    });
    return objects;
}

/// Returns the other level that the property names, or null. A number is more often something else.
const Level* otherLevelIn(const Project& project, const Level& level, const Property& property)
{
    const bool isName =
        property.type == Property::Type::String || property.type == Property::Type::File;
    const Level* named = isName ? levelCalled(project, property.value.toString()) : nullptr;
    return named && named->id != level.id ? named : nullptr;
}

/// Returns true if the property's name ends in that axis, and it is a cell from `first` to `last`.
bool isCellCoordinate(const Property& property, QChar axis, int first, int last)
{
    bool isNumber = false;
    const int value = property.value.toString().toInt(&isNumber);
    return property.name.endsWith(axis, Qt::CaseInsensitive) && isNumber && value >= first &&
           value <= last;
}

} // namespace

WarpProperties suggestWarps(const Project& project, const Level& level)
{
    QList<Properties> objects;
    PropertyVotes maps;
    for (const MapObject& object : placedObjectsIn(level)) {
        for (const Property& property : objects.emplace_back(
                 withOverrides(inheritedProperties(project, level, object), object.properties))) {
            if (otherLevelIn(project, level, property))
                maps.add(property);
        }
    }
    PropertyVotes entities;
    PropertyVotes columns;
    PropertyVotes rows;
    for (const Properties& properties : std::as_const(objects)) {
        const Property* map = findBy(properties, &Property::name, maps.winner());
        const Level* target = map ? otherLevelIn(project, level, *map) : nullptr;
        if (!target)
            continue;
        const QList<MapObject> there = placedObjectsIn(*target);
        const QRect cells = target->bounds().translated(target->tiled.origin);
        for (const Property& property : properties) {
            const QString text = property.value.toString();
            if (&property != map && !text.isEmpty() && findBy(there, &MapObject::name, text))
                entities.add(property);
            if (isCellCoordinate(property, u'x', cells.left(), cells.right()))
                columns.add(property);
            if (isCellCoordinate(property, u'y', cells.top(), cells.bottom()))
                rows.add(property);
        }
    }
    if (columns.winner().isEmpty() || rows.winner().isEmpty())
        return {maps.winner(), entities.winner()};
    return {maps.winner(), entities.winner(), columns.winner(), rows.winner()};
}

} // namespace mapwright
