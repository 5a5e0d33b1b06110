#include "core/edit/object_edits.h"
#include "core/formats/files.h"
#include "core/model/shown_objects.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace mapwright::test {

class ExportIdsTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    /// The exported entities by their column, in a level of one row.
    QMap<int, QJsonValue> exported(const Level& level) const
    {
        const QString path = m_folder.filePath("a.tmj");
        exportLevel(standardProject(), level,
                    {.path = path, .collision = ExportSettings::Collision::Rectangles});
        const QJsonDocument map = QJsonDocument::fromJson(readFile(path));
        QMap<int, QJsonValue> entities;
        for (const QJsonValue layer : map["layers"].toArray()) {
            for (const QJsonValue object : layer["objects"].toArray()) {
                if (object["gid"].isDouble() && object["id"].toInt() < map["nextobjectid"].toInt())
                    entities[object["x"].toInt() / 16] = object;
            }
        }
        return entities;
    }

    QMap<int, int> exportedIds(const Level& level) const
    {
        QMap<int, int> ids;
        for (const QJsonValue& entity : exported(level))
            ids[entity["x"].toInt() / 16] = entity["id"].toInt();
        return ids;
    }

    /// Entities that a generator might have made.
    static Level generatedRow(const QByteArray& row)
    {
        Level level = levelOf(QByteArray(row.size(), '.') + '#');
        QList<MapObject> entities;
        for (int x = 0; x < row.size(); ++x) {
            if (row[x] == 'M')
                entities << MapObject::entity("monster", {x, 0});
        }
        assignOrigins(entities);
        level.baseEntities().base.edit() = entities;
        return level;
    }

    static ObjectRef entityAt(const Level& level, int x)
    {
        for (const MapObject* entity : entitiesOf(Legend::standard(), level)) {
            if (entity->cell().x() == x)
                return ObjectRef::to(level.baseLayers.entities, *entity);
        }
        return {};
    }

private slots:
    void noEditChangesTheIdOfAnEntity()
    {
        const Legend legend = Legend::standard();
        Random random(5);
        Level level = generatedRow(QByteArray("M.M").repeated(8));
        QMap<int, int> ids = exportedIds(level);
        QCOMPARE(ids.size(), 16);
        for (int step = 0; step < 30; ++step) {
            const int x = between(random, 0, 23);
            if (!ids.contains(x)) {
                addObject(legend, level, level.baseLayers.entities,
                          MapObject::entity("treasure", {x, 0}));
                ids[x] = exportedIds(level).value(x);
            } else if (random.below(2) == 0) {
                objectToEdit(level, entityAt(level, x)).name += "a";
            } else {
                deleteObjects(legend, level, {entityAt(level, x)});
                ids.remove(x);
            }
            QCOMPARE(exportedIds(level), ids);
            QCOMPARE(QSet(ids.cbegin(), ids.cend()).size(), ids.size());
        }
    }

    void referencesFollowTheExportedIds()
    {
        Level level = generatedRow("MMM");
        const int target = objectToEdit(level, entityAt(level, 2)).id;
        objectToEdit(level, entityAt(level, 0)).properties = {
            {"friend", Property::Type::Object, target}};
        const QMap<int, QJsonValue> entities = exported(level);
        QCOMPARE(entities[0]["properties"][0]["value"].toInt(-1), entities[2]["id"].toInt());
    }

    void anIdPlacedByHandIsNeverGivenAway()
    {
        Level level = generatedRow("M.");
        MapObject placed = MapObject::entity("treasure", {1, 0});
        placed.id = exportedIds(level).value(0);
        level.baseEntities().paint << placed;
        const QMap<int, int> ids = exportedIds(level);
        QCOMPARE(ids[1], placed.id);
        QVERIFY(ids[0] != placed.id && ids[0] > 0);
    }
};

MAPWRIGHT_SUITE(ExportIdsTest)

} // namespace mapwright::test

#include "export_ids_test.moc"
