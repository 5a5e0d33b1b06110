#include "core/formats/grid_json.h"

#include "core/tr.h"

#include <ranges>

namespace mapwright {

namespace {

constexpr std::array<std::pair<char16_t, quint32>, 4> flipLetters{{{u'h', TileRef::Horizontal},
                                                                   {u'v', TileRef::Vertical},
                                                                   {u'd', TileRef::Diagonal},
                                                                   {u'r', TileRef::Rotated}}};

template <typename T, typename FormatRow>
QJsonArray writeRows(const Grid<T>& grid, const FormatRow& formatRow)
{
    const QRect used = grid.usedBounds();
    QJsonArray rows;
    for (int y = 0; y <= used.bottom(); ++y) {
        const QString row = formatRow(grid.read({0, y, used.right() + 1, 1}).values());
        if (row.isEmpty())
            continue;
        // Empty rows are written only before one that is not.
        while (rows.size() < y)
            rows.append("");
        rows.append(row);
    }
    return rows;
}

template <typename T, typename CharacterOf>
QJsonArray writeCharacterRows(const Grid<T>& grid, const CharacterOf& characterOf)
{
    return writeRows(grid, [&](std::span<const T> values) {
        std::u32string row(values.size(), 0);
        std::ranges::transform(values, row.begin(), characterOf);
        row.erase(row.find_last_not_of(characterOf(grid.blank())) + 1);
        return QString::fromStdU32String(row);
    });
}

/// `split` cuts a row's text into one part per cell, and `take(part, value)` says if it is sound.
template <typename T, typename Split, typename Take>
void readRows(const JsonNode& node, Grid<T>& grid, const Split& split, const Take& take)
{
    if (node.value().toArray().size() > grid.size().height())
        node.fail(Tr::tr("there are more rows than the level's %1").arg(grid.size().height()));
    for (int y = 0; const JsonNode& row : node.items()) {
        const QString text = row.text();
        const auto parts = split(text);
        if (parts.size() > grid.size().width())
            row.fail(Tr::tr("there are more cells than the level's %1").arg(grid.size().width()));
        Raster<T> values = grid.read({0, y, int(parts.size()), 1});
        for (int x = 0; x < parts.size(); ++x) {
            if (!take(parts[x], values[{x, y}]))
                row.fail(Tr::tr("cell %1,%2 holds something that cannot be there").arg(x).arg(y));
        }
        grid.write(values);
        ++y;
    }
}

QList<uint> characters(const QString& row)
{
    return row.toUcs4();
}

std::optional<TileRef> parseTile(QStringView text)
{
    if (text.isEmpty())
        return TileRef();
    quint32 flips = 0;
    for (const auto& [letter, flip] : flipLetters | std::views::reverse) {
        if (text.endsWith(letter)) {
            flips |= flip;
            text.chop(1);
        }
    }
    const qsizetype colon = text.indexOf(u':');
    if (colon < 0)
        return std::nullopt;
    bool hasIndex = false;
    const int tileset = text.first(colon).toInt();
    const int index = text.sliced(colon + 1).toInt(&hasIndex);
    if (tileset < 1 || tileset > TileRef::lastTilesetId || !hasIndex || index < 0 ||
        index > TileRef::lastIndex)
        return std::nullopt;
    return TileRef(tileset, index, flips);
}

} // namespace

QJsonObject writeCells(const Grid<Cell>& cells, const Legend& legend)
{
    std::array<char32_t, 256> characterOf{Legend::emptyCharacter};
    characterOf[Cell::untouched().ground] = Legend::untouchedCharacter;
    for (const Terrain& terrain : legend.terrains)
        characterOf[terrain.id] = terrain.character;

    QJsonObject object;
    putUnless(object, "ground",
              writeCharacterRows(cells, [&](Cell cell) { return characterOf[cell.ground]; }),
              QJsonArray());
    putUnless(object, "features",
              writeCharacterRows(cells, [&](Cell cell) { return characterOf[cell.feature]; }),
              QJsonArray());
    return object;
}

void readCells(const JsonNode& node, const Legend& legend, Grid<Cell>& cells)
{
    readRows(node["ground"], cells, characters, [&](char32_t character, Cell& cell) {
        if (character == Legend::untouchedCharacter)
            return cells.blank() == Cell::untouched();
        const Terrain* terrain = legend.terrainFor(character);
        cell = {terrain ? terrain->id : TerrainId()};
        return terrain ? !terrain->isFeature() : character == Legend::emptyCharacter;
    });
    readRows(node["features"], cells, characters, [&](char32_t character, Cell& cell) {
        if (character == Legend::emptyCharacter)
            return true;
        const Terrain* terrain = legend.terrainFor(character);
        if (!terrain || !terrain->isFeature() || cell == Cell::untouched())
            return false;
        cell.feature = terrain->id;
        return true;
    });
}

QJsonArray writeMask(const Grid<quint8>& mask)
{
    return writeCharacterRows(mask, [](quint8 isSet) { return isSet != 0 ? U'x' : U'.'; });
}

Grid<quint8> readMask(const JsonNode& node, QSize size)
{
    Grid<quint8> mask(size);
    readRows(node, mask, characters, [](char32_t character, quint8& isSet) {
        isSet = character == U'x';
        return character == U'x' || character == U'.';
    });
    return mask;
}

QString writeTile(TileRef tile)
{
    if (tile.isNull())
        return {};
    QString text = QString::number(tile.tilesetId()) + u':' + QString::number(tile.index());
    for (const auto& [letter, flip] : flipLetters) {
        if ((tile.flips() & flip) != 0)
            text += letter;
    }
    return text;
}

TileRef readTile(const JsonNode& node)
{
    const std::optional<TileRef> tile = parseTile(node.textOr({}));
    if (!tile)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("a tile such as 1:24")));
    return *tile;
}

QJsonArray writeTiles(const Grid<TileRef>& tiles)
{
    return writeRows(tiles, [](std::span<const TileRef> values) {
        QString row;
        for (const TileRef tile : values)
            row += writeTile(tile) + u',';
        while (row.endsWith(u','))
            row.chop(1);
        return row;
    });
}

Grid<TileRef> readTiles(const JsonNode& node, QSize size)
{
    Grid<TileRef> tiles(size);
    readRows(
        node, tiles, [](const QString& row) { return QStringView(row).split(u','); },
        [](QStringView text, TileRef& tile) {
            const std::optional<TileRef> parsed = parseTile(text);
            tile = parsed.value_or(TileRef());
            return parsed.has_value();
        });
    return tiles;
}

} // namespace mapwright
