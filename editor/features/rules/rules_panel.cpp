#include "editor/features/rules/rules_panel.h"

#include "editor/features/rules/pattern_page.h"
#include "editor/features/rules/rule_settings.h"
#include "editor/features/rules/rule_tree.h"
#include "editor/features/rules/stamps_page.h"
#include "editor/ui/widgets/basics.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace mapwright {

namespace {

QWidget* makeRulesHelp(const Commands& commands)
{
    auto* help = new QWidget;
    auto* column = new QVBoxLayout(help);
    column->addStretch();
    column->addWidget(plainLabel(
        Tr::tr("A rule places tiles wherever the terrain looks a certain way."), "heading"));
    column->addWidget(
        plainLabel(Tr::tr("Stamp a few tiles where you want them, and click them with the rule "
                          "tool: they are repeated all over the level. Click any other tile with "
                          "that tool to see the rule that put it there.")));
    QList<QWidget*> buttons;
    for (const char* id : {"tool.repeat", "rules.add"}) {
        QToolButton* button = actionButton(commands[id]);
        button->setProperty("role", "framed");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons.append(button);
    }
    column->addLayout(buttonRow(buttons << nullptr));
    column->addStretch();
    return help;
}

} // namespace

RulesPanel::RulesPanel(CurrentRule& current, const Commands& commands)
    : m_current(current), m_pictures(current.workspace()),
      m_tree(new RuleTree(current, m_pictures)),
      m_pattern(new PatternPage(current, commands["rules.terrainGroups"])),
      m_stamps(new StampsPage(current, m_pictures)), m_settings(new RuleSettings(current)),
      m_settingsArea(scrolling(m_settings)), m_pages(new QStackedWidget)
{
    QList<QWidget*> buttons;
    for (const QString id : {"rules.add", "rules.addGroup", "rules.addLayer", "rules.duplicate", "",
                             "rules.up", "rules.down", "rules.delete"})
        buttons.append(id.isEmpty() ? nullptr : actionButton(commands[id]));
    auto* list = new QVBoxLayout;
    list->setSpacing(0);
    list->addWidget(m_tree);
    list->addLayout(buttonRow(buttons));
    m_tree->setFixedWidth(240);
    m_pattern->setFixedWidth(225);
    m_settingsArea->setFixedWidth(290);
    // The window must still fit a small screen.
    m_stamps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 6, 2);
    row->setSpacing(12);
    row->addLayout(list);
    auto* rule = new QHBoxLayout(new QWidget);
    rule->setContentsMargins({});
    rule->setSpacing(row->spacing());
    rule->addWidget(m_pattern);
    rule->addWidget(m_stamps, 1);
    m_pages->addWidget(makeRulesHelp(commands));
    m_pages->addWidget(rule->parentWidget());
    row->addWidget(m_pages, 1);
    row->addWidget(m_settingsArea);
    connect(&current, &CurrentRule::changed, this, &RulesPanel::sync);
    connect(&current.workspace().document(), &Document::imageChanged, this, &RulesPanel::sync);
}

void RulesPanel::showEvent(QShowEvent*)
{
    sync();
}

void RulesPanel::sync()
{
    if (!isVisible())
        return;

    m_tree->sync();
    m_pattern->sync();
    m_stamps->sync();
    m_settings->sync();
    m_pages->setCurrentIndex(m_current.rule() ? 1 : 0);
    m_settingsArea->setVisible(m_current.place().layer >= 0);
}

} // namespace mapwright
