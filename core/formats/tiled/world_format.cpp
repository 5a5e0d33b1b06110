#include "core/formats/tiled/world_format.h"

#include "core/base/error.h"
#include "core/formats/export_names.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/formats/tiled/map_export.h"
#include "core/formats/tiled/tiled_formats.h"
#include "core/formats/tiled/world_file.h"
#include "core/formats/tiled/world_import.h"
#include "core/formats/world_marks.h"
#include "core/model/world_geometry.h"
#include "core/movement/export_marks.h"

namespace mapwright {

namespace {

/// Returns the map's entry. A level with no place goes to the right of `taken`, which then grows.
WorldEntry worldEntryOf(const Project& project, const Level& level, QRect& taken)
{
    constexpr int gap = 64;
    QRect bounds = worldBoundsOf(project, level.id);
    if (bounds.isNull())
        bounds = {taken.isNull() ? QPoint() : taken.topRight() + QPoint(1 + gap, 0),
                  pixelSizeOf(level)};
    taken |= bounds;
    const QPoint origin = level.tiled.origin;
    return {level.exportSettings.path,
            bounds.topLeft() -
                QPoint(origin.x() * level.tileSize.width(), origin.y() * level.tileSize.height()),
            bounds.size()};
}

/// Gives each level its map in `folder`, and the properties that the world's file has no room for.
Project withMapsIn(Project project, const QDir& folder, const QString& extension)
{
    const QHash<int, QString> names = exportNames(project);
    for (Level& level : project.levels) {
        level.exportSettings.path = folder.filePath(names[level.id] + extension);
        if (names[level.id] != level.name ||
            export_marks::valueOf(level.properties, export_marks::levelName).isValid())
            setProperty(level.properties,
                        {export_marks::levelName.toString(), Property::Type::String, level.name});
        if (!project.world.contains(level.id))
            setProperty(level.properties, {world_marks::outside, Property::Type::Bool, true});
    }
    return project;
}

} // namespace

void WorldFormat::read(const ReadTask& task) const
{
    importTiledWorld(task.project, task.path, task.warnings);
}

QStringList WorldFormat::mapsListedIn(const QString& path) const
{
    QStringList warnings;
    QStringList paths;
    for (const WorldEntry& entry : readWorldFile(path, warnings))
        paths << entry.path;
    return paths;
}

void WorldFormat::write(const ExportTask& task) const
{
    const TiledSyntax syntax = limitsOf(task.settings.preset).onlySyntax.value_or(TiledSyntax::Xml);
    const Project project =
        withMapsIn(task.project, task.files.folder(), u'.' + QString(mapExtensionOf(syntax)));
    QRect taken;
    for (const Level& level : project.levels)
        taken |= worldBoundsOf(project, level.id);
    QList<WorldEntry> entries;
    for (const Level& level : project.levels) {
        WorldEntry& entry = entries.emplace_back(worldEntryOf(project, level, taken));
        ExportSettings settings = task.settings;
        settings.path = entry.path;
        QStringList warnings;
        QByteArray map;
        aboutFile(entry.path, [&] {
            printMap({project, level, settings, task.files, warnings}, syntax,
                     [&](const ByteSource& source) {
                         source([&](QByteArrayView bytes) { map += bytes; });
                     });
        });
        const QString name = QFileInfo(entry.path).fileName();
        entry.path = task.files.add(name, map);
        for (const QString& warning : std::as_const(warnings))
            task.warnings << name + ": " + warning;
    }
    // LÖVE reads no JSON.
    if (syntax == TiledSyntax::Lua)
        task.files.add(task.files.baseName() + ".world.lua", luaWorldFor(entries));
    task.warnings += task.files.write(sourceOf(worldFileFor(entries)));
}

QList<ExportOption> WorldFormat::options(const ExportSettings& settings) const
{
    return TmxFormat().options(settings);
}

void WorldFormat::reconcile(ExportSettings& settings, bool /*mayChangeFormat*/) const
{
    // The engine decides the syntax of the maps, and the world keeps its name.
    const QString path = settings.path;
    TmxFormat().reconcile(settings, true);
    settings.path = path;
}

} // namespace mapwright
