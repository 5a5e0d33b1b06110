#include "editor/cli/blocking_options.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/cli/console.h"
#include "editor/cli/convention_options.h"

namespace mapwright::cli {

namespace {

/// Returns the ids of all layers with this name. Layer names need not be unique.
QList<int> layersNamed(const Level& level, const QString& name)
{
    QList<int> ids;
    QStringList names;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.as<TerrainLayer>() || layer.as<ImageLayer>())
            return;
        names << layer.name;
        if (layer.name.compare(name, Qt::CaseInsensitive) == 0)
            ids << layer.id;
    });
    // The exact name has priority.
    if (names.contains(name))
        ids.removeIf([&](int id) { return level.layer(id)->name != name; });
    if (names.isEmpty())
        throw Error(Tr::tr("There is no tile or object layer \"%1\", nor any other").arg(name));
    if (ids.isEmpty())
        throw Error(
            Tr::tr("There is no tile layer, object layer or group \"%1\"; the level has \"%2\"")
                .arg(name, names.join("\", \"")));
    return ids;
}

/// Returns the tileset with this name, or the level's only tileset if `name` is empty.
const Tileset& tilesetNamed(const Project& project, const Level& level, const QString& name)
{
    const QList<int>& listed = level.tiled.tilesets;
    QStringList names;
    for (const Tileset& tileset : project.tilesets) {
        if (!listed.isEmpty() && !listed.contains(tileset.id))
            continue;
        if (name.isEmpty() ? listed.size() == 1 : tileset.name == name)
            return tileset;
        names << tileset.name;
    }
    throw Error(Tr::tr("--blocking-tiles must name one of the tilesets \"%1\" before a colon")
                    .arg(names.join("\", \"")));
}

/// Parses `[TILESET:]ID,FIRST-LAST,...`.
QList<TileRef> tilesListed(const Project& project, const Level& level, const QString& text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    const Tileset& tileset = tilesetNamed(project, level, text.left(std::max<qsizetype>(colon, 0)));
    QList<TileRef> tiles;
    for (const QString& range : text.sliced(colon + 1).split(u',')) {
        const QStringList ends = range.split(u'-');
        bool hasFirst = false;
        bool hasLast = false;
        const int first = ends.first().toInt(&hasFirst);
        const int last = ends.last().toInt(&hasLast);
        if (ends.size() > 2 || !hasFirst || !hasLast || first > last ||
            last >= tileset.indexCount()) {
            throw Error(Tr::tr("--blocking-tiles must list tiles of \"%1\" such as 4,10-12, each "
                               "from 0 to %2, not \"%3\"")
                            .arg(tileset.name, QString::number(tileset.indexCount() - 1), range));
        }
        for (int index = first; index <= last; ++index)
            tiles << TileRef(tileset.id, index);
    }
    return tiles;
}

} // namespace

QList<QCommandLineOption> blockingOptions()
{
    return QList<QCommandLineOption>{
               {"blocking-layer",
                Tr::tr("Every tile and shape on this layer or group blocks; may be repeated."),
                "NAME"},
               {"blocking-tiles",
                Tr::tr("These tiles, such as Desert:4,10-12, block on any layer; may be repeated."),
                "[TILESET:]IDS"}} +
           conventionOptions();
}

void BlockingOptions::applyTo(const Project& project, Level& level)
{
    const auto addIfPossible = [&](const QString& value, const std::function<void()>& add) {
        try {
            add();
            m_failures[value].clear();
        } catch (const Error& error) {
            if (!m_failures.contains(value))
                m_failures[value] = error.message();
        }
    };
    Blocking blocking;
    for (const QString& name : m_args.texts("blocking-layer"))
        addIfPossible("layer " + name, [&] { blocking.layers += layersNamed(level, name); });
    for (const QString& list : m_args.texts("blocking-tiles"))
        addIfPossible("tiles " + list,
                      [&] { blocking.tiles += tilesListed(project, level, list); });

    Conventions given = givenConventions(m_args, project.legend);
    QMap<QString, QList<int>> tiles = m_byName.blockingTiles;
    for (const TileRef tile : std::as_const(blocking.tiles)) {
        if (QList<int>& indexes = tiles[project.tileset(tile.tilesetId())->name];
            !indexes.contains(tile.index()))
            indexes.append(tile.index());
    }
    m_byName = given;
    m_byName.blockingLayers = m_args.texts("blocking-layer");
    m_byName.blockingTiles = tiles;

    Conventions& conventions = level.rules.conventions;
    conventions.entities.insert(given.entities);
    if (m_args.has("warp"))
        conventions.warps = given.warps;
    if (given.emptyCell != Conventions::EmptyCell::Automatic)
        conventions.emptyCell = given.emptyCell;
    // A map of the game that lacks the layer has no walls, as under its folder's rules.
    const bool lacksLayers = blocking.isEmpty() && m_args.has("blocking-layer") &&
                             level.hasOnlyTiles() && level.rules.blocking.isEmpty();
    if (blocking.isEmpty() && given.blockingProperties.isEmpty() && !given.shapesBlock &&
        !lacksLayers)
        return;
    level.rules.blocking = blocking;
    conventions.blockingLayers = lacksLayers ? m_byName.blockingLayers : QStringList();
    conventions.blockingTiles.clear();
    conventions.blockingProperties = given.blockingProperties;
    conventions.shapesBlock = given.shapesBlock;
}

void BlockingOptions::requireAllFound() const
{
    for (const QString& failure : m_failures) {
        if (!failure.isEmpty())
            throw Error(failure);
    }
}

void applyBlockingOptions(const Arguments& args, OpenedLevel& opened)
{
    BlockingOptions options(args);
    Level level = opened.level();
    options.applyTo(opened.project, level);
    options.requireAllFound();
    opened.level() = level;
}

void printBlockingHint(const Level& level)
{
    printMessage(Tr::tr("Choose what blocks with --blocking-layer, --blocking-tiles, "
                        "--blocking-property or --blocking-shapes."));
    QStringList names;
    QStringList objectNames;
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (layer.as<TileLayer>())
            names << layer.name;
        if (layer.as<ObjectLayer>())
            objectNames << layer.name;
    });
    if (!names.isEmpty())
        printMessage(Tr::tr("The tile layers are \"%1\".").arg(names.join("\", \"")));
    if (!objectNames.isEmpty())
        printMessage(Tr::tr("The object layers are \"%1\".").arg(objectNames.join("\", \"")));
}

} // namespace mapwright::cli
