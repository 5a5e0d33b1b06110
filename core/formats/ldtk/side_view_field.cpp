#include "core/formats/ldtk/side_view_field.h"

#include "core/base/limits.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/formats/side_rule_texts.h"
#include "core/formats/value_names.h"
#include "core/model/side_view.h"
#include "core/themes/wang_theme.h"

#include <QUrl>

namespace mapwright::ldtk {

namespace {

constexpr QLatin1StringView sideViewField("mapwright_side_view");

bool readKind(Legend& legend, Level& level, const QString& subject, const QString& value)
{
    const qsizetype index = sideKindNames.indexOf(value);
    const QString name = subject.section(u' ', 1);
    if (index < 0)
        return false;
    if (subject.startsWith(u"entity ")) {
        level.rules.conventions.kinds[SideKind(index)].classes.append(name);
        return true;
    }
    for (Terrain& terrain : legend.terrains) {
        if ((identifierFor(terrain.key) == name || terrain.name == name) &&
            terrain.sideKind() != SideKind(index))
            terrain.side = SideKind(index);
    }
    return subject.startsWith(u"terrain ");
}

bool readPart(Legend& legend, Level& level, const QString& name, const QString& value)
{
    Movement& movement = level.rules.movement;
    if (name.contains(u' '))
        return readKind(legend, level, name, value);
    if (name != u"character_width")
        return readSideRule(movement, name, value).value_or(false);
    movement.width = std::clamp(value.toInt(), 1, limits::characterWidth);
    return movement.width == value.toInt();
}

} // namespace

void addSideViewField(const Legend& legend, const Level& level, Properties& properties)
{
    const Movement& movement = level.rules.movement;
    if (!movement.isSideView())
        return;
    QStringList parts;
    for (const Property& rule : sideRulesOf(movement))
        parts << rule.name + u'=' + rule.value.toString().replace(u'%', "%25").replace(u';', "%3B");
    if (movement.width != 1)
        parts << "character_width=" + QString::number(movement.width);
    for (const Terrain& terrain : terrainsIn(legend, level)) {
        // A value keeps the name that it came from LDtk with, also where it stands for the wall.
        const bool keepsName = !level.ldtk.isEmpty() &&
                               identifierFor(terrain.name) == terrain.name &&
                               terrain.name.compare(terrain.key, Qt::CaseInsensitive) != 0;
        parts << "terrain " + (keepsName ? terrain.name : identifierFor(terrain.key)) + u'=' +
                     sideKindNames[int(terrain.sideKind())];
    }
    for (const auto& [kind, named] : level.rules.conventions.kinds.asKeyValueRange()) {
        for (const EntityType& type : legend.entityTypes) {
            if (named.classes.contains(type.key, Qt::CaseInsensitive))
                parts << "entity " + identifierFor(type.key) + u'=' + sideKindNames[int(kind)];
        }
    }
    setProperty(properties, {sideViewField, Property::Type::String, parts.join("; ")});
}

QStringList takeSideViewField(Legend& legend, Level& level)
{
    const Property* field = findBy(std::as_const(level.properties), &Property::name, sideViewField);
    QStringList invalid;
    for (const QString& part : field ? field->value.toString().split(u';') : QStringList()) {
        const QString value = QUrl::fromPercentEncoding(part.section(u'=', 1).trimmed().toUtf8());
        if (!part.trimmed().isEmpty() &&
            !readPart(legend, level, part.section(u'=', 0, 0).trimmed(), value))
            invalid << part.trimmed();
    }
    level.properties.removeIf(
        [](const Property& property) { return property.name == sideViewField; });
    if (level.rules.movement.isSideView())
        addSideTerrains(legend);
    return invalid;
}

} // namespace mapwright::ldtk
