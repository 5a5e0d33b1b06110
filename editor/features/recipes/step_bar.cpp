#include "editor/features/recipes/step_bar.h"

#include "core/generate/recipe_edits.h"
#include "core/generate/script_steps.h"
#include "core/model/terrain_support.h"
#include "editor/features/recipes/preset_commands.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"

#include <QMenu>
#include <QWidgetAction>

namespace mapwright {

namespace {

/// Gives the button a menu that is rebuilt each time it opens.
QToolButton* withFreshMenu(QToolButton* button, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

/// Adds a heading. QMenu::addSection() loses its text in most styles, and a disabled entry looks
/// like a command.
void addMenuHeading(QMenu& menu, const QString& text)
{
    QLabel* label = plainLabel(text, "heading");
    label->setWordWrap(false);
    label->setContentsMargins(8, 6, 8, 3);
    auto* heading = new QWidgetAction(&menu);
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    menu.addAction(heading);
    // The arrow keys skip the heading, but it must not be greyed out.
    label->setEnabled(true);
}

} // namespace

StepBar::StepBar(Context& context, const Commands& commands, StepList& list)
    : m_context(context), m_list(list), m_remove(iconButton("delete", Tr::tr("Remove the step"))),
      m_reseed(iconButton("dice", Tr::tr("Reseed this step alone"))),
      m_area(withFreshMenu(iconButton("select", Tr::tr("The step's area")),
                           [this](QMenu& menu) { fillAreaMenu(menu); }))
{
    QToolButton* add =
        withFreshMenu(iconButton("add", Tr::tr("Add step")),
                      [this, &commands](QMenu& menu) { fillAddMenu(menu, commands); });
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* presets = withFreshMenu(iconButton("preset", Tr::tr("Presets")), [&](QMenu& menu) {
        addPresetChoices(menu, context);
        menu.addSeparator();
        menu.addActions({commands["preset.load"], commands["preset.save"]});
    });
    setLayout(buttonRow({add, nullptr, m_reseed, m_area, m_remove, presets}));
    connect(m_remove, &QToolButton::clicked, &list, &StepList::removeStage);
    connect(m_reseed, &QToolButton::clicked, this,
            [this] { m_context.regenerator.reseed(m_list.stage()); });
}

void StepBar::sync()
{
    const int stage = m_list.stage();
    const bool isStep = stage >= 0 && stage < m_context.regenerator.plan().recipe.steps.size();
    setEnabled(supportsTerrain(m_context.workspace.level()));
    m_remove->setEnabled(stage >= 0);
    m_reseed->setEnabled(isStep);
    m_area->setEnabled(isStep);
}

void StepBar::fillAddMenu(QMenu& menu, const Commands& commands)
{
    QList<GeneratorInfo> generators;
    for (const GeneratorRegistry::Entry& entry : m_context.generators.entries())
        generators.append(entry.info);
    generators += userScripts();
    const bool hasSelection = !m_context.workspace.selection().cells().isEmpty();
    using enum GeneratorInfo::Kind;
    for (const GeneratorInfo::Kind kind : {Shaping, Finishing}) {
        const QString heading = kind == Shaping
                                    ? (hasSelection ? Tr::tr("Shaping steps, in the selection")
                                                    : Tr::tr("Shaping steps"))
                                    : (hasSelection ? Tr::tr("Finishing steps, in the selection")
                                                    : Tr::tr("Finishing steps"));
        menu.addSeparator();
        addMenuHeading(menu, heading);
        for (const GeneratorInfo& info : std::as_const(generators)) {
            if (info.kind != kind)
                continue;
            QAction* action =
                menu.addAction(withoutMnemonic(info.name), this, [this, info] { addStep(info); });
            action->setToolTip(plainToolTip(info.description));
            if (isScriptId(info.id))
                action->setIcon(icon("script"));
        }
    }
    menu.addSeparator();
    menu.addActions({commands["script.new"], commands["script.choose"]});
}

void StepBar::fillAreaMenu(QMenu& menu)
{
    Workspace& workspace = m_context.workspace;
    const std::optional<QRegion> area =
        m_context.regenerator.plan().recipe.steps.value(m_list.stage()).area;
    const QRegion selection = workspace.selection().cells();
    const auto offer = [&](const QString& text, bool isPossible, const auto& act) {
        menu.addAction(text, this, act)->setEnabled(isPossible);
    };
    offer(Tr::tr("Limit the step to the selection"), !selection.isEmpty(),
          [this, selection] { setArea(Tr::tr("Limit step"), selection); });
    offer(Tr::tr("Keep the step out of the selection"), !selection.isEmpty(),
          [this, rest = area.value_or(workspace.level().bounds()) - selection] {
              setArea(Tr::tr("Limit step"), rest);
          });
    offer(Tr::tr("Select the step's area"), area.has_value(),
          [&workspace, area] { workspace.selection().selectCells(area.value_or(QRegion())); });
    offer(Tr::tr("Run the step on the whole level"), area.has_value(),
          [this] { setArea(Tr::tr("Run the step on the whole level"), std::nullopt); });
}

void StepBar::addStep(const GeneratorInfo& generator)
{
    Regenerator::Plan plan = m_context.regenerator.plan();
    const qsizetype place = insertStep(plan.recipe, generator, m_context.generators);
    if (const QRegion& selection = m_context.workspace.selection().cells(); !selection.isEmpty())
        plan.recipe.steps[place].area = selection;
    // With a prop in hand, a step that places one type of entity starts with that prop.
    const Inks& inks = m_context.workspace.inks();
    const EntityType* held = m_context.workspace.legend().entityType(inks.entityType());
    QList<Parameter> types = generator.parameters;
    types.removeIf([](const Parameter& each) { return each.type != Parameter::Type::Entity; });
    if (inks.current() == Ink::Entity && held && held->isProp && types.size() == 1)
        plan.recipe.steps[place].parameters[types.first().key] = held->key;
    // A script's step stays even if it fails, so that it runs again when the script is saved.
    const QString label = Tr::tr("Add step");
    if (isScriptId(generator.id))
        m_context.regenerator.runKeepingSteps(label, plan);
    else
        m_context.regenerator.run(label, plan);
    m_list.setStage(int(place));
}

void StepBar::setArea(const QString& label, const std::optional<QRegion>& area)
{
    Regenerator::Plan plan = m_context.regenerator.plan();
    plan.recipe.steps[m_list.stage()].area = area;
    m_context.regenerator.run(label, plan);
}

} // namespace mapwright
