#include "core/render/level_painter.h"

#include "core/autotile/swatches.h"
#include "core/model/object_places.h"
#include "core/model/shown_objects.h"
#include "core/render/animation.h"
#include "core/render/placeholders.h"
#include "core/render/tile_geometry.h"

#include <QtMath>

namespace mapwright {

namespace {

using Detail = LevelPainter::Detail;

/// Below this size, a tile is drawn as its average colour.
constexpr int minTilePixels = 4;

/// Rounds halves up for both signs, so that the result does not depend on the origin.
QPoint nearestPixel(QPointF at)
{
    return {qFloor(at.x() + 0.5), qFloor(at.y() + 0.5)};
}

/// Returns an image with `colourAt(point)` in each pixel.
template <typename ColourAt>
QImage imageOfColours(QSize size, const ColourAt& colourAt)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x)
            line[x] = colourAt(QPoint(x, y));
    }
    return image;
}

/// Removes the tiles whose files are missing from `parts`, and returns layers with the colours of
/// those cells' terrains, if there are any. A placeholder for each mask would hide the layout.
std::vector<Raster<TileRef>> replaceMissingArt(TileArt& art, const Legend& legend,
                                               const TerrainLayer& terrain, const QRect& cells,
                                               std::vector<Raster<TileRef>>& parts)
{
    std::vector<Raster<TileRef>> plain;
    const auto swatchOf = [&](TerrainId id) {
        const Terrain* found = legend.terrain(id);
        return found ? swatches::of(*found) : TileRef();
    };
    std::array<std::optional<bool>, TileRef::lastTilesetId + 1> isMissing;
    for (Raster<TileRef>& part : parts) {
        forEachCell(part.bounds(), [&](QPoint cell) {
            if (part[cell].isNull())
                return;
            std::optional<bool>& known = isMissing.at(part[cell].tilesetId());
            if (!known)
                known = isSheetMissing(art, part[cell].tilesetId());
            if (!*known)
                return;
            part[cell] = {};
            if (!cells.contains(cell))
                return;
            if (plain.empty())
                plain.assign(2, Raster<TileRef>(cells));
            plain[0][cell] = swatchOf(terrain.at(cell).ground);
            plain[1][cell] = swatchOf(terrain.at(cell).feature);
        });
    }
    return plain;
}

} // namespace

Detail Detail::forZoom(QSize tileSize, double zoom)
{
    Detail detail{tileSize};
    for (; zoom <= 0.5; zoom *= 2) {
        if (detail.cellPixels == QSize(1, 1))
            detail.cellsPerPixel *= 2;
        detail.cellPixels = {(detail.cellPixels.width() + 1) / 2,
                             (detail.cellPixels.height() + 1) / 2};
    }
    return detail;
}

QSize Detail::pixelsFor(QSize cells) const
{
    return {(cells.width() * cellPixels.width() + cellsPerPixel - 1) / cellsPerPixel,
            (cells.height() * cellPixels.height() + cellsPerPixel - 1) / cellsPerPixel};
}

QTransform Detail::fromLevelPixels(QSize tileSize) const
{
    return QTransform::fromScale(double(cellPixels.width()) / tileSize.width() / cellsPerPixel,
                                 double(cellPixels.height()) / tileSize.height() / cellsPerPixel);
}

QPainter::CompositionMode compositionModeOf(BlendMode mode)
{
    static constexpr std::array modes{
        QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Plus,
        QPainter::CompositionMode_Multiply,   QPainter::CompositionMode_Screen,
        QPainter::CompositionMode_Overlay,    QPainter::CompositionMode_Darken,
        QPainter::CompositionMode_Lighten,    QPainter::CompositionMode_ColorDodge,
        QPainter::CompositionMode_ColorBurn,  QPainter::CompositionMode_HardLight,
        QPainter::CompositionMode_SoftLight,  QPainter::CompositionMode_Difference,
        QPainter::CompositionMode_Exclusion};
    return modes.at(std::size_t(mode));
}

