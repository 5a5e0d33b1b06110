#include "core/formats/tiled/read/tiled_import.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/format.h"
#include "core/formats/tiled/read/cell_reader.h"
#include "core/formats/tiled/read/layer_reader.h"
#include "core/formats/tiled/read/map_rules_reader.h"
#include "core/formats/tiled/read/property_reader.h"
#include "core/formats/tiled/syntax/conventions.h"
#include "core/formats/value_names.h"
#include "core/model/side_view.h"

namespace mapwright {

namespace {

using tiled::Element;

void readMapGrid(const Element& map, Level& level)
{
    constexpr int side = limits::tileSide;
    if (!map.has("orientation"))
        map.fail(Tr::tr("this is not a Tiled map: it has no orientation"));
    level.grid.orientation = Orientation(map.choice("orientation", orientationNames));
    level.grid.renderOrder = RenderOrder(map.choice("renderorder", renderOrderNames));
    level.tileSize = {map.integer("tilewidth", 1, side), map.integer("tileheight", 1, side)};
    level.grid.stagger = {map.choice("staggeraxis", {"y", "x"}) == 1,
                          map.choice("staggerindex", {"odd", "even"}) == 1};
    level.grid.hexSide = map.integerOr("hexsidelength", 0, -side, side);
    level.grid.skew = {map.integerOr("skewx", 0, -side, side),
                       map.integerOr("skewy", 0, -side, side)};
    level.tiled.infinite = map.flagOr("infinite", false);
}

void readMapBounds(const Element& map, Level& level)
{
    const int minimum = level.tiled.infinite ? 0 : 1;
    const int maximum = level.tiled.infinite ? limits::cellReach : limits::levelSide;
    level.size = {map.integer("width", minimum, maximum), map.integer("height", minimum, maximum)};
    tiled::requireLayersWithinLimits(map);
    if (level.tiled.infinite) {
        level.tiled.statedSize = level.size;
        const QRect used = tiled::usedBlocks(map);
        level.tiled.origin = used.topLeft();
        if (!used.isEmpty())
            level.size = used.size();
        else if (!limits::isLevelSize(level.size))
            level.size = {tiled::blockSide, tiled::blockSide};
    }
    level.locks = Grid<quint8>(level.size);
}

TiledSettings tiledSettingsIn(const tiled::Source& source)
{
    TiledSettings settings{
        source.root().integerOr("compressionlevel", -1, -limits::id, limits::id)};
    const Element* editor = source.root().child("editorsettings");
    if (const Element* chunks = editor ? editor->child("chunksize") : nullptr) {
        const auto sideOf = [&](const QString& key) {
            const int side = chunks->integerOr(key, 0, 0, limits::chunkSide);
            return side == 0 ? tiled::blockSide : std::max(side, 4);
        };
        settings.chunkSize = {sideOf("width"), sideOf("height")};
    }
    if (const Element* last = editor ? editor->child("export") : nullptr) {
        settings.exportTarget = source.pathIn(*last, "target");
        settings.exportFormat = last->text("format");
    }
    return settings;
}

} // namespace

Level tiled::readMap(const Source& source, const QString& name)
{
    Project& project = source.import().project;
    const Element& map = source.root();

    Level level{.name = name,
                .theme = project.themes.value(0).id,
                .background = map.colour("backgroundcolor"),
                .properties = tiled::propertiesOf(source, map),
                .tiled = {.className = map.text("class"),
                          .parallaxOrigin = {map.numberOr("parallaxoriginx", 0),
                                             map.numberOr("parallaxoriginy", 0)},
                          .settings = tiledSettingsIn(source)}};
    readMapGrid(map, level);
    readMapBounds(map, level);
    tiled::TileNumbers numbers(source);
    level.tiled.tilesets = numbers.tilesetIds();
    source.import().firstNumbers = numbers.firstNumbers();
    tiled::readLayers(source, numbers, level);
    source.warnOfUnread();
    readMapRules(project, level, source.import().warnings);
    level.tiled.carriesRules =
        level.rules.saysWhatBlocks() || !level.rules.conventions.kinds.isEmpty();
    if (level.rules.movement.isSideView())
        addSideTerrains(project.legend);
    for (const PropertyType& type : source.propertyTypes()) {
        QList<PropertyType>& known = project.legend.propertyTypes;
        PropertyType* earlier = findBy(known, &PropertyType::name, type.name);
        (earlier ? *earlier : known.emplace_back()) = type;
    }
    return level;
}

int importTiledMap(Project& project, const QString& path, QStringList& warnings)
{
    tiled::Import import{project};
    Level level = tiled::readMap(tiled::Source(import, path, "map", false), levelNameFor(path));
    project = import.project;
    warnings += import.warnings;
    return project.addLevel(std::move(level));
}

int importTiledTileset(Project& project, const QString& path, QStringList& warnings)
{
    tiled::Import import{project};
    const int id = tiled::addTilesetFile(import, path, false);
    project = import.project;
    warnings += import.warnings;
    return id;
}

} // namespace mapwright
