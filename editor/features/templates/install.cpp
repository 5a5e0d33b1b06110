#include "editor/features/templates/install.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_summary.h"
#include "core/edit/templates.h"
#include "core/formats/registry.h"
#include "core/storage/template_files.h"
#include "editor/features/templates/template_tool.h"
#include "editor/features/templates/templates_panel.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/window/window_parts.h"

#include <QFileDialog>
#include <QMenu>

namespace mapwright {

namespace {

void startPlacing(const WindowParts& parts, const QString& path)
{
    Context& context = parts.context;
    attempt(parts.window, Tr::tr("The file could not be opened."), [&] {
        // This is an undo step only if the template adds a tileset.
        ObjectTemplate used;
        context.document.edit(Tr::tr("Add tileset"), {},
                              [&](Project& project) { used = openTemplate(project, path); });
        context.tools.choose("objects");
        context.tools.runOneShot(std::make_unique<TemplateTool>(context.workspace, used));
    });
}

void writeTemplate(const WindowParts& parts, const QString& label, const QString& path)
{
    Workspace& workspace = parts.context.workspace;
    attempt(parts.window, Tr::tr("The template could not be saved."), [&] {
        workspace.document().edit(label, workspace.target(), [&](Project& project) {
            saveAsTemplate(project, workspace.level().id, workspace.selection().objects().first(),
                           path);
        });
        // Undo does not restore the file, so it must not bring back the old template either.
        Project current = workspace.project();
        const auto follow = [saved = openTemplate(current, path)](Project project) {
            followTemplate(project, saved);
            return project;
        };
        workspace.document().rebase(follow(current), follow);
        emit workspace.statusMessage(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

/// Asks for a template file to open or to save. Returns an empty string if the user cancels.
QString askForTemplateFile(const WindowParts& parts, const QString& title,
                           QFileDialog::AcceptMode mode)
{
    QStringList extensions;
    for (const Format* format : formatsWith(Format::SavesMaps))
        extensions << format->templateExtension();
    const QString& mapPath = parts.context.document.path();
    QFileDialog dialog(&parts.window, title, parts.files.folder(),
                       Tr::tr("Tiled templates") + " (*." + extensions.join(" *.") + u')');
    dialog.setAcceptMode(mode);
    dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                       : QFileDialog::AnyFile);
    dialog.setDefaultSuffix(isMapDocument(mapPath) ? formatOf(mapPath)->templateExtension()
                                                   : extensions.first());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

void addInstanceCommands(QMenu& menu, const WindowParts& parts)
{
    Workspace& workspace = parts.context.workspace;
    const auto hasInstance = [&workspace] {
        if (const LevelSelection& selection = workspace.selection(); selection.hasManyObjects())
            return selection.summary() && selection.summary()->hasInstance;
        return std::ranges::any_of(findObjects(workspace.level(), workspace.selection().objects()),
                                   [&](const MapObject* object) {
                                       return object && workspace.level().templateOf(*object);
                                   });
    };
    const auto add = [&](Command command,
                         const std::function<void(const Level&, MapObject&)>& change) {
        command.run = [&workspace, change, label = plainName(command.text)] {
            workspace.edit(label, [&](Level& level) {
                editObjects(level, workspace.selection().objects(), [&](MapObject& object) {
                    if (level.templateOf(object))
                        change(level, object);
                });
            });
        };
        command.isEnabled = hasInstance;
        parts.commands.add(menu, command);
    };
    parts.commands.add(
        menu, {"template.update",
               Tr::tr("&Update the template from this object"),
               {},
               {},
               [parts, &workspace] {
                   writeTemplate(parts, Tr::tr("Update template"),
                                 QString(findObject(workspace.level(),
                                                    workspace.selection().objects().first())
                                             ->link->path));
               },
               [hasInstance, &workspace] {
                   return workspace.selection().objects().size() == 1 && hasInstance();
               }});
    add({"template.reset", Tr::tr("Reset to the t&emplate")},
        [&workspace](const Level& level, MapObject& object) {
            resetToTemplate(workspace.project(), level, object, allTemplateParts);
            object.properties.clear();
        });
    add({"template.detach", Tr::tr("&Detach from the template")},
        [](const Level& level, MapObject& object) { object = level.detached(object); });
}

} // namespace

void installTemplates(const WindowParts& parts)
{
    QMenu& menu = parts.menu("object");
    const Workspace& workspace = parts.context.workspace;
    menu.addSeparator();
    QAction* place = parts.commands.add(
        menu, {"template.place",
               Tr::tr("&Place a template…"),
               "open",
               {},
               [parts] {
                   if (const QString path = askForTemplateFile(parts, Tr::tr("Place a template"),
                                                               QFileDialog::AcceptOpen);
                       !path.isEmpty())
                       startPlacing(parts, path);
               },
               parts.hasLevel()});
    QAction* save = parts.commands.add(
        menu, {"template.save",
               Tr::tr("&Save as a template…"),
               "template",
               {},
               [parts] {
                   if (const QString path = askForTemplateFile(parts, Tr::tr("Save as a template"),
                                                               QFileDialog::AcceptSave);
                       !path.isEmpty())
                       writeTemplate(parts, Tr::tr("Save as a template"), path);
               },
               [&workspace] { return workspace.selection().objects().size() == 1; }});
    addInstanceCommands(menu, parts);

    auto* panel = new TemplatesPanel(parts.context.workspace, {save, place});
    parts.addPanel("templates", Tr::tr("Templates"), panel, Docks::Place::BottomRight);
    QObject::connect(panel, &TemplatesPanel::chosen, panel,
                     [parts](const QString& path) { startPlacing(parts, path); });
    QObject::connect(save, &QAction::triggered, panel, &TemplatesPanel::reload);
    parts.files.addDropHandler([parts](const QString& path) {
        const bool isTemplate =
            templateFormatOf(path) != nullptr && parts.context.workspace.target().isLevel();
        if (isTemplate)
            startPlacing(parts, path);
        return isTemplate;
    });
}

} // namespace mapwright
