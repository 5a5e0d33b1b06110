#include "core/formats/ldtk/layer_writer.h"

#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/ldtk/finished_tile_writer.h"
#include "core/formats/ldtk/fixed_layer.h"
#include "core/model/shown_objects.h"
#include "core/movement/named_kinds.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"
#include "core/render/level_layout.h"

namespace mapwright::ldtk {

namespace {

class LayerWriter {
public:
    LayerWriter(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                LayerDefinitions& definitions)
        : m_draft(draft), m_state(state), m_tilesets(tilesets), m_definitions(definitions),
          m_level(*draft.level), m_side(m_level.tileSize.width()), m_art(state.project, m_level),
          m_layout(state.project, m_level, m_art), m_instances(draft, state, definitions),
          m_finished(draft, state, tilesets, definitions, m_instances, m_art),
          m_isLive(!state.project.ldtk.root.isEmpty() &&
                   m_level.theme == state.project.ldtk.theme &&
                   definitions.findOriginal([this](const QJsonObject& each) {
                       return noteOf(each).contains("rules") && !m_instances.hasLevelGrid(each);
                   }) < 0)
    {
        for (const QJsonObject& instance : std::as_const(draft.layers)) {
            for (const QJsonValue id : noteOf(instance)["layers"].toArray())
                m_originalUids[id.toInt()] = instance["layerDefUid"].toInt();
            for (const QJsonObject& entity : objectsIn(instance["entityInstances"]))
                m_originalEntities[noteOf(entity)["id"].toInt()] = entity;
        }
    }

    void write()
    {
        const BakedLevel baked = bakeLevel(m_state.project, m_level, m_art,
                                           m_isLive ? m_definitions.layerRules() : QSet<int>());
        Level finished = m_level;
        finished.layers = baked.layers;
        QHash<int, QList<PlacedLayer>> parts;
        for (const PlacedLayer& part : finished.placedLayers())
            parts[baked.sources.value(part.layer->id, part.layer->id)].append(part);

        for (const PlacedLayer& placed : m_level.placedLayers()) {
            const Layer& layer = *placed.layer;
            const int original = m_originalUids.value(layer.id, -1);
            warnOfLostSettings(placed);
            const bool isFixed = noteOf(m_draft.layers.value(original))["fixed"].toBool();
            if (noteOf(m_level.ldtk)["mask"] == layer.id ||
                (isFixed && keepFixedLayer(placed, original)))
                continue;
            const Raster<quint8> coloured =
                layer.as<TerrainLayer>() ? writeTerrain(placed) : Raster<quint8>();
            for (const RuleLayer* rules : m_layout.ruleTiler().rulesDrawnBy(layer))
                writeLiveTiles(placed, *rules);
            for (const PlacedLayer& part : parts.value(layer.id))
                m_finished.write(part, m_finished.tilesOf(*part.layer, coloured),
                                 layer.as<TileLayer>() ? original : -1);
            if (const auto* objects = layer.as<ObjectLayer>())
                listEntities(placed, *objects, isFixed ? -1 : original);
        }
        clearUnusedLayers();
        // The IntGrid already says what the cells with no terrain are.
        Level others = m_level;
        if (m_level.hasTerrainLayer())
            others.rules.conventions.emptyCell = Conventions::EmptyCell::Automatic;
        if (others.hasBlockingTiles() || (namesKinds(m_level) && namesMoreThanEntities()))
            writeCollision();
    }

private:
    void warnOfLostSettings(const PlacedLayer& placed)
    {
        const Layer& layer = *placed.layer;
        if (layer.as<ImageLayer>() && noteOf(m_level.ldtk)["background"] != layer.id)
            m_state.warn(Tr::tr("LDtk has no image layers, so \"%1\" is left out").arg(layer.name));
        if (layer.tint.isValid() || layer.blendMode != BlendMode::Normal ||
            !layer.properties.isEmpty())
            m_state.warn(Tr::tr("LDtk's layers have no tint, blend mode or properties, so those of "
                                "\"%1\" are left out")
                             .arg(layer.name));
    }

    /// Returns false if the layer's tiles were changed, and so must be written as finished tiles.
    bool keepFixedLayer(PlacedLayer placed, int uid)
    {
        const auto* objects = placed.layer->as<ObjectLayer>();
        const bool isUnchanged =
            objects && noteOf(m_draft.layers[uid])["checksum"] == checksumOf(*objects, m_side);
        if (!isUnchanged)
            m_state.warn(
                Tr::tr("\"%1\" has another grid than the level and was changed, so it is hidden, "
                       "and a new layer has its tiles")
                    .arg(placed.layer->name));
        if (m_draft.json["pxWid"] != m_level.ldtk["pxWid"] ||
            m_draft.json["pxHei"] != m_level.ldtk["pxHei"])
            m_state.warn(Tr::tr("\"%1\" has another grid than the level, so it is resized at its "
                                "right and bottom")
                             .arg(placed.layer->name));
        placed.visible &= isUnchanged;
        m_instances.useOriginal(uid, placed, placed.offset.toPoint(), placed.opacity);
        return isUnchanged;
    }

