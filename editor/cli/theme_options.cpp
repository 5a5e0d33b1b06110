#include "editor/cli/theme_options.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/model/terrain_support.h"
#include "core/render/image_reader.h"
#include "core/themes/level_art.h"
#include "core/themes/misleading_art.h"
#include "core/themes/transitions.h"
#include "core/themes/wang_theme.h"
#include "editor/cli/console.h"

namespace mapwright::cli {

namespace {

ColourMapping givenColours(const Arguments& args, const Legend& legend)
{
    ColourMapping mapping;
    for (const QString& pair : args.texts("terrain")) {
        QString key = pair.section(u'=', 0, 0).trimmed();
        const QString colour = pair.section(u'=', 1).trimmed();
        if (key.isEmpty() || colour.isEmpty())
            throw Error(
                Tr::tr("%1 must be %2, not \"%3\"").arg("--terrain", "TERRAIN=COLOUR", pair));
        if (legend.terrain(key.toLower()) && !legend.terrain(key))
            key = key.toLower();
        if (mapping.value(key, colour) != colour)
            throw Error(Tr::tr("--terrain gives \"%1\" two colours, %2 and %3")
                            .arg(key, mapping[key], colour));
        mapping[key] = colour;
    }
    return mapping;
}

bool hasLayerOfKind(const Level& level, Layer::Kind kind)
{
    return std::ranges::any_of(level.placedLayers(), [&](const PlacedLayer& placed) {
        return placed.layer->kind() == kind;
    });
}

void useTilesetAsTheme(const QString& path, ColourMapping mapping, OpenedLevel& opened)
{
    if (isImageFile(path) && readImageSize(path).isValid())
        throw Error(Tr::tr("This is an image. Make a theme of it in the editor's Art menu, or name "
                           "a .tsx or .tsj file."));
    Project& project = opened.project;
    Level& level = opened.level();
    QStringList warnings;
    const Tileset tileset = *project.tileset(importTileset(project, path, warnings));
    for (const QString& warning : std::as_const(warnings))
        warn(QDir::toNativeSeparators(path) + ": " + warning);

    const bool isGuessed = mapping.isEmpty();
    if (isGuessed)
        mapping = guessColours(project.legend, level, tileset);
    useTheme(project, level, addWangTheme(project, tileset.id, mapping, level.theme));
    if (isGuessed) {
        QStringList options;
        for (const auto& [key, colour] : mapping.asKeyValueRange())
            options.append(QString("--terrain \"%1=%2\"").arg(key, colour));
        warn(Tr::tr("no --terrain was given, so this was guessed: %1").arg(options.join(u' ')));
    }
}

void useRulesAsTheme(const QString& path, const ColourMapping& mapping, OpenedLevel& opened)
{
    QStringList warnings;
    importTheme(opened.project, opened.level().id, path, mapping, warnings);
    for (const QString& warning : std::as_const(warnings))
        warn(QDir::toNativeSeparators(path) + ": " + warning);
}

void chooseTheme(const QString& wanted, const ColourMapping& mapping, OpenedLevel& opened)
{
    requireTerrainSupport(opened.level());
    QStringList ids;
    QString found;
    for (const Theme& theme : std::as_const(opened.project.themes)) {
        ids.append(theme.id);
        if (theme.id == wanted ||
            (found.isEmpty() && theme.name.compare(wanted, Qt::CaseInsensitive) == 0))
            found = theme.id;
    }
    if (found.isEmpty() && QFileInfo(wanted).suffix().isEmpty())
        throw Error(
            Tr::tr("There is no theme \"%1\". Name a .tsx, .tsj or .ldtk file, or one of %2")
                .arg(wanted, ids.join(", ")));
    if (!found.isEmpty() && !mapping.isEmpty())
        throw Error(Tr::tr("--terrain needs --theme with a .tsx, .tsj or .ldtk file"));

    if (found.isEmpty() && formatHas(wanted, Format::ReadsThemes))
        aboutFile(wanted, [&] { useRulesAsTheme(wanted, mapping, opened); });
    else if (found.isEmpty())
        aboutFile(wanted, [&] { useTilesetAsTheme(wanted, mapping, opened); });
    else
        useTheme(opened.project, opened.level(), found);

    const Level& level = opened.level();
    if (!hasLayerOfKind(level, Layer::Kind::Terrain))
        warn(Tr::tr("--theme has an effect only on terrain, and the level has none"));

    QStringList keys;
    for (const Terrain& terrain : terrainsWithoutArt(opened.project, level))
        keys.append(terrain.key);
    if (!keys.isEmpty())
        warn(Tr::tr("the theme has no art for these terrains, which are drawn in plain colours: %1")
                 .arg(keys.join(", ")));
}

} // namespace

QCommandLineOption themeOption()
{
    return {"theme",
            Tr::tr("Draw the terrain with the Wang sets of a Tiled tileset (.tsx or .tsj), with "
                   "the rules of an LDtk project (.ldtk), or with "
                   "a built-in theme or one of the project's, named by its id."),
            "THEME"};
}

QCommandLineOption terrainOption()
{
    return {"terrain",
            Tr::tr("Draw a terrain in one of that tileset's colours, or as one of that project's "
                   "IntGrid values; may be repeated. Default: a "
                   "guess from their names."),
            "TERRAIN=COLOUR"};
}

void applyThemeOptions(const Arguments& args, OpenedLevel& opened)
{
    const ColourMapping mapping = givenColours(args, opened.project.legend);
    if (const std::optional<QString> wanted = args.text("theme"))
        chooseTheme(*wanted, mapping, opened);
    else if (!mapping.isEmpty())
        throw Error(Tr::tr("--terrain needs --theme with a .tsx, .tsj or .ldtk file"));
    for (const MissingTransition& gap : missingTransitions(opened.project, opened.level()))
        warn(gap.message());
    // A map export prints these warnings itself.
    if (!formatHas(outputPath(args), Format::ChecksArt)) {
        for (const MisleadingArt& art : findMisleadingArt(opened.project, opened.level()))
            warn(art.message());
    }
}

} // namespace mapwright::cli
