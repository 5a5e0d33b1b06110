#pragma once

#include "core/formats/ldtk/field_writer.h"

namespace mapwright::ldtk {

/// A level whose layers are written. Its entities and fields wait until all levels are known,
/// because they may refer to other levels and add definitions.
struct LevelDraft {
    struct Entity {
        MapObject object;
        int layerUid = 0;
        /// What the original project had for it, or else only a new iid.
        QJsonObject json;
        /// A tile rectangle, or null.
        QJsonValue sprite;
    };

    const Level* level = nullptr;
    /// The level's own keys.
    QJsonObject json;
    QString worldIid;
    /// Its top left pixel in its world. Unlike `worldX` and `worldY`, this is known in a linear
    /// layout too.
    QPoint place;
    /// The layer instances that have anything to say, by the uid of their definition.
    QMap<int, QJsonObject> layers;
    QList<Entity> entities;

    QString iid() const { return json["iid"].toString(); }
    QString layerIid(int uid) const
    {
        return layers.value(uid)["iid"].toString(iidFor(iid() + u'/' + QString::number(uid)));
    }
    /// Returns the number of cells of a layer. LDtk subtracts only the instance's own offset.
    QSize cellCount(const QJsonObject& definition, QPoint offset) const;
};

} // namespace mapwright::ldtk