    /// Empties the fixed layers that were removed, and hides the rules that the level does not use.
    void clearUnusedLayers()
    {
        for (const QJsonObject& definition : m_definitions.all()) {
            const int uid = uidOf(definition);
            const QJsonObject note = noteOf(m_draft.layers.value(uid));
            if (note["fixed"].toBool() && !m_level.layer(note["layers"][0].toInt()))
                m_draft.layers[uid] = {{"iid", m_draft.layerIid(uid)}};
            else if (!m_isLive && noteOf(definition).contains("rules"))
                m_draft.layers[uid]["visible"] = false;
        }
    }

    void writeValues(int uid, const Raster<int>& values)
    {
        QJsonArray csv;
        forEachCell(QRect({}, m_instances.cellCountOf(uid)),
                    [&](QPoint cell) { csv.append(values.valueOr(cell, 0)); });
        m_draft.layers[uid]["intGridCsv"] = csv;
    }

    /// Adds a hidden IntGrid with each cell's terrain, unless no cell has one.
    void writeOwnIntGrid(PlacedLayer placed, const Raster<int>& terrains, bool hasVoid)
    {
        const Legend& legend = m_state.project.legend;
        const QSet<int> used(terrains.values().begin(), terrains.values().end());
        if (used == QSet{0})
            return;
        placed.visible = false;
        const int uid = m_instances.addDefinition("IntGrid", placed);
        for (const Terrain& terrain : legend.terrains) {
            // With no value for floor, the empty cells would be read as floor.
            if (used.contains(terrain.id) || (hasVoid && terrain.role == Terrain::Role::Floor))
                m_definitions.defineValue(uid, terrain);
        }
        m_instances.use(uid, placed, placed.offset.toPoint());
        writeValues(uid, terrains);
    }

    /// Gives a terrain to each empty cell that would otherwise not block as it does in the checks.
    /// `zero` is what the IntGrid's value 0 stands for, or null. Returns true if an empty cell
    /// blocks and stays empty.
    bool fillEmptyCells(Raster<Cell>& cells, const Terrain* zero)
    {
        if (std::ranges::none_of(cells.values(), &Cell::isEmpty))
            return false;
        const Legend& legend = m_state.project.legend;
        const Raster<quint8> walkable = walkableCells(m_state.project, m_level);
        const bool areAllOpen = m_level.rules.conventions.emptyCell == Conventions::EmptyCell::Open;
        bool hasVoid = false;
        bool hasWall = false;
        forEachCell(cells.bounds(), [&](QPoint at) {
            if (!cells[at].isEmpty())
                return;
            const bool isOpen = areAllOpen || walkable[at] != 0;
            const Terrain* fill =
                legend.terrainWith(isOpen ? Terrain::Role::Floor : Terrain::Role::Wall);
            if (isOpen == (zero && zero->walkable) || !fill) {
                hasVoid |= !isOpen;
                return;
            }
            cells[at] = {fill->id};
            hasWall |= !isOpen;
        });
        if (hasWall)
            m_state.warn(Tr::tr("the cells of \"%1\" that have no terrain block, so they get the "
                                "value of the wall in LDtk")
                             .arg(m_level.name));
        return hasVoid;
    }

