#include "core/storage/template_files.h"

#include "core/base/file_io.h"
#include "core/edit/object_edits.h"
#include "core/edit/templates.h"
#include "core/formats/registry.h"

namespace mapwright {

namespace {

const Format& requireTemplateFormat(const QString& path)
{
    if (const Format* format = templateFormatOf(path))
        return *format;
    throw Error(Tr::tr("that is not the name of a template file"));
}

} // namespace

ObjectTemplate openTemplate(Project& project, const QString& path)
{
    Project extended = project;
    ObjectTemplate read =
        aboutFile(path, [&] { return requireTemplateFormat(path).readTemplate(extended, path); });
    // The project's version of the tileset may have edits that are not saved yet.
    TileRef& tile = read.object.tile;
    const Tileset* used = std::as_const(extended).tileset(tile.tilesetId());
    if (const Tileset* known = used ? project.tilesetFromFileOf(*used) : nullptr)
        tile = {known->id, tile.index(), tile.flips()};
    else
        project = extended;
    return read;
}

void saveAsTemplate(Project& project, int levelId, const ObjectRef& ref, const QString& path)
{
    Level level = *project.level(levelId);
    const MapObject original = objectToEdit(level, ref);
    const ObjectTemplate made = templateFrom(project, level, original, path);
    aboutFile(path,
              [&] { writeFile(path, requireTemplateFormat(path).writeTemplate(project, made)); });
    if (original.isEntity())
        return;
    const ObjectTemplate saved = openTemplate(project, path);
    Properties own = level.detached(original).properties;
    own.removeIf(
        [&](const Property& property) { return made.object.properties.contains(property); });
    objectToEdit(level, ref).link = {};
    useTemplate(project, level, saved);
    MapObject& linked = objectToEdit(level, ref);
    linked.link = TemplateLink{path};
    linked.properties = own;
    resetToTemplate(project, level, linked, allTemplateParts);
    *project.level(levelId) = level;
    followTemplate(project, saved);
}

void followTemplate(Project& project, const ObjectTemplate& changed)
{
    for (Level& level : project.levels) {
        if (findBy(std::as_const(level.tiled.templates), &ObjectTemplate::path, changed.path))
            useTemplate(project, level, changed);
    }
}

} // namespace mapwright
