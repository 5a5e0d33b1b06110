#include "core/formats/project/tileset_json.h"

#include "core/formats/project/json_fields.h"
#include "core/formats/project/level_json.h"
#include "core/formats/value_names.h"
#include "core/render/image_reader.h"

namespace mapwright {

namespace {

WangId readWangId(const JsonNode& node)
{
    const QStringList parts = node.text().split(u',');
    WangId id{};
    bool isValid = parts.size() == std::ssize(id);
    for (int place = 0; isValid && place < parts.size(); ++place) {
        const int colour = parts[place].toInt(&isValid);
        isValid = isValid && std::in_range<quint8>(colour);
        id[place] = quint8(colour);
    }
    if (!isValid)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("eight colour numbers")));
    return id;
}

QString writeWangId(const WangId& id)
{
    QStringList parts;
    for (const quint8 colour : id)
        parts.append(QString::number(colour));
    return parts.join(u',');
}

QString notATileIndex()
{
    return Tr::tr("this is not the index of a tile");
}

auto wangSetRecord()
{
    using namespace fields;
    const Record colourRecord{Field{"name", &WangColour::name, text},
                              Field{"class", &WangColour::className, text},
                              Field{"colour", &WangColour::colour, colour},
                              Field{"tile", &WangColour::tile, whole(-1, TileRef::lastIndex)},
                              Field{"probability", &WangColour::probability, real()},
                              Field{"properties", &WangColour::properties, properties}};
    return Record{
        Field{"name", &WangSet::name, text},
        Field{"class", &WangSet::className, text},
        Field{"kind", &WangSet::kind, choice<WangSet::Kind>(wangKindNames)},
        Field{"tile", &WangSet::tile, whole(-1, TileRef::lastIndex)},
        Field{"colours", &WangSet::colours, listOf(colourRecord)},
        Field{"tiles", &WangSet::tiles, byNumber(Codec{writeWangId, readWangId}, notATileIndex)},
        Field{"properties", &WangSet::properties, properties}};
}

auto tileDataRecord()
{
    using namespace fields;
    const Record frame{Field{"tile", &AnimationFrame::tile, whole(0, TileRef::lastIndex)},
                       Field{"milliseconds", &AnimationFrame::milliseconds,
                             whole(0, std::numeric_limits<int>::max())}};
    const Codec partOfImage{[](const QRect& value) { return rect.write(value, {}); },
                            [](const JsonNode& node) {
                                // Unlike in other rectangles, x and y must not be negative.
                                for (const JsonNode& number : node.items())
                                    number.integer(0, limits::imageSide);
                                return rect.read(node, {});
                            }};
    return Record{Field{"class", &TileData::className, text},
                  Field{"probability", &TileData::probability, real()},
                  Field{"image", &TileData::image, path},
                  Field{"imageData", &TileData::imageData, bytes},
                  Field{"imageSize", &TileData::imageSize, size(0, limits::imageSide)},
                  Field{"imageRect", &TileData::imageRect, partOfImage},
                  Field{"animation", &TileData::animation, listOf(frame)},
                  Field{"collision", &TileData::collision,
                        optional(Codec{writeCollisionShapes, readCollisionShapes})},
                  Field{"properties", &TileData::properties, properties}};
}

const auto& tilesetRecord()
{
    using namespace fields;
    using Allowed = Tileset::Transformations;
    constexpr int side = limits::imageSide;
    static const Record piece{Field{"source", &TilePiece::source, rect},
                              Field{"offset", &TilePiece::offset, point(side)},
                              Field{"mirrored", &TilePiece::isMirrored, flag}};
    static const Record composition{Field{"source", &Composition::source, path},
                                    Field{"tiles", &Composition::tiles, listOf(listOf(piece))}};
    static const Record transformations{
        Field{"flipHorizontally", &Allowed::flipHorizontally, flag},
        Field{"flipVertically", &Allowed::flipVertically, flag},
        Field{"rotate", &Allowed::rotate, flag},
        Field{"preferUntransformed", &Allowed::preferUntransformed, flag}};
    static const Record record{
        Field{"name", &Tileset::name, text},
        Field{"image", &Tileset::image, path},
        Field{"imageSize", &Tileset::imageSize, size(0, side)},
        Field{"tileSize", &Tileset::tileSize, size(0, side)},
        Field{"margin", &Tileset::margin, whole(0, side)},
        Field{"spacing", &Tileset::spacing, whole(0, side)},
        Field{"source", &Tileset::source, path},
        Field{"missing", &Tileset::isMissing, flag},
        Field{"collection", &Tileset::isCollection, flag},
        Field{"imageData", &Tileset::imageData, bytes},
        Field{"transparentColour", &Tileset::transparentColour, colour},
        Field{"composition", &Tileset::composition, composition},
        Field{"tiles", &Tileset::tiles, byNumber(tileDataRecord(), notATileIndex)},
        Field{"displayOrder", &Tileset::displayOrder, listOf(whole(0, TileRef::lastIndex))},
        Field{"displayColumns", &Tileset::displayColumns, whole(0, TileRef::lastIndex)},
        Field{"reservedIndexes", &Tileset::reservedIndexes, whole(0, TileRef::lastIndex + 1)},
        Field{"tileOffset", &Tileset::tileOffset, point(side)},
        Field{"alignment", &Tileset::alignment, choice<Tileset::Alignment>(alignmentNames)},
        Field{"rendersAtGridSize", &Tileset::rendersAtGridSize, flag},
        Field{"preservesAspect", &Tileset::preservesAspect, flag},
        Field{"isometricGrid", &Tileset::hasIsometricGrid, flag},
        Field{"gridSize", &Tileset::gridSize, size(0, side)},
        Field{"transformations", &Tileset::transformations, transformations},
        Field{"wangSets", &Tileset::wangSets, listOf(wangSetRecord())},
        Field{"class", &Tileset::className, text},
        Field{"background", &Tileset::background, colour},
        Field{"properties", &Tileset::properties, properties}};
    return record;
}

void requireKnownColours(const JsonNode& node, const WangSet& set)
{
    if (set.colours.size() > limits::wangColours)
        node.fail(
            Tr::tr("a Wang set has more colours than the limit of %1").arg(limits::wangColours));
    for (const auto& [index, id] : set.tiles.asKeyValueRange()) {
        if (const int highestColour = std::ranges::max(id); highestColour > set.colours.size())
            node["tiles"][QString::number(index)].fail(
                Tr::tr("the Wang set has no colour %1").arg(highestColour));
    }
}

} // namespace

QJsonObject writeTileset(const Tileset& tileset, const QDir& folder)
{
    QJsonObject json = tilesetRecord().write(tileset, folder);
    json["id"] = tileset.id;
    return json;
}

Tileset readTileset(const JsonNode& node, const QDir& folder, int minimumId)
{
    Tileset tileset = tilesetRecord().read(node, folder);
    tileset.id = node["id"].integer(minimumId, Project::lastUserTilesetId);
    if (!tileset.isCollection && !tileset.isMissing)
        tileset.tileSize = node["tileSize"].size(limits::imageSide);
    if (!limits::isWithinImageLimits(tileset.imageSize))
        node["imageSize"].fail(imageLimitMessage());
    if (tileset.tileCount() > TileRef::lastIndex + 1)
        node.fail(
            Tr::tr("the tileset has more tiles than the limit of %1").arg(TileRef::lastIndex + 1));
    for (int index = 0; const JsonNode& set : node["wangSets"].items())
        requireKnownColours(set, tileset.wangSets.at(index++));
    return tileset;
}

} // namespace mapwright
