#include "editor/features/recipes/preset_commands.h"

#include "core/edit/resize.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/themes/level_art.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/widgets/basics.h"

#include "editor/document/level_actions.h"
#include <QFileDialog>

namespace mapwright {

namespace {

QString presetFileFilter()
{
    return Tr::tr("Presets") + " (*." + presetExtension + ")";
}

/// Applies the preset and keeps paint and locks. Creates a level if none is open. A
/// preset that is a world adds its levels instead.
void usePreset(Context& context, const Preset& preset)
{
    Workspace& workspace = context.workspace;
    if (preset.isWorld()) {
        addAndGenerateWorld(workspace, context.regenerator, preset, context.generators,
                            preset.recipe.seed);
        return;
    }
    const QString label = Tr::tr("Use preset");
    const int mergeId = Document::newMergeId();
    const bool isNew = !workspace.hasLevel();
    const int levelId = isNew ? nextIdIn(workspace.project().levels) : workspace.level().id;
    QString theme;
    Recipe recipe = recipeOf(preset, context.generators);
    context.document.edit(
        label, EditTarget::level(levelId),
        [&](Project& project) {
            theme = addPresetContent(project, preset, context.generators, &recipe);
            if (isNew)
                project.addLevel(levelFor(project, preset, context.generators));
            else if (Level* level = project.level(levelId))
                level->rules.movement = movementWith(preset, *level);
        },
        mergeId);
    workspace.setLevel(levelId);

    Regenerator::Plan plan = context.regenerator.plan();
    plan.recipe = recipe;
    if (!workspace.level().hasOnlyTiles() &&
        !resizingLosesEdits(workspace.level(), {{}, preset.size}))
        plan.size = preset.size;
    if (workspace.level().hasOnlyTiles() && !workspace.selection().cells().isEmpty()) {
        for (Step& step : plan.recipe.steps)
            step.area = workspace.selection().cells();
    }
    const Theme* present = workspace.project().theme(plan.theme);
    if (workspace.project().theme(theme) && (!present || present->isBuiltIn))
        plan.theme = theme;
    // The preset's own art may have another tile size.
    if (plan.theme == theme && !preset.own.themes.isEmpty())
        workspace.edit(
            label, [&](Level& level) { useTheme(workspace.project(), level, theme); }, mergeId);
    context.regenerator.run(label, plan, mergeId);
}

void usePresetFile(const WindowParts& parts, const QString& path)
{
    attempt(parts.window, Tr::tr("The preset could not be used."),
            [&] { usePreset(parts.context, openPreset(path)); });
}

void askToLoadPreset(const WindowParts& parts)
{
    const QString path = QFileDialog::getOpenFileName(&parts.window, Tr::tr("Load a preset"),
                                                      parts.files.folder(), presetFileFilter());
    if (!path.isEmpty())
        usePresetFile(parts, path);
}

void askToSavePreset(const WindowParts& parts)
{
    const Workspace& workspace = parts.context.workspace;
    QDir().mkpath(userPresetFolder());
    QFileDialog dialog(&parts.window, Tr::tr("Save the recipe as a preset"), userPresetFolder(),
                       presetFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(presetExtension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QString path = dialog.selectedFiles().constFirst();
    if (!isPresetFile(path)) {
        path += u'.' + QString(presetExtension);
        if (!mayReplace(parts.window, {path}))
            return;
    }
    const QFileInfo file(path);
    const auto save = [&] {
        Preset preset = presetOf(workspace.project(), workspace.level(), parts.context.generators,
                                 standardProject().prefabs);
        if (!file.completeBaseName().isEmpty())
            preset.name = file.completeBaseName();
        savePreset(preset, path);
    };
    if (attempt(parts.window, Tr::tr("The preset could not be saved."), save))
        emit parts.context.workspace.statusMessage(
            (file.dir() == QDir(userPresetFolder())
                 ? Tr::tr("Saved %1. It is now offered for new levels.")
                 : Tr::tr("Saved %1."))
                .arg(file.fileName()));
}

} // namespace

void addPresetCommands(QMenu& menu, const WindowParts& parts)
{
    parts.commands.add(menu, {"preset.load", Tr::tr("Load a preset…"), "open", {}, [parts] {
                                  askToLoadPreset(parts);
                              }});
    parts.commands.add(menu, {"preset.save",
                              Tr::tr("Save the recipe as a preset…"),
                              "save",
                              {},
                              [parts] { askToSavePreset(parts); },
                              [parts] { return parts.context.timeline.isAvailable(); }});
    parts.files.addDropHandler([parts](const QString& path) {
        if (isPresetFile(path))
            usePresetFile(parts, path);
        return isPresetFile(path);
    });
}

void addPresetChoices(QMenu& menu, Context& context)
{
    QStringList problems;
    for (const Preset& preset : installedPresets(&problems)) {
        // These choices replace the recipe of one level.
        if (preset.isWorld())
            continue;
        QAction* action =
            menu.addAction(withoutMnemonic(displayName(preset.name)), &menu, [&, preset] {
                attempt(*menu.parentWidget(), Tr::tr("The preset could not be used."),
                        [&] { usePreset(context, preset); });
            });
        action->setToolTip(plainToolTip(describe(preset, context.generators)));
    }
    if (!problems.isEmpty())
        emit context.workspace.statusMessage(problems.constFirst());
}

} // namespace mapwright
