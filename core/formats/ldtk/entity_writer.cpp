#include "core/formats/ldtk/entity_writer.h"

#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/ldtk/role_tags.h"
#include "core/formats/ldtk/side_view_field.h"
#include "core/formats/ldtk/sprite_fields.h"
#include "core/formats/ldtk/terrain_needs_field.h"
#include "core/formats/world_marks.h"
#include "core/movement/export_marks.h"
#include <QtMath>

namespace mapwright::ldtk {

namespace {

/// Returns the tile that one of the fields gives its entity, or null.
QJsonValue tileOfFields(const QJsonValue& instances)
{
    for (const QJsonObject& field : objectsIn(instances)) {
        if (field["__tile"].isObject())
            return field["__tile"];
    }
    return {};
}

/// Returns the entity's sprite, or null if it has none or that of its type.
QJsonValue ownSpriteOf(const LevelDraft::Entity& entity, const QJsonObject& definition)
{
    return entity.sprite == definition["tileRect"] ? QJsonValue() : entity.sprite;
}

} // namespace

EntityWriter::EntityWriter(ExportState& state, const LayerDefinitions& layers,
                           const QList<LevelDraft>& drafts)
    : m_state(state), m_layers(layers), m_fields(state),
      m_levelFields(state.definitions("levelFields"))
{
    for (const QJsonObject& definition : state.definitions("entities")) {
        m_typeIndexes[definition["identifier"].toString()] = m_types.size();
        m_types.append({definition, objectsIn(definition["fieldDefs"])});
    }
    for (const LevelDraft& draft : drafts) {
        for (const LevelDraft::Entity& entity : draft.entities) {
            if (entity.object.isEntity() && !entity.sprite.isObject())
                m_typesShownAsShapes.insert(typeKeyOf(entity.object));
        }
    }
    for (const LevelDraft& draft : drafts) {
        m_fields.define(m_levelFields, valuesOf(*draft.level));
        for (const LevelDraft::Entity& entity : draft.entities) {
            const QString iid = entity.json["iid"].toString();
            m_references[iid] = {{"entityIid", iid},
                                 {"layerIid", draft.layerIid(entity.layerUid)},
                                 {"levelIid", draft.iid()},
                                 {"worldIid", draft.worldIid}};
            if (entity.object.id != 0)
                m_iids[{draft.level->id, entity.object.id}] = iid;
            Type& type = typeFor(draft, entity);
            m_fields.define(type.fields, valuesOf(entity));
            if (const QJsonValue sprite = ownSpriteOf(entity, type.json); sprite.isObject())
                defineSpriteField(type.fields, sprite, state);
        }
    }
}

EntityWriter::Type& EntityWriter::typeFor(const LevelDraft& draft, const LevelDraft::Entity& entity)
{
    const QString key = typeKeyOf(entity.object);
    if (m_typeIndexes.contains(key))
        return m_types[m_typeIndexes[key]];
    QList<QJsonObject> others;
    for (const Type& type : std::as_const(m_types))
        others.append(type.json);
    const EntityType* own = m_state.project.legend.entityType(key);
    const EntityType type = own ? *own : EntityType{.colour = Qt::lightGray};
    const QSize size = (type.size * draft.level->tileSize.width()).toSize().expandedTo({1, 1});
    QJsonObject json{{"uid", m_state.nextUid++},
                     {"identifier", freeIdentifier(key, others)},
                     {"width", size.width()},
                     {"height", size.height()},
                     {"color", type.colour.name().toUpper()},
                     {"hollow", !entity.object.isSprite()}};
    if (entity.sprite.isObject() && !m_typesShownAsShapes.contains(key)) {
        json["renderMode"] = "Tile";
        json["lineOpacity"] = 0;
        json["tileRect"] = entity.sprite;
        json["tilesetId"] = entity.sprite["tilesetUid"];
    } else if (entity.object.shape == MapObject::Shape::Ellipse || entity.object.isEntity()) {
        json["renderMode"] = "Ellipse";
    }
    if (const QString tag = roleTagOf(type); !tag.isEmpty())
        json["tags"] = QJsonArray{tag};
    if (!own && !entity.object.isSprite() && key != world_marks::linkEnd)
        json["tags"] = QJsonArray{areaTag};
    if (type.isProp) {
        json["tags"] = type.blocks ? QJsonArray{"prop", "blocking"} : QJsonArray{"prop"};
        json["pivotY"] = 1;
        json["tileRenderMode"] = "FullSizeUncropped";
    }
    m_typeIndexes[key] = m_types.size();
    return m_types.emplace_back(Type{json});
}

FieldWriter::Values EntityWriter::valuesOf(const LevelDraft::Entity& entity) const
{
    const EntityType* type = m_state.project.legend.entityType(entity.object.type);
    Properties own = entity.object.properties;
    // LDtk's entities have no names of their own.
    if (!entity.object.name.isEmpty() && !findBy(std::as_const(own), &Property::name, "name"))
        own.append({"name", Property::Type::String, entity.object.name});
    Properties defaults = type ? type->fields : Properties();
    // A key that names no item gives the one called after its type, and LDtk may respell that.
    if (type && identifierFor(type->key) != type->key)
        type->itemRules().writeInto(defaults);
    return {defaults, own, entity.json["fieldInstances"]};
}

FieldWriter::Values EntityWriter::valuesOf(const Level& level) const
{
    Properties own = level.properties;
    // LDtk's own projects get no field that their game does not know.
    const auto add = [&](const Property& property) {
        if (m_state.project.ldtk.root.isEmpty() ||
            findWith(m_levelFields, "identifier", property.name))
            setProperty(own, property);
    };
    const auto flag = [&](QLatin1StringView name) { add({name, Property::Type::Bool, true}); };
    if (!level.recipe.steps.isEmpty())
        add({export_marks::seed.toString(), Property::Type::String,
             QString::number(level.recipe.seed)});
    for (Property field : terrainFieldsOf(m_state.project.legend, level)) {
        field.name = identifierFor(field.name);
        add(field);
    }
    if (exportedGoalOf(m_state.project, level) == Goal::Connected)
        flag(connectedField);
    if (!m_state.project.world.contains(level.id))
        flag(world_marks::outside);
    addTerrainNeedsField(m_state.project.legend, own);
    addSideViewField(m_state.project.legend, level, own);
    return {m_state.project.legend.levelFields, own, level.ldtk["fieldInstances"]};
}

FieldCodec EntityWriter::codecFor(const LevelDraft& draft) const
{
    return {.referenceTo = [this, &draft](const Property& reference) {
        const QString iid =
            reference.type == Property::Type::Object
                ? m_iids.value({reference.level == 0 ? draft.level->id : reference.level,
                                reference.value.toInt()})
                : reference.value.toString();
        if (m_references.contains(iid))
            return QJsonValue(m_references[iid]);
        if (reference.value != 0 && reference.value != QString())
            m_state.warn(Tr::tr("the level \"%1\" refers to entities that are not in the export, "
                                "so those references are empty")
                             .arg(draft.level->name));
        return QJsonValue();
    }};
}

void EntityWriter::addToContents(Type& type, const QJsonObject& reference,
                                 const QJsonObject& instance, QPoint worldPixel)
{
    QJsonObject fields;
    const QJsonArray instances = instance["fieldInstances"].toArray();
    for (qsizetype index = 0; index < type.fields.size(); ++index) {
        if (const QJsonObject& field = type.fields.at(index); field["exportToToc"].toBool())
            fields[field["identifier"].toString()] = instances[index]["__value"];
    }
    type.contents.append(QJsonObject{{"iids", reference},
                                     {"worldX", worldPixel.x()},
                                     {"worldY", worldPixel.y()},
                                     {"widPx", instance["width"]},
                                     {"heiPx", instance["height"]},
                                     {"fields", fields}});
}

QJsonObject EntityWriter::instanceOf(const LevelDraft& draft, const LevelDraft::Entity& entity)
{
    Type& type = typeFor(draft, entity);
    const QJsonObject definition = type.json;
    const MapObject& object = entity.object;
    if (object.rotation != 0 && object.shape != MapObject::Shape::Tile)
        m_state.warn(Tr::tr("LDtk cannot rotate entities, so those of the type \"%1\" are upright")
                         .arg(typeKeyOf(object)));

    const int side = draft.level->tileSize.width();
    const int gridSize = std::max(1, m_layers.withUid(entity.layerUid)["gridSize"].toInt());
    const QSizeF size = object.shape == MapObject::Shape::Point ? QSizeF(1, 1) : object.size * side;
    const QPointF pivot(definition["pivotX"].toDouble(), definition["pivotY"].toDouble());
    const QPoint pixel =
        (object.position * side + QPointF(pivot.x() * size.width(), pivot.y() * size.height()))
            .toPoint();

    QJsonObject json =
        entity.json.value("defUid") == uidOf(definition)
            ? entity.json
            : QJsonObject{
                  {"iid", entity.json["iid"]},
                  {"__tile", entity.sprite.isObject() ? entity.sprite : definition["tileRect"]},
                  {"__smartColor", definition["color"]}};
    // A pivot on the right or bottom edge belongs to the cell before it.
    const auto cellOf = [gridSize](int at, double fraction) {
        return qFloor(double(at - int(fraction == 1)) / gridSize);
    };
    if (json.value("px") != toJson(pixel))
        json["__grid"] = QJsonArray{cellOf(pixel.x(), pivot.x()), cellOf(pixel.y(), pivot.y())};
    json["px"] = toJson(pixel);
    json["width"] = qRound(size.width());
    json["height"] = qRound(size.height());
    json["defUid"] = uidOf(definition);
    json["__identifier"] = definition["identifier"];
    json["__pivot"] = toJson(pivot);
    json["__tags"] = definition["tags"].toArray();
    if (pairIn(draft.json, "world") == draft.place)
        setPair(json, "__world", draft.place + pixel);

    FieldCodec codec = codecFor(draft);
    codec.position = object.position;
    codec.cellScale = double(gridSize) / side;
    FieldWriter::Values values = valuesOf(entity);
    values.own += spriteFieldValues(type.fields, ownSpriteOf(entity, definition), values.original);
    const QJsonArray fields = m_fields.write(type.fields, values, codec);
    if (const QJsonValue tile = tileOfFields(fields);
        tile != tileOfFields(json.value("fieldInstances")))
        json["__tile"] = tile.isObject() ? tile : definition["tileRect"];
    json["fieldInstances"] = fields;
    if (definition["exportToToc"].toBool())
        addToContents(type, m_references.value(json.value("iid").toString()), json,
                      draft.place + pixel);
    return json;
}

void EntityWriter::write(LevelDraft& draft)
{
    draft.json["fieldInstances"] =
        m_fields.write(m_levelFields, valuesOf(*draft.level), codecFor(draft));
    QMap<int, QJsonArray> byLayer;
    for (const LevelDraft::Entity& entity : std::as_const(draft.entities))
        byLayer[entity.layerUid].append(instanceOf(draft, entity));
    for (const auto& [uid, instance] : draft.layers.asKeyValueRange())
        instance["entityInstances"] = byLayer.value(uid);
}

void EntityWriter::addDefinitions(QJsonObject& definitions) const
{
    definitions["entities"] = toJsonArray(m_types, [](const Type& type) {
        QJsonObject json = type.json;
        json["fieldDefs"] = arrayOf(type.fields);
        return json;
    });
    definitions["levelFields"] = arrayOf(m_levelFields);
    definitions["enums"] = m_fields.enums();
    definitions["externalEnums"] = m_fields.externalEnums();
}

QJsonArray EntityWriter::tableOfContents() const
{
    const bool listsInstances =
        m_state.project.ldtk.root["flags"].toArray().contains("ExportOldTableOfContentData");
    QJsonArray table;
    for (const Type& type : m_types) {
        if (type.json["exportToToc"].toBool())
            table.append(QJsonObject{
                {"identifier", type.json["identifier"]},
                {"instancesData", type.contents},
                {"instances", toJsonArray(listsInstances ? type.contents : QJsonArray(),
                                          [](const QJsonValue& entry) { return entry["iids"]; })}});
    }
    return table;
}

} // namespace mapwright::ldtk
