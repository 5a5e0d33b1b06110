#include "editor/panels/generator_panel.h"

#include "core/edit/resize.h"
#include "core/model/limits.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/legend_icons.h"

#include <QProgressBar>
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

Control controlFor(const Parameter& parameter, const Field& field, const Workspace& workspace)
{
    // The useful values lie around the default; one of 0 says nothing about them.
    const double usual = parameter.defaultValue.toDouble();
    const int sliderEnd = usual > 0
                              ? int(std::min<double>(parameter.maximum, std::max(10.0, 5 * usual)))
                              : parameter.maximum;
    switch (parameter.type) {
    case Parameter::Type::Share:
        return controls::slider(field, parameter.minimum, parameter.maximum, 2, "%", sliderEnd);
    case Parameter::Type::Flag:
        return controls::flag(field);
    case Parameter::Type::Terrain:
        return controls::choice(field, terrainChoices(workspace.project(), workspace.level()));
    case Parameter::Type::Choice: {
        QList<Choice> choices;
        for (const Parameter::Choice& choice : parameter.choices)
            choices.append({choice.label, choice.key});
        return controls::choice(field, choices);
    }
    case Parameter::Type::Entity:
    case Parameter::Type::Example:
        return controls::text(field);
    case Parameter::Type::Integer:
        break;
    }
    /// A slider cannot hit each of more values than this.
    constexpr int longestSlider = 500;
    return qint64{sliderEnd} - parameter.minimum > longestSlider
               ? controls::integer(field, parameter.minimum, parameter.maximum)
               : controls::slider(field, parameter.minimum, parameter.maximum, 0, {}, sliderEnd);
}

} // namespace

GeneratorPanel::GeneratorPanel(Context& context, const Commands& commands)
    : m_context(context), m_plan{[&context] { return context.regenerator.plan(); },
                                 [&context](const QString& label, const auto& change, int mergeId) {
                                     Plan plan = context.regenerator.plan();
                                     change(plan);
                                     context.regenerator.run(label, plan, mergeId);
                                 }},
      m_form(new Form)
{
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Tr::tr("Progress"));
    auto* running = new QWidget;
    running->setLayout(buttonRow({progress, actionButton(commands["generate.cancel"])}));
    running->hide();
    QLabel* failure = plainLabel({}, "alert");
    QHBoxLayout* buttons = buttonRow(
        {commandButton(commands["generate.again"]), commandButton(commands["generate.newSeed"])});
    buttons->setContentsMargins(8, 4, 8, 4);
    buttons->setSpacing(6);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scrolling(m_form), 1);
    layout->addWidget(failure);
    layout->addWidget(running);
    layout->addLayout(buttons);

    // Most runs are over before a progress bar could be read.
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(150);
    connect(patience, &QTimer::timeout, running, &QWidget::show);
    Regenerator& regenerator = context.regenerator;
    connect(&regenerator, &Regenerator::progressed, progress, &QProgressBar::setValue);
    connect(&regenerator, &Regenerator::stateChanged, this, [=, this, &regenerator] {
        progress->setValue(0);
        if (regenerator.isBusy()) {
            patience->start();
        } else {
            patience->stop();
            running->hide();
        }
        failure->setText(regenerator.failure());
        failure->setVisible(!regenerator.failure().isEmpty());
        if (!regenerator.failure().isEmpty())
            emit m_context.workspace.said(regenerator.failure());
        sync();
    });
    context.workspace.on(Workspace::Content, this, [this] { sync(); });
}

void GeneratorPanel::sync()
{
    const QList<Step> steps = m_context.regenerator.plan().recipe.steps;
    QVariantList structure =
        legendStructure(m_context.workspace.project(), m_context.workspace.level())
        << m_showsAdvanced;
    for (const Step& step : steps)
        structure.append(step.generator);

    m_form->sync(structure, [&] {
        if (steps.isEmpty()) {
            addGeneratorChoice(0);
            m_form->addNote(Tr::tr("This level is drawn by hand. Choose a generator to lay a level "
                                   "under your paint."));
        }
        for (qsizetype index = 0; index < steps.size(); ++index) {
            addGeneratorChoice(index);
            if (index == 0)
                addSeedAndSize();
            if (const GeneratorRegistry::Entry* entry =
                    m_context.generators.find(steps[index].generator)) {
                addParameters(index, entry->info, false);
                addParameters(index, entry->info, true);
            } else {
                m_form->addNote(Tr::tr("This generator is not installed. The level is as it was "
                                       "saved, and can be edited but not rerolled."));
            }
        }
    });
}

