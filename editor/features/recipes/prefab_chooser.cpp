#include "editor/features/recipes/prefab_chooser.h"

#include "core/base/tr.h"
#include "core/prefabs/prefab_set.h"
#include "core/prefabs/room_templates.h"
#include "core/render/level_painter.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/prefab_roles.h"
#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace mapwright {

namespace {

QIcon prefabChoiceIcon(const Workspace& workspace, const Prefab& prefab, QSize size)
{
    const QImage art =
        renderThumbnail(workspace.project(), workspace.current().levelFor(prefab), size * 2);
    QPixmap picture(size * 2);
    picture.fill(voidColour);
    QPainter(&picture).drawImage((picture.width() - art.width()) / 2,
                                 (picture.height() - art.height()) / 2, art);
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

class PrefabChooser : public QDialog {
public:
    PrefabChooser(QWidget* parent, const Workspace& workspace, const PrefabSet& set, View view)
        : QDialog(parent), m_prefabs(prefabsFor(view, workspace.project().prefabs)),
          m_list(new QListWidget),
          m_takesNew(new QCheckBox(Tr::tr("Also use prefabs that are added later")))
    {
        fillList(workspace, set);
        m_takesNew->setChecked(set.chosen.isEmpty());
        QList<QWidget*> row;
        for (const auto& [text, state] :
             {std::pair(Tr::tr("All"), Qt::Checked), std::pair(Tr::tr("None"), Qt::Unchecked)}) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, state = state] {
                for (int index = 0; index < m_list->count(); ++index)
                    m_list->item(index)->setCheckState(state);
            });
            row.append(button);
        }
        auto* content = new QWidget;
        auto* layout = new QVBoxLayout(content);
        layout->setContentsMargins({});
        layout->addWidget(m_list, 1);
        layout->addLayout(buttonRow(row << nullptr << m_takesNew));
        QPushButton* ok = fillDialog(*this, Tr::tr("Prefabs of this step"), content)
                              ->button(QDialogButtonBox::Ok);
        // A set that chooses nothing would mean all prefabs.
        const auto update = [this, ok] {
            ok->setEnabled(m_takesNew->isChecked() || !chosenSet().chosen.isEmpty());
        };
        connect(m_list, &QListWidget::itemChanged, this, update);
        connect(m_takesNew, &QCheckBox::toggled, this, update);
        update();
        resize(760, 580);
    }

    PrefabSet chosenSet() const
    {
        PrefabSet set;
        for (int index = 0; index < m_list->count(); ++index) {
            const bool isTicked = m_list->item(index)->checkState() == Qt::Checked;
            if (isTicked != m_takesNew->isChecked())
                (isTicked ? set.chosen : set.leftOut).append(m_prefabs[index].name);
        }
        return set;
    }

private:
    void fillList(const Workspace& workspace, const PrefabSet& set)
    {
        m_list->setAccessibleName(Tr::tr("Prefabs"));
        m_list->setIconSize({52, 52});
        m_list->setFlow(QListView::LeftToRight);
        m_list->setWrapping(true);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setGridSize({236, 60});
        m_list->setSelectionMode(QAbstractItemView::NoSelection);

        for (const Prefab& prefab : std::as_const(m_prefabs)) {
            auto* item =
                new QListWidgetItem(prefabChoiceIcon(workspace, prefab, m_list->iconSize()),
                                    displayName(prefab.name) + u'\n' +
                                        prefabRoleNames(prefab.view).at(int(prefab.role)),
                                    m_list);
            item->setSizeHint(m_list->gridSize());
            item->setCheckState(set.contains(m_prefabs, prefab) ? Qt::Checked : Qt::Unchecked);
        }
        // The box toggles itself, after `pressed`. A click beside it should do the same.
        connect(m_list, &QListWidget::itemPressed, this,
                [this](const QListWidgetItem* item) { m_pressedState = item->checkState(); });
        connect(m_list, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
            item->setCheckState(m_pressedState == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
    }

    QList<Prefab> m_prefabs;
    QListWidget* m_list;
    QCheckBox* m_takesNew;
    Qt::CheckState m_pressedState = Qt::Unchecked;
};

} // namespace

Control prefabSetControl(const Field& field, Workspace& workspace, View view)
{
    const auto summary = [field, &workspace, view] {
        const QList<Prefab> prefabs = prefabsFor(view, workspace.project().prefabs);
        const PrefabSet set = PrefabSet::parse(field.get().toString());
        const auto count = std::ranges::count_if(
            prefabs, [&](const Prefab& prefab) { return set.contains(prefabs, prefab); });
        return count == prefabs.size() ? Tr::tr("All %1…").arg(count)
                                       : Tr::tr("%1 of %2…").arg(count).arg(prefabs.size());
    };
    return controls::button({field.label, field.help, summary}, [field, &workspace, view] {
        PrefabChooser chooser(QApplication::activeWindow(), workspace,
                              PrefabSet::parse(field.get().toString()), view);
        // The order of a preset's prefabs decides its level, so an unchanged set keeps its text.
        const PrefabSet before = chooser.chosenSet();
        if (chooser.exec() == QDialog::Accepted && chooser.chosenSet() != before)
            field.set(chooser.chosenSet().text(), Document::noMerge);
    });
}

} // namespace mapwright
