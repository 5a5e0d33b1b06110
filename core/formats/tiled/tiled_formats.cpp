#include "core/formats/tiled/tiled_formats.h"

#include "core/formats/tiled/engines/engine_limits.h"
#include "core/formats/tiled/file_updates.h"
#include "core/formats/tiled/map_export.h"
#include "core/formats/tiled/read/object_reader.h"
#include "core/formats/tiled/read/tiled_import.h"
#include "core/formats/tiled/read/tiled_project.h"
#include "core/formats/tiled/tiled_options.h"
#include "core/formats/value_names.h"
#include <QFileInfo>

namespace mapwright {

namespace {

void reconcileWithPreset(ExportSettings& settings)
{
    const EngineLimits limits = limitsOf(settings.preset);
    if (!limits.encodings.contains(settings.encoding))
        settings.encoding =
            settings.encoding == Encoding::Xml ? Encoding::Csv : limits.fallbackEncoding;
    if (!limits.readsTilesetFiles)
        settings.tilesets = ExportSettings::Tilesets::Automatic;
    if (limits.padsTiles)
        settings.extrusion = 0;
}

} // namespace

void TmxFormat::read(const ReadTask& task) const
{
    importTiledMap(task.project, task.path, task.warnings);
}

void TmxFormat::write(const ExportTask& task) const
{
    exportMap(task, syntax());
}

QList<ExportOption> TmxFormat::options(const ExportSettings& settings) const
{
    return tiledExportOptions(settings);
}

void TmxFormat::reconcile(ExportSettings& settings, bool mayChangeFormat) const
{
    if (limitsOf(settings.preset).onlySyntax.value_or(syntax()) != syntax()) {
        if (mayChangeFormat) {
            settings.path.chop(QFileInfo(settings.path).suffix().size());
            settings.path += mapExtensionOf(*limitsOf(settings.preset).onlySyntax);
        } else {
            settings.preset = ExportSettings::Preset::Tiled;
        }
    }
    reconcileWithPreset(settings);
}

int TmxFormat::readTileset(Project& project, const QString& path, QStringList& warnings) const
{
    return importTiledTileset(project, path, warnings);
}

SavedFile TmxFormat::saveMap(const Project& project, const Level& map, const QString& path,
                             bool isUpdate) const
{
    return isUpdate ? updatedMapFile(project, map, path) : newMapFile(project, map, path, syntax());
}

QStringList TmxFormat::settingsFilesOf(const QString& path) const
{
    return tiled::projectFilesFor(QFileInfo(path).absoluteDir());
}

SavedFile TmxFormat::saveTileset(const Tileset& tileset) const
{
    return updatedTilesetFile(tileset);
}

ObjectTemplate TmxFormat::readTemplate(Project& project, const QString& path) const
{
    tiled::Import import{project};
    ObjectTemplate read{path, tiled::ObjectReader::readTemplate(import, path)};
    project = import.project;
    return read;
}

QByteArray TmxFormat::writeTemplate(const Project& project, const ObjectTemplate& written) const
{
    return templateFile(project, written, syntax());
}

void LuaMapFormat::write(const ExportTask& task) const
{
    using enum ExportSettings::Preset;
    ExportSettings settings = task.settings;
    if (settings.preset != Tiled && settings.preset != Love)
        throw Error(Tr::tr("%1 cannot read Lua; a .lua file is made for LÖVE")
                        .arg(limitsOf(settings.preset).name));
    settings.preset = Love;
    exportMap({task.project, task.level, settings, task.files, task.warnings}, TiledSyntax::Lua);
}

QList<ExportOption> LuaMapFormat::options(const ExportSettings& settings) const
{
    QList<ExportOption> options = tiledExportOptions(settings);
    for (ExportOption::Choice& choice : findBy(options, &ExportOption::key, "preset")->choices) {
        if (choice.key != exportPresetNames[int(ExportSettings::Preset::Love)])
            choice.label.clear();
    }
    return options;
}

void LuaMapFormat::reconcile(ExportSettings& settings, bool /*mayChangeFormat*/) const
{
    settings.preset = ExportSettings::Preset::Love;
    reconcileWithPreset(settings);
}

} // namespace mapwright
