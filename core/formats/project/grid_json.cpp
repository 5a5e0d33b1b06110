#include "core/formats/project/grid_json.h"

#include "core/base/tr.h"
#include "core/formats/project/edit_lists.h"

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
        // Empty rows are written only if a non-empty row follows.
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

/// Reads one row. `parts` has one part of the row's text per cell. `take(part, value)` parses a
/// part into `value`, and returns false if the part is invalid.
template <typename T, typename Parts, typename Take>
void readRow(const JsonNode& row, const Parts& parts, int y, Grid<T>& grid, const Take& take)
{
    if (parts.size() > grid.size().width())
        row.fail(Tr::tr("there are more cells than the level's %1").arg(grid.size().width()));
    Raster<T> values = grid.read({0, y, int(parts.size()), 1});
    for (int x = 0; x < parts.size(); ++x) {
        if (!take(parts[x], values[{x, y}]))
            row.fail(Tr::tr("cell %1,%2 holds something that cannot be there").arg(x).arg(y));
    }
    grid.write(values);
}

/// Calls `read(edit, y)` for each edit in the list. After a merge a row may have two edits; the
/// second is then applied on top of the first.
template <typename T, typename Read>
void readRowEdits(const JsonNode& list, const Grid<T>& grid, const Read& read)
{
    QSet<int> rows;
    for (const JsonNode& edit : editsIn(list)) {
        const int y = edit["y"].integer(0, grid.size().height() - 1);
        const Raster<T> before = grid.read({0, y, rows.contains(y) ? grid.size().width() : 0, 1});
        rows.insert(y);
        read(edit, y);
        QStringList replaced;
        forEachCell(before.bounds(), [&](QPoint cell) {
            if (before[cell] != grid.blank() && before[cell] != grid.at(cell))
                replaced << QString::number(cell.x());
        });
        if (!replaced.isEmpty())
            edit.warn(
                Tr::tr("row %1 is given twice, and the second counts where they differ: x = %2")
                    .arg(y)
                    .arg(replaced.join(", ")));
    }
}

void readGroundRow(const JsonNode& row, int y, const Legend& legend, Grid<Cell>& cells)
{
    readRow(row, row.textOr({}).toUcs4(), y, cells, [&](char32_t character, Cell& cell) {
        if (character == Legend::untouchedCharacter)
            return cells.blank() == Cell::untouched();
        const Terrain* terrain = legend.terrainFor(character);
        cell = {terrain ? terrain->id : TerrainId()};
        return terrain ? !terrain->isFeature() : character == Legend::emptyCharacter;
    });
}

void readFeatureRow(const JsonNode& row, int y, const Legend& legend, Grid<Cell>& cells)
{
    readRow(row, row.textOr({}).toUcs4(), y, cells, [&](char32_t character, Cell& cell) {
        if (character == Legend::emptyCharacter)
            return true;
        const Terrain* terrain = legend.terrainFor(character);
        if (!terrain || !terrain->isFeature() || cell == Cell::untouched())
            return false;
        cell.feature = terrain->id;
        return true;
    });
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

void readTileRow(const JsonNode& row, int y, Grid<TileRef>& tiles)
{
    const QString text = row.textOr({});
    readRow(row, QStringView(text).split(u','), y, tiles, [](QStringView part, TileRef& tile) {
        const std::optional<TileRef> parsed = parseTile(part);
        if (parsed && !parsed->isNull())
            tile = *parsed;
        return parsed.has_value();
    });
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
    const auto rowsUnder = [&](const QString& key) {
        const int height = cells.size().height();
        if (node[key].value().toArray().size() > height)
            node[key].fail(Tr::tr("there are more rows than the level's %1").arg(height));
        return node[key].items();
    };
    for (int y = 0; const JsonNode& row : rowsUnder("ground"))
        readGroundRow(row, y++, legend, cells);
    for (int y = 0; const JsonNode& row : rowsUnder("features"))
        readFeatureRow(row, y++, legend, cells);
}

void readPaintEdits(const JsonNode& list, const Legend& legend, TerrainLayer& layer)
{
    readRowEdits(list, layer.paint, [&](const JsonNode& edit, int y) {
        readGroundRow(edit["ground"], y, legend, layer.paint);
        readFeatureRow(edit["features"], y, legend, layer.paint);
    });
    readRowEdits(list, layer.overrides, [&](const JsonNode& edit, int y) {
        readTileRow(edit["overrides"], y, layer.overrides);
    });
}

QJsonArray writeMask(const Grid<quint8>& mask)
{
    return writeCharacterRows(mask, [](quint8 isSet) { return isSet != 0 ? U'x' : U'.'; });
}

Grid<quint8> readMaskEdits(const JsonNode& list, QSize size)
{
    Grid<quint8> mask(size);
    readRowEdits(list, mask, [&](const JsonNode& edit, int y) {
        const JsonNode row = edit["cells"];
        readRow(row, row.textOr({}).toUcs4(), y, mask, [](char32_t character, quint8& isSet) {
            isSet |= quint8(character == U'x');
            return character == U'x' || character == U'.';
        });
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

Grid<TileRef> readTiles(const JsonNode& rows, QSize size)
{
    Grid<TileRef> tiles(size);
    for (int y = 0; const JsonNode& row : rows.items()) {
        if (y == size.height())
            row.fail(Tr::tr("there are more rows than the level's %1").arg(size.height()));
        readTileRow(row, y++, tiles);
    }
    return tiles;
}

Grid<TileRef> readTileEdits(const JsonNode& list, QSize size)
{
    Grid<TileRef> tiles(size);
    readRowEdits(list, tiles,
                 [&](const JsonNode& edit, int y) { readTileRow(edit["tiles"], y, tiles); });
    return tiles;
}

} // namespace mapwright
