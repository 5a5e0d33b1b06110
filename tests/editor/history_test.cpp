#include "editor/document/document.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static constexpr int side = 256;
    static constexpr qint64 bytesPerStep = qint64{side} * side * qint64{sizeof(Cell)};

    static void startBlank(Document& document)
    {
        Project project = standardProject();
        project.addLevel(Level::blank("level", {side, side}, "cave"));
        document.reset(project);
    }

    static void fill(Document& document, int number)
    {
        document.edit(QString::number(number), {}, [number](Project& project) {
            project.levels.first().baseTerrain().base.write(
                Raster<Cell>(QSize(side, side), Cell{TerrainId(number)}));
        });
    }

    static int shown(const Document& document)
    {
        return document.project().levels.first().terrainAt({}).ground;
    }

private slots:

    void theOldestStepsGoAndTheRestStillWork()
    {
        Document document(10 * bytesPerStep);
        startBlank(document);
        QUndoStack& history = document.history();
        for (int number = 1; number <= 40; ++number) {
            fill(document, number);
            QVERIFY(history.count() <= 10);
            QVERIFY(document.isModified());
            if (number == 37)
                document.markSaved("saved");
        }
        QVERIFY(history.count() >= 6);
        int expected = 40;
        while (history.canUndo()) {
            QCOMPARE(history.undoText(), QString::number(expected));
            history.undo();
            QCOMPARE(shown(document), --expected);
            QCOMPARE(document.isModified(), expected != 37);
        }
        history.setIndex(history.count());
        QCOMPARE(shown(document), 40);
    }

    void aStepLargerThanTheBoundCanBeUndone()
    {
        Document document(1);
        startBlank(document);
        fill(document, 1);
        fill(document, 2);
        QCOMPARE(document.history().count(), 1);
        document.history().undo();
        QCOMPARE(shown(document), 1);
        QVERIFY(document.isModified());
    }

    void smallEditsOfALargeLevelCostLittle()
    {
        Document document(10 * bytesPerStep);
        startBlank(document);
        fill(document, 1);
        for (int x = 0; x < 50; ++x)
            document.edit("dot", {}, [x](Project& project) {
                project.levels.first().baseTerrain().base.set({x, 0}, {2});
            });
        QCOMPARE(document.history().count(), 51);
    }
};

MAPWRIGHT_SUITE(HistoryTest)

} // namespace mapwright::test

#include "history_test.moc"
