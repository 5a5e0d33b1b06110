#include "core/storage/clip_data.h"

#include "core/base/limits.h"
#include "core/edit/clip_tilesets.h"
#include "core/formats/project/project_json.h"
#include "core/grid/shapes.h"

#include <QDir>

namespace mapwright {

QByteArray writeClip(Project project, const Clip& clip)
{
    const QSize size = clip.size().boundedTo({limits::levelSide, limits::levelSide});
    Level carrier{.id = 1,
                  .name = "clip",
                  .size = size,
                  .theme = project.themes.first().id,
                  .layers = clip.layers,
                  .locks = Grid<quint8>(size),
                  .tiled = {.templates = clip.templates}};
    forEachCell(clip.cells & carrier.bounds(), [&](QPoint cell) { carrier.locks.set(cell, 1); });
    carrier.ids.nextLayerId = nextIdIn(carrier.layers);
    for (const Layer& layer : clip.layers) {
        if (const auto* objects = layer.as<ObjectLayer>())
            carrier.ids.nextObjectId = std::max(carrier.ids.nextObjectId, nextIdIn(objects->paint));
    }
    // Generated objects have no ids.
    for (Layer& layer : carrier.layers) {
        auto* objects = layer.as<ObjectLayer>();
        for (qsizetype index = 0; objects && index < objects->paint.size(); ++index) {
            MapObject& object = objects->paint[index];
            object.origin.clear();
            object.id = object.id == 0 ? carrier.ids.nextObjectId++ : object.id;
        }
    }
    project.levels = {carrier};
    return writeProject(project, QDir::root());
}

Clip readClip(const QByteArray& bytes)
{
    const Project project = readProject(bytes, QDir::root());
    const Level& carrier = project.levels.first();
    return packClip(project,
                    {project.legend, 0, shapes::fromMask(carrier.locks.read(carrier.bounds())),
                     carrier.layers, carrier.tiled.templates});
}

} // namespace mapwright
