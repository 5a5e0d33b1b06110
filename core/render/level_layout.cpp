#include "core/render/level_layout.h"

#include "core/autotile/swatches.h"
#include "core/base/limits.h"
#include "core/model/object_places.h"
#include "core/model/shown_objects.h"
#include "core/render/tile_geometry.h"

#include <QtMath>

namespace mapwright {

namespace {

QSet<int> themeTilesetsOf(const Project& project, const Level& level)
{
    QSet<int> ids;
    for (const Terrain& terrain : project.legend.terrains)
        ids << terrain.icon.tilesetId();
    const Theme* theme = project.theme(level.theme);
    for (const Look& look : theme ? theme->looks : QList<Look>()) {
        ids << look.wang.tileset;
        for (const QList<TileVariant>& variants : look.tiles) {
            for (const TileVariant& variant : variants)
                ids << variant.tile.tilesetId();
        }
    }
    return ids;
}

bool isOffGrid(const Autotiler& autotiler)
{
    for (int part = 0; part < autotiler.layerNames().size(); ++part) {
        if (autotiler.isOnCorners(part))
            return true;
    }
    return false;
}

bool isDrawn(const MapObject& object)
{
    return object.isSprite() && object.visible;
}

} // namespace

bool hasHalfCellLayers(const Level& level, const Autotiler& autotiler)
{
    return isOffGrid(autotiler) && level.hasTerrainLayer();
}

LevelLayout::LevelLayout(const Project& project, const Level& level, TileArt& art)
    : m_project(project), m_level(level), m_art(art), m_projection(level),
      m_autotiler(project, level), m_ruleTiler(project, level, m_autotiler),
      m_overhangs(TileRef::lastTilesetId + 1)
{
    const QSet<int> themeTilesets = themeTilesetsOf(project, level);
    for (const Tileset& tileset : art.tilesets()) {
        const QMargins overhang = m_overhangs.at(tileset.id) = overhangOf(tileset, level);
        m_anyOverhang = m_anyOverhang | overhang;
        if (themeTilesets.contains(tileset.id))
            m_themeOverhang = m_themeOverhang | overhang;
    }
}

MapObject LevelLayout::withSpriteBox(MapObject entity) const
{
    const EntityType* type = entity.isEntity() ? m_project.legend.entityType(entity.type) : nullptr;
    if (!type || !type->isProp)
        return entity;
    const TileRef tile = m_autotiler.spriteOf(entity);
    if (tile.tilesetId() == swatches::tilesetId)
        return entity;
    const QSizeF art =
        m_art.isRedrawn(tile.tilesetId())
            ? QSize(1, 1)
            : artSizeOf(m_art.tileset(tile.tilesetId()), tile.index(), m_level.tileSize);
    const QSizeF unit = ObjectSpace::of(m_level).unit;
    const double extra =
        entity.size.width() * unit.width() * art.height() / art.width() / unit.height() -
        entity.size.height();
    // On an isometric level a sprite stands on the middle of its box.
    const double rise = m_level.grid.orientation == Orientation::Isometric ? extra / 2 : extra;
    entity.position = entity.transform().map(QPointF(0, -rise));
    entity.size.rheight() += extra;
    return entity;
}

LevelLayout::Sprite LevelLayout::spriteOf(const MapObject& shown) const
{
    const MapObject object = withSpriteBox(shown);
    const ObjectSpace space = ObjectSpace::of(m_level);
    const TileRef tile = m_autotiler.spriteOf(object);
    const Tileset* tileset = m_art.tileset(tile.tilesetId());
    const QSize art = artSizeOf(tileset, tile.index(), m_level.tileSize);
    const ObjectPixels pixels = space.pixelsOf(
        object.isEntity() ? m_projection.tileObjectFor(object, tile, tileset) : object, tileset);
    // Use whole pixels, not cells, so that scaled art is sampled exactly as in Tiled.
    const QSizeF size(pixels.size.width() == 0 ? art.width() : pixels.size.width(),
                      pixels.size.height() == 0 ? art.height() : pixels.size.height());
    const QPointF anchorFraction = space.anchorOf(object, tileset);
    const QRectF box({-anchorFraction.x() * size.width(), -anchorFraction.y() * size.height()},
                     size);
    const QPointF anchor = m_projection.anchorOf(object, tileset);
    const QTransform placement =
        tilePlacement(tileset, tile.flips(), Turns::Quarters, art, box) *
        QTransform::fromTranslate(anchor.x(), anchor.y()).rotate(object.rotation);
    const QRectF bounds = placement.mapRect(centredRect(art));
    return {&shown, tile, placement, art, bounds, pixels.position.y()};
}

QRectF LevelLayout::entityReach() const
{
    const Theme* theme = m_project.theme(m_level.theme);
    QStringList types = theme ? theme->entities.keys() : QStringList();
    for (const EntityType& type : m_project.legend.entityTypes)
        types << type.key;
    // The empty type represents the types that are in neither the theme nor the legend.
    types << QString();
    QRectF reach;
    for (const QString& type : std::as_const(types))
        reach |= spriteOf(m_project.legend.withTypeSize(MapObject::entity(type, {}))).bounds;
    return reach.translated(-m_projection.objectsToPixels().map(QPointF())).adjusted(-1, -1, 1, 1);
}

double LevelLayout::spriteSpread()
{
    if (m_spriteSpread)
        return *m_spriteSpread;
    double stretch = 1;
    for (const EntityType& type : m_project.legend.entityTypes) {
        if (type.isProp)
            stretch =
                std::max(stretch, withSpriteBox(MapObject::entity(type.key, {})).size.height());
    }
    // An offset is scaled with the tile, so it counts in proportion to the tile's art.
    double offset = 0;
    for (const Tileset& tileset : m_art.tilesets()) {
        if (tileset.tileOffset.isNull())
            continue;
        QList<int> indexes = tileset.isCollection ? tileset.tiles.keys() : QList{0};
        indexes << -1;
        for (const int index : std::as_const(indexes)) {
            const QSize art = artSizeOf(&tileset, index, m_level.tileSize);
            offset = std::max(offset, double(tileset.tileOffset.manhattanLength()) /
                                          std::min(art.width(), art.height()));
        }
    }
    return m_spriteSpread.emplace(spreadOn(m_level) * stretch * (1 + offset));
}

QRect LevelLayout::entityCellsShownIn(const QRectF& pixels)
{
    const QRectF reach = m_entityReach ? *m_entityReach : m_entityReach.emplace(entityReach());
    return cellsAround(m_projection.objectsToPixels().inverted().mapRect(
        pixels.adjusted(-reach.right(), -reach.bottom(), -reach.left(), -reach.top())));
}

const ShownObjects& LevelLayout::shownObjects(const ObjectLayer& layer)
{
    return m_shownObjects.try_emplace(&layer, m_project.legend, m_level, layer).first->second;
}

QList<LevelLayout::Sprite> LevelLayout::spritesIn(const ObjectLayer& layer, const QRectF& pixels,
                                                  PlainEntities plain)
{
    const bool hasPlain = plain == PlainEntities::Included;
    const ObjectQuery query{.cells = entityCellsShownIn(pixels),
                            .kinds = hasPlain ? ObjectQuery::AllKinds
                                              : ObjectQuery::SmallSprites | ObjectQuery::Others,
                            .spread = spriteSpread(),
                            .skipsGeneratedSprites = !hasPlain};
    const auto mayTouch = [&](const MapObject& object) {
        return IndexedObjects::isPlain(object)
                   ? hasPlain && query.cells.contains(object.position.toPoint())
                   : isDrawn(object);
    };
    QList<Sprite> sprites;
    for (const MapObject* object : shownObjects(layer).matching(query, mayTouch)) {
        if (const Sprite sprite = spriteOf(*object); sprite.bounds.intersects(pixels))
            sprites.append(sprite);
    }
    if (layer.drawsTopDown)
        std::ranges::stable_sort(sprites, {}, &Sprite::depth);
    return sprites;
}

QRectF LevelLayout::spriteBounds(const ObjectLayer& layer)
{
    const auto [entry, isNew] = m_spriteBounds.try_emplace(&layer);
    QRectF& bounds = entry->second;
    if (!isNew || (layer.base.list().isEmpty() && layer.paint.isEmpty()))
        return bounds;
    const QRectF reach = entityReach();
    bounds = m_projection.objectsToPixels()
                 .mapRect(QRectF(m_level.bounds() | layer.base.places().spriteBounds()))
                 .adjusted(reach.left(), reach.top(), reach.right(), reach.bottom());
    const ObjectQuery others{QRect(0, 0, limits::levelSide, limits::levelSide) + (QMargins() + 2),
                             ObjectQuery::Others};
    for (const MapObject* object : shownObjects(layer).matching(others, isDrawn))
        bounds |= spriteOf(*object).bounds;
    for (const MapObject& object : layer.paint) {
        if (isDrawn(object))
            bounds |= spriteOf(object).bounds;
    }
    return bounds;
}

QPointF LevelLayout::offsetOfPart(int part) const
{
    const QTransform toPixels = m_projection.objectsToPixels();
    return toPixels.map(m_autotiler.layerOffset(part)) - toPixels.map(QPointF());
}

QPoint LevelLayout::pixelsTo(QPointF position) const
{
    const QTransform toPixels = m_projection.objectsToPixels();
    const QPointF pixels = toPixels.map(position) - toPixels.map(QPointF());
    return {qFloor(pixels.x() + 0.5), qFloor(pixels.y() + 0.5)};
}

QRect LevelLayout::ruleCellsShownIn(const PlacedLayer& placed, const QRectF& pixels) const
{
    return m_projection.cellsTouching(pixels.translated(-placed.offset))
               .marginsAdded(QMargins() + m_ruleTiler.spill()) &
           m_level.bounds();
}

QPointF LevelLayout::cornerOf(const PlacedLayer& placed, const ImageLayer& image) const
{
    return m_projection.tiledOrigin() + placed.offset + image.offset;
}

QRect LevelLayout::cellsShownIn(const PlacedLayer& placed, const QRectF& pixels) const
{
    const auto cellsWith = [&](QMargins overhang, int border) {
        // Tiles that overhang to the right belong to cells further left.
        const QRectF origins =
            pixels.translated(-placed.offset)
                .adjusted(-overhang.right(), -overhang.bottom(), overhang.left(), overhang.top());
        return m_projection.cellsTouching(origins).adjusted(-border, -border, border, border) &
               m_level.bounds();
    };
    const auto* terrain = placed.layer->as<TerrainLayer>();
    if (!terrain)
        return cellsWith(m_anyOverhang, 0);
    // Autotiling is slow, so large tiles elsewhere in the project must not enlarge the area.
    const int border = isOffGrid(m_autotiler) ? 1 : 0;
    QRect cells = cellsWith(m_themeOverhang, border);
    if (m_anyOverhang != m_themeOverhang) {
        const Raster<TileRef> chosen = terrain->overrides.read(cellsWith(m_anyOverhang, border));
        forEachCell(chosen.bounds(), [&](QPoint cell) {
            if (!chosen[cell].isNull())
                cells |= QRect(cell, cell);
        });
    }
    return cells;
}

QRect LevelLayout::pixelsOf(const PlacedLayer& placed, const QRect& cells) const
{
    const auto* terrain = placed.layer->as<TerrainLayer>();
    const int spill = terrain || placed.layer->as<AutoLayer>() ? m_ruleTiler.spill() : 0;
    const int border = std::max(spill, terrain && isOffGrid(m_autotiler) ? 1 : 0);
    return m_projection.boundsOf(cells.adjusted(-border, -border, border, border))
        .marginsAdded(m_anyOverhang)
        .translated(placed.offset)
        .toAlignedRect();
}

QRect LevelLayout::drawnBounds(const PlacedLayer& placed)
{
    QRectF bounds;
    if (const auto* objects = placed.layer->as<ObjectLayer>()) {
        bounds = spriteBounds(*objects).translated(placed.offset);
    } else if (const auto* image = placed.layer->as<ImageLayer>()) {
        bounds = {cornerOf(placed, *image), m_art.image(*image).size()};
        const QSize whole = m_projection.pixelSize();
        if (image->repeatsX && !bounds.isEmpty())
            bounds = {0, bounds.y(), double(whole.width()), bounds.height()};
        if (image->repeatsY && !bounds.isEmpty())
            bounds = {bounds.x(), 0, bounds.width(), double(whole.height())};
    } else if (!placed.layer->as<GroupLayer>()) {
        bounds = pixelsOf(placed, m_level.bounds());
    }
    return bounds.isEmpty() ? QRect() : bounds.toAlignedRect();
}

QRect LevelLayout::drawnBounds()
{
    QRect bounds = m_projection.pixelBounds();
    for (const PlacedLayer& placed : m_level.placedLayers())
        bounds |= drawnBounds(placed);
    return bounds;
}

QRect LevelLayout::pictureBounds() const
{
    Level exported = m_level;
    if (hasHalfCellLayers(m_level, m_autotiler))
        exported.size += QSize(1, 1);
    const Projection whole(exported);
    const QPointF shift = m_projection.cellBox({}).topLeft() - whole.cellBox({}).topLeft();

    QMargins margins;
    const auto growBy = [&](QPointF offset) {
        margins = margins | QMargins(qCeil(-offset.x()), qCeil(-offset.y()), qCeil(offset.x()),
                                     qCeil(offset.y()));
    };
    for (const PlacedLayer& placed : m_level.placedLayers()) {
        if (const auto* image = placed.layer->as<ImageLayer>()) {
            growBy(placed.offset + image->offset + (exported.tiled.infinite ? QPointF() : -shift));
        } else if (placed.layer->as<TerrainLayer>()) {
            for (int part = 0; part < m_autotiler.layerNames().size(); ++part)
                growBy(placed.offset + offsetOfPart(part));
        } else if (!placed.layer->as<GroupLayer>()) {
            growBy(placed.offset);
        }
    }
    return whole.pixelBounds().translated(shift.toPoint()) + margins;
}

} // namespace mapwright
