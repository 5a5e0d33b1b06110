#include "tests/editor/colour_user.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTreeWidget>

namespace mapwright::test {

class LdtkWindowTest : public QObject {
    Q_OBJECT

    static constexpr QSize levelSize{24, 18};
    static constexpr QRect rock{2, 2, 4, 3};

    /// Writes a project with one block of rock, and returns its path. Its rules draw a wall green
    /// where it has no wall below it, and otherwise red.
    static QString writeGame(const User& user)
    {
        saveLoudSheet(user);
        QByteArrayList cells;
        forEachCell(QRect({}, levelSize),
                    [&](QPoint cell) { cells.append(rock.contains(cell) ? "1" : "0"); });
        QByteArray json = R"({"jsonVersion": "1.5.3", "iid": "game", "nextUid": 20,
            "defaultGridSize": 16, "worldLayout": "Free", "defs": {
            "tilesets": [{"uid": 1, "identifier": "Loud", "relPath": "loud.png", "pxWid": 32,
                          "pxHei": 32, "tileGridSize": 16}],
            "layers": [{"uid": 2, "identifier": "Ground", "type": "IntGrid", "__type": "IntGrid",
                "gridSize": 16, "tilesetDefUid": 1,
                "intGridValues": [{"value": 1, "identifier": "wall", "color": "#806040"}],
                "autoRuleGroups": [{"uid": 3, "name": "Cliffs", "rules": [
                    {"uid": 4, "size": 3, "pattern": [0, 0, 0, 0, 1, 0, 0, -1, 0],
                     "tileRectsIds": [[1]]},
                    {"uid": 5, "size": 1, "pattern": [1], "tileRectsIds": [[0]]}]}]}]},
            "levels": [{"uid": 6, "iid": "quarry", "identifier": "Quarry", "worldX": 512,
                "worldY": -256, "pxWid": 384, "pxHei": 288, "layerInstances": [
                {"layerDefUid": 2, "iid": "ground", "__identifier": "Ground", "__cWid": 24,
                 "__cHei": 18, "seed": 7, "intGridCsv": [CELLS]}]}]})";
        writeFile(user.file("game.ldtk"), json.replace("CELLS", cells.join(',')));
        return user.file("game.ldtk");
    }

    static QRegion facesOf(const User& user)
    {
        const QRegion walls = user.cellsOf('#');
        return nextTo(walls, {0, 1}, QRegion(user.level().bounds()) - walls);
    }

    static bool isDrawnByTheGamesRules(User& user)
    {
        return !facesOf(user).isEmpty() &&
               (cellsShowing(user, Loud::Green) ^ facesOf(user)).isEmpty() &&
               (cellsShowing(user, Loud::Red) ^ (user.cellsOf('#') - facesOf(user))).isEmpty();
    }

    static void exportTo(User& user, const QString& name)
    {
        user.inDialog("file.exportAs", [&] {
            user.enter("File", user.file(name));
            user.clickButton("Export");
        });
    }

    static QJsonValue jsonOf(const QString& path)
    {
        return QJsonDocument::fromJson(readFile(path)).object();
    }

    /// The cells on which the first level's IntGrid layer has that tile.
    static QRegion cellsExportedWith(const QJsonValue& project, Loud tile)
    {
        QList<QPoint> cells;
        QJsonArray tiles;
        const QJsonArray layers = project["levels"][0]["layerInstances"].toArray();
        for (const QJsonValue layer : layers) {
            if (layer["layerDefUid"] == 2)
                tiles = layer["autoLayerTiles"].toArray();
        }
        for (const QJsonValue placed : std::as_const(tiles)) {
            if (placed["t"] == int(tile))
                cells.append(QPoint(placed["px"][0].toInt(), placed["px"][1].toInt()) / 16);
        }
        return regionOf(cells);
    }

