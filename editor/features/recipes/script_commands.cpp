#include "editor/features/recipes/script_commands.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/script_steps.h"
#include "core/model/terrain_support.h"
#include "core/script/script.h"
#include "editor/document/level_actions.h"
#include "editor/features/recipes/generator_panel.h"
#include "editor/features/recipes/text_editor.h"
#include "editor/ui/widgets/attempt.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

namespace mapwright {

namespace {

QString scriptFileFilter()
{
    return Tr::tr("Lua scripts") + " (*.lua)";
}

/// Returns the project's folder, so that the script travels with it, or else the user's.
QString folderForScripts(const WindowParts& parts)
{
    if (!parts.context.document.path().isEmpty())
        return parts.context.document.folder();
    QDir().mkpath(userScriptFolder());
    return userScriptFolder();
}

/// Adds a step for the script, or a level if none is open. A script that fails is added too, and
/// runs when it is next saved.
void useScript(const WindowParts& parts, GeneratorPanel& panel, const QString& path)
{
    Workspace& workspace = parts.context.workspace;
    GeneratorInfo info;
    try {
        info = declarationsOf(scriptIdOf(path));
    } catch (const Error&) {
        info = Script::plainInfo(scriptIdOf(path)); // The run reports the error.
    }
    if (workspace.hasLevel())
        panel.addStep(info);
    else
        addAndGenerate(workspace, parts.context.regenerator, levelFor(workspace.project(), info));
    parts.commands["panel.generator"]->trigger();
}

void askForNewScript(const WindowParts& parts, GeneratorPanel& panel, const QString& model,
                     const QString& stem)
{
    const QDir folder(folderForScripts(parts));
    QFileDialog dialog(&parts.window, Tr::tr("New script"), folder.path(), scriptFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("lua");
    dialog.selectFile(
        firstFreeName(stem, "", [&](const QString& name) { return folder.exists(name + ".lua"); }) +
        ".lua");
    if (dialog.exec() != QDialog::Accepted)
        return;
    QString path = dialog.selectedFiles().constFirst();
    if (!isScriptId(path)) {
        path += ".lua";
        if (!mayReplace(parts.window, {path}))
            return;
    }
    if (!attempt(parts.window, Tr::tr("The script could not be saved."),
                 [&] { aboutFile(path, [&] { writeFile(path, readFile(model)); }); }))
        return;
    useScript(parts, panel, path);
    openInTextEditor(parts.banners, path);
}

} // namespace

QString askForScript(QWidget& parent, const QString& folder)
{
    const QString path = QFileDialog::getOpenFileName(&parent, Tr::tr("Choose a script"), folder,
                                                      scriptFileFilter());
    return isScriptId(path) ? path : QString();
}

void addScriptCommands(const WindowParts& parts, GeneratorPanel& panel)
{
    Commands& commands = parts.commands;
    const Workspace& workspace = parts.context.workspace;
    auto* menu = new QMenu(Tr::tr("S&cripts"), &parts.menu("generate"));
    parts.menu("generate").insertMenu(commands["preset.load"], menu);
    const auto takesStep = [&workspace] {
        return !workspace.target().isPrefab() &&
               (!workspace.hasLevel() || supportsTerrain(workspace.level()));
    };
    const auto choose = [parts, &panel] {
        if (const QString path = askForScript(parts.window, folderForScripts(parts));
            !path.isEmpty())
            useScript(parts, panel, path);
    };
    commands.add(*menu, {"script.new",
                         Tr::tr("&New script…"),
                         "new",
                         {},
                         [parts, &panel] {
                             askForNewScript(parts, panel, ":/scripts/starter.lua", "my_generator");
                         },
                         takesStep});
    commands.add(
        *menu,
        {"script.choose", Tr::tr("&Add a script from a file…"), "open", {}, choose, takesStep});
    menu->addSeparator();
    for (const QFileInfo& example :
         QDir(":/examples/scripts").entryInfoList(QDir::Files, QDir::Name))
        commands.add(*menu, {"script.example." + example.baseName(),
                             Tr::tr("Copy the example %1…").arg(example.fileName()),
                             {},
                             {},
                             [parts, &panel, example] {
                                 askForNewScript(parts, panel, example.filePath(),
                                                 example.baseName());
                             },
                             takesStep});
    menu->addSeparator();
    commands.add(*menu,
                 {"script.folder",
                  Tr::tr("Open my scripts &folder"),
                  {},
                  {},
                  [] {
                      QDir().mkpath(userScriptFolder());
                      QDesktopServices::openUrl(QUrl::fromLocalFile(userScriptFolder()));
                  }},
                 CommandScope::Everywhere);
    commands.add(*menu,
                 {"script.editor",
                  Tr::tr("Choose the text &editor…"),
                  {},
                  {},
                  [parts] { askForTextEditor(parts.window); }},
                 CommandScope::Everywhere);
    parts.files.addDropHandler([parts, &panel, takesStep](const QString& path) {
        const bool isTaken = isScriptId(path) && takesStep();
        if (isTaken)
            useScript(parts, panel, path);
        return isTaken;
    });
}

} // namespace mapwright
