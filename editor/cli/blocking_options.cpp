#include "editor/cli/blocking_options.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/cli/console.h"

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
        if (layer.name == name)
            ids << layer.id;
    });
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
    return {{"blocking-layer",
             Tr::tr("Every tile and shape on this layer or group blocks; may be repeated."),
             "NAME"},
            {"blocking-tiles",
             Tr::tr("These tiles, such as Desert:4,10-12, block on any layer; may be repeated."),
             "[TILESET:]IDS"}};
}

void applyBlockingOptions(const Arguments& args, OpenedLevel& opened)
{
    applyBlockingOptions(args, opened.project, {opened.index});
}

void applyBlockingOptions(const Arguments& args, Project& project, const QList<qsizetype>& levels)
{
    QMap<qsizetype, Blocking> blockings;
    const auto addWherePossible = [&](const std::function<void(const Level&, Blocking&)>& add) {
        qsizetype failures = 0;
        for (const qsizetype index : levels) {
            try {
                add(project.levels.at(index), blockings[index]);
            } catch (const Error&) {
                if (++failures == levels.size())
                    throw;
            }
        }
    };
    for (const QString& name : args.texts("blocking-layer")) {
        addWherePossible([&](const Level& level, Blocking& blocking) {
            blocking.layers += layersNamed(level, name);
        });
    }
    for (const QString& list : args.texts("blocking-tiles")) {
        addWherePossible([&](const Level& level, Blocking& blocking) {
            blocking.tiles += tilesListed(project, level, list);
        });
    }
    for (const auto& [index, blocking] : blockings.asKeyValueRange()) {
        if (!blocking.isEmpty())
            project.levels[index].rules.blocking = blocking;
    }
}

void printBlockingHint(const Level& level)
{
    printMessage(Tr::tr("Choose what blocks with --blocking-layer or --blocking-tiles."));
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
