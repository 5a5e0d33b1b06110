#include "core/themes/sheet_block.h"

#include "core/autotile/masks.h"
#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/render/image_reader.h"
#include "core/themes/sheet_layout.h"

#include <QBuffer>
#include <QImageReader>

namespace mapwright {

namespace {

enum class QuarterShape { Fill, InnerCorner, OuterCorner, TopOrBottom, Side };

/// Returns the shape of one quarter of a tile. `quarter` is (0, 0) for north-west and (1, 1) for
/// south-east.
QuarterShape shapeOfQuarter(int mask, QPoint quarter)
{
    constexpr std::array corners{128, 2, 32, 8};
    const bool joinsAboveOrBelow = (mask & (quarter.y() == 0 ? 1 : 16)) != 0;
    const bool joinsBeside = (mask & (quarter.x() == 0 ? 64 : 4)) != 0;
    if (!joinsAboveOrBelow)
        return joinsBeside ? QuarterShape::TopOrBottom : QuarterShape::OuterCorner;
    if (!joinsBeside)
        return QuarterShape::Side;
    return (mask & corners[2 * quarter.y() + quarter.x()]) != 0 ? QuarterShape::Fill
                                                                : QuarterShape::InnerCorner;
}

/// Returns the size of a block that is cut into quarters.
QSize quarteredSize(const SheetBlock& block, const SheetLayout& layout)
{
    const bool isFixed = layout.build == SheetLayout::Build::BoxQuarters ||
                         layout.build == SheetLayout::Build::RpgMakerQuarters;
    return isFixed || block.columns == 0 || block.rows == 0 ? layout.blockSize
                                                            : QSize(block.columns, block.rows);
}

/// Returns the sheet position of the tile in which this quarter has the given shape.
QPoint tileWithQuarter(const SheetBlock& block, const SheetLayout& layout, QuarterShape shape,
                       QPoint quarter)
{
    const bool isBox = layout.build != SheetLayout::Build::RpgMakerQuarters;
    const QSize size = quarteredSize(block, layout);
    const QPoint opposite = QPoint(1, 1) - quarter;
    if (shape == QuarterShape::InnerCorner && !isBox)
        return block.topLeft + QPoint(1, 0);
    if (shape == QuarterShape::InnerCorner && block.innerCorners)
        return *block.innerCorners + opposite;
    // Below its first row, an RPG Maker block is a box of 2×2 tiles.
    const QPoint border =
        isBox ? QPoint(quarter.x() * (size.width() - 1), quarter.y() * (size.height() - 1))
              : quarter + QPoint(0, 1);
    const QPoint middle = isBox ? QPoint(1, 1) : opposite + QPoint(0, 1);
    const bool isOuter = shape == QuarterShape::OuterCorner;
    return block.topLeft +
           QPoint((isOuter || shape == QuarterShape::Side ? border : middle).x(),
                  (isOuter || shape == QuarterShape::TopOrBottom ? border : middle).y());
}

int indexInSheet(const Tileset& sheet, QPoint place)
{
    if (!QRect(0, 0, sheet.columns(), sheet.rows()).contains(place) || sheet.tileCount() == 0)
        throw Error(Tr::tr("The block does not fit into the sheet, which has %1×%2 tiles.")
                        .arg(sheet.columns())
                        .arg(sheet.rows()));
    return place.y() * sheet.columns() + place.x();
}

int addUnlessPresent(Project& project, Tileset added)
{
    for (const Tileset& other : std::as_const(project.tilesets)) {
        if (other.image == added.image && other.source.isEmpty() &&
            other.composition == added.composition && other.imageSize == added.imageSize &&
            other.tileSize == added.tileSize && other.margin == added.margin &&
            other.spacing == added.spacing && other.transparentColour == added.transparentColour)
            return other.id;
    }
    added.name = firstFreeName(added.name, " ", [&](const QString& name) {
        return findBy(std::as_const(project.tilesets), &Tileset::name, name) != nullptr;
    });
    return project.addTileset(std::move(added));
}

/// Returns a composed tileset whose tiles are in the order of masksOf().
Tileset composeFromQuarters(const Tileset& sheet, const SheetBlock& block,
                            const SheetLayout& layout)
{
    const QSize size = sheet.tileSize;
    if (sheet.image.isEmpty() || size.width() < 2 || size.height() < 2)
        throw Error(Tr::tr("Tiles can be put together from quarters only if their sheet is an "
                           "image file and they are at least 2×2 pixels large."));
    Tileset composed{.name = sheet.name + "-composed",
                     .imageSize = {8 * size.width(), 6 * size.height()},
                     .tileSize = size};
    composed.transparentColour = sheet.transparentColour;
    composed.composition.source = sheet.image;
    const QPoint half(size.width() / 2, size.height() / 2);
    for (const int mask : masksOf(Look::Kind::Blob)) {
        QList<TilePiece>& pieces = composed.composition.tiles.emplace_back();
        forEachCell(QRect(0, 0, 2, 2), [&](QPoint quarter) {
            const QRect part(quarter.x() * half.x(), quarter.y() * half.y(),
                             quarter.x() == 0 ? half.x() : size.width() - half.x(),
                             quarter.y() == 0 ? half.y() : size.height() - half.y());
            const bool isMirrored = layout.build == SheetLayout::Build::HalfBox && quarter.x() == 1;
            const QPoint tile = tileWithQuarter(block, layout, shapeOfQuarter(mask, quarter),
                                                isMirrored ? QPoint(0, quarter.y()) : quarter);
            const QRect source = part.translated(isMirrored ? -part.x() : 0, 0);
            pieces.append({source.translated(sheet.tileRect(indexInSheet(sheet, tile)).topLeft()),
                           part.topLeft(), isMirrored});
        });
    }
    return composed;
}

/// Returns the whole tiles of a larger box or a half box, by their masks.
QMap<int, QList<TileVariant>> wholeTilesOfBox(const Tileset& sheet, const SheetBlock& block,
                                              const SheetLayout& layout)
{
    constexpr std::array<std::array<int, 3>, 3> masks{
        {{28, 124, 112}, {31, 255, 241}, {7, 199, 193}}};
    const bool isHalf = layout.build == SheetLayout::Build::HalfBox;
    const QRect places({}, quarteredSize(block, layout));
    const auto third = [](int at, int last) { return int(at > 0) + int(at == last); };
    QMap<int, QList<TileVariant>> tiles;
    forEachCell(places, [&](QPoint place) {
        const TileRef tile(sheet.id, indexInSheet(sheet, block.topLeft + place));
        const std::array<int, 3>& row = masks.at(third(place.y(), places.bottom()));
        tiles[row.at(third(place.x(), places.right() + int(isHalf)))].append({tile});
        if (isHalf && place.x() == 0)
            tiles[row.back()].append({tile.flippedBy(TileRef::Horizontal)});
    });
    return tiles;
}

QSize sizeOfImageFile(const QString& path)
{
    QByteArray bytes = readFile(path);
    QBuffer buffer(&bytes);
    const QSize size = QImageReader(&buffer).size();
    if (size.isEmpty())
        throw Error(imageFailure(path));
    if (std::max(size.width(), size.height()) > limits::imageSide ||
        qint64(size.width()) * size.height() > limits::imagePixels)
        throw Error(
            Tr::tr("an image of %1×%2 pixels is too large").arg(size.width()).arg(size.height()));
    return size;
}

} // namespace

QMap<int, QList<TileVariant>> cutBlock(Project& project, const SheetBlock& block)
{
    using enum SheetLayout::Build;
    SheetLayout layout = sheetLayout(block.layout);
    const Tileset* sheet = std::as_const(project).tileset(block.tileset);
    if (!sheet || sheet->isCollection)
        throw Error(Tr::tr("A block can be taken only from a tileset that is one sheet."));

    Look look{.kind = layout.kind};
    if (layout.masks.isEmpty()) {
        const bool hasWholeTiles = layout.build == LargeBox || layout.build == HalfBox;
        look.tiles = hasWholeTiles ? wholeTilesOfBox(*sheet, block, layout) : look.tiles;
        const int composed = addUnlessPresent(project, composeFromQuarters(*sheet, block, layout));
        for (int index = 0; const int mask : masksOf(layout.kind)) {
            if (!look.tiles.contains(mask))
                look.tiles[mask] = {{TileRef(composed, index)}};
            ++index;
        }
        return look.tiles;
    }

    const QList<int> weights = layout.build == Variants ? block.weights : QList<int>();
    if (!weights.isEmpty())
        layout.masks.fill(0, weights.size());
    const int columns =
        layout.build != Table && block.columns > 0 ? block.columns : layout.blockSize.width();
    for (int slot = 0; slot < layout.masks.size(); ++slot) {
        const int mask = layout.masks[slot];
        const int weight = weights.value(slot, 1);
        if (mask == SheetLayout::unused || weight == 0)
            continue;
        const int index =
            indexInSheet(*sheet, block.topLeft + QPoint(slot % columns, slot / columns));
        setVariants(look, mask,
                    look.tiles.value(mask) << TileVariant{TileRef(sheet->id, index), weight});
    }
    if (look.tiles.isEmpty())
        throw Error(Tr::tr("At least one variant needs a weight above 0."));
    return look.tiles;
}

int addImageTileset(Project& project, const QString& path, QSize tileSize, int margin, int spacing,
                    const QColor& transparentColour)
{
    return aboutFile(path, [&] {
        if (tileSize.isEmpty() || std::min(margin, spacing) < 0 ||
            std::max({tileSize.width(), tileSize.height(), margin, spacing}) > limits::tileSide)
            throw Error(Tr::tr("a tile's sides must be from 1 to %1 pixels, and the margin and "
                               "the spacing from 0 to %1")
                            .arg(limits::tileSide));
        const QFileInfo file(path);
        const Tileset tileset{.name = file.completeBaseName(),
                              .image = QDir::cleanPath(file.absoluteFilePath()),
                              .imageSize = sizeOfImageFile(path),
                              .tileSize = tileSize,
                              .margin = margin,
                              .spacing = spacing,
                              .transparentColour = transparentColour};
        if (tileset.tileCount() == 0)
            throw Error(Tr::tr("the image is %1×%2 pixels large and holds no whole tile")
                            .arg(tileset.imageSize.width())
                            .arg(tileset.imageSize.height()));
        if (tileset.tileCount() > TileRef::lastIndex + 1)
            throw Error(Tr::tr("a tileset holds at most %1 tiles").arg(TileRef::lastIndex + 1));
        return addUnlessPresent(project, tileset);
    });
}

TileRef spriteFromPixels(Project& project, int tilesetId, const QRect& pixels)
{
    const Tileset sheet = *std::as_const(project).tileset(tilesetId);
    const QSize pitch = sheet.tileSize + QSize(sheet.spacing, sheet.spacing);
    const int index = (pixels.y() - sheet.margin) / pitch.height() * sheet.columns() +
                      (pixels.x() - sheet.margin) / pitch.width();
    if (sheet.hasTile(index) && sheet.tileRect(index) == pixels)
        return {tilesetId, index};
    if (sheet.image.isEmpty())
        throw Error(
            Tr::tr("A sprite can have several tiles only if their sheet is an image file."));

    // A block of a sheet with gaps is put together from its tiles.
    const QPoint counts((pixels.width() + sheet.spacing) / pitch.width(),
                        (pixels.height() + sheet.spacing) / pitch.height());
    const bool hasGaps = sheet.spacing > 0 && counts.x() > 0 && counts.y() > 0 &&
                         sheet.hasTile(index) &&
                         sheet.tileRect(index).topLeft() == pixels.topLeft();
    const QSize size =
        hasGaps ? QSize(counts.x() * sheet.tileSize.width(), counts.y() * sheet.tileSize.height())
                : pixels.size();
    QList<TilePiece> pieces(hasGaps ? 0 : 1, {pixels});
    forEachCell(hasGaps ? QRect(0, 0, counts.x(), counts.y()) : QRect(), [&](QPoint place) {
        pieces.append(
            {{pixels.topLeft() + QPoint(place.x() * pitch.width(), place.y() * pitch.height()),
              sheet.tileSize},
             {place.x() * sheet.tileSize.width(), place.y() * sheet.tileSize.height()}});
    });

    const auto hasRoom = [&](const Tileset& other) {
        return other.composition.source == sheet.image && other.tileSize == size &&
               other.columns() == 1 &&
               other.imageSize.height() + size.height() <= limits::imageSide;
    };
    const auto known = std::ranges::find_if(std::as_const(project.tilesets), hasRoom);
    Tileset added{
        .name = QString("%1-%2x%3")
                    .arg(sheet.name, QString::number(size.width()), QString::number(size.height())),
        .tileSize = size,
        .transparentColour = sheet.transparentColour,
        .composition = {sheet.image}};
    Tileset& sprites = *project.tileset(
        known != project.tilesets.cend() ? known->id : addUnlessPresent(project, added));
    QList<QList<TilePiece>>& tiles = sprites.composition.tiles;
    if (!tiles.contains(pieces))
        tiles.append(pieces);
    sprites.imageSize = {size.width(), size.height() * int(tiles.size())};
    return {sprites.id, int(tiles.indexOf(pieces))};
}

} // namespace mapwright
