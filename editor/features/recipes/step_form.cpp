#include "editor/features/recipes/step_form.h"

#include "core/edit/resize.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/script_steps.h"
#include "core/generate/step_names.h"
#include "core/model/terrain_support.h"
#include "editor/features/recipes/parameter_controls.h"
#include "editor/features/recipes/script_commands.h"
#include "editor/features/recipes/text_editor.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace mapwright {

namespace {

bool hasGraph(const GeneratorRegistry& generators, const Step& step)
{
    const GeneratorRegistry::Entry* entry = generators.find(step);
    const Parameter* graph =
        entry ? findBy(entry->info.parameters, &Parameter::type, Parameter::Type::Graph) : nullptr;
    return graph && !step.parameters.value(graph->key).toString().trimmed().isEmpty();
}

/// Disables the control while `reason` returns a text, which is then its tooltip.
Control disabledWhile(Control control, const std::function<QString()>& reason)
{
    control.refresh = [refresh = control.refresh, widget = control.widget,
                       help = control.field.help, reason] {
        refresh();
        const QString text = reason();
        widget->setEnabled(text.isEmpty());
        for (QWidget* part :
             widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QWidgetList{widget})
            part->setToolTip(plainToolTip(text.isEmpty() ? help : text));
    };
    return control;
}

} // namespace

Binding<Regenerator::Plan> planBinding(Regenerator& regenerator)
{
    return {[&regenerator] { return regenerator.plan(); },
            [&regenerator](const QString& label, const auto& change, int mergeId) {
                Regenerator::Plan plan = regenerator.plan();
                change(plan);
                regenerator.run(label, plan, mergeId);
            }};
}

StepForm::StepForm(Context& context, Banners& banners)
    : m_context(context), m_banners(banners), m_plan(planBinding(context.regenerator))
{
}

void StepForm::showStage(int stage)
{
    m_stage = stage;
    const Level& level = m_context.workspace.level();
    const Recipe recipe = m_context.regenerator.plan().recipe;
    const Step step = recipe.steps.value(stage);
    const Retouch retouch = recipe.activeRetouches().value(stage - recipe.steps.size());
    const StepScript* script = scriptOf(step);
    sync(legendStructure(m_context.workspace.project(), level)
             << m_showsAdvanced << stage << step.generator
             << (script ? QVariant::fromValue(script->entry.info) : QVariant())
             << retouch.repair.has_value() << retouch.isMove << noTerrainReason(level)
             << hasGraph(m_context.generators, step),
         [&] { build(recipe); });
    if (script)
        showScriptState(step);
}

void StepForm::build(const Recipe& recipe)
{
    m_scriptNote.clear();
    m_printed.clear();
    if (const QString reason = noTerrainReason(m_context.workspace.level()); !reason.isEmpty()) {
        addNote(reason);
    } else if (m_stage < 0) {
        addNote(Tr::tr("This level has no recipe. Add a step to generate under your paint and "
                       "around your locks. A step covers an imported map until you remove it. With "
                       "cells selected, it changes only those."));
    } else if (recipe.activeRetouches().value(m_stage - recipe.steps.size()).isMove) {
        addNote(Tr::tr(
            "The old place of an area that you moved is filled with the terrain around it. Remove "
            "this to get back what was there. Another seed generates that place anew."));
    } else if (recipe.activeRetouches().value(m_stage - recipe.steps.size()).repair) {
        addNote(Tr::tr("A fix that you accepted. Remove it to get back what was there. It belongs "
                       "to this seed: another seed sets it aside until you return."));
    } else if (m_stage >= recipe.steps.size()) {
        addNote(Tr::tr(
            "The steps ran once more within this selection. Remove the reroll to get back what was "
            "there. It belongs to this seed: another seed sets it aside until you return."));
    } else if (const GeneratorRegistry::Entry* entry =
                   m_context.generators.find(recipe.steps[m_stage])) {
        const bool isScript = isScriptId(entry->info.id);
        if (isScript)
            addScriptFile(recipe.steps[m_stage]);
        if (entry->info.parameters.isEmpty() && !entry->info.description.isEmpty())
            addNote(entry->info.description);
        addParameters(entry->info, false);
        addParameters(entry->info, true);
        if (m_showsAdvanced)
            addGeneratorChoice(recipe.steps[m_stage]);
        if (isScript)
            addPrintedLines();
    } else {
        addGeneratorChoice(recipe.steps[m_stage]);
        addNote(Tr::tr("This generator is not installed. The level is as it was "
                       "saved, and can be edited but not rerolled."));
    }
}

void StepForm::addScriptFile(const Step& step)
{
    const QString path = scriptPathOf(step.generator);
    QToolButton* choose = iconButton("open", Tr::tr("Choose another file"));
    connect(choose, &QToolButton::clicked, this, [this, path, id = step.id] {
        const QString chosen = askForScript(*window(), QFileInfo(path).path());
        Plan plan = m_plan.read();
        Step* changed = findBy(plan.recipe.steps, &Step::id, id);
        if (chosen.isEmpty() || !changed || !scriptOf(*changed))
            return;
        GeneratorInfo info = scriptOf(*changed)->entry.info;
        info.id = scriptIdOf(chosen);
        setScript(*changed, info);
        m_context.regenerator.runKeepingSteps(Tr::tr("Choose a script"), plan);
    });
    const Field file{Tr::tr("Script"),
                     Tr::tr("Opens %1 in your text editor. Saving it generates the level again.")
                         .arg(QDir::toNativeSeparators(path)),
                     [path] { return QFileInfo(path).fileName(); }};
    add(controls::button(file, [this, path] { openInTextEditor(m_banners, path); }), choose);
    m_scriptNote = plainLabel({}, "note");
    addWide(m_scriptNote);
}

