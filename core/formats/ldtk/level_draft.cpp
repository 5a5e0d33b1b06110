#include "core/formats/ldtk/level_draft.h"

#include <QtMath>

namespace mapwright::ldtk {

QSize LevelDraft::cellCount(const QJsonObject& definition, QPoint offset) const
{
    const QList<QJsonObject> originals = objectsIn(level->ldtk["layerInstances"]);
    const QJsonObject* original = findWith(originals, "layerDefUid", uidOf(definition));
    if (original && pairIn(*original, "pxOffset") == offset &&
        json["pxWid"] == level->ldtk["pxWid"] && json["pxHei"] == level->ldtk["pxHei"])
        return {original->value("__cWid").toInt(), original->value("__cHei").toInt()};
    const double side = std::max(1, definition["gridSize"].toInt());
    return QSize(qCeil((json["pxWid"].toInt() - offset.x()) / side),
                 qCeil((json["pxHei"].toInt() - offset.y()) / side))
        .expandedTo({1, 1});
}

} // namespace mapwright::ldtk
