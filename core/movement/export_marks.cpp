#include "core/movement/export_marks.h"

#include "core/base/limits.h"
#include "core/base/lookup.h"

namespace mapwright::export_marks {

QVariant valueOf(const Properties& properties, QStringView name)
{
    const Property* property = findBy(properties, &Property::name, name);
    return property ? property->value : QVariant();
}

bool isTerrainData(const Properties& properties)
{
    return valueOf(properties, terrainData).toBool();
}

bool isLevelTileLayer(const Layer& layer)
{
    return layer.as<TileLayer>() && !isTerrainData(layer.properties);
}

const Layer* collisionLayerOf(const Level& level)
{
    const QVariant name = valueOf(level.properties, collision);
    if (!name.isValid())
        return nullptr;
    // If several layers have that name, prefer one that blocks, and otherwise the topmost.
    const Layer* found = nullptr;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.name == name.toString() &&
            !(found && level.rules.blocking.layers.contains(found->id)))
            found = &layer;
    });
    return found;
}

bool usesExportedCollision(const Level& level)
{
    const Layer* layer = collisionLayerOf(level);
    return layer && level.rules.blocking.layers.contains(layer->id);
}

QRect playedArea(const Level& level)
{
    if (!usesExportedCollision(level))
        return level.bounds();
    QRect played = level.bounds();
    if (const std::optional<QRect> stated = rectIn(valueOf(level.properties, area)))
        played &= stated->translated(-level.tiled.origin);
    else if (valueOf(level.properties, extraRow).toBool())
        played.adjust(0, 0, -1, -1);
    return played.isEmpty() ? level.bounds() : played;
}

std::optional<QRect> rectIn(const QVariant& value)
{
    const QStringList parts = value.toString().split(u',');
    if (parts.size() != 4)
        return std::nullopt;
    const auto number = [&](int index) {
        return std::clamp(parts[index].toInt(), -limits::cellReach, limits::cellReach);
    };
    return QRect(number(0), number(1), std::max(number(2), 1), std::max(number(3), 1));
}

} // namespace mapwright::export_marks
