#include "core/formats/tiled/write/map_rules_writer.h"
#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/formats/side_rule_texts.h"
#include "core/formats/tiled/syntax/map_rule_words.h"
#include "core/formats/value_names.h"
#include "core/model/shown_objects.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/export_marks.h"
#include "core/movement/named_kinds.h"
#include "core/movement/placement.h"

namespace mapwright {

namespace {

QString rectText(const QRect& rect)
{
    return QString("%1,%2,%3,%4").arg(rect.x()).arg(rect.y()).arg(rect.width()).arg(rect.height());
}

QString roleText(const EntityType& type)
{
    using enum EntityType::Role;
    QString text = entityRoleWords[int(type.role)];
    if (type.role == OneWay)
        text += u':' + directionNames[type.direction];
    Properties rules;
    ItemRules::in(type.fields).writeInto(rules);
    for (const Property& rule : std::as_const(rules))
        text += u':' + rule.name + u' ' +
                map_rules::escaped(rule.value.toString()).replace(u':', "%3A");
    return text;
}

class RuleWriter {
public:
    RuleWriter(const Project& project, const Level& source, Level& map)
        : m_project(project), m_source(source), m_map(map), m_sourcePlacement(project, source)
    {
    }

    void writeMovement()
    {
        const Movement& movement = m_source.rules.movement;
        if (movement.diagonal)
            set(map_rules::neighbours, Property::Type::Int, 8);
        if (movement.diagonal && movement.cutsCorners)
            set(map_rules::cutsCorners, Property::Type::Bool, true);
        if (movement.width != 1)
            set(map_rules::characterWidth, Property::Type::Int, movement.width);
        if (movement.minPocketCells != 1)
            set(map_rules::minPocketCells, Property::Type::Int, movement.minPocketCells);
        for (const Property& rule : sideRulesOf(movement))
            set(map_rules::prefix.toString() + rule.name, rule.type, rule.value);
    }

    void writeKinds(const QMap<SideKind, NamedCells>& kinds)
    {
        for (const auto& [kind, named] : kinds.asKeyValueRange()) {
            for (const auto& [word, names] : map_rules::kindLists) {
                QStringList items;
                std::ranges::transform(named.*names, std::back_inserter(items), map_rules::escaped);
                setList(map_rules::kindProperty(kind, word), items);
            }
        }
    }

    void writeGoal(bool always)
    {
        const Goal goal = exportedGoalOf(m_project, m_source);
        if (always || m_source.rules.goal != Goal::Automatic || goal != Goal::Exit)
            set(map_rules::goal, Property::Type::String, goalKey(goal));
    }

    void writeCollision(const Layer& collision)
    {
        // Set the rules that the map will have when it is read, because writeEntityCells() uses
        // them.
        m_map.rules.blocking = {.layers = {collision.id}};
        writeBlockingLayers(m_map.rules.blocking.layers);
        writeKinds(m_map.rules.conventions.kinds);
        set(export_marks::collision, Property::Type::String, collision.name);
        if (!export_marks::valueOf(m_map.properties, export_marks::levelName).isValid())
            set(export_marks::levelName, Property::Type::String, m_source.name);
        if (m_map.tiled.infinite) {
            set(export_marks::area, Property::Type::String,
                rectText(export_marks::playedArea(m_source).translated(m_map.tiled.origin)));
        } else if (m_map.size != m_source.size) {
            set(export_marks::extraRow, Property::Type::Bool, true);
        }
    }

    void writeBlockingLayers(const QList<int>& ids)
    {
        QStringList names;
        forEachLayer(m_map.layers, [&](const Layer& layer) { names.append(layer.name); });
        const QStringList references = map_rules::referencesTo(names);
        QStringList items;
        qsizetype index = 0;
        forEachLayer(m_map.layers, [&](const Layer& layer) {
            if (ids.contains(layer.id))
                items.append(references[index]);
            ++index;
        });
        setList(map_rules::blockingLayers, items);
    }

    void writeTiles(QStringView name, const QList<Tileset>& tilesets,
                    const std::function<bool(TileRef)>& isListed)
    {
        QStringList names;
        for (const Tileset& tileset : tilesets)
            names.append(tileset.name);
        const QStringList references = map_rules::referencesTo(names);
        QStringList items;
        for (qsizetype index = 0; index < tilesets.size(); ++index) {
            QStringList numbers;
            for (int tile = 0; tile < tilesets[index].indexCount(); ++tile) {
                if (isListed(TileRef(tilesets[index].id, tile)))
                    numbers.append(QString::number(tile));
            }
            if (!numbers.isEmpty())
                items.append(references[index] + u'=' + numbers.join(u','));
        }
        setList(name, items);
    }

    /// Writes what blocks in a level without a collision layer.
    void writeBlocking(const QList<Tileset>& tilesets)
    {
        const Conventions& conventions = m_source.rules.conventions;
        writeBlockingLayers(conventions.saysWhatBlocks() ? blockingLayerIds(m_source).values()
                                                         : m_source.rules.blocking.layers);
        const BlockingRules rules(m_project, m_source);
        writeTiles(map_rules::blockingTiles, tilesets,
                   [&](TileRef tile) { return rules.blocks(tile); });
        writeKinds(conventions.kinds);
        const NamedKinds named(m_project, m_source);
        for (const SideKind kind : conventions.kinds.keys())
            writeTiles(
                map_rules::kindProperty(kind, map_rules::kindTiles), tilesets, [&](TileRef tile) {
                    return !conventions.kinds[kind].tiles.isEmpty() && named.kindOf(tile) == kind;
                });
        QStringList names;
        std::ranges::transform(conventions.blockingProperties, std::back_inserter(names),
                               map_rules::escaped);
        setList(map_rules::blockingProperties, names);
        if (conventions.emptyCell != Conventions::EmptyCell::Automatic)
            set(map_rules::emptyCell, Property::Type::String,
                emptyCellNames[int(conventions.emptyCell)]);
    }

