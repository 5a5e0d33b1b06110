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
    /// Run beside the defaults, to reach the code that they leave out.
    QVariantMap settings;
    QByteArray hash;
};

/// A hash may change only together with its generator's version, or that of a step before it.
QList<GoldenRecord> goldenRecords()
{
    return {
        {"bsp", 1, {}, {{"corridor_width", 2}, {"loops", 60}, {"pools", 100}}, "0cfc5ee50791f56a"},
        {"cave", 1, {}, {{"fill", 48}, {"open_passes", 1}}, "4b91cffb6f9e2ec8"},
        {"connect", 1, {"noise"}, {{"width", 2}, {"loops", 50}}, "7b8ba6060e6d04f9"},
        {"endpoints", 1, {"bsp"}, {{"keep_start", true}}, "129a4745cb5ae4e6"},
        {"island", 1, {}, {{"rounded", true}, {"clustering", 80}}, "a2c74c3c072d62f3"},
        {"keys", 1, {"maze"}, {{"count", 4}}, "93d95ed22b88d80f"},
        {"maze",
         1,
         {},
         {{"corridor_width", 2}, {"loops", 40}, {"chambers", 2}},
         "155730b84e5c0330"},
        {"noise", 1, {}, {{"coast", 30}, {"scale", 9}}, "f377234d5b62506c"},
        {"roads", 1, {"island"}, {{"loops", 70}, {"winding", 0}}, "8451d760e8909bb3"},
        {"rooms", 1, {}, {{"corridors", 80}}, "3f8d8e62ead609e1"},
        {"scatter", 1, {"cave"}, {{"terrain", "water"}, {"patch", 9}}, "edc1411f49a8a6cc"},
        {"wfc", 1, {}, {{"n", 2}, {"wrap", true}}, "3ddba88056064ffa"},
    };
}

/// The defaults, the settings, and the settings around a locked room.
QByteArray goldenHash(const GoldenRecord& record)
{
    const QStringList steps = record.before + QStringList{record.generator};
    Trial trial(steps.first(), {47, 37});
    for (const QString& step : steps.mid(1))
        survey::addStep(trial, step);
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
        QCOMPARE(goldenHash(record), record.hash);
    }
};

MAPWRIGHT_SUITE(GoldenTest)

} // namespace mapwright::test

#include "golden_test.moc"
