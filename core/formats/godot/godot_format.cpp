#include "core/formats/godot/godot_format.h"

#include "core/formats/export_warnings.h"
#include "core/formats/godot/level_scene.h"
#include "core/formats/godot/user_scene.h"
#include "core/formats/shared_options.h"

namespace mapwright {

void GodotFormat::write(const ExportTask& task) const
{
    task.warnings += misleadingArtWarnings(task.project, task.level);
    TileArt art(task.project, task.level);
    godot::SceneFiles files(task.files, art);
    godot::SceneText scene(files.generatedFolder());
    const godot::Node level = godot::levelScene(task, art, files, scene);
    files.requireAllArt();

    const QString generated = files.add("generated.tscn", scene.bytes(level));
    if (QFileInfo(task.settings.path).isFile())
        task.warnings +=
            godot::userSceneWarnings(task.settings.path, generated, level,
                                     [&](const QString& path) { return files.resolve(path); });
    for (const QString& earlier : task.files.earlierTargets(
             files.generatedFolder().entryInfoList({"*.generated.tscn"}, QDir::Files, QDir::Name)))
        task.warnings << Tr::tr("this level was exported to %1 before, which is no longer updated. "
                                "Move what you added there to %2, and delete %1")
                             .arg(QFileInfo(earlier).fileName(),
                                  QFileInfo(task.settings.path).fileName());
    task.warnings += task.files.writeKeepingTarget(
        godot::newUserScene(task.files.baseName(), generated, files.folder()));
    task.warnings.removeDuplicates();
}

QList<ExportOption> GodotFormat::options(const ExportSettings&) const
{
    return {omittedLayersOption()};
}

} // namespace mapwright
