#include "core/formats/tiled/read/cell_reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/syntax/conventions.h"
#include "core/formats/tiled/syntax/tile_data.h"
#include "core/grid/bands.h"

#include <QJsonArray>

namespace mapwright::tiled {

namespace {

/// A chunk, or all of a finite layer's data.
struct DataPiece {
    const Element* element = nullptr;
    /// In Tiled's cell coordinates.
    QRect cells;
    Encoding encoding = Encoding::Csv;
};

Encoding encodingOf(const Element& data)
{
    const bool isBase64 = data.choice("encoding", {"csv", "base64"}) == 1;
    if (data.line > 0 && !data.has("encoding") && !data.has("compression"))
        return Encoding::Xml;
    if (!data.has("compression"))
        return isBase64 ? Encoding::Base64 : Encoding::Csv;
    const int compression = data.choice("compression", {"zlib", "gzip", "zstd"});
    return isBase64 ? Encoding(int(Encoding::Zlib) + compression) : Encoding::Csv;
}

QPoint statedCorner(const Element& element, const QString& xKey = "x", const QString& yKey = "y")
{
    return {element.integerOr(xKey, 0, -limits::cellReach, limits::cellReach),
            element.integerOr(yKey, 0, -limits::cellReach, limits::cellReach)};
}

QSize declaredSize(const Element& element)
{
    return {element.integer("width", 1, limits::levelSide),
            element.integer("height", 1, limits::levelSide)};
}

std::vector<DataPiece> piecesOf(const Element& layer)
{
    layer.pass({"width", "height"});
    const QPoint start = statedCorner(layer, "startx", "starty");
    const QPoint corner = statedCorner(layer);
    const Element* data = layer.child("data");
    if (!data)
        return {};
    const Encoding encoding = encodingOf(*data);
    std::vector<DataPiece> pieces;
    if (data->has("data") || !QByteArrayView(data->content).trimmed().isEmpty())
        pieces.push_back({data, {corner + start, declaredSize(layer)}, encoding});
    for (const Element* chunk : data->all({"chunk"}))
        pieces.push_back({chunk, {corner + statedCorner(*chunk), declaredSize(*chunk)}, encoding});
    return pieces;
}

template <typename Visit>
void forEachPiece(const Element& parent, const Visit& visit)
{
    for (const Element& child : parent.children) {
        if (child.name == u"layer")
            std::ranges::for_each(piecesOf(child), visit);
        else if (child.name == u"group")
            forEachPiece(child, visit);
    }
}

Raster<quint32> numbersIn(const DataPiece& piece)
{
    const QJsonValue list = piece.element->value("data");
    try {
        if (list.isUndefined())
            return decodeTileData(piece.element->content, piece.encoding, piece.cells);
        // See TileLists.
        if (!piece.element->content.isEmpty())
            return decodeTileData(piece.element->content, Encoding::Csv, piece.cells);
        return decodeTileData(list.toArray(), piece.cells);
    } catch (const Error& error) {
        piece.element->fail(error.message());
    }
}

} // namespace

void requireLayersWithinLimits(const Element& map)
{
    qint64 cells = 0;
    QRect covered;
    forEachPiece(map, [&](const DataPiece& piece) {
        cells += qint64(piece.cells.width()) * piece.cells.height();
        if (cells > limits::mapCells)
            piece.element->fail(
                Tr::tr("the layers hold more cells than the limit of %1").arg(limits::mapCells));
        covered |= roundedOut(piece.cells, {blockSide, blockSide});
        if (!limits::isLevelSize(covered.size())) {
            piece.element->fail(
                Tr::tr("the tiles are spread over %1×%2 cells; the limit is %3 a side")
                    .arg(covered.width())
                    .arg(covered.height())
                    .arg(limits::levelSide));
        }
    });
}

QRect usedBlocks(const Element& map)
{
    QRect used;
    forEachPiece(map, [&](const DataPiece& piece) {
        if (used.contains(piece.cells))
            return;
        const Raster<quint32> numbers = numbersIn(piece);
        forEachCell(piece.cells, [&](QPoint cell) {
            if (numbers[cell] != 0 && !used.contains(cell))
                used |= roundedOut({cell, cell}, {blockSide, blockSide});
        });
    });
    return used;
}

Grid<TileRef> tilesFrom(const Source& source, const Element& layer, TileNumbers& numbers,
                        Level& level)
{
    if (const Element* data = layer.child("data"))
        level.exportSettings.encoding = encodingOf(*data);
    Grid<TileRef> grid(level.size);
    bool isFitted = false;
    std::array<std::pair<quint32, TileRef>, 1024> recent{};
    for (const DataPiece& piece : piecesOf(layer)) {
        const Raster<quint32> read = numbersIn(piece);
        forEachBand(piece.cells, [&](const QRect& band) {
            Raster<TileRef> tiles(band.translated(-level.tiled.origin));
            std::ranges::transform(std::span(&read[band.topLeft()], tiles.values().size()),
                                   tiles.values().begin(), [&](quint32 number) {
                                       auto& [known, tile] = recent[number % recent.size()];
                                       if (std::exchange(known, number) != number)
                                           tile = numbers.tileOf(number, *piece.element);
                                       return tile;
                                   });
            grid.write(tiles);
        });
        isFitted |= !level.tiled.infinite && piece.cells != level.bounds();
    }
    if (isFitted)
        source.warn(
            layer,
            Tr::tr(
                "the layer \"%1\" is given the bounds of the map; tiles outside them are not kept")
                .arg(layer.text("name")));
    return grid;
}

} // namespace mapwright::tiled
