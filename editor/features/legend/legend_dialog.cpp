#include "editor/features/legend/legend_dialog.h"

#include "core/edit/legend_edits.h"
#include "core/generate/legend_changes.h"
#include "editor/features/legend/legend_rows.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/window/commands.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollArea>

namespace mapwright {

LegendDialog::LegendDialog(QWidget& parent, Context& context)
    : QDialog(&parent), m_context(context), m_workspace(context.workspace), m_tabs(new QTabBar),
      m_list(new QListWidget), m_form(new Form)
{
    m_tabs->setAccessibleName(Tr::tr("Terrains and entity types"));
    m_tabs->addTab(Tr::tr("Terrains"));
    m_tabs->addTab(Tr::tr("Entity types"));
    m_tabs->addTab(Tr::tr("Levels"));
    m_tabs->setCurrentIndex(m_workspace.inks().current() == Ink::Entity ? 1 : 0);
    m_list->setAccessibleName(Tr::tr("Terrains and entity types"));
    m_list->setSpacing(2);
    m_list->setFixedWidth(std::max(220, m_tabs->sizeHint().width()));

    QToolButton* add = iconButton("add", Tr::tr("Add"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    const auto offer = [this, add](const QString& text, const QString& title, int tab,
                                   bool isFeature) {
        add->menu()->addAction(text, this, [=, this] {
            m_tabs->setCurrentIndex(tab);
            addEntry(title, isFeature);
        });
    };
    offer(Tr::tr("Ground, such as sand or lava…"), Tr::tr("New ground"), 0, false);
    offer(Tr::tr("Feature on the ground, such as rocks…"), Tr::tr("New feature"), 0, true);
    offer(Tr::tr("Entity type…"), Tr::tr("New entity type"), 1, false);
    QToolButton* remove = iconButton("delete", Tr::tr("Delete"));
    connect(remove, &QToolButton::clicked, this, &LegendDialog::removeEntry);
    for (QToolButton* button : {add, remove})
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QLabel* refusal = plainLabel({}, "alert");
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->addWidget(m_tabs, 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addLayout(buttonRow({add, remove, nullptr}), 2, 0);
    grid->addWidget(scrolling(m_form), 0, 1, 2, 1);
    grid->addWidget(refusal, 2, 1);
    grid->setColumnStretch(1, 1);
    refusal->hide();
    fillDialog(*this, Tr::tr("Terrains and entity types"), content)
        ->setStandardButtons(QDialogButtonBox::Close);
    resize(720, 520);

    connect(&m_workspace, &Workspace::statusMessage, refusal, [refusal](const QString& message) {
        refusal->setText(message);
        refusal->show();
    });
    m_workspace.on(Workspace::Content, this, [this, refusal] {
        refusal->hide();
        sync();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this, remove] {
        remove->setEnabled(!showsLevels());
        m_list->setCurrentRow(0);
        sync();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &LegendDialog::sync);
    sync();
    const Terrain* terrain = m_workspace.legend().terrain(m_workspace.inks().terrain());
    const QString chosen =
        showsTerrains() && terrain ? terrain->key : m_workspace.inks().entityType();
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(Qt::UserRole) == chosen)
            m_list->setCurrentRow(row);
    }
}

/// Ignores Enter, which commits the text in a field and must not also close the dialog.
void LegendDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QString LegendDialog::currentKey() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
}

QList<Choice> LegendDialog::entries() const
{
    if (showsLevels())
        return {{Tr::tr("All levels"), QString(""), icon("layer-group")}};
    return (showsTerrains() ? terrainChoices : entityChoices)(m_workspace.project(),
                                                              m_workspace.level());
}

void LegendDialog::sync()
{
    const QSignalBlocker blocker(m_list);
    const QList<Choice> choices = entries();
    while (m_list->count() > choices.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < choices.size(); ++row) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setIcon(choices[row].icon);
        item->setText(choices[row].text);
        item->setData(Qt::UserRole, choices[row].value);
    }
    m_list->setCurrentRow(std::max(m_list->currentRow(), 0));
    if (showsLevels())
        showLevelFields(*m_form, m_context);
    else
        (showsTerrains() ? showTerrain : showEntityType)(*m_form, m_context, m_list->currentRow());
}

void LegendDialog::addEntry(const QString& title, bool isFeature)
{
    const QString name = askName(this, title, {});
    const auto add = [&](Project& project) {
        Legend& legend = project.legend;
        if (!showsTerrains()) {
            addEntityType(legend, name);
            return;
        }
        const auto rank = [](const Terrain& terrain) {
            return std::pair(terrain.isFeature(), !terrain.walkable);
        };
        addTerrain(legend, name, isFeature ? std::ranges::min(legend.terrains, {}, rank).id : 0);
    };
    if (!name.isEmpty() &&
        m_workspace.editProject(showsTerrains() ? Tr::tr("Add terrain") : Tr::tr("Add entity type"),
                                add))
        m_list->setCurrentRow(m_list->count() - 1);
}

std::optional<QString> LegendDialog::askForReplacement()
{
    const Legend& legend = m_workspace.legend();
    QList<Choice> choices = entries();
    choices.removeIf([&](const Choice& choice) {
        const QString key = choice.value.toString();
        return key == currentKey() ||
               (showsTerrains() &&
                legend.terrain(key)->isFeature() != legend.terrain(currentKey())->isFeature());
    });
    choices.append({Tr::tr("Nothing"), QString("")});
    // The first entity type is the start, which would be a poor guess.
    QString replacement = (showsTerrains() ? choices.first() : choices.last()).value.toString();

    QDialog dialog(this);
    auto* form = new Form(0);
    form->addWide(plainLabel(Tr::tr("\"%1\" is in use. What should take its place?")
                                 .arg(m_list->currentItem()->text())));
    form->add(controls::choice(
        Binding<QString>::on(replacement, [] {}).field(Tr::tr("Replace with"), std::identity()),
        choices));
    fillDialog(dialog, Tr::tr("Delete"), form);
    dialog.setMinimumWidth(380);
    return dialog.exec() == Accepted ? std::optional(replacement) : std::nullopt;
}

void LegendDialog::removeEntry()
{
    const QString key = currentKey();
    if (key.isEmpty())
        return;
    const GeneratorRegistry& generators = m_context.generators;
    const Project project = m_workspace.project();
    const auto idOf = [&](const QString& terrain) {
        return terrain.isEmpty() ? TerrainId{0} : project.legend.terrain(terrain)->id;
    };
    const bool isUsed = showsTerrains() ? isTerrainUsed(project, generators, idOf(key))
                                        : isEntityTypeUsed(project, generators, key);
    const std::optional<QString> replacement = isUsed ? askForReplacement() : QString();
    if (!replacement)
        return;
    m_workspace.editProject(
        showsTerrains() ? Tr::tr("Delete terrain") : Tr::tr("Delete entity type"),
        [&](Project& edited) {
            if (showsTerrains())
                removeTerrain(edited, generators, idOf(key), idOf(*replacement));
            else
                removeEntityType(edited, generators, key, *replacement);
        });
}

} // namespace mapwright
