#include "editor/app/menus.h"
#include "editor/app/preferences.h"
#include "editor/widgets/basics.h"

#include <QDir>

namespace mapwright {

namespace {

void addRecentMenu(QMenu& menu, ProjectFiles& files)
{
    QMenu* recent = menu.addMenu(Tr::tr("Open &recent"));
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& path : preferences::recentFiles.get())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

} // namespace

void fillFileMenu(QMenu& menu, const Parts& parts)
{
    Commands& commands = parts.commands;
    ProjectFiles& files = parts.files;
    commands.add(menu, {"file.new",
                        Tr::tr("&New project"),
                        "new",
                        {"Ctrl+N"},
                        [&] { files.close(); },
                        parts.hasLevel()});
    commands.add(menu,
                 {"file.open", Tr::tr("&Open…"), "open", {"Ctrl+O"}, [&] { files.askToOpen(); }});
    addRecentMenu(menu, files);
    commands.add(menu, {"file.import",
                        Tr::tr("Add a &map as a level……"),
                        {},
                        {},
                        [&] { files.askToImport(); },
                        parts.hasLevel()});
    menu.addSeparator();
    commands.add(menu, {"file.save",
                        Tr::tr("&Save"),
                        "save",
                        {"Ctrl+S"},
                        [&] { files.save(); },
                        parts.hasLevel()});
    commands.add(menu, {"file.saveAs",
                        Tr::tr("Save &as…"),
                        {},
                        {"Ctrl+Shift+S"},
                        [&] { files.saveAs(); },
                        parts.hasLevel()});
    menu.addSeparator();
    addExportCommands(menu, parts);
    menu.addSeparator();
    commands.add(menu,
                 {"file.quit", Tr::tr("&Quit"), {}, {"Ctrl+Q"}, [parts] { parts.window.close(); }});
}

} // namespace mapwright