void StepForm::addPrintedLines()
{
    m_printed = new QPlainTextEdit;
    m_printed->setAccessibleName(Tr::tr("Printed by the script"));
    m_printed->setToolTip(m_printed->accessibleName());
    m_printed->setReadOnly(true);
    m_printed->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_printed->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_printed->setTabStopDistance(4 * m_printed->fontMetrics().horizontalAdvance(u'0'));
    addWide(m_printed);
}

void StepForm::showScriptState(const Step& step)
{
    if (!m_scriptNote || !m_printed)
        return;
    const ScriptFile state = stateOfScript(step);
    m_scriptNote->setText(
        state == ScriptFile::Missing
            ? Tr::tr("This script is missing. The level is as it was saved, and can be edited but "
                     "not rerolled.")
            : Tr::tr("The script has changed since this level was generated. Regenerate to run it "
                     "again."));
    m_scriptNote->setVisible(state != ScriptFile::Unchanged);

    constexpr int maxShownLines = 6;
    const QStringList lines = m_context.regenerator.printedBy(step.id);
    m_printed->setVisible(!lines.isEmpty());
    m_printed->setFixedHeight(int(std::min<qsizetype>(lines.size(), maxShownLines) + 1) *
                              m_printed->fontMetrics().lineSpacing());
    if (const QString text = lines.join(u'\n'); text != m_printed->toPlainText()) {
        m_printed->setPlainText(text);
        m_printed->moveCursor(QTextCursor::End);
    }
}

void StepForm::addGeneratorChoice(const Step& step)
{
    const GeneratorRegistry::Entry* current = m_context.generators.find(step);
    QList<Choice> choices;
    for (const GeneratorRegistry::Entry& entry : m_context.generators.entries()) {
        if (!current || entry.info.kind == current->info.kind)
            choices.append({entry.info.name, entry.info.id});
    }
    if (!current || isScriptId(step.generator))
        choices.append({current ? current->info.name : step.generator, step.generator});
    add(controls::choice(m_plan.field(
                             Tr::tr("Generator"),
                             [index = m_stage](const Plan& plan) {
                                 return plan.recipe.steps.value(index).generator;
                             },
                             [this, index = m_stage](Plan& plan, const QVariant& id) {
                                 setGenerator(plan, index, id.toString());
                             },
                             Tr::tr("Swaps this step's generator, and keeps its area.")),
                         choices));
}

/// Sets a step's generator. For the first step, also changes the size and the theme unless the user
/// has set their own.
void StepForm::setGenerator(Plan& plan, qsizetype index, const QString& id) const
{
    QList<Step>& steps = plan.recipe.steps;
    const GeneratorRegistry::Entry* chosen = m_context.generators.find(id);
    if (!chosen)
        return;
    const Step replaced = steps.takeAt(index);
    appendStep(plan.recipe, chosen->info);
    steps.last().area = replaced.area;
    steps.last().enabled = replaced.enabled;
    steps.move(steps.size() - 1, index);
    const GeneratorRegistry::Entry* old = m_context.generators.find(replaced);
    if (index > 0 || !old || replaced.area)
        return;
    if (plan.theme == old->info.theme && m_context.workspace.project().theme(chosen->info.theme))
        plan.theme = chosen->info.theme;
    if (plan.size == old->info.defaultSize &&
        !resizingLosesEdits(m_context.workspace.level(), {{}, chosen->info.defaultSize}))
        plan.size = chosen->info.defaultSize;
}

void StepForm::addParameters(const GeneratorInfo& info, bool areAdvanced)
{
    if (areAdvanced) {
        QToolButton* more =
            iconButton(m_showsAdvanced ? "collapse" : "forward", Tr::tr("More settings"));
        more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        more->setIconSize({12, 12});
        connect(more, &QToolButton::clicked, this, [this] {
            m_showsAdvanced = !m_showsAdvanced;
            showStage(m_stage);
        });
        addWide(more);
        if (!m_showsAdvanced)
            return;
    }
    const bool isDrawn = hasGraph(m_context.generators, m_plan.read().recipe.steps.value(m_stage));
    for (const Parameter& parameter : info.parameters) {
        if (parameter.isAdvanced != areAdvanced || (isDrawn && parameter.isReplacedByGraph))
            continue;
        const Field field = m_plan.field(
            parameter.label,
            [parameter, index = m_stage](const Plan& plan) {
                return plan.recipe.steps.value(index).parameters.value(parameter.key,
                                                                       parameter.defaultValue);
            },
            [key = parameter.key, index = m_stage](Plan& plan, const QVariant& value) {
                plan.recipe.steps[index].parameters[key] = value;
            },
            parameter.help);
        Control control = controlFor(parameter, field, m_context, m_stage);
        if (!parameter.dependencies.isEmpty()) {
            control = disabledWhile(control, [this, parameter, info, index = m_stage] {
                return whyOverruled(parameter, info,
                                    m_plan.read().recipe.steps.value(index).parameters);
            });
        }
        add(control);
    }
}

} // namespace mapwright
