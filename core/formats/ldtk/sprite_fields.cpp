#include "core/formats/ldtk/sprite_fields.h"

#include "core/formats/ldtk/field_codec.h"

namespace mapwright::ldtk {

namespace {

constexpr QLatin1StringView spriteField("mapwright_sprite");

bool holdsSprite(const QJsonObject& definition, const QJsonValue& sprite)
{
    return isSpriteField(definition) && definition["tilesetUid"] == sprite["tilesetUid"];
}

} // namespace

bool isSpriteField(const QJsonObject& definition)
{
    return definition["type"] == "F_Tile" &&
           definition["identifier"].toString().startsWith(spriteField, Qt::CaseInsensitive);
}

void defineSpriteField(QList<QJsonObject>& definitions, const QJsonValue& sprite,
                       ExportState& state)
{
    if (std::ranges::any_of(std::as_const(definitions),
                            [&](const QJsonObject& known) { return holdsSprite(known, sprite); }))
        return;
    definitions.append(QJsonObject{{"uid", state.nextUid++},
                                   {"identifier", freeIdentifier(spriteField, definitions)},
                                   {"type", "F_Tile"},
                                   {"__type", "Tile"},
                                   {"canBeNull", true},
                                   {"editorDisplayMode", "EntityTile"},
                                   {"tilesetUid", sprite["tilesetUid"]}});
}

Properties spriteFieldValues(const QList<QJsonObject>& definitions, const QJsonValue& sprite,
                             const QJsonValue& original)
{
    const QList<QJsonObject> instances = objectsIn(original);
    Properties values;
    for (const QJsonObject& definition : definitions) {
        const QJsonObject* earlier = findWith(instances, "defUid", uidOf(definition));
        const QJsonValue shown = !sprite.isObject() && earlier ? earlier->value("__value") : sprite;
        if (shown.isObject() && holdsSprite(definition, shown))
            values.append(Property{definition["identifier"].toString(), Property::Type::String,
                                   rectangleText(shown)});
    }
    return values;
}

} // namespace mapwright::ldtk
