#include "core/analysis/world_check.h"
#include "core/formats/files.h"
#include "editor/features/welcome/samples.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class SamplesTest : public QObject {
    Q_OBJECT

    /// Returns the terrain or, in a map of tiles, the ground's tiles.
    static QList<int> cellsIn(const Level& level, const QRect& area)
    {
        QList<int> cells;
        forEachCell(area, [&](QPoint cell) {
            const auto* ground = level.content<TileLayer>(1);
            cells << (ground ? ground->tiles.at(cell).index() : int(level.terrainAt(cell).ground));
        });
        return cells;
    }

    static bool isPlayable(const User& user)
    {
        const LiveCheck& check = user.context().check;
        if (!QTest::qWaitFor([&] { return check.report() && check.isUpToDate(); }, 30'000))
            return false;
        return check.report()->reachesExit && check.report()->problems.isEmpty() &&
               (!check.world() || check.world()->isOk());
    }

private slots:
    void opensPassesRerollsAndExports_data()
    {
        QTest::addColumn<QRect>("handWork");
        QTest::addColumn<QString>("target");
        QTest::newRow("shrine") << QRect(15, 11, 13, 11) << "a.tmx";
        QTest::newRow("tower") << QRect(34, 6, 13, 18) << "a.tmx";
        QTest::newRow("isle") << QRect(0, 13, 9, 5) << "a.world";
        QTest::newRow("garden") << QRect(0, 0, 12, 23) << "a.tmx";
    }

    void opensPassesRerollsAndExports()
    {
        QFETCH(QRect, handWork);
        QFETCH(QString, target);
        const QList<Sample> samples = builtInSamples();
        const Sample* sample = findBy(samples, &Sample::id, QString(QTest::currentDataTag()));
        QVERIFY(sample && !QImage(sample->picturePath()).isNull());
        QStringList warnings;
        openProject(sample->projectPath(), &warnings);
        QCOMPARE(warnings, QStringList());

        User user;
        user.startWith(sample->name);
        QVERIFY(user.context().document.path().isEmpty() && !user.window().isWindowModified());
        QVERIFY(user.sees(sample->handWork));
        QVERIFY(isPlayable(user));

        // If a generator has changed, run resources/samples/make.py again.
        const Level opened = user.level();
        user.press("F5");
        user.waitForGenerator();
        QCOMPARE(cellsIn(user.level(), opened.bounds()), cellsIn(opened, opened.bounds()));
        for (const QString seed : {"11", "12"}) {
            user.enter("generator/Seed", seed);
            user.waitForGenerator();
            QVERIFY(cellsIn(user.level(), opened.bounds()) != cellsIn(opened, opened.bounds()));
            QCOMPARE(cellsIn(user.level(), handWork), cellsIn(opened, handWork));
            QVERIFY(isPlayable(user));
        }

        user.inDialog("file.export", [&] {
            user.enter("File", user.file(target));
            user.clickButton("Export");
        });
        QVERIFY(!user.sees("with these warnings"));
        user.inDialogs([&] { user.open(user.file(target)); },
                       {user.replying("Save the changes", QMessageBox::Discard)});
        QVERIFY(isPlayable(user));
    }

    void theTiledSampleIsSavedAsAMap()
    {
        User user;
        user.startWith("Hedge garden");
        user.saveAs(user.file("garden.tmx"));
        QCOMPARE(user.context().document.path(), user.file("garden.tmx"));
        user.open(user.file("garden.tmx"));
        QVERIFY(isPlayable(user));
        QVERIFY(user.level().fill && !user.level().recipe.steps.isEmpty());
    }
};

MAPWRIGHT_SUITE(SamplesTest)

} // namespace mapwright::test

#include "samples_test.moc"