LevelPainter::LevelPainter(const Project& project, const Level& level, TileArt& art, Style style)
    : m_project(project), m_level(level), m_art(art), m_style(style), m_layout(project, level, art)
{
    for (const Tileset& tileset : art.tilesets())
        m_animatedTilesets[tileset.id] = hasAnimations(tileset);
}

LevelPainter::Picture LevelPainter::renderPixels(const QList<PlacedLayer>& layers,
                                                 const QRect& pixels, Detail detail,
                                                 QImage::Format format)
{
    QImage image(pixels.size(), format);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    const QTransform scale = detail.fromLevelPixels(m_level.tileSize);
    // Scaled-down tiles are snapped to whole pixels, which may move a tile in from just outside.
    const int border = scale.isIdentity() ? 0 : 1;
    const QRectF area =
        scale.inverted().mapRect(QRectF(pixels.adjusted(-border, -border, border, border)));
    m_changesAt.reset();
    for (const PlacedLayer& placed : layers) {
        if (!placed.visible)
            continue;
        painter.setOpacity(placed.opacity);
        painter.setCompositionMode(compositionModeOf(placed.layer->blendMode));
        paintLayer({painter, placed, detail, scale, pixels, area});
    }
    painter.end();
    return {image, m_changesAt};
}

QImage LevelPainter::render(const QList<PlacedLayer>& layers, const QRect& cells, Detail detail)
{
    const QRectF area =
        detail.fromLevelPixels(m_level.tileSize).mapRect(m_layout.projection().boundsOf(cells));
    const QSize size = m_level.grid.orientation == Orientation::Orthogonal
                           ? detail.pixelsFor(cells.size())
                           : area.toAlignedRect().size();
    return renderPixels(layers, {nearestPixel(area.topLeft()), size}, detail).image;
}

QImage LevelPainter::render(Detail detail)
{
    return render(m_level.placedLayers(), m_level.bounds(), detail);
}

bool LevelPainter::isCoarse(Detail detail) const
{
    return detail.cellsPerPixel > 1 ||
           detail.cellPixels.width() < std::min(minTilePixels, m_level.tileSize.width());
}

/// Draws one flat colour per cell or square of cells. The cost depends only on the pixel count.
template <typename ColourAt>
void LevelPainter::paintColours(const Pass& pass, const ColourAt& colourAt)
{
    const QPoint offset = nearestPixel(pass.scale.map(pass.placed.offset));
    const QRect pixels = pass.pixels.translated(-offset);
    if (m_level.grid.orientation != Orientation::Orthogonal) {
        const QTransform toLevel = pass.scale.inverted();
        const QImage image = imageOfColours(pixels.size(), [&](QPoint at) {
            const QPointF centre = QPointF(pixels.topLeft() + at) + QPointF(0.5, 0.5);
            return colourAt(m_layout.projection().cellAt(toLevel.map(centre)));
        });
        pass.painter.drawImage(pass.pixels.topLeft(), tinted(image, pass.placed.tint));
        return;
    }
    // On an orthogonal grid a cell is a block of whole pixels, so draw one pixel each and scale up.
    const int stride = pass.detail.cellsPerPixel;
    const QSize block = pass.detail.cellPixels;
    const QRect shown = pixels & QRect({}, pass.detail.pixelsFor(m_level.size));
    if (shown.isEmpty())
        return;
    const QRect blocks(QPoint(shown.left() / block.width(), shown.top() / block.height()),
                       QPoint(shown.right() / block.width(), shown.bottom() / block.height()));
    const QImage image = imageOfColours(
        blocks.size(), [&](QPoint at) { return colourAt((blocks.topLeft() + at) * stride); });
    const QRect target = QTransform::fromScale(block.width(), block.height()).mapRect(blocks);
    pass.painter.drawImage(target.translated(offset), tinted(image, pass.placed.tint));
}

