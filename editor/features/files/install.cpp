#include "editor/features/files/install.h"

#include "editor/features/files/export_commands.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/preferences.h"
#include "editor/ui/window/window_parts.h"

#include <QDir>
#include <QToolBar>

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

void installFiles(const WindowParts& parts)
{
    QMenu& menu = parts.menu("file");
    Commands& commands = parts.commands;
    ProjectFiles& files = parts.files;
    commands.add(menu,
                 {"file.new",
                  Tr::tr("&New project"),
                  "new",
                  {"Ctrl+N"},
                  [&] { files.close(); },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    commands.add(menu,
                 {"file.open", Tr::tr("&Open…"), "open", {"Ctrl+O"}, [&] { files.askToOpen(); }},
                 CommandScope::Everywhere);
    addRecentMenu(menu, files);
    commands.add(menu, {"file.import",
                        Tr::tr("Add a &map as a level…"),
                        {},
                        {},
                        [&] { files.askToImport(); },
                        parts.hasLevel()});
    menu.addSeparator();
    commands.add(
        menu,
        {"file.save", Tr::tr("&Save"), "save", {"Ctrl+S"}, [&] { files.save(); }, parts.hasLevel()},
        CommandScope::Everywhere);
    commands.add(menu,
                 {"file.saveAs",
                  Tr::tr("Save &as…"),
                  {},
                  {"Ctrl+Shift+S"},
                  [&] { files.saveAs(); },
                  parts.hasLevel()},
                 CommandScope::Everywhere);
    menu.addSeparator();
    addExportCommands(menu, parts);
    menu.addSeparator();
    commands.add(menu,
                 {"file.quit", Tr::tr("&Quit"), {}, {"Ctrl+Q"}, [parts] { parts.window.close(); }},
                 CommandScope::Everywhere);

    QToolBar& bar = parts.docks.toolBar("fileBar");
    for (const QString id : {"file.new", "file.open", "file.save"})
        bar.addAction(commands[id]);
    parts.addLabelledButton(commands["file.export"], Tr::tr("Export"));
    bar.addSeparator();
}

} // namespace mapwright
