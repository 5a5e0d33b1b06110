#include "core/base/backups.h"
#include "core/formats/export_names.h"
#include "core/storage/recovery.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void backupsKeepTheNewest()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("my.game.mapwright");
        writeFile(path, "now");
        keepBackup(path, "never kept", 0);
        for (const char* bytes : {"a", "b", "c"})
            keepBackup(path, bytes, 2);
        QCOMPARE(contentsOf(folder.path()),
                 QStringList({"my.game.backup1.mapwright", "my.game.backup2.mapwright",
                              "my.game.mapwright"}));
        QCOMPARE(readFile(backupPath(path, 1)), "c");
        QCOMPARE(readFile(backupPath(path, 2)), "b");
    }

    void exportNamesAreSafeAndDistinct()
    {
        Project project;
        for (const char* name : {"Cave", "cave", "../up", "a:b.", "洞窟", "CON"})
            project.addLevel(Level::blank(name, {1, 1}, "cave"));
        const QHash<int, QString> names = exportNames(project);
        QStringList inOrder;
        for (const Level& level : std::as_const(project.levels))
            inOrder.append(names[level.id]);
        QCOMPARE(inOrder, QStringList({"Cave", "cave-2", "_._up", "a_b_", "洞窟", "_CON"}));
    }

    void aSlotIsFoundOnlyOnceItsOwnerIsGone()
    {
        const QTemporaryDir folder;
        Project project = standardProject();
        project.addLevel(levelOf("#@#"));
        std::shared_ptr<RecoverySlot> slot = RecoverySlot::create(folder.path());
        slot->write(project, "/games/洞窟.mapwright", {});
        QVERIFY(RecoverySlot::abandoned(folder.path()).isEmpty());

        slot.reset();
        slot = RecoverySlot::abandoned(folder.path()).value(0);
        QVERIFY(slot && slot->read() == project);
        QCOMPARE(slot->origin(), "/games/洞窟.mapwright");
        QVERIFY(RecoverySlot::abandoned(folder.path()).isEmpty());
        slot->clear();
        slot.reset();
        QCOMPARE(contentsOf(folder.path()), QStringList());
    }
};

MAPWRIGHT_SUITE(StorageTest)

} // namespace mapwright::test

#include "storage_test.moc"
