#include "editor/app/main_window.h"
#include "editor/features/preferences/appearance.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

int main(int argc, char* argv[])
{
    using namespace mapwright;
#ifdef SIGXFSZ
    // A save that exceeds the file size limit should fail instead of terminating the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("mapwright");
    QCoreApplication::setApplicationName("Mapwright");
    QCoreApplication::setApplicationVersion(MAPWRIGHT_VERSION);
    applyLanguage();
    applyAppearance();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("An editor for tile levels that are part generated, part painted."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", Tr::tr("Projects or maps to open, each in a window of its own."), "[files...]");
    parser.process(application);

    const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    const QStringList paths = parser.positionalArguments();
    for (qsizetype index = 0; index < std::max<qsizetype>(paths.size(), 1); ++index) {
        auto* window = new MainWindow(generators);
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->files().offerRecovery();
        // A file that takes long to read needs the window for its progress.
        const QMetaObject::Connection showing = QObject::connect(
            &window->context().workspace.longWork(), &LongWork::started, window, &QWidget::show);
        if (index < paths.size())
            window->files().open(paths[index]);
        QObject::disconnect(showing);
        window->show();
    }
    return QApplication::exec();
}
