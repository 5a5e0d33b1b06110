#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/rich_project.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mapwright::test {

class ProjectFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Project m_project = richProject(m_folder.path());
    const QByteArray m_bytes = writeProject(m_project, m_folder.path());

    QString errorReading(const QByteArray& bytes) const
    {
        return errorOf([&] { readProject(bytes, m_folder.path()); });
    }

    /// `value` with the part at `path`, a list of keys and indices, replaced.
    static QJsonValue replaced(const QJsonValue& value, const QStringList& path,
                               const QJsonValue& part)
    {
        if (path.isEmpty())
            return part;
        if (value.isArray()) {
            QJsonArray array = value.toArray();
            const int index = path.first().toInt();
            array[index] = replaced(array.at(index), path.mid(1), part);
            return array;
        }
        // A divider is replaced by an edit.
        QJsonObject object = value.isString()
                                 ? QJsonObject{{"y", value.toString().contains("locks") ? 1 : 0}}
                                 : value.toObject();
        object.insert(path.first(), replaced(object.value(path.first()), path.mid(1), part));
        return object;
    }

private slots:
    void everythingComesBack()
    {
        const Project read = readProject(m_bytes, m_folder.path());
        QCOMPARE(read.legend, m_project.legend);
        QCOMPARE(read.prefabs, m_project.prefabs);
        QCOMPARE(read.levels.first().recipe, m_project.levels.first().recipe);
        QCOMPARE(read.levels.first().layers, m_project.levels.first().layers);
        QCOMPARE(read, m_project);
        QCOMPARE(writeProject(read, m_folder.path()), m_bytes);
    }

    void randomBaseAndPaintComeBack()
    {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            Project project = standardProject();
            Level level = levelOf(randomRows(random, sizeUpTo(random, 70), "#.~,+=T^M   "));
            for (int stroke = 0; stroke < 4; ++stroke) {
                paintTerrain(project.legend, level.baseTerrain(),
                             rectWithin(random, level.bounds()),
                             random.pick(project.legend.terrains).id);
            }
            eraseTerrain(level.baseTerrain(), rectWithin(random, level.bounds()));
            lockCells(project.legend, level, rectWithin(random, level.bounds()));
            project.addLevel(level);
            QCOMPARE(readProject(writeProject(project, {}), {}), project);
        }
    }

    void pathsMoveWithTheFile()
    {
        QVERIFY(!m_bytes.contains(m_folder.path().toUtf8()));
        const QDir elsewhere(m_folder.filePath("moved"));
        QCOMPARE(readProject(m_bytes, elsewhere), richProject(elsewhere));
    }

    void paintingOneCellChangesOneLine()
    {
        Project project = m_project;
        paintTerrain(project.legend, project.levels.first().baseTerrain(), QRect(1, 2, 1, 1),
                     terrainId(u"wall"));
        QByteArrayList after = writeProject(project, m_folder.path()).split('\n');
        for (const QByteArray& line : m_bytes.split('\n'))
            after.removeOne(line);
        QCOMPARE(after.size(), 1);
    }

    void byteOrderMarkAndWindowsLineEndsAreRead()
    {
        const QByteArray bytes = "\xef\xbb\xbf" + QByteArray(m_bytes).replace("\n", "\r\n");
        QCOMPARE(readProject(bytes, m_folder.path()), m_project);
    }

    void onlyUnknownKeysAreWarnedOf()
    {
        Project project = m_project;
        project.levels.first().recipe.steps.first().parameters["foreign"] =
            QVariantMap{{"deep", 1}};
        QByteArray bytes = writeProject(project, m_folder.path());
        QStringList warnings;
        readProject(bytes, m_folder.path(), &warnings);
        QCOMPARE(warnings, QStringList());

        bytes.insert(bytes.indexOf("\"baseLayers\""), R"("opactiy": {"of": 1}, )");
        readProject(bytes, m_folder.path(), &warnings);
        QCOMPARE(warnings,
                 QStringList{"levels[0].opactiy: this key is not known here, so saving drops it"});
    }

    void aKnownKeyInTheWrongPlaceIsWarnedOf()
    {
        // Every object gets a key of the root, except those that may have any key.
        const QRegularExpression opening("(?<!\"parameters\": |\"costs\": )\\{(?=[\"\\n])");
        QString text = QString::fromUtf8(m_bytes).sliced(1);
        const qsizetype objects = text.count(opening);
        QVERIFY(objects > 100);
        QStringList warnings;
        readProject('{' + text.replace(opening, "{\"levels\": 1,").toUtf8(), m_folder.path(),
                    &warnings);
        QCOMPARE(warnings.filter(".levels: this key is not known here").size(), objects);
    }

    void aKeyThatIsGivenTwiceIsWarnedOf()
    {
        QStringList warnings;
        readProject("{\"prefabs\": [\"\\\":\"]," + m_bytes.sliced(1), m_folder.path(), &warnings);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.first(), "the key \"prefabs\" is given twice");
    }

    void aNewerVersionIsRefusedByName()
    {
        VERIFY_CONTAINS(errorReading(R"({"formatVersion": 99, "levels": 0})"),
                        "format version 99, from a newer Mapwright");
    }

    void otherFilesAreRefused()
    {
        VERIFY_CONTAINS(errorReading("{\n  \"a\": 1,\n  oops}"), "line 3, column");
        VERIFY_CONTAINS(errorReading(""), "line 1, column 1");
        VERIFY_CONTAINS(errorReading(QByteArray(5000, '[')), "not valid JSON");
        VERIFY_CONTAINS(errorReading("[]"), "not a Mapwright project");
        VERIFY_CONTAINS(errorReading(R"({"type": "map"})"), "not a Mapwright project");
        for (qsizetype length = 1; length < m_bytes.size() - 1; length += 997)
            VERIFY_CONTAINS(errorReading(m_bytes.first(length)), "not valid JSON");
    }

    void damageIsNamedWithPlaceAndCause_data()
    {
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* place, const QJsonValue& value, const QString& cause) {
            QTest::newRow(place) << value << cause;
        };
        row("levels", QJsonArray(), "at least one level");
        row("levels[0].size[0]", 0, "from 1 to 8192");
        row("levels[0].size[1]", 1e12, "from 1 to 8192");
        row("levels[0].theme", "space", "one of cave, dungeon, overworld");
        row("levels[0].layers", QJsonValue(), "missing");
        row("levels[0].recipe.seed", "-1", "unsigned 64-bit");
        row("levels[0].recipe.steps[1].id", "first", "used twice");
        row("levels[0].locks[0]", "xx", "an object");
        row("levels[0].locks[0].cells", "xo", "cell 1,1");
        row("levels[0].layers[1].id", 0, "whole number");
        row("levels[0].layers[0].kind", "sound", "one of group");
        row("levels[0].layers[0].opacity", 2, "from 0 to 1");
        row("levels[0].layers[0].base", QJsonValue(), "missing");
        row("levels[0].layers[0].base.ground[2]", "##Z", "cell 2,2");
        row("levels[0].layers[0].base.ground[3]", QString(13, u'#'), "more cells");
        row("levels[0].layers[0].base.features[1]", "#", "cell 0,1");
        row("levels[0].layers[0].paint[0].overrides", "1:x", "cell 0,0");
        row("levels[0].layers[1].base[0].x", "3", "a number");
        row("levels[0].layers[1].paint[0].id", -5, "whole number");
        row("levels[0].properties[1].value", 1.5, "whole number");
        row("levels[0].properties[6].value", "sad", "one of calm, angry");
        row("terrains[1].character", "#", "nothing else uses");
        row("terrains[4].ground", 99, "the id of a ground");
        row("entityTypes[0].colour", "nice", "a colour");
        row("prefabs[0].map", QJsonArray{"#!"}, "line 1, column 2");
    }

    void damageIsNamedWithPlaceAndCause()
    {
        QFETCH(QJsonValue, value);
        QFETCH(QString, cause);
        const QString place = QTest::currentDataTag();
        const QStringList path = place.split(QRegularExpression("\\W+"), Qt::SkipEmptyParts);
        const QJsonValue damaged = replaced(QJsonDocument::fromJson(m_bytes).object(), path, value);
        const QString file = m_folder.filePath("damaged.mapwright");
        writeFile(file, QJsonDocument(damaged.toObject()).toJson());
        const QString message = errorOf([&] { openProject(file); });
        VERIFY_CONTAINS(message, file + ": " + place + ": ");
        VERIFY_CONTAINS(message, cause);
    }
};

MAPWRIGHT_SUITE(ProjectFileTest)

} // namespace mapwright::test

#include "project_file_test.moc"