    /// Returns a mask of the cells that LDtk colours itself.
    Raster<quint8> writeTerrain(const PlacedLayer& placed)
    {
        int uid = m_originalUids.value(placed.layer->id, -1);
        if (uid < 0 && placed.layer->id == m_level.baseLayers.terrain)
            uid = m_definitions.findOriginal(
                [](const QJsonObject& each) { return noteOf(each)["main"].toBool(); });
        const QJsonObject definition = m_definitions.withUid(uid);
        const bool isOriginal = m_instances.hasLevelGrid(definition) &&
                                !m_draft.layers.value(uid).contains("intGridCsv");
        const IntGridMeaning meaning =
            IntGridMeaning::fromNote(isOriginal ? noteOf(definition) : QJsonObject());
        std::array<int, 256> valueOf{};
        valueOf.fill(-1);
        for (const Terrain& terrain : m_state.project.legend.terrains)
            valueOf[terrain.id] =
                meaning.terrains.key(terrain.key, terrain.key == meaning.emptyTerrain ? 0 : -1);

        Raster<Cell> cells = placed.layer->as<TerrainLayer>()->read(m_level.bounds());
        const bool hasVoid =
            placed.layer->id == m_level.baseLayers.terrain &&
            fillEmptyCells(cells, m_state.project.legend.terrain(meaning.emptyTerrain));
        Raster<int> values(m_level.size);
        Raster<int> others(m_level.size);
        forEachCell(m_level.bounds(), [&](QPoint at) {
            const int value = valueOf[cells[at].top()];
            values[at] = std::max(0, value >= 0 ? value : valueOf[cells[at].ground]);
            others[at] = value >= 0 ? 0 : cells[at].top();
        });
        if (isOriginal) {
            m_instances.use(uid, placed, placed.offset.toPoint());
            writeValues(uid, values);

            if (std::ranges::max(others.values()) > 0)
                m_state.warn(Tr::tr("\"%1\" has no value for some terrains, so they are in an "
                                    "IntGrid of their own")
                                 .arg(placed.layer->name));
        }
        writeOwnIntGrid(placed, others, hasVoid);
        Raster<quint8> coloured(m_level.size);
        if (isOriginal && m_isLive)
            std::ranges::transform(others.values(), coloured.values().begin(), std::logical_not());
        return coloured;
    }

    /// The kinds of entities are kept in a field, so they need no IntGrid.
    bool namesMoreThanEntities() const
    {
        const auto isEntityType = [this](const QString& name) {
            return m_state.project.legend.entityType(name) != nullptr;
        };
        return !m_level.hasTerrainLayer() ||
               std::ranges::any_of(m_level.rules.conventions.kinds, [&](const NamedCells& named) {
                   return named != NamedCells{.classes = named.classes} ||
                          !std::ranges::all_of(named.classes, isEntityType);
               });
    }

    void writeCollision()
    {
        const Layer layer{.name = "collision"};
        const PlacedLayer placed{.layer = &layer, .visible = false};
        const int uid = m_instances.addDefinition("IntGrid", placed);
        m_definitions.defineValue(uid,
                                  {.id = 1, .key = "wall", .colour = Qt::red, .walkable = false});
        Raster<int> values(m_level.size);
        if (m_level.rules.movement.isSideView()) {
            std::array<int, 256> valueOf{0, 1};
            const Legend standard = Legend::standard();
            for (const SideKind kind :
                 {SideKind::Platform, SideKind::Ladder, SideKind::Water, SideKind::Deadly}) {
                m_definitions.defineValue(uid, *standard.terrainWith(kind));
                valueOf[int(kind)] = standard.terrainWith(kind)->id;
            }
            const Raster<SideKind> kinds = sideCellsWithoutItems(m_state.project, m_level);
            std::ranges::transform(kinds.values(), values.values().begin(),
                                   [&](SideKind kind) { return valueOf[int(kind)]; });
        } else {
            const Raster<quint8> walkable = walkableCells(m_state.project, m_level);
            std::ranges::transform(walkable.values(), values.values().begin(), std::logical_not());
        }
        m_instances.use(uid, placed, {});
        writeValues(uid, values);
    }

    void writeLiveTiles(const PlacedLayer& placed, const RuleLayer& rules)
    {
        const int uid = m_isLive ? m_definitions.findOriginal([&](const QJsonObject& each) {
            return noteOf(each)["rules"] == rules.layer;
        })
                                 : -1;
        const QJsonObject definition = m_definitions.withUid(uid);
        const auto* automatic = placed.layer->as<AutoLayer>();
        const bool hasOwnSheet = automatic && automatic->tileset != 0;
        const Sheet* sheet = hasOwnSheet ? m_tilesets.find(m_art, {automatic->tileset, 0}).sheet
                                         : m_tilesets.original(definition["tilesetDefUid"]);
        if (uid < 0 || !sheet)
            return;
        // The offset of an IntGrid comes from its terrain layer.
        const QPoint own = definition["type"] == "IntGrid"
                               ? pairIn(m_draft.layers.value(uid), "pxOffset")
                               : placed.offset.toPoint();
        QJsonObject& instance =
            automatic ? m_instances.useOriginal(uid, placed, own + pairIn(definition, "pxOffset"),
                                                placed.opacity * rules.opacity)
                      : m_instances.use(uid, placed, own + pairIn(definition, "pxOffset"));
        instance["seed"] = m_layout.ruleTiler().seedOf(*placed.layer, rules);
        instance["overrideTilesetUid"] = hasOwnSheet ? QJsonValue(sheet->uid) : QJsonValue();
        QList<int> optional = m_level.optionalRules;
        optional.removeIf([&](int id) { return !findBy(rules.groups, &RuleGroup::id, id); });
        instance["optionalRules"] = toJsonArray(optional, std::identity());

        PlacedLayer above = placed;
        above.offset = own + rules.offset;
        above.opacity *= rules.opacity;
        m_finished.write(above, writeRuleTiles(*placed.layer, rules, uid, *sheet), -1);
    }

