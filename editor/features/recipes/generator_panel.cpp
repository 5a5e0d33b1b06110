#include "editor/features/recipes/generator_panel.h"

#include "core/base/limits.h"
#include "editor/features/recipes/step_bar.h"
#include "editor/features/recipes/step_form.h"
#include "editor/ui/widgets/basics.h"

#include <QPushButton>
#include <QScrollArea>

namespace mapwright {

namespace {

QPushButton* commandButton(QAction* action)
{
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, [button, action] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    });
    return button;
}

} // namespace

GeneratorPanel::GeneratorPanel(Context& context, const Commands& commands, Banners& banners)
    : m_context(context), m_head(new Form), m_list(new StepList(context)),
      m_bar(new StepBar(context, commands, *m_list)), m_form(new StepForm(context, banners))
{
    addSeedAndSize();
    // Only the settings scroll, so the other controls stay where they are.
    QScrollArea* settings = scrolling(m_form);
    settings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    settings->setMinimumHeight(4 * fontMetrics().height());
    m_head->layout()->setContentsMargins(8, 8, 8, 0);
    m_head->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_list, &StepList::currentItemChanged, settings,
            [settings] { settings->ensureVisible(0, 0); });
    m_form->layout()->setContentsMargins(8, 6, 8, 4);
    connect(m_list, &StepList::currentItemChanged, this, &GeneratorPanel::sync);

    QLabel* failure = plainLabel({}, "alert");
    QHBoxLayout* buttons = buttonRow({commandButton(commands["generate.again"]),
                                      commandButton(commands["generate.newSeed"]),
                                      actionButton(commands["generate.selection"])});
    buttons->setContentsMargins(8, 4, 8, 4);
    buttons->setSpacing(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_head, m_bar, m_list})
        layout->addWidget(part);
    layout->addWidget(settings, 1);
    layout->addWidget(failure);
    layout->addLayout(buttons);

    Regenerator& regenerator = context.regenerator;
    connect(&regenerator, &Regenerator::stateChanged, this, [=, this, &regenerator] {
        failure->setText(regenerator.failure());
        failure->setVisible(!regenerator.failure().isEmpty());
        if (!regenerator.failure().isEmpty())
            emit m_context.workspace.statusMessage(regenerator.failure());
        if (const std::optional<QPoint> cell = regenerator.failureCell())
            emit m_context.workspace.jumpRequested(*cell);
        sync();
    });
    context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { sync(); });
}

QRegion GeneratorPanel::chosenArea() const
{
    const Recipe recipe = m_context.regenerator.plan().recipe;
    const int stage = m_list->stage();
    return stage < recipe.steps.size()
               ? recipe.steps.value(stage).area.value_or(QRegion())
               : recipe.activeRetouches().value(stage - recipe.steps.size()).area;
}

void GeneratorPanel::addStep(const GeneratorInfo& generator)
{
    m_bar->addStep(generator);
}

void GeneratorPanel::sync()
{
    m_list->sync();
    m_head->setVisible(m_list->stage() >= 0);
    m_head->refresh();
    m_bar->sync();
    m_form->showStage(m_list->stage());
    emit choiceChanged();
}

void GeneratorPanel::addSeedAndSize()
{
    using Plan = Regenerator::Plan;
    const Binding<Plan> binding = planBinding(m_context.regenerator);
    Field seed = binding.field(
        Tr::tr("Seed"), [](const Plan& plan) { return QString::number(plan.recipe.seed); },
        [](Plan& plan, const QVariant& text) { plan.recipe.seed = text.toULongLong(); },
        Tr::tr("The same seed and settings always give the same level."));
    seed.set = [this, set = seed.set](const QVariant& text, int mergeId) {
        if (const std::optional<quint64> number = parseSeed(text.toString()))
            set(*number, mergeId);
        else
            emit m_context.workspace.statusMessage(Tr::tr("A seed is a whole number from 0 to %1.")
                                                       .arg(std::numeric_limits<quint64>::max()));
    };
    m_head->add(controls::text(seed));
    m_head->add(controls::size(
        binding.field(Tr::tr("Size"), &Plan::size, Tr::tr("Width and height in cells")),
        limits::levelSide));
}

} // namespace mapwright
