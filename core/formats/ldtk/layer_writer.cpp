#include "core/formats/ldtk/layer_writer.h"

#include "core/autotile/corners.h"
#include "core/autotile/swatches.h"
#include "core/base/tr.h"
#include "core/formats/baked_level.h"
#include "core/formats/ldtk/fixed_layer.h"
#include "core/model/shown_objects.h"
#include "core/movement/surface.h"
#include "core/render/level_layout.h"

namespace mapwright::ldtk {

namespace {

/// A tile with the pixel of its cell's bottom left corner.
struct FinishedTile {
    TileRef tile;
    QPoint bottomLeft;
    double opacity = 1;
};

/// One of the layers of LDtk's that take a layer's finished tiles.
struct TileTarget {
    const Sheet* sheet = nullptr;
    int uid = 0;
    QSize cells;
    QList<QJsonObject> tiles;
};

class LayerWriter {
public:
    LayerWriter(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                LayerDefinitions& definitions)
        : m_draft(draft), m_state(state), m_tilesets(tilesets), m_definitions(definitions),
          m_level(*draft.level), m_side(m_level.tileSize.width()), m_art(state.project, m_level),
          m_layout(state.project, m_level, m_art),
          m_isLive(!state.project.ldtk.root.isEmpty() &&
                   m_level.theme == state.project.ldtk.theme &&
                   definitions.findOriginal([this](const QJsonObject& each) {
                       return noteOf(each).contains("rules") && !hasLevelGrid(each);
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
            if (isFixed && keepFixedLayer(placed, original))
                continue;
            if (layer.as<TerrainLayer>())
                writeTerrain(placed);
            for (const RuleLayer* rules : m_layout.ruleTiler().rulesDrawnBy(layer))
                writeLiveTiles(placed, *rules);
            for (const PlacedLayer& part : parts.value(layer.id))
                writeFinishedTiles(part, tilesOf(*part.layer, layer.as<TerrainLayer>() != nullptr),
                                   layer.as<TileLayer>() ? original : -1);
            if (const auto* objects = layer.as<ObjectLayer>())
                listEntities(placed, *objects, isFixed ? -1 : original);
        }
        clearUnusedLayers();
        if (m_level.hasBlockingTiles())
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
        useOriginal(uid, placed, placed.offset.toPoint(), placed.opacity);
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

    bool hasLevelGrid(const QJsonObject& definition) const
    {
        return definition["gridSize"] == m_side;
    }

    /// Returns the instance of a definition, with the layer's visibility. `offset` includes the
    /// definition's own.
    QJsonObject& use(int uid, const PlacedLayer& placed, QPoint offset)
    {
        m_below = m_definitions.higherOf(m_below, uid);
        QJsonObject& instance = m_draft.layers[uid];
        instance["visible"] = placed.visible;
        setPair(instance, "pxOffset", offset - pairIn(m_definitions.withUid(uid), "pxOffset"));
        return instance;
    }

    /// Works like use(), for a definition of the original project. Its order and opacity are shared
    /// by all levels.
    QJsonObject& useOriginal(int uid, const PlacedLayer& placed, QPoint offset, double opacity)
    {
        const QJsonObject definition = m_definitions.withUid(uid);
        if (definition["displayOpacity"].toDouble(1) != opacity ||
            (!placed.layer->as<TerrainLayer>() && uid != m_lastOriginal &&
             m_definitions.higherOf(uid, m_lastOriginal) != uid))
            m_state.warn(Tr::tr("in LDtk all levels share the order and the opacity of a layer, so "
                                "\"%1\" keeps those that it had")
                             .arg(placed.layer->name));
        m_lastOriginal = placed.layer->as<TerrainLayer>() ? m_lastOriginal : uid;
        return use(uid, placed, offset);
    }

    int addDefinition(const QString& type, const PlacedLayer& placed, QJsonObject settings = {})
    {
        settings["type"] = type;
        settings["gridSize"] = m_side;
        settings["displayOpacity"] = placed.opacity;
        settings["parallaxFactorX"] = std::clamp(1 - placed.parallax.x(), -1.0, 1.0);
        settings["parallaxFactorY"] = std::clamp(1 - placed.parallax.y(), -1.0, 1.0);
        return m_definitions.findOrAdd(placed.layer->name, settings, m_below);
    }

    QSize cellCountOf(int uid) const
    {
        return m_draft.cellCount(m_definitions.withUid(uid),
                                 pairIn(m_draft.layers[uid], "pxOffset"));
    }

    void writeValues(int uid, const Raster<int>& values)
    {
        QJsonArray csv;
        forEachCell(QRect({}, cellCountOf(uid)),
                    [&](QPoint cell) { csv.append(values.valueOr(cell, 0)); });
        m_draft.layers[uid]["intGridCsv"] = csv;
    }

    /// Adds a hidden IntGrid with each cell's terrain, unless no cell has one.
    void writeOwnIntGrid(PlacedLayer placed, const Raster<int>& terrains)
    {
        const Legend& legend = m_state.project.legend;
        const QSet<int> used(terrains.values().begin(), terrains.values().end());
        if (used == QSet{0})
            return;
        placed.visible = false;
        const int uid = addDefinition("IntGrid", placed);
        for (const Terrain& terrain : legend.terrains) {
            if (used.contains(terrain.id))
                m_definitions.defineValue(uid, terrain);
        }
        use(uid, placed, placed.offset.toPoint());
        writeValues(uid, terrains);
    }

    void writeTerrain(const PlacedLayer& placed)
    {
        int uid = m_originalUids.value(placed.layer->id, -1);
        if (uid < 0 && placed.layer->id == m_level.baseLayers.terrain)
            uid = m_definitions.findOriginal(
                [](const QJsonObject& each) { return noteOf(each)["main"].toBool(); });
        const QJsonObject definition = m_definitions.withUid(uid);
        const bool isOriginal =
            hasLevelGrid(definition) && !m_draft.layers.value(uid).contains("intGridCsv");
        const IntGridMeaning meaning =
            IntGridMeaning::fromNote(isOriginal ? noteOf(definition) : QJsonObject());
        std::array<int, 256> valueOf{};
        valueOf.fill(-1);
        for (const Terrain& terrain : m_state.project.legend.terrains)
            valueOf[terrain.id] =
                meaning.terrains.key(terrain.key, terrain.key == meaning.emptyTerrain ? 0 : -1);

        const Raster<Cell> cells = placed.layer->as<TerrainLayer>()->read(m_level.bounds());
        Raster<int> values(m_level.size);
        Raster<int> others(m_level.size);
        forEachCell(m_level.bounds(), [&](QPoint at) {
            const int value = valueOf[cells[at].top()];
            values[at] = std::max(0, value >= 0 ? value : valueOf[cells[at].ground]);
            others[at] = value >= 0 ? 0 : cells[at].top();
        });
        if (isOriginal) {
            use(uid, placed, placed.offset.toPoint());
            writeValues(uid, values);
            if (!meaning.emptyTerrain.isEmpty() &&
                std::ranges::any_of(cells.values(), &Cell::isEmpty))
                m_state.warn(Tr::tr("the cells of \"%1\" that have no terrain become floor in LDtk")
                                 .arg(m_level.name));
            if (std::ranges::max(others.values()) > 0)
                m_state.warn(Tr::tr("\"%1\" has no value for some terrains, so they are in an "
                                    "IntGrid of their own")
                                 .arg(placed.layer->name));
        }
        m_colouredCells = Raster<quint8>(m_level.size);
        if (isOriginal && m_isLive)
            std::ranges::transform(others.values(), m_colouredCells.values().begin(),
                                   std::logical_not());
        writeOwnIntGrid(placed, others);
    }

    void writeCollision()
    {
        const Raster<quint8> walkable = walkableCells(m_state.project, m_level);
        Raster<int> values(m_level.size);
        std::ranges::transform(walkable.values(), values.values().begin(), std::logical_not());
        const Layer layer{.name = "collision"};
        const PlacedLayer placed{.layer = &layer, .visible = false};
        const int uid = addDefinition("IntGrid", placed);
        m_definitions.defineValue(uid,
                                  {.id = 1, .key = "wall", .colour = Qt::red, .walkable = false});
        use(uid, placed, {});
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
        QJsonObject& instance = automatic
                                    ? useOriginal(uid, placed, own + pairIn(definition, "pxOffset"),
                                                  placed.opacity * rules.opacity)
                                    : use(uid, placed, own + pairIn(definition, "pxOffset"));
        instance["seed"] = m_layout.ruleTiler().seedOf(*placed.layer, rules);
        instance["overrideTilesetUid"] = hasOwnSheet ? QJsonValue(sheet->uid) : QJsonValue();
        QList<int> optional = m_level.optionalRules;
        optional.removeIf([&](int id) { return !findBy(rules.groups, &RuleGroup::id, id); });
        instance["optionalRules"] = toJsonArray(optional, std::identity());

        PlacedLayer above = placed;
        above.offset = own + rules.offset;
        above.opacity *= rules.opacity;
        writeFinishedTiles(above, writeRuleTiles(*placed.layer, rules, uid, *sheet), -1);
    }

    /// Writes the tiles of the rules that LDtk runs. Returns those of the other rules, and the
    /// tiles that must stay above them.
    QList<FinishedTile> writeRuleTiles(const Layer& layer, const RuleLayer& rules, int uid,
                                       const Sheet& sheet)
    {
        const int width = cellCountOf(uid).width();
        QJsonArray tiles = m_draft.layers[uid].take("autoLayerTiles").toArray();
        QList<FinishedTile> finished;
        Raster<quint8> covered(m_level.size);
        m_layout.ruleTiler().forEachRawTile(
            layer, rules, m_level.bounds(), [&](const RuleTile& made) {
                const QPoint pixel = made.cell * m_side + made.offset;
                const QPoint bottomLeft = pixel + QPoint(0, m_side);
                bool isLive =
                    m_definitions.liveRules().contains(made.rule->id) && sheet.idOf(made.tile) >= 0;
                const QRect cells =
                    isLive && finished.isEmpty() ? QRect() : cellsUnder(made.tile, bottomLeft);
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

    /// Returns the level's cells that a tile touches.
    QRect cellsUnder(TileRef tile, QPoint bottomLeft) const
    {
        const Tileset* tileset = m_art.tileset(tile.tilesetId());
        const QSizeF size = tileset ? tileset->tileSize : m_level.tileSize;
        const QRectF cells((bottomLeft - QPointF(0, size.height())) / m_side, size / m_side);
        return cells.toAlignedRect() & m_level.bounds();
    }

    QList<FinishedTile> tilesOf(const Layer& layer, bool isTerrain)
    {
        QList<FinishedTile> tiles;
        if (const auto* grid = layer.as<TileLayer>()) {
            const Raster<TileRef> cells = grid->tiles.read(grid->tiles.usedBounds());
            forEachCell(cells.bounds(), [&](QPoint cell) {
                const bool isShownByLdtk = isTerrain && m_colouredCells.valueOr(cell, 0) != 0 &&
                                           cells[cell].tilesetId() == swatches::tilesetId;
                if (!cells[cell].isNull() && !isShownByLdtk)
                    tiles.append({cells[cell], (cell + QPoint(0, 1)) * m_side});
            });
        }
        for (const MapObject& object :
             layer.as<ObjectLayer>() ? layer.as<ObjectLayer>()->paint : QList<MapObject>()) {
            const Tileset* tileset = object.shape == MapObject::Shape::Tile && object.visible
                                         ? m_art.tileset(object.tile.tilesetId())
                                         : nullptr;
            if (!tileset)
                continue;
            const QRectF pixels = QTransform::fromScale(m_side, m_side).mapRect(object.bounds());
            if (object.turnedTile().isNull() ||
                (!tileset->isCollection && pixels.size().toSize() != tileset->tileSize))
                m_state.warn(Tr::tr("LDtk cannot scale or tilt tiles, so such tile objects of "
                                    "\"%1\" are left out")
                                 .arg(layer.name));
            else
                tiles.append({object.turnedTile(), pixels.bottomLeft().toPoint(), object.opacity});
        }
        return tiles;
    }

    /// Returns the uid of the layer for the tiles of `sheet`. `original` is used if it has that
    /// sheet.
    int tileLayerFor(const Sheet& sheet, const PlacedLayer& placed, int original)
    {
        const QPoint shift = sheet.tileset.tileOffset - sheet.shiftOn(m_side);
        const QJsonObject definition = m_definitions.withUid(original);
        const QJsonValue chosen = m_draft.layers.value(original)["overrideTilesetUid"];
        if (hasLevelGrid(definition) &&
            (chosen.isDouble() ? chosen : definition["tilesetDefUid"]) == sheet.uid) {
            useOriginal(original, placed, placed.offset.toPoint() + shift, placed.opacity);
            return original;
        }
        QJsonObject settings{{"tilesetDefUid", sheet.uid}};
        setPair(settings, "pxOffset", shift);
        const int uid = addDefinition("Tiles", placed, settings);
        use(uid, placed, placed.offset.toPoint() + shift);
        return uid;
    }

    /// Returns the index of the first target from `lowest` on that has the sheet, adding one if
    /// needed.
    qsizetype targetFor(QList<TileTarget>& targets, qsizetype lowest, const Sheet& sheet,
                        const PlacedLayer& placed, int original)
    {
        // Past this, the order of overlapping tiles is not worth more layers.
        constexpr qsizetype mostTargets = 32;
        qsizetype last = -1;
        for (qsizetype index = 0; index < targets.size() && last < lowest; ++index)
            last = targets[index].sheet == &sheet ? index : last;
        if (last >= lowest || (last >= 0 && targets.size() >= mostTargets))
            return last;
        const int uid = tileLayerFor(sheet, placed, last < 0 ? original : -1);
        targets.append(
            {&sheet, uid, cellCountOf(uid), objectsIn(m_draft.layers[uid].take("gridTiles"))});
        return targets.size() - 1;
    }

    /// Returns the whole cells, in pixels, by which tiles lie left of and above their layer.
    /// Loaders expect each tile within its layer.
    QPoint marginFor(const QList<FinishedTile>& tiles, QPoint offset) const
    {
        QPoint first;
        for (const FinishedTile& each : tiles) {
            const QPoint pixel = each.bottomLeft - QPoint(0, m_side);
            if ((pixel.x() < first.x() || pixel.y() < first.y()) &&
                !cellsUnder(each.tile, each.bottomLeft + offset).isEmpty())
                first = {std::min(first.x(), pixel.x()), std::min(first.y(), pixel.y())};
        }
        return QPoint((m_side - 1 - first.x()) / m_side, (m_side - 1 - first.y()) / m_side) *
               m_side;
    }

    /// A layer of LDtk's has one tileset, so a layer may become several.
    void writeFinishedTiles(PlacedLayer placed, const QList<FinishedTile>& tiles, int original)
    {
        const QPoint margin = marginFor(tiles, placed.offset.toPoint());
        placed.offset -= margin;
        QList<TileTarget> targets;
        // For each cell, the index of the highest target that draws on it.
        Raster<quint16> heights(tiles.isEmpty() ? QSize(0, 0) : m_level.size);
        for (const FinishedTile& finished : tiles) {
            const auto [sheet, tile] = m_tilesets.find(m_art, finished.tile);
            if (!sheet)
                continue;
            if (sheet->tileset.tileSize != sheet->tileset.tileSize.transposed()) {
                m_state.warn(Tr::tr("LDtk's tiles are square, so those of \"%1\" are left out")
                                 .arg(sheet->tileset.name));
                continue;
            }
            const QRect cells = cellsUnder(finished.tile, finished.bottomLeft);
            quint16 lowest = 0;
            forEachCell(cells, [&](QPoint cell) { lowest = std::max(lowest, heights[cell]); });
            const qsizetype index = targetFor(targets, lowest, *sheet, placed, original);
            forEachCell(cells, [&](QPoint cell) { heights[cell] = quint16(index); });
            TileTarget& target = targets[index];
            const QPoint pixel = finished.bottomLeft - QPoint(0, m_side) + margin;
            if (!QRect({}, target.cells * m_side).contains(pixel)) {
                m_state.warn(Tr::tr("the tiles of \"%1\" that are outside the level are left out")
                                 .arg(placed.layer->name));
                continue;
            }
            const QPoint cell = nearestCellIn({{}, target.cells}, pixel / m_side);
            if (cell * m_side != pixel)
                m_state.warn(Tr::tr("some tiles of \"%1\" are off the grid. Loaders draw them "
                                    "there, but LDtk's editor moves them onto it")
                                 .arg(placed.layer->name));
            target.tiles.append(sheet->tileJson(tile, pixel, finished.opacity,
                                                {cell.y() * target.cells.width() + cell.x()}));
        }
        for (TileTarget& target : targets) {
            // LDtk lists the tiles by cell, and each cell's from the bottom.
            if (target.uid == original)
                std::ranges::stable_sort(
                    target.tiles, {}, [](const QJsonObject& tile) { return tile["d"][0].toInt(); });
            m_draft.layers[target.uid]["gridTiles"] = arrayOf(target.tiles);
        }
    }

    /// `uid` is that of the definition that the layer came from, or -1.
    void listEntities(const PlacedLayer& placed, const ObjectLayer& layer, int uid)
    {
        if (uid < 0 && placed.layer->id == m_level.baseLayers.entities)
            uid = m_definitions.findOriginal(
                [](const QJsonObject& each) { return each["type"] == "Entities"; });
        if (uid >= 0)
            useOriginal(uid, placed, placed.offset.toPoint(),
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
                uid = addDefinition("Entities", placed);
                use(uid, placed, placed.offset.toPoint());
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
    bool m_isLive;
    const QList<QJsonObject> m_originalTypes = m_state.definitions("entities");
    /// The definition that each of the level's layers came from, and the JSON of its entities, by
    /// id.
    QHash<int, int> m_originalUids;
    QHash<int, QJsonObject> m_originalEntities;
    /// The highest definition that is used so far, and the last original one.
    int m_below = -1;
    int m_lastOriginal = -1;
    /// A mask of the cells of the last terrain layer that LDtk colours itself.
    Raster<quint8> m_colouredCells;
};

} // namespace

void writeLayers(LevelDraft& draft, ExportState& state, TilesetWriter& tilesets,
                 LayerDefinitions& definitions)
{
    LayerWriter(draft, state, tilesets, definitions).write();
}

} // namespace mapwright::ldtk
