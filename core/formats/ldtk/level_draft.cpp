#include "core/formats/ldtk/level_draft.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QtMath>

namespace mapwright::ldtk {

QSize LevelDraft::cellCount(const QJsonObject& definition, QPoint offset) const
{
    const QList<QJsonObject> originals = objectsIn(level->ldtk["layerInstances"]);
    const QJsonObject* original = findWith(originals, "layerDefUid", uidOf(definition));
    const double side = std::max(1, definition["gridSize"].toInt());
    const auto count = [&](const char* key, int shift) {
        return qCeil(std::clamp<double>((json[key].toDouble() - shift) / side, 1, limits::id));
    };
    QSize cells(count("pxWid", offset.x()), count("pxHei", offset.y()));
    if (original && pairIn(*original, "pxOffset") == offset &&
        json["pxWid"] == level->ldtk["pxWid"] && json["pxHei"] == level->ldtk["pxHei"])
        cells = {original->value("__cWid").toInt(1), original->value("__cHei").toInt(1)};
    // Only an IntGrid stores each cell. The others just number them.
    const int most =
        definition["type"] == "IntGrid" ? limits::levelSide * limits::levelSide : limits::id;
    if (definition["type"] != "Entities" &&
        (cells.isEmpty() || qint64{cells.width()} * cells.height() > most))
        throw Error(
            Tr::tr(
                "the layer \"%1\" would have %2×%3 cells in the level \"%4\", and the limit is %5")
                .arg(definition["identifier"].toString(), QString::number(cells.width()),
                     QString::number(cells.height()), level->name, QString::number(most)));
    return cells;
}

} // namespace mapwright::ldtk
