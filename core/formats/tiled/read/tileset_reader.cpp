#include "core/formats/tiled/read/tileset_reader.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/read/layer_reader.h"
#include "core/formats/tiled/read/property_reader.h"
#include "core/formats/tiled/read/wang_reader.h"
#include "core/formats/value_names.h"
#include <ranges>

namespace mapwright::tiled {

namespace {

constexpr int maxImageSide = limits::imageSide;
constexpr quint32 numberBits = 0x0FFFFFFF;

void readOwnImage(const Source& source, const Element& element, TileData& tile)
{
    if (const Element* part = element.child("image")) {
        const ImageSource image = source.image(*part);
        tile.image = image.path;
        tile.imageData = image.data;
        tile.imageSize = image.size;
    }
    const QRect rect(element.integerOr("x", 0, 0, maxImageSide),
                     element.integerOr("y", 0, 0, maxImageSide),
                     element.integerOr("width", 0, 0, maxImageSide),
                     element.integerOr("height", 0, 0, maxImageSide));
    if (!rect.isEmpty())
        tile.imageRect = rect;
}

void readTileEntries(const Source& source, const Element& element, Tileset& tileset)
{
    for (const Element* entry : element.all({"tile"})) {
        const int index = entry->integer("id", 0, TileRef::lastIndex);
        if (tileset.tiles.contains(index))
            source.warn(
                *entry,
                Tr::tr("tile %1 is described twice; the last description is kept").arg(index));
        else
            tileset.displayOrder.append(index);
        TileData tile{.className = classOrType(*entry),
                      .probability = entry->numberOr("probability", 1),
                      .properties = propertiesOf(source, *entry)};
        if (tileset.isCollection)
            readOwnImage(source, *entry, tile);
        for (const Element* frame : entry->all({"frame"}))
            tile.animation.append(
                {frame->integer("tileid", 0, TileRef::lastIndex),
                 frame->integerOr("duration", 0, 0, std::numeric_limits<int>::max())});
        if (const Element* shapes = entry->child("objectgroup"))
            tile.collision = collisionShapesFrom(source, *shapes);
        tileset.tiles[index] = tile;
    }
    if (std::ranges::is_sorted(tileset.displayOrder))
        tileset.displayOrder.clear();
}

void readSheet(const Source& source, const Element& element, const Element& part, Tileset& tileset)
{
    const ImageSource image = source.image(part);
    tileset.image = image.path;
    tileset.imageData = image.data;
    tileset.imageSize = image.size;
    tileset.transparentColour = image.transparentColour;
    Tileset stated = tileset;
    stated.imageSize = image.statedSize;
    // New rows at the bottom do not change any tile's index.
    if (image.statedSize.isValid() &&
        (stated.columns() != tileset.columns() || stated.rows() > tileset.rows())) {
        source.warn(
            part, Tr::tr("the image is %1×%2 pixels, not %3×%4 as stated, so tiles may have moved")
                      .arg(image.size.width())
                      .arg(image.size.height())
                      .arg(image.statedSize.width())
                      .arg(image.statedSize.height()));
    }
    if (!image.size.isValid())
        tileset.reservedIndexes = element.integerOr("tilecount", 0, 0, TileRef::lastIndex + 1);
    if (tileset.tileCount() > TileRef::lastIndex + 1)
        element.fail(
            Tr::tr("the tileset has more tiles than the limit of %1").arg(TileRef::lastIndex + 1));
}

void readDrawingRules(const Element& element, Tileset& tileset)
{
    tileset.alignment = Tileset::Alignment(element.choice("objectalignment", alignmentNames));
    tileset.rendersAtGridSize = element.choice("tilerendersize", {"tile", "grid"}) == 1;
    tileset.preservesAspect = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
    if (const Element* offset = element.child("tileoffset"))
        tileset.tileOffset = {offset->integerOr("x", 0, -maxImageSide, maxImageSide),
                              offset->integerOr("y", 0, -maxImageSide, maxImageSide)};
    if (const Element* grid = element.child("grid")) {
        tileset.hasIsometricGrid = grid->choice("orientation", {"orthogonal", "isometric"}) == 1;
        const QSize size(grid->integerOr("width", 0, 0, maxImageSide),
                         grid->integerOr("height", 0, 0, maxImageSide));
        tileset.gridSize = size.isEmpty() ? QSize() : size;
    }
    if (const Element* allowed = element.child("transformations")) {
        tileset.transformations = {allowed->flagOr("hflip", false), allowed->flagOr("vflip", false),
                                   allowed->flagOr("rotate", false),
                                   allowed->flagOr("preferuntransformed", false)};
    }
}

Tileset tilesetFrom(const Source& source, const Element& element)
{
    const Element* sheet = element.child("image");
    const int minSide = sheet ? 1 : 0;
    element.pass({"tilecount", "columns", "type", "version", "tiledversion"});
    Tileset tileset{.name = element.text("name"),
                    .tileSize = {element.integer("tilewidth", minSide, maxImageSide),
                                 element.integer("tileheight", minSide, maxImageSide)},
                    .margin = element.integerOr("margin", 0, 0, maxImageSide),
                    .spacing = element.integerOr("spacing", 0, 0, maxImageSide),
                    .isCollection = !sheet,
                    .className = element.text("class"),
                    .background = element.colour("backgroundcolor"),
                    .properties = propertiesOf(source, element)};
    if (sheet)
        readSheet(source, element, *sheet, tileset);
    else
        tileset.displayColumns = element.integerOr("columns", 0, 0, TileRef::lastIndex);
    readDrawingRules(element, tileset);
    readTileEntries(source, element, tileset);
    tileset.wangSets = wangSetsOf(source, element);
    return tileset;
}

int addReferenced(const Source& source, const Element& reference)
{
    Import& import = source.import();
    const QString path = source.pathIn(reference, "source");
    if (const int known = import.tilesetIds.value(path); known != 0)
        return known;
    int id = 0;
    if (isPresent(path)) {
        id = aboutFile(path, [&] { return addTilesetFile(import, path, true); });
    } else {
        source.warn(reference,
                    Tr::tr("the tileset %1 is missing or cannot be read; its tiles are kept")
                        .arg(QDir::toNativeSeparators(path)));
        id = import.project.findOrAddTileset(
            {.name = QFileInfo(path).completeBaseName(), .source = path, .isMissing = true});
    }
    import.tilesetIds[path] = id;
    return id;
}

} // namespace

int addTilesetFile(Import& import, const QString& path, bool isReferenced)
{
    const Source source(import, path, "tileset", isReferenced);
    if (source.root().has("source"))
        source.root().fail(Tr::tr("a tileset file cannot refer to a tileset file"));
    if (source.root().has("orientation"))
        source.root().fail(Tr::tr("this is not a Tiled tileset"));
    source.root().pass({"firstgid"});
    Tileset tileset = tilesetFrom(source, source.root());
    tileset.source = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    source.warnOfUnread();
    return import.project.findOrAddTileset(std::move(tileset));
}

TileNumbers::TileNumbers(const Source& source) : m_source(source)
{
    Project& project = source.import().project;
    for (const Element* element : source.root().all({"tileset"})) {
        const auto first = quint32(element->integer("firstgid", 1, numberBits));
        const int id = element->has("source")
                           ? addReferenced(source, *element)
                           : project.findOrAddTileset(tilesetFrom(source, *element), m_ids);
        if (!m_ids.contains(id))
            m_ids.append(id);
        m_ranges.push_back({first, id, project.tileset(id)->indexCount()});
    }
    std::ranges::stable_sort(m_ranges, {}, &Range::first);
}

QHash<int, quint32> TileNumbers::firstNumbers() const
{
    QHash<int, quint32> numbers;
    for (const Range& range : m_ranges | std::views::reverse)
        numbers[range.tilesetId] = range.first;
    return numbers;
}

TileRef TileNumbers::tileOf(quint32 number, const Element& place)
{
    const quint32 bare = number & numberBits;
    if (bare == 0)
        return {};
    const auto after = std::ranges::upper_bound(m_ranges, bare, {}, &Range::first);
    if (after == m_ranges.begin())
        place.fail(Tr::tr("tile number %1 belongs to no tileset").arg(bare));
    Range& range = *std::prev(after);
    const quint32 index = bare - range.first;
    if (index >= quint32(range.indexCount))
        reserve(range, index, place);
    return {range.tilesetId, int(index), number & ~numberBits};
}

void TileNumbers::reserve(Range& range, quint32 index, const Element& place)
{
    Tileset& tileset = *m_source.import().project.tileset(range.tilesetId);
    if (index > TileRef::lastIndex)
        place.fail(
            Tr::tr("tile %1 of the tileset \"%2\" is past the limit of %3")
                .arg(QString::number(index), tileset.name, QString::number(TileRef::lastIndex)));
    if (tileset.reservedIndexes == 0 && tileset.tileCount() > 0)
        m_source.warn(place, Tr::tr("the tileset \"%1\" has no tile %2; such tiles are kept")
                                 .arg(tileset.name, QString::number(index)));
    range.indexCount = int(index) + 1;
    tileset.reservedIndexes = std::max(tileset.reservedIndexes, range.indexCount);
}

} // namespace mapwright::tiled