    /// Writes the tiles of the rules that LDtk runs. Returns those of the other rules, and the
    /// tiles that must stay above them.
    QList<FinishedTile> writeRuleTiles(const Layer& layer, const RuleLayer& rules, int uid,
                                       const Sheet& sheet)
    {
        const int width = m_instances.cellCountOf(uid).width();
        QJsonArray tiles = m_draft.layers[uid].take("autoLayerTiles").toArray();
        QList<FinishedTile> finished;
        Raster<quint8> covered(m_level.size);
        m_layout.ruleTiler().forEachRawTile(
            layer, rules, m_level.bounds(), [&](const RuleTile& made) {
                const QPoint pixel = made.cell * m_side + made.offset;
                const QPoint bottomLeft = pixel + QPoint(0, m_side);
                bool isLive =
                    m_definitions.liveRules().contains(made.rule->id) && sheet.idOf(made.tile) >= 0;
                const QRect cells = isLive && finished.isEmpty()
                                        ? QRect()
                                        : m_finished.cellsUnder(made.tile, bottomLeft);
                forEachCell(cells, [&](QPoint cell) { isLive &= covered[cell] == 0; });
                if (isLive) {
                    tiles.append(
                        sheet.tileJson(made.tile, pixel, made.rule->opacity,
                                       {made.rule->id, made.cell.y() * width + made.cell.x()}));
                } else if (!cells.isEmpty() && m_definitions.layerRules().contains(made.rule->id)) {
                    finished.append({made.tile, bottomLeft, made.rule->opacity});
                    forEachCell(cells, [&](QPoint cell) { covered[cell] = 1; });
                }
            });
        m_draft.layers[uid]["autoLayerTiles"] = tiles;
        return finished;
    }

    /// `uid` is that of the definition that the layer came from, or -1.
    void listEntities(const PlacedLayer& placed, const ObjectLayer& layer, int uid)
    {
        if (uid < 0 && placed.layer->id == m_level.baseLayers.entities)
            uid = m_definitions.findOriginal(
                [](const QJsonObject& each) { return each["type"] == "Entities"; });
        if (uid >= 0)
            m_instances.useOriginal(uid, placed, placed.offset.toPoint(),
                                    m_originalUids.contains(placed.layer->id)
                                        ? placed.opacity
                                        : m_definitions.withUid(uid)["displayOpacity"].toDouble(1));
        for (const MapObject* object : m_layout.shownObjects(layer).all()) {
            using enum MapObject::Shape;
            if (object->shape == Tile && object->type.isEmpty())
                continue;
            if (object->hasPoints() || object->shape == Text) {
                m_state.warn(
                    Tr::tr("LDtk has no polygons, lines or texts, so those of \"%1\" are left out")
                        .arg(placed.layer->name));
                continue;
            }
            if (uid < 0) {
                uid = m_instances.addDefinition("Entities", placed);
                m_instances.use(uid, placed, placed.offset.toPoint());
            }
            const QString identity =
                object->origin.isEmpty() ? QString::number(object->id) : object->origin;
            LevelDraft::Entity entity{m_level.detached(*object), uid,
                                      m_originalEntities.value(object->id)};
            if (entity.json.isEmpty())
                entity.json["iid"] = m_state.newIid(m_draft.iid() + u'/' + identity);
            if (const TileRef sprite =
                    object->isEntity() ? m_layout.autotiler().spriteOf(*object) : TileRef();
                sprite.tilesetId() != swatches::tilesetId && !isDefined(object->type))
                entity.sprite = m_tilesets.rectangleOf(m_art, sprite);
            m_draft.entities.append(entity);
        }
    }

    bool isDefined(const QString& type) const
    {
        return findWith(m_originalTypes, "identifier", type) != nullptr;
    }

    LevelDraft& m_draft;
    ExportState& m_state;
    TilesetWriter& m_tilesets;
    LayerDefinitions& m_definitions;
    const Level& m_level;
    int m_side;
    TileArt m_art;
    LevelLayout m_layout;
    LayerInstances m_instances;
    FinishedTileWriter m_finished;
    bool m_isLive;
    const QList<QJsonObject> m_originalTypes = m_state.definitions("entities");
    /// The definition that each of the level's layers came from, and the JSON of its entities, by
    /// id.
    QHash<int, int> m_originalUids;
    QHash<int, QJsonObject> m_originalEntities;
};

} // namespace

void writeLayers(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                 LayerDefinitions& definitions)
{
    LayerWriter(draft, state, tilesets, definitions).write();
}

} // namespace mapwright::ldtk