    void writeEntityNames()
    {
        QStringList items;
        for (const auto& [name, key] : m_source.rules.conventions.entities.asKeyValueRange())
            items.append(map_rules::escaped(name) + u'=' + map_rules::escaped(key));
        setList(map_rules::entityNames, items);
    }

    void writeWarps()
    {
        QStringList items;
        for (const auto& [word, property] : map_rules::warpParts) {
            if (const QString& name = m_source.rules.conventions.warps.*property; !name.isEmpty())
                items.append(word.toString() + u'=' + map_rules::escaped(name));
        }
        setList(map_rules::warps, items);
    }

    /// Writes the roles of the used entity types that are missing or different in the standard
    /// legend.
    void writeRoles()
    {
        const Legend standard = Legend::standard();
        QMap<QString, QString> roles;
        forEachObjectLayer([&](const PlacedLayer&, const QList<const MapObject*>& objects) {
            for (const MapObject* object : objects) {
                const QString key = m_sourcePlacement.entityKeyOf(*object);
                const EntityType* type = m_project.legend.entityType(key);
                if (!key.isEmpty() && !roles.contains(key) &&
                    (type ? !type->isProp : object->isEntity()))
                    roles.insert(key, roleText(type ? *type : EntityType()));
            }
        });
        QStringList items;
        for (const auto& [key, role] : roles.asKeyValueRange()) {
            const EntityType* standardType = standard.entityType(key);
            if (!standardType || roleText(*standardType) != role)
                items.append(map_rules::escaped(key) + u'=' + role);
        }
        setList(map_rules::entities, items);
    }

    void writeIntended()
    {
        QStringList items;
        for (const IntendedProblem& mark : m_source.rules.intended) {
            if (!m_source.isActive(mark))
                continue;
            items.append(keyOf(mark.kind));
            if (const std::optional<QPoint> cell = mark.cell) {
                const QPoint shown = *cell + m_map.tiled.origin;
                items.last() += QString("=%1,%2").arg(shown.x()).arg(shown.y());
            }
        }
        setList(map_rules::intended, items);
    }

    /// Writes an entity's cells as a property if its tile object is drawn on different cells.
    void writeEntityCells(const QList<Tileset>& tilesets)
    {
        Definitions definitions(m_project);
        definitions.tilesets = tilesets + m_project.tilesets;
        const Placement placement(definitions, m_map);
        // Most props of one type get the same list, which they then share.
        Properties previous;
        forEachObjectLayer([&](const PlacedLayer& placed, const QList<const MapObject*>& objects) {
            auto* baked = m_map.content<ObjectLayer>(placed.layer->id);
            if (!baked || baked->paint.size() != objects.size())
                return;
            const QPointF offset = m_map.placedLayer(placed.layer->id).offset;
            for (qsizetype index = 0; index < objects.size(); ++index) {
                if (!objects[index]->isEntity())
                    continue;
                MapObject& sprite = baked->paint[index];
                const QRect drawn = placement.cellsOfEntity(sprite, offset).boundingRect();
                const QRect cells =
                    m_sourcePlacement.cellsOfEntity(*objects[index], placed.offset).boundingRect();
                if (cells != drawn) {
                    setProperty(sprite.properties,
                                {export_marks::cells.toString(), Property::Type::String,
                                 rectText(cells.translated(-drawn.topLeft()))});
                    if (sprite.properties == previous)
                        sprite.properties = previous;
                    previous = sprite.properties;
                }
            }
        });
    }

    /// Sorts the rule properties, so that opening an export and exporting it again changes nothing.
    void sortRules()
    {
        Properties& all = m_map.properties;
        const auto rules = std::ranges::stable_partition(
            all, [](const Property& property) { return !property.name.startsWith(u"mapwright_"); });
        std::ranges::sort(rules, {}, &Property::name);
    }

private:
    template <typename Visit>
    void forEachObjectLayer(const Visit& visit) const
    {
        for (const PlacedLayer& placed : m_source.placedLayers()) {
            if (const auto* objects = placed.layer->as<ObjectLayer>())
                visit(placed, ShownObjects(m_project.legend, m_source, *objects).all());
        }
    }

    void set(QStringView name, Property::Type type, const QVariant& value)
    {
        setProperty(m_map.properties, {name.toString(), type, value});
    }

    void setList(QStringView name, const QStringList& items)
    {
        if (!items.isEmpty())
            set(name, Property::Type::String, items.join("; "));
    }

    const Project& m_project;
    const Level& m_source;
    Level& m_map;
    Placement m_sourcePlacement;
};

} // namespace

void writeMapRules(const Project& project, const Level& source, Level& map,
                   const QList<Tileset>& tilesets, int collisionLayer)
{
    RuleWriter writer(project, source, map);
    const Layer* collision = map.layer(collisionLayer);
    writer.writeMovement();
    writer.writeGoal(collision != nullptr);
    if (collision) {
        writer.writeCollision(*collision);
    } else if (!source.hasTerrainLayer()) {
        // Only for levels without terrain. Blocking terrain is exported as plain tiles, so the
        // level's Blocking would be incomplete.
        writer.writeBlocking(tilesets);
    }
    writer.writeEntityNames();
    writer.writeWarps();
    writer.writeRoles();
    writer.writeIntended();
    writer.writeEntityCells(tilesets);
    if (map.properties != source.properties)
        writer.sortRules();
}

} // namespace mapwright