void LevelPainter::paintLayer(const Pass& pass)
{
    const Layer& layer = *pass.placed.layer;
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        paintTerrain(pass, *terrain);
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        if (isCoarse(pass.detail))
            paintColours(pass, [&](QPoint cell) { return averageArtOf(tiles->tiles.at(cell)); });
        else
            paintTiles(pass, tiles->tiles.read(m_layout.cellsShownIn(pass.placed, pass.area)), {});
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        paintSprites(pass, *objects);
    } else if (const auto* image = layer.as<ImageLayer>()) {
        paintImage(pass, *image);
    } else if (layer.as<AutoLayer>() && !isCoarse(pass.detail) && m_style == Style::Art) {
        for (const RuleLayer* rules : m_layout.ruleTiler().rulesDrawnBy(layer))
            paintRuleTiles(pass, *rules);
    }
}

void LevelPainter::paintTerrain(const Pass& pass, const TerrainLayer& terrain)
{
    if (isCoarse(pass.detail) || m_style == Style::Colours) {
        paintColours(pass, [&](QPoint cell) { return colourOf(terrain.at(cell)); });
        return;
    }
    const QRect cells = m_layout.cellsShownIn(pass.placed, pass.area);
    const Autotiler& autotiler = m_layout.autotiler();
    std::vector<Raster<TileRef>> parts =
        cells.isEmpty() ? std::vector<Raster<TileRef>>() : autotiler.tiles(terrain, cells);
    const std::vector<Raster<TileRef>> colours =
        replaceMissingArt(m_art, m_project.legend, terrain, cells, parts);
    const QList<const RuleLayer*> ruleLayers =
        m_layout.ruleTiler().rulesDrawnBy(*pass.placed.layer);
    for (int part = 0; part < autotiler.layerNames().size(); ++part) {
        if (!parts.empty())
            paintTiles(pass, parts[part], m_layout.offsetOfPart(part));
        for (const RuleLayer* rules : ruleLayers) {
            if (rules->layer == autotiler.layerNames()[part])
                paintRuleTiles(pass, *rules);
        }
    }
    for (const Raster<TileRef>& plain : colours)
        paintTiles(pass, plain, {});
}

void LevelPainter::paintRuleTiles(const Pass& pass, const RuleLayer& rules)
{
    const QRectF firstBox = m_layout.projection().cellBox({}).translated(pass.placed.offset);
    m_layout.ruleTiler().forEachTile(
        *pass.placed.layer, rules, m_layout.ruleCellsShownIn(pass.placed, pass.area),
        [&](const ShownRuleTile& shown) {
            const bool isOnGrid = shown.position == shown.nearestCell();
            const QRectF box = isOnGrid ? m_layout.projection()
                                              .cellBox(shown.nearestCell())
                                              .translated(pass.placed.offset)
                                        : firstBox.translated(m_layout.pixelsTo(shown.position));
            if (!box.marginsAdded(m_layout.overhang(shown.tile.tilesetId())).intersects(pass.area))
                return;
            pass.painter.setOpacity(pass.placed.opacity * shown.opacity);
            paintTile(pass, shown.tile, box.bottomLeft());
        });
    pass.painter.setOpacity(pass.placed.opacity);
}

void LevelPainter::paintTiles(const Pass& pass, const Raster<TileRef>& tiles, QPointF offset)
{
    const Projection& projection = m_layout.projection();
    projection.forEachInDrawingOrder(tiles.bounds(), [&](QPoint cell) {
        const TileRef tile = tiles[cell];
        if (tile.isNull())
            return;
        const QRectF box = projection.cellBox(cell).translated(pass.placed.offset + offset);
        if (box.marginsAdded(m_layout.overhang(tile.tilesetId())).intersects(pass.area))
            paintTile(pass, tile, box.bottomLeft());
    });
}