void GeneratorPanel::addSeedAndSize()
{
    Field seed = m_plan.field(
        Tr::tr("Seed"), [](const Plan& plan) { return QString::number(plan.recipe.seed); },
        [](Plan& plan, const QVariant& text) { plan.recipe.seed = text.toULongLong(); },
        Tr::tr("The same seed and settings always give the same level."));
    seed.set = [this, set = seed.set](const QVariant& text, int mergeId) {
        if (const std::optional<quint64> number = parseSeed(text.toString()))
            set(*number, mergeId);
        else
            emit m_context.workspace.said(Tr::tr("A seed is a whole number from 0 to %1.")
                                              .arg(std::numeric_limits<quint64>::max()));
    };
    m_form->add(controls::text(seed));
    m_form->add(controls::size(
        m_plan.field(Tr::tr("Size"), &Plan::size, Tr::tr("Width and height in cells")),
        limits::levelSide));
}

void GeneratorPanel::addGeneratorChoice(qsizetype index)
{
    const QString current = m_context.regenerator.plan().recipe.steps.value(index).generator;
    QList<Choice> choices{{Tr::tr("None"), QString("")}};
    for (const GeneratorRegistry::Entry& entry : m_context.generators.entries())
        choices.append({entry.info.name, entry.info.id});
    const GeneratorRegistry::Entry* entry = m_context.generators.find(current);
    if (!entry && !current.isEmpty())
        choices.append({current, current});
    m_form->add(controls::choice(
        m_plan.field(
            Tr::tr("Generator"),
            [index](const Plan& plan) { return plan.recipe.steps.value(index).generator; },
            [this, index](Plan& plan, const QVariant& id) {
                setGenerator(plan, index, id.toString());
            },
            entry ? entry->info.description : QString()),
        choices));
}

/// The size and the theme go along with the first step, unless the user has chosen their own.
void GeneratorPanel::setGenerator(Plan& plan, qsizetype index, const QString& id) const
{
    QList<Step>& steps = plan.recipe.steps;
    const GeneratorRegistry::Entry* old = m_context.generators.find(steps.value(index).generator);
    const GeneratorRegistry::Entry* chosen = m_context.generators.find(id);
    if (index < steps.size())
        steps.removeAt(index);
    if (!chosen)
        return;
    appendStep(plan.recipe, chosen->info);
    steps.move(steps.size() - 1, index);
    if (index > 0 || !old)
        return;
    if (plan.theme == old->info.theme && m_context.workspace.project().theme(chosen->info.theme))
        plan.theme = chosen->info.theme;
    if (plan.size == old->info.defaultSize &&
        !resizingLosesEdits(m_context.workspace.level(), {{}, chosen->info.defaultSize}))
        plan.size = chosen->info.defaultSize;
}

void GeneratorPanel::addParameters(qsizetype index, const GeneratorInfo& info, bool areAdvanced)
{
    QList<Parameter> parameters = info.parameters;
    parameters.removeIf(
        [&](const Parameter& parameter) { return parameter.isAdvanced != areAdvanced; });
    if (areAdvanced && !parameters.isEmpty()) {
        QToolButton* more =
            iconButton(m_showsAdvanced ? "collapse" : "forward", Tr::tr("More settings"));
        more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        more->setIconSize({12, 12});
        connect(more, &QToolButton::clicked, this, [this] {
            m_showsAdvanced = !m_showsAdvanced;
            sync();
        });
        m_form->addWide(more);
        if (!m_showsAdvanced)
            return;
    }
    for (const Parameter& parameter : std::as_const(parameters)) {
        const Field field = m_plan.field(
            parameter.label,
            [=](const Plan& plan) {
                return plan.recipe.steps.value(index).parameters.value(parameter.key,
                                                                       parameter.defaultValue);
            },
            [=, version = info.version](Plan& plan, const QVariant& value) {
                plan.recipe.steps[index].parameters[parameter.key] = value;
                plan.recipe.steps[index].version = version;
            },
            parameter.help);
        m_form->add(controlFor(parameter, field, m_context.workspace));
    }
}

} // namespace mapwright
