#include "core/formats/ldtk/terrain_needs_field.h"

#include "core/formats/ldtk/ldtk_json.h"
#include <QUrl>

namespace mapwright::ldtk {

namespace {

constexpr QLatin1StringView terrainNeedsField("mapwright_terrain_needs");

} // namespace

void addTerrainNeedsField(const Legend& legend, Properties& properties)
{
    QStringList rules;
    for (const Terrain& terrain : legend.terrains) {
        if (QString needs = ItemRules::in(terrain.fields).needs.join(u','); !needs.isEmpty())
            rules << identifierFor(terrain.key) + ": " +
                         needs.replace(u'%', "%25").replace(u';', "%3B");
    }
    if (!rules.isEmpty())
        setProperty(properties, {terrainNeedsField, Property::Type::String, rules.join("; ")});
}

void takeTerrainNeedsField(Legend& legend, Properties& properties)
{
    const Property* field = findBy(properties, &Property::name, terrainNeedsField);
    for (const QString& rule : field ? field->value.toString().split(u';') : QStringList()) {
        const QString name = rule.section(u':', 0, 0).trimmed();
        const auto terrain = std::ranges::find_if(legend.terrains, [&](const Terrain& each) {
            return identifierFor(each.key) == name || each.name == name;
        });
        if (terrain != legend.terrains.end() && ItemRules::in(terrain->fields).isEmpty())
            ItemRules{.needs =
                          splitItems(QUrl::fromPercentEncoding(rule.section(u':', 1).toUtf8()))}
                .writeInto(terrain->fields);
    }
    properties.removeIf(
        [](const Property& property) { return property.name == terrainNeedsField; });
}

} // namespace mapwright::ldtk
