#include "core/formats/tiled/engines/engine_animations.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/export_files.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/render/animation.h"

#include <QPainter>

namespace mapwright {

namespace {

bool isRegularAnimation(const Tileset& tileset, int index)
{
    const QList<AnimationFrame>& frames = tileset.dataOf(index)->animation;
    if (tileset.isCollection || frames.first().tile != index)
        return false;
    const auto placeOf = [&](qsizetype frame) {
        const int columns = std::max(1, tileset.columns());
        return QPoint(frames[frame].tile % columns, frames[frame].tile / columns);
    };
    for (qsizetype frame = 1; frame < frames.size(); ++frame) {
        const QPoint step = placeOf(frame) - placeOf(frame - 1);
        if (step != placeOf(1) - placeOf(0) || std::min(step.x(), step.y()) != 0 || step.isNull())
            return false;
    }
    return true;
}

/// Returns the animated tiles that must be moved. `used` contains TileRef::bits() without flips.
QList<int> irregularAnimationsOf(const Tileset& tileset, const QSet<quint32>& used)
{
    QList<int> irregular;
    QSet<int> takenAsFrames;
    for (const auto& [index, data] : tileset.tiles.asKeyValueRange()) {
        if (data.animation.isEmpty())
            continue;
        const QList<AnimationFrame> later = data.animation.mid(1);
        const auto isTaken = [&](const AnimationFrame& frame) {
            return used.contains(TileRef(tileset.id, frame.tile).bits()) ||
                   takenAsFrames.contains(frame.tile);
        };
        if (!isRegularAnimation(tileset, index) || std::ranges::any_of(later, isTaken)) {
            irregular << index;
            continue;
        }
        for (const AnimationFrame& frame : later)
            takenAsFrames << frame.tile;
    }
    return irregular;
}

/// Returns a tileset with one row per animated tile in `indexes`. The tiles must have equal sizes.
Tileset animationRows(const Tileset& source, const QList<int>& indexes, int id, TileArt& art)
{
    int columns = 1;
    for (const int index : indexes)
        columns = std::max(columns, int(source.dataOf(index)->animation.size()));
    const QSize tileSize = source.tileRect(indexes.first()).size().expandedTo({1, 1});
    const qint64 width = qint64(columns) * tileSize.width();
    const qint64 height = indexes.size() * tileSize.height();
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels ||
        columns * indexes.size() > TileRef::lastIndex)
        throw Error(Tr::tr("the animations of \"%1\" do not fit in one image").arg(source.name));

    Tileset rows{.id = id,
                 .name = source.name + " animations",
                 .imageSize = {int(width), int(height)},
                 .tileSize = tileSize,
                 .tileOffset = source.tileOffset,
                 .alignment = source.alignment,
                 .rendersAtGridSize = source.rendersAtGridSize,
                 .preservesAspect = source.preservesAspect,
                 .hasIsometricGrid = source.hasIsometricGrid,
                 .gridSize = source.gridSize};
    QImage sheet(rows.imageSize, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int first = 0; const int index : indexes) {
        const TileData& data = *source.dataOf(index);
        TileData& copy = rows.tiles[first] = {.className = data.className,
                                              .collision = data.collision,
                                              .properties = data.properties};
        for (int place = first; const AnimationFrame& frame : data.animation) {
            painter.drawImage(rows.tileRect(place), art.tile({source.id, frame.tile}));
            copy.animation.append({place++, frame.milliseconds});
        }
        first += columns;
    }
    painter.end();
    rows.imageData = pngBytes(sheet);
    return rows;
}

} // namespace

void moveIrregularAnimations(Level& level, QList<Tileset>& tilesets, TileArt& art)
{
    if (std::ranges::none_of(tilesets, hasAnimations))
        return;
    QSet<quint32> used;
    forEachPlacedTile(level, [&](const TileRef& tile) { used.insert(tile.withFlips(0).bits()); });

    QList<Tileset> added;
    QHash<quint32, TileRef> moved;
    for (Tileset& tileset : tilesets) {
        const QList<int> irregular = irregularAnimationsOf(tileset, used);
        QMap<std::pair<int, int>, QList<int>> usedBySize;
        for (const int index : irregular) {
            const QSize size = tileset.tileRect(index).size();
            if (used.contains(TileRef(tileset.id, index).bits()))
                usedBySize[{size.width(), size.height()}] << index;
        }
        for (const QList<int>& indexes : std::as_const(usedBySize)) {
            const Tileset rows =
                animationRows(tileset, indexes, freeTilesetId(art, tilesets + added), art);
            for (int row = 0; const int index : indexes)
                moved[TileRef(tileset.id, index).bits()] = {rows.id, row++ * rows.columns()};
            added << rows;
        }
        for (const int index : irregular) {
            tileset.tiles[index].animation.clear();
            if (!tileset.isCollection && tileset.tiles[index] == TileData())
                tileset.tiles.remove(index);
        }
    }
    tilesets += added;
    forEachPlacedTile(level, [&](TileRef& tile) {
        tile = moved.value(tile.withFlips(0).bits(), tile).withFlips(tile.flips());
    });
}

} // namespace mapwright
