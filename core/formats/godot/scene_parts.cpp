#include "core/formats/godot/scene_parts.h"

#include "core/base/tr.h"
#include "core/formats/export_names.h"
#include "core/formats/godot/shape_outline.h"
#include "core/formats/godot_project.h"

namespace mapwright::godot {

void SceneParts::addShapes(Node& node, const QRegion& cells, const QTransform& toNode) const
{
    addShapes(node, QList<QRect>(cells.begin(), cells.end()), toNode);
}

void SceneParts::addShapes(Node& node, const QList<QRect>& cells, const QTransform& toNode) const
{
    const QTransform fromGrid = QTransform::fromTranslate(gridOffset.x(), gridOffset.y()) * toNode;
    const QTransform fromCells = grid.projection.objectsToPixels() * fromGrid;
    int count = 0;
    const auto add = [&](const QString& type) -> Node& {
        ++count;
        return node.children.emplace_back(
            Node{count == 1 ? "Shape" : "Shape" + whole(count), type});
    };
    for (const QRect& rect : cells) {
        if (!grid.projection.isAffine()) {
            forEachCell(rect, [&](QPoint cell) {
                add("CollisionPolygon2D")
                    .set("polygon", points(fromGrid.map(grid.projection.cellOutline(cell))));
            });
        } else if (fromCells.isRotating()) {
            add("CollisionPolygon2D").set("polygon", points(fromCells.map(outlineOf(rect))));
        } else {
            const QRectF box = fromCells.mapRect(QRectF(rect));
            add("CollisionShape2D")
                .place(box.center())
                .set("shape", scene.internal("RectangleShape2D",
                                             {{"size", vector2({box.width(), box.height()})}}));
        }
    }
}

QString SceneParts::sceneOf(const Level& other) const
{
    const QFileInfo exported(other.exportSettings.path);
    if (exported.suffix().toLower() == u"tscn" &&
        projectFolderAround(exported.absoluteDir()) == projectFolderAround(files.folder()))
        return files.folder().relativeFilePath(exported.absoluteFilePath());
    QString name = exportNames(project).value(other.id) + ".tscn";
    if (!files.folder().exists(name))
        warnings << Tr::tr("the level leads or refers to \"%1\", so export that to %2 too")
                        .arg(other.name, name);
    return name;
}

} // namespace mapwright::godot
