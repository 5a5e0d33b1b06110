#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

namespace mapwright::test {

namespace {

struct GoldenRecord {
    QString generator;
    int version = 1;
    /// The steps that give a finishing generator something to work on.
    QStringList before;
    /// Settings that run in addition to the defaults, to cover code that the defaults do not reach.
    QVariantMap settings;
    QByteArray hash;
    /// The same for a character two cells wide.
    QByteArray wideHash;
};

/// A hash may change only together with its generator's version, or that of a step before it.
QList<GoldenRecord> goldenRecords()
{
    return {
        {"bsp",
         2,
         {},
         {{"corridor_width", 2}, {"loops", 60}, {"pools", 100}},
         "0cfc5ee50791f56a",
         "408b2109b9dd3c88"},
        {"cave", 1, {}, {{"fill", 48}, {"open_passes", 1}}, "4b91cffb6f9e2ec8", "4b91cffb6f9e2ec8"},
        {"climbable",
         1,
         {"cave"},
         {{"ladders", 100}, {"ledge", 2}},
         "ada4bca00da9dad8",
         "27717d2a3b72c212"},
        {"connect",
         2,
         {"noise"},
         {{"width", 2}, {"loops", 50}},
         "7b8ba6060e6d04f9",
         "b18ec7ce93c1bb00"},
        {"endpoints", 2, {"bsp"}, {{"keep_start", true}}, "129a4745cb5ae4e6", "f660f61e0b07009a"},
        {"graph", 1, {}, {{"count", 6}, {"levers", 1}}, "c55b8849a59dfecb", "c9f4fd871d4fef6e"},
        {"hills", 1, {}, {{"margin", 0}, {"secrets", 100}}, "578817afb252f2f8", "8c1c43d90555a2ff"},
        {"island",
         1,
         {},
         {{"rounded", true}, {"clustering", 80}},
         "a2c74c3c072d62f3",
         "a2c74c3c072d62f3"},
        {"keys", 2, {"maze"}, {{"count", 4}}, "93d95ed22b88d80f", "f79d42967e93cbdd"},
        {"landmark", 1, {"cave"}, {{"door", "door_red"}}, "32727b7b332bbc45", "ee4351953a4fde5d"},
        {"maze",
         2,
         {},
         {{"corridor_width", 2}, {"loops", 40}, {"chambers", 2}},
         "155730b84e5c0330",
         "b2d18cb1a60229c2"},
        {"mines",
         1,
         {},
         {{"margin", 2}, {"ways_back", 100}},
         "29d75202b3569ca6",
         "240b5812e90aea36"},
        {"noise", 1, {}, {{"coast", 30}, {"scale", 9}}, "f377234d5b62506c", "f377234d5b62506c"},
        {"repair", 1, {"noise", "endpoints"}, {}, "f8fe8a6ea11f76d7", "8e9befb50ebbd2c8"},
        {"roads",
         2,
         {"island"},
         {{"loops", 70}, {"winding", 0}},
         "8451d760e8909bb3",
         "8451d760e8909bb3"},
        {"rooms", 1, {}, {{"corridors", 80}}, "8a7fa75303077fe8", "8a7fa75303077fe8"},
        {"scatter",
         2,
         {"cave"},
         {{"terrain", "water"}, {"patch", 9}},
         "edc1411f49a8a6cc",
         "f44da9189c74e7f1"},
        {"wfc", 1, {}, {{"n", 2}, {"wrap", true}}, "3ddba88056064ffa", "3ddba88056064ffa"},
    };
}

/// The defaults, the settings, and the settings around a locked room.
QByteArray goldenHash(const GoldenRecord& record, int characterWidth)
{
    const QStringList steps = record.before + QStringList{record.generator};
    Trial trial(steps.first(), {47, 37});
    for (const QString& step : steps.mid(1))
        survey::addStep(trial, step);
    trial.prepareForRecipe();
    trial.level.rules.movement.width = characterWidth;
    // The furniture of the built-in prefabs is art, which may change without a new version.
    const QSet<QString> props = trial.project.legend.propKeys();
    for (Prefab& prefab : trial.project.prefabs)
        prefab.entities.removeIf([&](const MapObject& each) { return props.contains(each.type); });
    QStringList lines;
    const auto run = [&](quint64 seed) {
        const Base base = trial.run(seed);
        lines += rowsOf(base.cells);
        for (const MapObject& object : base.objects) {
            const QRect place = object.bounds().toRect();
            lines += QString("%1 %2 %3 %4 %5")
                         .arg(object.type)
                         .arg(place.x())
                         .arg(place.y())
                         .arg(place.width())
                         .arg(place.height());
        }
    };
    run(1);
    trial.set(record.settings);
    run(std::numeric_limits<quint64>::max());
    trial.lock({6, 5}, {"#####", "#...+", "#####"});
    run(3);
    return QCryptographicHash::hash(lines.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

} // namespace

class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void everyGeneratorIsPinned()
    {
        QMap<QString, int> pinned;
        for (const GoldenRecord& record : goldenRecords())
            pinned[record.generator] = record.version;
        for (const GeneratorRegistry::Entry& entry : shippedGenerators().entries())
            QVERIFY2(pinned.value(entry.info.id) == entry.info.version, qPrintable(entry.info.id));
    }

    void aVersionAlwaysGivesTheSameLevels_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const GoldenRecord& record : goldenRecords())
            QTest::newRow(qPrintable(record.generator)) << index++;
    }

    void aVersionAlwaysGivesTheSameLevels()
    {
        QFETCH(int, index);
        const GoldenRecord record = goldenRecords().at(index);
        QCOMPARE(goldenHash(record, 1) + ' ' + goldenHash(record, 2),
                 record.hash + ' ' + record.wideHash);
    }
};

MAPWRIGHT_SUITE(GoldenTest)

} // namespace mapwright::test

#include "golden_test.moc"
