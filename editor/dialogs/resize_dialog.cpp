#include "editor/dialogs/resize_dialog.h"

#include "core/edit/resize.h"
#include "core/model/limits.h"
#include "core/tr.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/form.h"

namespace mapwright {

ResizeDialog::ResizeDialog(QWidget& parent, Level level)
    : QDialog(&parent), m_level(std::move(level)), m_size(m_level.size)
{
    QLabel* warning = plainLabel(Tr::tr("This cuts off some of your edits."), "alert");
    QSizePolicy policy = warning->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    warning->setSizePolicy(policy);
    const auto update = [this, warning] {
        warning->setVisible(resizingLosesEdits(m_level, kept()));
    };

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
        Lens<QSize>::on(m_size, update)
            .field(Tr::tr("Size"), std::identity(), Tr::tr("Width and height in cells")),
        limits::levelSide));
    form->add(
        {{Tr::tr("Anchor"), Tr::tr("The part of the level that stays in place")}, anchors, [] {}});
    if (!m_level.recipe.steps.isEmpty())
        form->addNote(
            Tr::tr("At another size, the same seed gives another level when you next regenerate."));
    form->addWide(warning);
    fillDialog(*this, Tr::tr("Resize level"), form);
    setMinimumWidth(320);
    update();
}

QRect ResizeDialog::kept() const
{
    const QSize cut = m_level.size - m_size;
    return {QPoint(cut.width() * m_anchor.x() / 2, cut.height() * m_anchor.y() / 2), m_size};
}

} // namespace mapwright
