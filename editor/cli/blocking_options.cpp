#include "editor/cli/blocking_options.h"

#include "core/analysis/suggested_conventions.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/value_names.h"
#include "editor/cli/console.h"
#include "editor/cli/convention_options.h"
#include "editor/cli/movement_options.h"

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
const Tileset& tilesetNamed(const Project& project, const Level& level, const QString& option,
                            const QString& name)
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
    throw Error(Tr::tr("%1 must name one of the tilesets \"%2\" before a colon")
                    .arg("--" + option, names.join("\", \"")));
}

/// Parses `[TILESET:]ID,FIRST-LAST,...`.
QList<TileRef> tilesListed(const Project& project, const Level& level, const QString& option,
                           const QString& text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    const Tileset& tileset =
        tilesetNamed(project, level, option, text.left(std::max<qsizetype>(colon, 0)));
    QList<TileRef> tiles;
    for (const QString& range : text.sliced(colon + 1).split(u',')) {
        const QStringList ends = range.split(u'-');
        bool hasFirst = false;
        bool hasLast = false;
        const int first = ends.first().toInt(&hasFirst);
        const int last = ends.last().toInt(&hasLast);
        if (ends.size() > 2 || !hasFirst || !hasLast || first > last ||
            last >= tileset.indexCount()) {
            throw Error(
                Tr::tr(
                    "%1 must list tiles of \"%2\" such as 4,10-12, each from 0 to %3, not \"%4\"")
                    .arg("--" + option, tileset.name, QString::number(tileset.indexCount() - 1),
                         range));
        }
        for (int index = first; index <= last; ++index)
            tiles << TileRef(tileset.id, index);
    }
    return tiles;
}

QList<QCommandLineOption> kindOptions()
{
    return {{"layer-kind",
             Tr::tr("In side view, everything on this layer is solid, air, platform, ladder, water "
                    "or deadly. May be repeated, like the next four."),
             "NAME=KIND"},
            {"tile-kind", Tr::tr("In side view, these tiles are this kind."), "[TILESET:]IDS=KIND"},
            {"property-kind",
             Tr::tr("In side view, tiles, objects and layers with this property are this kind."),
             "NAME[=VALUE]=KIND"},
            {"class-kind", Tr::tr("In side view, tiles and objects of this class are this kind."),
             "NAME=KIND"},
            {"terrain-kind", Tr::tr("In side view, this terrain or IntGrid value is this kind."),
             "NAME=KIND"}};
}

/// Returns the values of one of kindOptions().
QList<std::pair<QString, SideKind>> kindsGiven(const Arguments& args, const QString& option)
{
    QList<std::pair<QString, SideKind>> values;
    for (const QString& text : args.texts(option)) {
        const qsizetype index = sideKindNames.indexOf(text.section(u'=', -1).toLower());
        const QString name = text.section(u'=', 0, -2);
        if (index < 0 || name.isEmpty() || !text.contains(u'='))
            throw Error(Tr::tr("%1 must end in \"=\" and one of %2, not \"%3\"")
                            .arg("--" + option, sideKindNames.join(", "), text));
        values.append({name, SideKind(index)});
    }
    return values;
}

QMap<SideKind, NamedCells> withoutNamesOf(QMap<SideKind, NamedCells> kinds,
                                          const QMap<SideKind, NamedCells>& others)
{
    for (NamedCells& named : kinds) {
        for (const auto list :
             {&NamedCells::layers, &NamedCells::properties, &NamedCells::classes}) {
            for (const NamedCells& other : others)
                (named.*list).removeIf([&](const QString& name) {
                    return (other.*list).contains(name, Qt::CaseInsensitive);
                });
        }
    }
    kinds.removeIf([](const auto& entry) { return entry.value() == NamedCells(); });
    return kinds;
}

void applyTerrainKinds(const Arguments& args, Legend& legend)
{
    for (const auto& [name, kind] : kindsGiven(args, "terrain-kind")) {
        QStringList names;
        bool isFound = false;
        for (Terrain& terrain : legend.terrains) {
            names.append(terrain.name.compare(terrain.key, Qt::CaseInsensitive) == 0
                             ? terrain.key
                             : terrain.name);
            if (terrain.key == name || terrain.name.compare(name, Qt::CaseInsensitive) == 0) {
                terrain.side = kind;
                isFound = true;
            }
        }
        if (!isFound)
            throw Error(
                Tr::tr("There is no terrain \"%1\"; there are %2").arg(name, names.join(", ")));
    }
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
           conventionOptions() + kindOptions();
}

