#include "core/formats/godot/atlases.h"

#include "core/base/tr.h"
#include "core/formats/art_errors.h"
#include "core/render/tile_geometry.h"

#include <QPainter>
#include <QtMath>

namespace mapwright::godot {

namespace {

const Tileset& requireTileset(const TileArt& art, int id)
{
    const Tileset* tileset = art.tileset(id);
    if (!tileset)
        throw unknownTileset(id);
    return *tileset;
}

/// Returns the animation, or else the tile as its only frame.
QList<AnimationFrame> framesOf(const Tileset& tileset, int index)
{
    const TileData* data = tileset.dataOf(index);
    return data && !data->animation.isEmpty() ? data->animation : QList{AnimationFrame{index}};
}

bool isAnimated(const Tileset& tileset, int index)
{
    const TileData* data = tileset.dataOf(index);
    return data && !data->animation.isEmpty();
}

} // namespace

const Tileset& requireTile(const TileArt& art, TileRef tile)
{
    const Tileset& tileset = requireTileset(art, tile.tilesetId());
    if (!tileset.isMissing && !tileset.hasTile(tile.index()))
        throw unknownTile(tile.index(), tileset);
    return tileset;
}

Atlases::Atlases(const TileGrid& grid, QSize cellSize, TileArt& art, SceneFiles& files)
    : m_grid(grid), m_cellSize(cellSize), m_art(art), m_files(files)
{
}

QSize Atlases::regionSizeOf(const Tileset& tileset, int index) const
{
    // Godot centres a tile on its cell, and shifts it only by whole pixels.
    const QSize drawn = drawnSizeOf(&tileset, index, m_cellSize);
    const QSize excess = drawn - m_grid.box.size().toSize();
    return drawn + QSize(excess.width() & 1, excess.height() & 1);
}

void Atlases::add(int tilesetId)
{
    if (m_tilesets.contains(tilesetId))
        return;
    m_tilesets.insert(tilesetId);
    const Tileset& tileset = requireTileset(m_art, tilesetId);
    const bool usesSheet = tileset.isMissing ||
                           (!tileset.isCollection && regionSizeOf(tileset, 0) == tileset.tileSize &&
                            drawnSizeOf(&tileset, 0, m_cellSize) == tileset.tileSize);
    if (usesSheet)
        addSheet(tileset);

    QMap<std::pair<int, int>, QList<int>> bySize;
    for (int index = 0; index < tileset.indexCount(); ++index) {
        if (tileset.hasTile(index) && (!usesSheet || isAnimated(tileset, index))) {
            const QSize size = regionSizeOf(tileset, index);
            bySize[{size.width(), size.height()}] << index;
        }
    }
    for (int number = 0; const QList<int>& indexes : std::as_const(bySize))
        addPacked(tileset, indexes, ++number);
}

void Atlases::addSheet(const Tileset& tileset)
{
    Atlas& atlas = m_atlases[tileset.id] = {tileset.name, m_files.sheetOf(tileset),
                                            tileset.tileSize, tileset.margin, tileset.spacing};
    for (int index = 0; index < tileset.tileCount(); ++index) {
        const TileRef ref(tileset.id, index);
        m_places[ref.bits()] = {tileset.id, index};
        atlas.tiles.append(Tile{.ref = ref,
                                .coords = {index % tileset.columns(), index / tileset.columns()},
                                .isStill = isAnimated(tileset, index)});
    }
}

/// Copies tiles of one size into a new image. Godot needs the frames of an animation side by side.
void Atlases::addPacked(const Tileset& tileset, const QList<int>& indexes, int number)
{
    // An id has 16 bits. It should not depend on which other tilesets are in use.
    constexpr int firstId = terrainSource + 1;
    constexpr int idCount = 64000;
    constexpr int idsPerTileset = 60;
    int id = firstId + (tileset.id * idsPerTileset + number) % idCount;
    while (m_atlases.contains(id))
        id = firstId + (id + 1 - firstId) % idCount;

    const QSize size = regionSizeOf(tileset, indexes.first());
    Atlas& atlas =
        m_atlases[id] = {.name = tileset.name + u' ' + whole(number), .regionSize = size};
    const int columns = std::max(16, qCeil(std::sqrt(indexes.size())));
    QRect used;
    QPoint next;
    for (const int index : indexes) {
        const int frames = int(framesOf(tileset, index).size());
        if (next.x() > 0 &&
            (next.x() + frames > columns || (next.x() + frames) * size.width() > maxTextureSide))
            next = {0, next.y() + 1};
        m_places[TileRef(tileset.id, index).bits()] = {id, atlas.tiles.size()};
        atlas.tiles.append(
            Tile{TileRef(tileset.id, index), next, tileset.tiles.value(index).animation});
        used |= QRect(next, QSize(frames, 1));
        next.rx() += frames;
    }

    const QSizeF pixels(double(used.width()) * size.width(), double(used.height()) * size.height());
    QImage sheet;
    if (std::max(pixels.width(), pixels.height()) <= maxTextureSide) {
        sheet = QImage(pixels.toSize(), QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (const Tile& tile : std::as_const(atlas.tiles)) {
            QRectF box(QPoint(tile.coords.x() * size.width(), tile.coords.y() * size.height()),
                       drawnSizeOf(&tileset, tile.ref.index(), m_cellSize));
            for (const AnimationFrame& frame : framesOf(tileset, tile.ref.index())) {
                const QImage& image = m_art.tile({tileset.id, frame.tile});
                const QSizeF fitted =
                    QSizeF(image.size())
                        .scaled(box.size(), tileset.preservesAspect ? Qt::KeepAspectRatio
                                                                    : Qt::IgnoreAspectRatio);
                painter.drawImage(centredRect(fitted).translated(box.center()), image);
                box.translate(size.width(), 0);
            }
        }
    }
    atlas.image = m_files.addPicture(atlas.name, sheet);
}

QTransform Atlases::placementOf(TileRef tile) const
{
    const Tileset* tileset = m_art.tileset(tile.tilesetId());
    const QSizeF art = artSizeOf(tileset, tile.index(), m_cellSize);
    QRectF box({}, drawnSizeOf(tileset, tile.index(), m_cellSize));
    box.moveBottomLeft(m_grid.box.bottomLeft());
    return QTransform::fromTranslate(-art.width() / 2, -art.height() / 2) *
           tilePlacement(tileset, tile.flips(), Turns::Quarters, art, box);
}

QPoint Atlases::textureOriginOf(TileRef tile) const
{
    const Tileset& tileset = *m_art.tileset(tile.tilesetId());
    const QSizeF region = artSizeOf(&tileset, tile.index(), m_cellSize) +
                          regionSizeOf(tileset, tile.index()) -
                          drawnSizeOf(&tileset, tile.index(), m_cellSize);
    return -placementOf(tile).map(QRectF({}, region).center()).toPoint();
}

TileMapData::Tile Atlases::cellFor(TileRef tile)
{
    if (const auto known = m_cells.constFind(tile.bits()); known != m_cells.cend())
        return *known;
    add(requireTile(m_art, tile).id);
    const Place place = m_places.value(tile.withFlips(0).bits());
    Tile& own = m_atlases[place.source].tiles[place.index];
    TileMapData::Tile cell{place.source, own.coords};
    const quint32 flips = tile.flips() & ~TileRef::Rotated;
    if (textureOriginOf(own.ref).isNull() && textureOriginOf(tile).isNull()) {
        const auto flagFor = [&](TileRef::Flip flip, int value) {
            return (flips & flip) != 0 ? value : 0;
        };
        cell.alternative = flagFor(TileRef::Horizontal, 1 << 12) |
                           flagFor(TileRef::Vertical, 1 << 13) |
                           flagFor(TileRef::Diagonal, 1 << 14);
    } else if (flips != 0) {
        // Versions of Godot differ in whether a cell's flags also flip the texture's origin.
        cell.alternative = alternativeFor(flips);
        if (!own.alternatives.contains(flips))
            own.alternatives << flips;
    }
    return m_cells[tile.bits()] = cell;
}

} // namespace mapwright::godot
