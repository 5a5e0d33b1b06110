#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, const SuiteFactory& factory) noexcept
{
    suites().insert(QFileInfo(file).baseName(), factory);
    return true;
}

} // namespace mapwright::test

int main(int argc, char* argv[])
{
    // Tests, and the programs that they start, need no display and leave the user's files alone.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("MAPWRIGHT_PLUGIN_PATH");

    const QApplication application(argc, argv);
    const auto& suites = mapwright::test::suites();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (!suites.contains(arguments.value(0))) {
        qCritical() << "Name one of" << suites.keys();
        return 2;
    }
    return QTest::qExec(suites[arguments.first()]().get(), arguments);
}
