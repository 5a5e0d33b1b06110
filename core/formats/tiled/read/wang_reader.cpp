#include "core/formats/tiled/read/wang_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/tiled/read/property_reader.h"
#include "core/formats/value_names.h"

#include <QJsonArray>

namespace mapwright::tiled {

namespace {

/// Parses a JSON array or a comma-separated XML string. An empty field is read as `minimum`.
QList<int> indexList(const Element& element, const QString& key, int count, int minimum,
                     int maximum)
{
    const QJsonValue value = element.value(key);
    const QJsonArray fields = value.isArray()
                                  ? value.toArray()
                                  : QJsonArray::fromStringList(value.toString().split(u','));
    QList<int> indexes;
    for (const QJsonValue field : fields) {
        if (const auto index =
                field == QJsonValue("") ? minimum : integerIn(field, minimum, maximum))
            indexes.append(int(*index));
    }
    if (fields.size() != count || indexes.size() != count)
        element.expected(key, Tr::tr("%1 numbers, none above %2").arg(count).arg(maximum));
    return indexes;
}

QList<int> coloursOfTile(const Element& tile, int colourCount)
{
    constexpr int places = std::tuple_size_v<WangId>;
    bool isPacked = false;
    const quint32 packed = tile.value("wangid").toString().toUInt(&isPacked, 16);
    if (!isPacked)
        return indexList(tile, "wangid", places, 0, colourCount);
    QList<int> colours;
    for (int place = 0; place < places; ++place)
        colours.append(int(packed >> (4 * place)) & 0xF);
    return colours;
}

void addColour(const Source& source, const Element& element, WangSet& set, const QColor& colour,
               double defaultProbability)
{
    if (set.colours.size() == limits::wangColours)
        element.fail(
            Tr::tr("a Wang set has more colours than the limit of %1").arg(limits::wangColours));
    set.colours.append({element.text("name"), element.text("class"), colour,
                        element.integerOr("tile", 0, -1, TileRef::lastIndex),
                        element.numberOr("probability", defaultProbability),
                        propertiesOf(source, element)});
}

WangSet wangSetFrom(const Source& source, const Element& element)
{
    const qsizetype kind = wangKindNames.indexOf(element.text("type"));
    WangSet set{.name = element.text("name"),
                .className = element.text("class"),
                .kind = kind < 0 ? WangSet::Kind::Mixed : WangSet::Kind(kind),
                .tile = element.integerOr("tile", 0, -1, TileRef::lastIndex),
                .properties = propertiesOf(source, element)};
    // Maps the file's colour numbers to the set's, for edges and for corners. Old files number edge
    // and corner colours separately.
    std::array<QList<quint8>, 2> numbers{{{0}, {0}}};
    for (const Element* colour : element.all({"wangcolor", "wangedgecolor", "wangcornercolor"})) {
        addColour(source, *colour, set, colour->colour("color"), 0);
        if (colour->name != u"wangcornercolor")
            numbers[0].append(quint8(set.colours.size()));
        if (colour->name != u"wangedgecolor")
            numbers[1].append(quint8(set.colours.size()));
    }
    if ((numbers[0].size() == 1) != (numbers[1].size() == 1))
        set.kind = numbers[0].size() == 1 ? WangSet::Kind::Corner : WangSet::Kind::Edge;

    for (const Element* tile : element.all({"wangtile"})) {
        for (const QString flip : {"hflip", "vflip", "dflip"}) {
            if (tile->flagOr(flip, false))
                source.warn(*tile, Tr::tr("\"%1\" in \"%2\" is not kept").arg(flip, tile->name));
        }
        WangId id{};
        for (int place = 0; const int colour : coloursOfTile(*tile, int(set.colours.size()))) {
            if (colour >= numbers[place % 2].size())
                tile->fail(Tr::tr("the Wang set has no colour %1").arg(colour));
            id[place] = numbers[place % 2][colour];
            ++place;
        }
        if (const int index = tile->integer("tileid", 0, TileRef::lastIndex); id != WangId())
            set.tiles[index] = id;
    }
    return set;
}

/// Returns the colour that Tiled assigns to an old-style terrain, which has no colour in the file.
QColor terrainColour(qsizetype index)
{
    static constexpr std::array<QRgb, 15> colours{0xff0000, 0x00ff00, 0x0000ff, 0xff7700, 0x00e9ff,
                                                  0xff00d8, 0xffff00, 0xa000ff, 0x00ffa1, 0xffa8a8,
                                                  0xb4a8ff, 0x96ffa7, 0x8e7848, 0x5a5a5a, 0x0e7a46};
    return QColor::fromRgb(colours[index % std::ssize(colours)]);
}

WangSet wangSetOfTerrains(const Source& source, const Element& tileset)
{
    WangSet set{.name = "Terrains", .kind = WangSet::Kind::Corner};
    for (const Element* terrain : tileset.all({"terrain"}))
        addColour(source, *terrain, set, terrainColour(set.colours.size()), 1);
    for (const Element* tile : tileset.all({"tile"})) {
        if (!tile->has("terrain"))
            continue;
        constexpr std::array places{7, 1, 5, 3}; // Top left, top right, bottom left, bottom right.
        const QList<int> terrains = indexList(*tile, "terrain", 4, -1, int(set.colours.size()) - 1);
        WangId id{};
        for (int corner = 0; corner < terrains.size(); ++corner)
            id[places[corner]] = quint8(terrains[corner] + 1);
        if (id != WangId())
            set.tiles[tile->integer("id", 0, TileRef::lastIndex)] = id;
    }
    return set;
}

} // namespace

QList<WangSet> wangSetsOf(const Source& source, const Element& tileset)
{
    QList<WangSet> sets;
    if (tileset.child("terrain"))
        sets.append(wangSetOfTerrains(source, tileset));
    for (const Element* element : tileset.all({"wangset"}))
        sets.append(wangSetFrom(source, *element));
    return sets;
}

} // namespace mapwright::tiled