/// Draws a tile. As in Tiled, a tile of any size is aligned to `bottomLeft` of its cell's box.
void LevelPainter::paintTile(const Pass& pass, TileRef tile, QPointF bottomLeft)
{
    const Tileset* tileset = m_art.tileset(tile.tilesetId());
    const TileRef shown = shownFrame(tile);
    const Turns turns = turnsOn(m_level);
    const bool isTurned =
        turns == Turns::Sixths && (tile.flips() & (TileRef::Diagonal | TileRef::Rotated)) != 0;
    const bool mayBeScaled =
        tileset && (tileset->rendersAtGridSize || (tileset->isCollection && shown != tile));
    if (isTurned || mayBeScaled) {
        const QSize art = artSizeOf(tileset, shown.index(), m_level.tileSize);
        QRectF box({}, drawnSizeOf(tileset, tile.index(), m_level.tileSize));
        box.moveBottomLeft(bottomLeft);
        paintPlaced(pass, shown, art, tilePlacement(tileset, tile.flips(), turns, art, box));
        return;
    }
    const QImage& image = m_art.tile(shown, pass.detail.cellPixels, pass.placed.tint);
    const QPoint corner =
        nearestPixel(pass.scale.map(bottomLeft + (tileset ? tileset->tileOffset : QPoint())));
    pass.painter.drawImage(corner.x(), corner.y() - image.height(), image);
}

void LevelPainter::paintPlaced(const Pass& pass, TileRef tile, QSize artSize,
                               const QTransform& placement)
{
    const QTransform before = pass.painter.transform();
    pass.painter.setTransform(placement * pass.scale * before);
    pass.painter.drawImage(centredRect(artSize),
                           m_art.tile(tile.withFlips(0), pass.detail.cellPixels, pass.placed.tint));
    pass.painter.setTransform(before);
}

void LevelPainter::paintSprites(const Pass& pass, const ObjectLayer& layer)
{
    const QPointF offset = pass.placed.offset;
    const QRectF area = pass.area.translated(-offset).adjusted(-1, -1, 1, 1);
    const bool areDots = isCoarse(pass.detail);
    if (areDots)
        paintEntityDots(pass, layer, area);
    using enum LevelLayout::PlainEntities;
    for (const LevelLayout::Sprite& sprite :
         m_layout.spritesIn(layer, area, areDots ? LeftOut : Included)) {
        pass.painter.setOpacity(pass.placed.opacity * sprite.object->opacity);
        paintPlaced(pass, shownFrame(sprite.tile), sprite.artSize,
                    sprite.placement * QTransform::fromTranslate(offset.x(), offset.y()));
    }
}

/// Draws plain entities in their types' colours, on the cells that paintColours() samples.
void LevelPainter::paintEntityDots(const Pass& pass, const ObjectLayer& layer, const QRectF& area)
{
    const Projection& projection = m_layout.projection();
    const int stride = pass.detail.cellsPerPixel;
    const auto isSampled = [stride](const MapObject& object) {
        return IndexedObjects::isPlain(object) && int(object.position.x()) % stride == 0 &&
               int(object.position.y()) % stride == 0;
    };
    const QTransform toPixels = projection.objectsToPixels();
    const ObjectQuery query{.cells = cellsAround(toPixels.inverted().mapRect(area)),
                            .kinds = ObjectQuery::PlainEntities,
                            .stride = stride};
    const QPoint offset = nearestPixel(pass.scale.map(pass.placed.offset));
    QHash<QString, QColor> colours;
    for (const MapObject* entity : m_layout.shownObjects(layer).matching(query, isSampled)) {
        QColor& colour = colours[entity->type];
        if (!colour.isValid()) {
            const EntityType* type = m_project.legend.entityType(entity->type);
            QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
            dot.fill(type ? type->colour : QColor(Qt::gray));
            colour = tinted(dot, pass.placed.tint).pixelColor(0, 0);
        }
        const QPointF corner = toPixels.mapRect(QRectF(entity->position, entity->size)).topLeft();
        pass.painter.fillRect(
            QRect(nearestPixel(pass.scale.map(corner)) + offset, pass.detail.cellPixels), colour);
    }
}

