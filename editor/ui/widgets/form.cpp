#include "editor/ui/widgets/form.h"

#include "editor/ui/widgets/basics.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>

namespace mapwright {

Form::Form(int margin) : m_grid(new QGridLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->addLayout(m_grid);
    layout->addStretch();
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(5);
    m_grid->setColumnStretch(1, 1);
}

void Form::add(const Control& control, QWidget* extra)
{
    QLabel* label = plainLabel(control.field.label);
    label->setToolTip(plainToolTip(control.field.help));
    // A long label wraps, to leave enough space for the control.
    const int widest = fontMetrics().horizontalAdvance(u'0') * 17;
    QFont bold = font();
    bold.setBold(true);
    const int width =
        QFontMetrics(control.isOverride ? bold : font()).horizontalAdvance(control.field.label) + 2;
    label->setWordWrap(width > widest);
    label->setMinimumWidth(std::min(width, widest));
    label->setMaximumWidth(widest);
    if (auto* box = qobject_cast<QCheckBox*>(control.widget))
        box->setText({});
    m_grid->addWidget(label, m_rows, 0);
    m_grid->addWidget(control.widget, m_rows, 1, 1, extra ? 1 : 2);
    if (extra)
        m_grid->addWidget(extra, m_rows, 2);
    ++m_rows;
    Control& added = m_controls.emplace_back(control);
    added.refresh = [this, control, label, bold] {
        control.refresh();
        label->setEnabled(control.widget->isEnabledTo(this));
        if (!control.isOverride)
            return;
        label->setFont(control.isOverride() ? bold : QFont());
        label->setToolTip(plainToolTip(control.isOverride() ? Tr::tr("Overrides an inherited value")
                                                            : control.field.help));
    };
    added.refresh();
}

void Form::addWide(QWidget* widget)
{
    m_grid->addWidget(widget, m_rows++, 0, 1, 3);
}

void Form::addHeading(const QString& text, QWidget* extra)
{
    m_grid->addWidget(plainLabel(text, "heading"), m_rows, 0, 1, 2);
    if (extra)
        m_grid->addWidget(extra, m_rows, 2);
    ++m_rows;
}

void Form::addNote(const QString& text)
{
    addWide(plainLabel(text, "note"));
}

void Form::focusField(const QString& label)
{
    QTimer::singleShot(0, this, [this, label] {
        const auto takesFocus = [&](const QWidget* widget) {
            return widget->accessibleName() == label && widget->isVisible() && widget->isEnabled();
        };
        // A slider comes before its number box, which is the one to type in.
        const QList<QWidget*> widgets = findChildren<QWidget*>();
        const auto found = std::find_if(widgets.rbegin(), widgets.rend(), takesFocus);
        if (found == widgets.rend())
            return;
        (*found)->setFocus(Qt::TabFocusReason);
        if (auto* number = qobject_cast<QAbstractSpinBox*>(*found))
            number->selectAll();
        for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                area->ensureWidgetVisible(*found);
            }
        }
    });
}

void Form::refresh()
{
    for (const Control& control : std::as_const(m_controls))
        control.refresh();
}

void Form::sync(const QVariantList& structure, const std::function<void()>& build)
{
    if (std::exchange(m_structure, structure) == structure) {
        refresh();
        return;
    }
    clear();
    build();
    chainTabOrder();
}

void Form::clear()
{
    m_controls.clear();
    m_rows = 0;
    while (QLayoutItem* item = m_grid->takeAt(0)) {
        // One of these controls may be the caller. It must not write to the form's new content.
        QWidget* widget = item->widget();
        widget->blockSignals(true);
        for (QWidget* part : widget->findChildren<QWidget*>())
            part->blockSignals(true);
        widget->hide();
        widget->deleteLater();
        delete item;
    }
}

/// Moves new widgets to the form's position in the tab order. Qt adds them at the end.
void Form::chainTabOrder()
{
    const auto isStop = [](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    };
    QWidget* previous = previousInFocusChain();
    while (previous != this && (!isStop(previous) || isAncestorOf(previous)))
        previous = previous->previousInFocusChain();
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (previous != this && isStop(widget) && widget->window() == window())
            setTabOrder(std::exchange(previous, widget), widget);
    }
}

} // namespace mapwright
