#include "editor/ui/dialogs/resize_dialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/resize.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"

namespace mapwright {

ResizeDialog::ResizeDialog(QWidget& parent, const Level& level)
    : ResizeDialog(
          parent, Tr::tr("Resize level"), level.size, limits::levelSide,
          [level](const QRect& kept) { return resizingLosesEdits(level, kept); },
          level.recipe.steps.isEmpty()
              ? QString()
              : Tr::tr(
                    "At another size, the same seed gives another level when you next regenerate."))
{
}

ResizeDialog::ResizeDialog(QWidget& parent, const QString& title, QSize size, int maxSide,
                           const std::function<bool(const QRect& kept)>& cuts, const QString& note)
    : QDialog(&parent), m_oldSize(size), m_size(size)
{
    QLabel* warning = plainLabel(Tr::tr("This cuts off some of your edits."), "alert");
    QSizePolicy policy = warning->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    warning->setSizePolicy(policy);
    const auto update = [this, warning, cuts] { warning->setVisible(cuts(kept())); };

    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    const QString marks = "↖↑↗←•→↙↓↘";
    auto* anchors = new QWidget;
    auto* grid = new QGridLayout(anchors);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < names.size(); ++index) {
        const QPoint anchor(index % 3, index / 3);
        QToolButton* button = iconButton({}, names[index]);
        button->setText(marks[index]);
        button->setFixedSize(32, 32);
        button->setProperty("role", "framed");
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(anchor == m_anchor);
        connect(button, &QToolButton::clicked, this, [this, anchor, update] {
            m_anchor = anchor;
            update();
        });
        grid->addWidget(button, anchor.y(), anchor.x());
    }

    auto* form = new Form(0);
    form->add(controls::size(
        Binding<QSize>::on(m_size, update)
            .field(Tr::tr("Size"), std::identity(), Tr::tr("Width and height in cells")),
        maxSide));
    form->add(
        {{Tr::tr("Anchor"), Tr::tr("The part of the level that stays in place")}, anchors, [] {}});
    if (!note.isEmpty())
        form->addNote(note);
    form->addWide(warning);
    fillDialog(*this, title, form);
    setMinimumWidth(320);
    update();
}

QRect ResizeDialog::kept() const
{
    const QSize cut = m_oldSize - m_size;
    return {QPoint(cut.width() * m_anchor.x() / 2, cut.height() * m_anchor.y() / 2), m_size};
}

} // namespace mapwright