void LevelPainter::paintImage(const Pass& pass, const ImageLayer& layer)
{
    const QImage& image = m_art.image(layer, pass.placed.tint);
    if (image.isNull())
        return;
    const QPoint corner = nearestPixel(m_layout.cornerOf(pass.placed, layer));
    pass.painter.save();
    pass.painter.setTransform(pass.scale, true);
    if (layer.repeatsX || layer.repeatsY) {
        const QRect area = pass.area.toAlignedRect();
        QRect filled(corner, image.size());
        if (layer.repeatsX)
            filled.setRect(area.x(), filled.y(), area.width(), filled.height());
        if (layer.repeatsY)
            filled.setRect(filled.x(), area.y(), filled.width(), area.height());
        // The brush uses fixed-point numbers, so start from the nearest repeat.
        const QPoint distance = area.topLeft() - corner;
        pass.painter.setBrushOrigin(
            area.topLeft() - QPoint(distance.x() % image.width(), distance.y() % image.height()));
        if (filled.intersects(area))
            pass.painter.fillRect(filled & area, QBrush(image));
    } else {
        pass.painter.drawImage(corner, image);
    }
    pass.painter.restore();
}

TileRef LevelPainter::shownFrame(TileRef tile)
{
    const TileData* data = m_animatedTilesets[tile.tilesetId()]
                               ? m_art.tileset(tile.tilesetId())->dataOf(tile.index())
                               : nullptr;
    if (!data || data->animation.isEmpty())
        return tile;
    const ShownFrame frame = frameAt(data->animation, m_time);
    if (frame.endsAt && (!m_changesAt || frame.endsAt < m_changesAt))
        m_changesAt = frame.endsAt;
    return {tile.tilesetId(), frame.tile, tile.flips()};
}

QRgb LevelPainter::colourOf(Cell cell)
{
    const auto [entry, isNew] = m_colours.try_emplace(cell.ground << 8 | cell.feature);
    if (const Terrain* terrain = isNew ? m_project.legend.terrain(cell.top()) : nullptr)
        entry->second = m_style == Style::Art ? averageArtOf(cell) : terrain->colour.rgb();
    return entry->second;
}

/// Returns the average colour of a cell that is surrounded by identical cells.
QRgb LevelPainter::averageArtOf(Cell cell)
{
    constexpr int side = 2 * PatternRule::maxRadius + 1;
    Level sample = Level::blank({}, {side, side}, m_level.theme);
    sample.optionalRules = m_level.optionalRules;
    sample.properties = m_level.properties;
    sample.baseTerrain().base.write(Raster<Cell>(sample.size, cell));
    const Layer& layer = sample.layers.front();
    const QPoint middle = sample.bounds().center();
    const Autotiler& autotiler = m_layout.autotiler();
    LevelRuleTiler ruleTiler(m_project, sample, autotiler);

    QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
    pixel.fill(Qt::transparent);
    QPainter painter(&pixel);
    const auto blend = [&](TileRef tile, double opacity) {
        painter.setOpacity(opacity);
        painter.fillRect(pixel.rect(), QColor::fromRgba(qUnpremultiply(averageArtOf(tile))));
    };
    for (int part = 0; const Raster<TileRef>& tiles :
                       autotiler.tiles(*layer.as<TerrainLayer>(), {middle, middle})) {
        blend(tiles[middle], 1);
        for (const RuleLayer* rules : ruleTiler.rulesDrawnBy(layer)) {
            if (rules->layer == autotiler.layerNames()[part])
                ruleTiler.forEachTile(layer, *rules, sample.bounds(),
                                      [&](const ShownRuleTile& shown) {
                                          if (shown.nearestCell() == middle)
                                              blend(shown.tile, shown.opacity);
                                      });
        }
        ++part;
    }
    return pixel.pixel(0, 0);
}

QRgb LevelPainter::averageArtOf(TileRef tile)
{
    if (tile.isNull())
        return 0;
    const auto [entry, isNew] = m_tileColours.try_emplace(tile.withFlips(0).bits());
    if (isNew) {
        QColor colour = m_art.averageColour(tile);
        // A diamond fills half of its image, but all of its cell.
        const QSizeF drawn =
            drawnSizeOf(m_art.tileset(tile.tilesetId()), tile.index(), m_level.tileSize);
        const double cells = drawn.width() * drawn.height() / m_layout.projection().cellArea();
        colour.setAlphaF(float(std::min(1.0, colour.alphaF() * cells)));
        entry->second = qPremultiply(colour.rgba());
    }
    return entry->second;
}

} // namespace mapwright
