#include "tests/editor/user.h"
#include "tests/support/suite.h"

namespace mapwright::test {

/// The editor that recovery_test starts as a separate process, and kills.
class DoomedEditor : public QObject {
    Q_OBJECT

private slots:

    void paintsAndWaits()
    {
        qputenv("XDG_DATA_HOME", qgetenv("DOOMED_DATA_HOME"));
        User user("....");
        if (const QString path = qEnvironmentVariable("DOOMED_FILE"); !path.isEmpty())
            user.saveAs(path);
        user.drag({1, 0}, {2, 0});
        QTRY_VERIFY_WITH_TIMEOUT(!user.window().isVisible(), 120'000);
    }
};

MAPWRIGHT_SUITE(DoomedEditor)

} // namespace mapwright::test

#include "doomed_editor.moc"