void BlockingOptions::addIfPossible(const QString& value, const std::function<void()>& add)
{
    try {
        add();
        m_failures[value].clear();
    } catch (const Error& error) {
        if (!m_failures.contains(value))
            m_failures[value] = error.message();
    }
}

Conventions BlockingOptions::kindsFor(const Project& project, const Level& level)
{
    Conventions given;
    for (const std::pair<QString, SideKind>& value : kindsGiven(m_args, "layer-kind")) {
        given.kinds[value.second].layers.append(value.first);
        addIfPossible("layer " + value.first, [&] { layersNamed(level, value.first); });
    }
    for (const std::pair<QString, SideKind>& value : kindsGiven(m_args, "tile-kind")) {
        addIfPossible("tiles " + value.first, [&] {
            for (const TileRef tile : tilesListed(project, level, "tile-kind", value.first))
                given.kinds[value.second].tiles[project.tileset(tile.tilesetId())->name].append(
                    tile.index());
        });
    }
    for (const auto& [name, kind] : kindsGiven(m_args, "property-kind"))
        given.kinds[kind].properties.append(name);
    for (const auto& [name, kind] : kindsGiven(m_args, "class-kind"))
        given.kinds[kind].classes.append(name);
    return given;
}

void BlockingOptions::applyKinds(Project& project, Level& level)
{
    for (const QCommandLineOption& option : kindOptions()) {
        if (const QString name = option.names().constFirst(); m_args.has(name))
            addIfPossible(name, [&] {
                if (!level.rules.movement.isSideView())
                    throw Error(Tr::tr("%1 needs --view side").arg("--" + name));
            });
    }
    if (!level.rules.movement.isSideView())
        return;
    applyTerrainKinds(m_args, project.legend);
    Conventions given = kindsFor(project, level);
    if (!given.kinds.isEmpty() && !level.tiled.carriesRules)
        level.rules.conventions.kinds.clear();
    // The names are followed only when the view is chosen, so that saved rules stand as they are.
    if (m_args.has("view")) {
        Level named = level;
        // Nothing else is guessed to be solid if the options say what is.
        if (given.kinds.contains(SideKind::Solid))
            named.rules.conventions.emptyCell = Conventions::EmptyCell::Open;
        const Conventions suggested = suggestConventions(Definitions(project), named);
        const Conventions guessed{.blockingLayers = suggested.blockingLayers,
                                  .blockingProperties = suggested.blockingProperties,
                                  .shapesBlock = suggested.shapesBlock,
                                  .kinds = withoutNamesOf(suggested.kinds, given.kinds)};
        if (const QString options = optionsFor(guessed);
            !options.isEmpty() && !m_guesses.contains(options)) {
            m_guesses.append(options);
            printMessage(Tr::tr("By its names, \"%1\" is read with these options: %2")
                             .arg(level.name, options));
        }
        given = combined(given, guessed);
    }
    level.rules.conventions = combined(level.rules.conventions, given);
    m_forSideView = combined(m_forSideView, given);
}

void BlockingOptions::applyTo(const Project& project, Level& level)
{

    Blocking blocking;
    for (const QString& name : m_args.texts("blocking-layer"))
        addIfPossible("layer " + name, [&] { blocking.layers += layersNamed(level, name); });
    for (const QString& list : m_args.texts("blocking-tiles"))
        addIfPossible("tiles " + list, [&] {
            blocking.tiles += tilesListed(project, level, "blocking-tiles", list);
        });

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

Conventions BlockingOptions::byName() const
{
    return combined(m_byName, m_forSideView);
}

void BlockingOptions::requireAllFound() const
{
    for (const QString& failure : m_failures) {
        if (!failure.isEmpty())
            throw Error(failure);
    }
}

void applyRuleOptions(const Arguments& args, Project& project, const QList<int>& levelIds,
                      BlockingOptions& blocking)
{
    for (const int id : levelIds)
        blocking.applyTo(project, *project.level(id));
    applyMovementOptions(args, project, levelIds);
    for (const int id : levelIds)
        blocking.applyKinds(project, *project.level(id));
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