private slots:
    void aCaveStepIsDrawnByTheProjectsRulesAndExported()
    {
        User user;
        user.drop(writeGame(user));
        QTRY_VERIFY(user.workspace().hasLevel());
        user.choose("view.checks");
        QCOMPARE(user.level().name, "Quarry");
        COMPARE_CELLS(user.cellsOf('#'), rock);
        QVERIFY(isDrawnByTheGamesRules(user));

        user.addStep("Cave");
        const QRegion walls = user.cellsOf('#');
        QVERIFY(!(walls - rock).isEmpty());
        QVERIFY(isDrawnByTheGamesRules(user));
        exportTo(user, "cave.ldtk");
        const QJsonValue exported = jsonOf(user.file("cave.ldtk"));
        COMPARE_CELLS(cellsExportedWith(exported, Loud::Green), facesOf(user));
        COMPARE_CELLS(cellsExportedWith(exported, Loud::Red), walls - facesOf(user));
        QCOMPARE(exported["levels"][0]["worldX"].toInt(), 512);

        User other;
        other.open(user.file("cave.ldtk"));
        COMPARE_CELLS(other.cellsOf('#'), walls);
        if (other.window().findChild<QAction*>("view.checks")->isChecked())
            other.choose("view.checks");
        // The rules are still live.
        other.clickButton("palette/Wall");
        other.drag({0, 9}, {23, 9});
        QVERIFY(other.cellsOf('#') != walls);
        QVERIFY(isDrawnByTheGamesRules(other));
    }

    void anEditedRuleGoesBackToTheProjectAfterAQuestion()
    {
        User user;
        user.open(writeGame(user));
        const QByteArray original = readFile(user.file("game.ldtk"));
        user.press("U");
        user.click(rock.bottomLeft());
        const QTreeWidgetItem* row = user.control<QTreeWidget>("rules/Rules").currentItem();
        QVERIFY(row && row->parent());
        QCOMPARE(row->parent()->text(0), "Cliffs");
        user.enter("rules/Chance", "0");

        user.inDialogs(
            [&] { user.press("Ctrl+E"); },
            {[&] { user.clickButton("Export"); }, user.replying("game.ldtk", QMessageBox::Cancel)});
        QCOMPARE(readFile(user.file("game.ldtk")), original);
        user.inDialogs(
            [&] { user.press("Ctrl+E"); },
            {[&] { user.clickButton("Export"); }, user.replying("game.ldtk", QMessageBox::Yes)});
        const QJsonValue exported = jsonOf(user.file("game.ldtk"));
        const QJsonValue rule = exported["defs"]["layers"][0]["autoRuleGroups"][0]["rules"][0];
        QCOMPARE(rule["uid"].toInt(), 4);
        QCOMPARE(rule["chance"].toDouble(1), 0.0);
        COMPARE_CELLS(cellsExportedWith(exported, Loud::Red), rock);
    }

    void aProjectsRulesDrawAnotherLevel()
    {
        User user("...../.##../.#.#./.....");
        user.choose("view.checks");
        const Project before = user.project();
        user.inDialog("art.bring", user.givingFile(writeGame(user)));
        QVERIFY(isDrawnByTheGamesRules(user));
        QCOMPARE(user.project().levels.size(), 1);
        user.press("Ctrl+Z");
        QVERIFY(user.project() == before);
    }

    void allLevelsAreExportedToOneFile()
    {
        User user("####/#@>#/####");
        user.choose("level.duplicate");
        user.click({1, 1});
        const QRegion walls = user.cellsOf('#');
        user.inDialog("file.exportAll", [&] {
            user.enter("Folder", user.file("all"));
            user.pick("Format", "LDtk project");
            user.clickButton("Export");
        });
        const QDir folder(user.file("all"));
        const QStringList files = folder.entryList({"*.ldtk"});
        QCOMPARE(files.size(), 1);

        User other;
        other.open(folder.filePath(files.first()));
        QCOMPARE(other.project().levels.size(), 2);
        QCOMPARE(other.rows(), "####/#@>#/####");
        other.clickRow("levels/Levels", other.project().levels.last().name);
        COMPARE_CELLS(other.cellsOf('#'), walls);
    }

    void aBrokenProjectIsRefusedAndTheOpenOneStays()
    {
        User user("#.");
        const Project before = user.project();
        const QString path = writeGame(user);
        writeFile(path, readFile(path).replace(R"("size": 3)", R"("size": 5)"));
        user.inDialogs([&] { user.choose("file.open"); },
                       {user.givingFile(path), user.replying("pattern", QMessageBox::Ok)});
        QVERIFY(user.project() == before);
    }
};

MAPWRIGHT_SUITE(LdtkWindowTest)

} // namespace mapwright::test

#include "ldtk_window_test.moc"
