#include "core/formats/text_map.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/displacement.h"
#include "core/edit/object_edits.h"
#include "core/formats/value_names.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"

#include <QHash>
#include <QTextStream>

namespace mapwright {

namespace {

[[noreturn]] void failAt(QPoint cell, const QString& cause)
{
    throw Error(Tr::tr("line %1, column %2: %3").arg(cell.y() + 1).arg(cell.x() + 1).arg(cause));
}

QString tooLarge()
{
    return Tr::tr("a level is at most %1×%1 cells").arg(limits::levelSide);
}

/// Returns the character with its code point, because it may be invisible or look like another one.
QString describeCharacter(char32_t character)
{
    const QString code = QString::asprintf("U+%04X", uint(character));
    return QChar::isPrint(character) ? QString("\"%1\" (%2)").arg(characterText(character), code)
                                     : code;
}

/// Parses the characters, without adding ground under features and entities.
TextMap parseCharacters(const Legend& legend, const QStringList& lines, bool isSketch)
{
    qsizetype width = 0;
    for (int y = 0; y < lines.size(); ++y) {
        width = std::max(width, lines[y].toUcs4().size());
        if (width > limits::levelSide || y >= limits::levelSide)
            failAt({int(std::min<qsizetype>(width - 1, limits::levelSide)), y}, tooLarge());
    }
    if (width == 0)
        throw Error(Tr::tr("there is no map in it"));

    TextMap map{
        Raster<Cell>(QSize(int(width), int(lines.size())), isSketch ? Cell::untouched() : Cell())};
    std::vector<std::pair<const EntityType*, QPoint>> entities;
    for (int y = 0; y < lines.size(); ++y) {
        for (QPoint at(0, y); const char32_t character : lines[y].toUcs4()) {
            if (const Terrain* terrain = legend.terrainFor(character)) {
                map.cells[at] = terrain->isFeature() ? Cell{0, terrain->id} : Cell{terrain->id};
            } else if (const EntityType* type = legend.entityTypeFor(character)) {
                map.cells[at] = {};
                entities.emplace_back(type, at);
            } else if (character == Legend::emptyCharacter) {
                map.cells[at] = {};
            } else if (!isSketch || character != Legend::untouchedCharacter) {
                failAt(at, Tr::tr("the character %1 is not in the legend")
                               .arg(describeCharacter(character)));
            }
            ++at.rx();
        }
        if (entities.size() > limits::textEntities)
            failAt(
                entities[limits::textEntities].second,
                Tr::tr("there are more entities than the limit of %1").arg(limits::textEntities));
    }
    for (const auto& [type, cell] : entities)
        map.entities.emplace_back(MapObject::entity(type->key, cell)).size = type->size;
    return map;
}

/// Adds ground under features and entities. Uses an adjacent walkable ground if there is one,
/// otherwise the one in `beneath`, otherwise the map's most common one.
void addGround(const Legend& legend, TextMap& map, const Raster<Cell>& beneath)
{
    const auto isWalkable = legend.walkableTable();
    const Raster<Cell> bare = map.cells;
    std::array<qint64, 256> counts{};
    for (const Cell cell : bare.values())
        counts[cell.ground] += isWalkable[cell.ground];
    const auto mostCommon = TerrainId(std::ranges::max_element(counts) - counts.begin());

    const auto groundFor = [&](QPoint at) {
        for (const QPoint step : sideSteps) {
            if (const Cell next = bare.valueOr(at + step, {}); isWalkable[next.ground])
                return next.ground;
        }
        const TerrainId present = beneath.valueOr(at, {}).ground;
        return isWalkable[present] ? present : mostCommon;
    };
    forEachCell(bare.bounds(), [&](QPoint at) {
        if (bare[at].feature != 0)
            map.cells[at] = legend.placed(bare[at].feature, {groundFor(at)});
    });

    const auto defaultGround = std::ranges::find_if(legend.terrains, [](const Terrain& terrain) {
        return terrain.walkable && !terrain.isFeature();
    });
    for (const MapObject& entity : std::as_const(map.entities)) {
        const QPoint at = entity.position.toPoint(); // where its character stood
        const TerrainId ground = groundFor(at);
        if (ground == 0 && defaultGround == legend.terrains.end())
            failAt(at, Tr::tr("the project has no walkable ground to put under it"));
        map.cells[at] = {ground != 0 ? ground : defaultGround->id};
    }
}

/// Returns the id of the built-in theme that best matches the terrains. A text map names no theme.
QString suitableTheme(const Legend& legend, const Raster<Cell>& cells)
{
    const auto count = [&](Terrain::Role role) {
        const Terrain* terrain = legend.terrainWith(role);
        return terrain ? std::ranges::count_if(cells.values(),
                                               [&](Cell cell) {
                                                   return cell.ground == terrain->id ||
                                                          cell.feature == terrain->id;
                                               })
                       : 0;
    };
    if (count(Terrain::Role::Land) > count(Terrain::Role::Floor))
        return "overworld";
    return count(Terrain::Role::Door) > 0 ? "dungeon" : "cave";
}

Level levelOfTextMap(const Legend& legend, TextMap map, const QString& name)
{
    Level level = Level::blank(name, map.cells.size(), suitableTheme(legend, map.cells));
    level.baseTerrain().base.write(map.cells);
    assignOrigins(map.entities);
    level.baseEntities().base = map.entities;
    return level;
}

/// Returns the legend's character for each symbol.
QHash<QString, QString> charactersFor(const Legend& legend, const QMap<QString, QString>& symbols)
{
    QHash<QString, QString> characters{{" ", " "}, {"", " "}};
    for (const auto& [symbol, key] : symbols.asKeyValueRange()) {
        const Terrain* terrain = legend.terrain(key);
        const EntityType* type = legend.entityType(key);
        if (!terrain && !type && sideKindNames.contains(key))
            terrain = legend.terrainWith(SideKind(sideKindNames.indexOf(key)));
        if (!terrain && !type && key != Legend::emptyKey)
            throw Error(Tr::tr("the legend gives \"%1\" the meaning \"%2\", which is not a terrain "
                               "or an entity type")
                            .arg(symbol, key));
        characters[symbol] = characterText(
            terrain ? terrain->character : (type ? type->character : Legend::emptyCharacter));
    }
    return characters;
}

} // namespace

QStringList linesOfTextMap(const QByteArray& bytes, int charactersPerCell)
{
    QStringList lines;
    QTextStream stream(bytes);
    // A character may take two code units.
    const qint64 longest = qint64{2} * charactersPerCell * limits::levelSide;
    for (QString line; stream.readLineInto(&line, longest + 2);) {
        if (line.size() > longest)
            failAt({limits::levelSide, int(lines.size())}, tooLarge());
        if (lines.size() < limits::levelSide)
            lines.append(line);
        else if (!line.isEmpty())
            failAt({0, int(lines.size())}, tooLarge());
    }
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

TextMap parseTextMap(const Legend& legend, const QStringList& lines)
{
    TextMap map = parseCharacters(legend, lines, false);
    addGround(legend, map, {});
    return map;
}

QStringList formatTextMap(const Legend& legend, const Raster<Cell>& cells,
                          const QList<const MapObject*>& entities)
{
    std::array<char32_t, 256> characters{};
    characters.fill(Legend::emptyCharacter);
    for (const Terrain& terrain : legend.terrains)
        characters[terrain.id] = terrain.character;
    Raster<char32_t> text(cells.bounds());
    std::ranges::transform(cells.values(), text.values().begin(),
                           [&](Cell cell) { return characters[cell.top()]; });
    const Terrain* wall = legend.terrainWith(Terrain::Role::Wall);
    for (const MapObject* entity : entities) {
        const EntityType* type = legend.entityType(entity->type);
        // One character cannot hold a prop and the terrain under it, so the text shows only what
        // blocks.
        if (type && type->isProp && type->blocks && wall)
            forEachCell(entity->cells() & text.bounds(),
                        [&](QPoint at) { text[at] = wall->character; });
        if (!type || type->isProp)
            continue;
        // A door or a one-way passage must still close its whole gap.
        const bool isGate =
            type->role == EntityType::Role::LockedDoor || type->role == EntityType::Role::OneWay;
        const QRect covered =
            QRect(entity->cell(), entity->cell()) | (isGate ? entity->bounds().toRect() : QRect());
        forEachCell(covered & text.bounds(), [&](QPoint at) { text[at] = type->character; });
    }
    QStringList lines;
    for (int y = text.bounds().top(); y <= text.bounds().bottom(); ++y)
        lines.append(QString::fromUcs4(text.row(y).data(), text.width()));
    return lines;
}

Level readTextLevel(const Legend& legend, const QByteArray& bytes, const QString& name)
{
    return levelOfTextMap(legend, parseTextMap(legend, linesOfTextMap(bytes)), name);
}

Level readSymbolLevel(const Legend& legend, const QStringList& lines, int headerLines,
                      const SymbolSplitter& split, const QMap<QString, QString>& symbols,
                      const QString& name)
{
    const QHash<QString, QString> characters = charactersFor(legend, symbols);
    QStringList rows;
    for (int y = headerLines; y < lines.size(); ++y) {
        QString row;
        for (int x = 0; const QString& symbol : split(lines[y])) {
            const auto found = characters.constFind(symbol);
            if (found == characters.cend())
                failAt({x, y},
                       Tr::tr("\"%1\" is not in the legend; say what it is, as in --legend %1=wall")
                           .arg(symbol.left(20)));
            row += *found;
            ++x;
        }
        if (!row.isEmpty())
            rows.append(row);
    }
    return levelOfTextMap(legend, parseTextMap(legend, rows), name);
}

QByteArray writeTextLevel(const Legend& legend, const Level& level)
{
    return formatTextMap(legend, level.terrain(level.bounds()), entitiesOf(legend, level))
               .join(u'\n')
               .toUtf8() +
           '\n';
}

QRegion paintSketch(const Legend& legend, Level& level, const QByteArray& bytes, QPoint at)
{
    TextMap sketch = parseCharacters(legend, linesOfTextMap(bytes), true);
    Raster<Cell> beneath = level.terrain(sketch.cells.bounds().translated(at));
    beneath.moveTo({});
    addGround(legend, sketch, beneath);

    Raster<quint8> isSet(sketch.cells.bounds().translated(at));
    forEachCell(sketch.cells.bounds(), [&](QPoint cell) {
        isSet[cell + at] = sketch.cells[cell] != Cell::untouched();
        if (isSet[cell + at] != 0 && !level.bounds().contains(cell + at))
            failAt(cell, Tr::tr("this falls on %1,%2, outside the level of %3×%4 cells")
                             .arg(cell.x() + at.x())
                             .arg(cell.y() + at.y())
                             .arg(level.size.width())
                             .arg(level.size.height()));
    });
    QRegion cells = shapes::fromMask(isSet);

    QSet<QString> sketchedTypes;
    for (const MapObject& entity : std::as_const(sketch.entities))
        sketchedTypes.insert(entity.type);
    clearForPlacement(legend, level, cells, sketchedTypes);
    TerrainLayer& terrain = level.baseTerrain();
    forEachCell(cells, [&](QPoint cell) {
        terrain.paint.set(cell, sketch.cells[cell - at]);
        terrain.overrides.set(cell, {});
    });
    level.baseEntities();
    for (const MapObject& entity : std::as_const(sketch.entities))
        addObject(legend, level, level.baseLayers.entities,
                  MapObject::entity(entity.type, entity.position.toPoint() + at));
    return cells;
}

std::optional<int> firstLineEndingInSpace(const QByteArray& sketch)
{
    for (int number = 1; const QString& line : linesOfTextMap(sketch)) {
        if (line.endsWith(u' '))
            return number;
        ++number;
    }
    return std::nullopt;
}

} // namespace mapwright
