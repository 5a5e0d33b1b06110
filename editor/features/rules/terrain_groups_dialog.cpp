#include "editor/features/rules/terrain_groups_dialog.h"

#include "core/themes/rule_queries.h"
#include "core/themes/terrain_groups.h"
#include "editor/features/rules/rule_settings.h"
#include "editor/ui/widgets/basics.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QToolButton>

namespace mapwright {

namespace {

class TerrainGroupsDialog : public QDialog {
public:
    TerrainGroupsDialog(QWidget& parent, CurrentRule& current)
        : QDialog(&parent), m_current(current), m_list(new QListWidget), m_form(new Form(0)),
          m_failure(plainLabel({}, "alert"))
    {
        m_list->setAccessibleName(Tr::tr("Groups of terrains"));
        m_list->setFixedWidth(170);
        QToolButton* add = iconButton("add", Tr::tr("New group of terrains"));
        m_remove = iconButton("delete", Tr::tr("Delete this group"));
        auto* page = new QWidget;
        auto* layout = new QGridLayout(page);
        layout->setContentsMargins({});
        layout->addWidget(
            plainLabel(Tr::tr("A pattern can ask for any terrain of a group. With patches, rules "
                              "can draw moss or rubble with proper edges."),
                       "note"),
            0, 0, 1, 2);
        layout->addWidget(m_list, 1, 0);
        layout->addLayout(buttonRow({add, m_remove, nullptr}), 2, 0);
        layout->addWidget(scrolling(m_form), 1, 1, 2, 1);
        layout->addWidget(m_failure, 3, 0, 1, 2);
        fillDialog(*this, Tr::tr("Groups of terrains"), page)
            ->setStandardButtons(QDialogButtonBox::Close);
        resize(480, 520);

        connect(add, &QToolButton::clicked, this, [this] { addGroup(); });
        connect(m_remove, &QToolButton::clicked, this, [this] {
            m_current.edit(
                Tr::tr("Delete group of terrains"),
                [name = shown().name](Project&, Theme& theme) { removeTerrainGroup(theme, name); });
        });
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showGroup(); });
        connect(&current, &CurrentRule::changed, this, [this] { sync(); });
        connect(&current.workspace(), &Workspace::statusMessage, this, [this](const QString& text) {
            m_failure->setText(text);
            m_failure->show();
        });
        m_failure->hide();
        sync();
    }

private:
    TerrainGroup shown() const
    {
        return m_current.theme().terrainGroups.value(m_list->currentRow());
    }

    void addGroup()
    {
        m_current.edit(Tr::tr("Add group of terrains"), [](Project&, Theme& theme) {
            const auto isTaken = [&](const QString& name) {
                return findBy(std::as_const(theme.terrainGroups), &TerrainGroup::name, name) !=
                       nullptr;
            };
            theme.terrainGroups.append({firstFreeName(Tr::tr("Group"), " ", isTaken)});
        });
        m_list->setCurrentRow(m_list->count() - 1);
    }

    void sync()
    {
        const QSignalBlocker blocker(m_list);
        const int row = std::max(0, m_list->currentRow());
        m_list->clear();
        for (const TerrainGroup& group : m_current.theme().terrainGroups)
            m_list->addItem(group.name);
        m_list->setCurrentRow(std::min(row, m_list->count() - 1));
        showGroup();
    }

    void showGroup()
    {
        m_remove->setEnabled(m_list->count() > 0);
        m_form->sync({m_list->count() > 0, shown().noise.has_value()}, [this] {
            if (m_list->count() > 0)
                addRows();
        });
    }

    void addRows()
    {
        const Binding<TerrainGroup> binding{
            [this] { return shown(); },
            [this](const QString& label, const auto& change, int mergeId) {
                m_current.edit(
                    label,
                    [&](Project&, Theme& theme) {
                        change(theme.terrainGroups[m_list->currentRow()]);
                    },
                    mergeId);
            }};
        m_form->add(controls::text(
            {Tr::tr("Name"),
             {},
             [this] { return shown().name; },
             [this](const QVariant& name, int) {
                 m_current.edit(Tr::tr("Rename group of terrains"), [&](Project&, Theme& theme) {
                     renameTerrainGroup(theme, shown().name, name.toString().simplified());
                 });
             }}));
        addNoiseRows(*m_form, {[binding] { return binding.read().noise; },
                               [binding](const QString& label, const auto& change, int mergeId) {
                                   binding.write(
                                       label, [&](TerrainGroup& group) { change(group.noise); },
                                       mergeId);
                               }});
        m_form->addHeading(Tr::tr("Terrains"));
        const Legend& legend = m_current.workspace().legend();
        QStringList keys;
        for (const Terrain& terrain : legend.terrains)
            keys.append(terrain.key);
        for (const QString& key : keys << Legend::emptyKey.toString()) {
            m_form->add(controls::flag(binding.field(
                nameOfSubject(legend, key),
                [key](const TerrainGroup& group) { return group.terrains.contains(key); },
                [key](TerrainGroup& group, const QVariant& isIn) {
                    group.terrains.removeAll(key);
                    if (isIn.toBool())
                        group.terrains.append(key);
                },
                {})));
        }
    }

    CurrentRule& m_current;
    QListWidget* m_list;
    Form* m_form;
    QLabel* m_failure;
    QToolButton* m_remove = nullptr;
};

} // namespace

void editTerrainGroups(QWidget& parent, CurrentRule& current)
{
    TerrainGroupsDialog(parent, current).exec();
}

} // namespace mapwright
