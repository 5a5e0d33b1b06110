#include "editor/features/rules/pattern_page.h"

#include "core/themes/rule_queries.h"
#include "editor/features/rules/pattern_grid.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace mapwright {

namespace {

/// Returns stripes of these colours. Art would not do, because a terrain may have none apart from
/// the rules.
QIcon subjectIcon(const QList<QColor>& colours)
{
    constexpr int side = 64;
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(voidColour);
    QPainter painter(&picture);
    for (int index = 0; index < colours.size(); ++index)
        painter.fillRect(QRectF(double(side) * index / double(colours.size()), 0, side, side),
                         colours[index]);
    painter.end();
    return pixelIcon(picture);
}

} // namespace

PatternPage::PatternPage(CurrentRule& current, QAction* editGroups)
    : m_current(current), m_editGroups(editGroups), m_form(new Form(0)),
      m_grid(new PatternGrid(current))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(plainLabel(Tr::tr("Where the terrain looks like this"), "heading"));
    layout->addWidget(m_form);
    layout->addWidget(m_grid, 1);
    layout->addWidget(plainLabel(Tr::tr("Click: must be, must not be, any"), "note"));
}

QList<Choice> PatternPage::subjects() const
{
    const Legend& legend = m_current.workspace().legend();
    QList<Choice> choices;
    const auto add = [&](const QString& key, const QStringList& terrains) {
        QList<QColor> colours;
        for (const QString& member : terrains)
            colours.append(legend.terrain(member) ? legend.terrain(member)->colour : voidColour);
        choices.append({nameOfSubject(legend, key), key, subjectIcon(colours)});
    };
    for (const Terrain& terrain : legend.terrains)
        add(terrain.key, {terrain.key});
    add(Legend::emptyKey.toString(), {});
    for (const TerrainGroup& group : m_current.theme().terrainGroups)
        add(group.key(), group.terrains);
    return choices;
}

void PatternPage::sync()
{
    const PatternRule* rule = m_current.rule();
    if (!rule)
        return;
    if (std::exchange(m_ruleId, rule->id) != rule->id) {
        m_radius = 2;
        m_chosen = rule->conditions.isEmpty() ? m_chosen : rule->conditions.first().terrain;
    }
    for (const RuleCondition& condition : rule->conditions)
        m_radius = std::max({m_radius, std::abs(condition.at.x()), std::abs(condition.at.y())});

    m_form->sync(
        {QVariant::fromValue(m_current.workspace().legend().terrains),
         QVariant::fromValue(m_current.theme().terrainGroups)},
        [this] {
            m_subjects = subjects();
            m_form->add(
                controls::choice({Tr::tr("Terrain"), Tr::tr("What a click puts into the pattern"),
                                  [this] { return m_chosen; },
                                  [this](const QVariant& key, int) {
                                      m_chosen = key.toString();
                                      sync();
                                  }},
                                 m_subjects),
                actionButton(m_editGroups));
            m_form->add(controls::choice({Tr::tr("Grid"), Tr::tr("How many cells are shown"),
                                          [this] { return m_radius; },
                                          [this](const QVariant& radius, int) {
                                              m_radius = radius.toInt();
                                              sync();
                                          }},
                                         {{"3×3", 1}, {"5×5", 2}, {"7×7", 3}, {"9×9", 4}}));
        });
    if (!findBy(std::as_const(m_subjects), &Choice::value, m_chosen)) {
        m_chosen = m_subjects.first().value.toString();
        m_form->refresh();
    }
    m_grid->setSubjects(m_subjects, m_chosen);
    m_grid->setRadius(m_radius);
}

} // namespace mapwright
