#include "editor/ui/widgets/mixed_values.h"

#include "core/base/tr.h"
#include "editor/document/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mapwright {

namespace {

/// Blanks the widget. The control's own refresh undoes all of this but the placeholder.
void showAsMixed(QWidget& widget)
{
    const QString mixed = Tr::tr("Mixed");
    const QSignalBlocker blocker(widget);
    if (auto* number = qobject_cast<QDoubleSpinBox*>(&widget)) {
        number->clear();
        number->findChild<QLineEdit*>()->setPlaceholderText(mixed);
    } else if (auto* line = qobject_cast<QLineEdit*>(&widget)) {
        if (!line->isModified())
            line->clear();
        line->setPlaceholderText(mixed);
    } else if (auto* paragraph = qobject_cast<QPlainTextEdit*>(&widget)) {
        paragraph->clear();
        paragraph->setPlaceholderText(mixed);
    } else if (auto* choice = qobject_cast<QComboBox*>(&widget)) {
        choice->setCurrentIndex(-1);
        choice->setPlaceholderText(mixed);
    } else if (auto* tick = qobject_cast<QCheckBox*>(&widget)) {
        tick->setCheckState(Qt::PartiallyChecked);
    } else if (auto* button = qobject_cast<QPushButton*>(&widget)) {
        button->setIcon({});
        button->setText(mixed);
    }
}

/// Undoes what a refresh leaves of showAsMixed().
void showAsUniform(QWidget& widget, const QString& placeholder)
{
    const QSignalBlocker blocker(widget);
    if (auto* number = qobject_cast<QDoubleSpinBox*>(&widget);
        number && number->cleanText().isEmpty()) {
        number->setValue(number->value());
    } else if (auto* tick = qobject_cast<QCheckBox*>(&widget); tick && tick->isTristate()) {
        tick->setCheckState(tick->isChecked() ? Qt::Checked : Qt::Unchecked);
        tick->setTristate(false);
    } else if (widget.property("placeholderText").isValid()) {
        widget.setProperty("placeholderText", placeholder);
    }
}

/// A box says nothing if it is given the value that it hid, which is that of the first thing.
void setHiddenValueToo(QWidget& widget, const Field& field, const std::function<bool()>& isMixed)
{
    if (auto* number = qobject_cast<QDoubleSpinBox*>(&widget)) {
        QObject::connect(number, &QDoubleSpinBox::editingFinished, number, [=] {
            if (isMixed() && !number->cleanText().isEmpty())
                field.set(field.get(), Document::noMerge);
        });
    } else if (auto* tick = qobject_cast<QCheckBox*>(&widget)) {
        QObject::connect(tick, &QCheckBox::clicked, tick, [=] {
            if (isMixed())
                field.set(true, Document::noMerge);
        });
    }
}

} // namespace

Control allowingMixed(Control control, const std::function<bool()>& isMixed)
{
    // A row of several widgets shows its value in those that have the field's name.
    QList<std::pair<QWidget*, QString>> parts;
    for (QWidget* part : control.widget->findChildren<QWidget*>() + QWidgetList{control.widget}) {
        if (part->accessibleName() != control.field.label)
            continue;
        parts.append({part, part->property("placeholderText").toString()});
        setHiddenValueToo(*part, control.field, isMixed);
    }
    control.refresh = [refresh = control.refresh, parts, isMixed] {
        refresh();
        for (const auto& [part, placeholder] : parts) {
            if (isMixed())
                showAsMixed(*part);
            else
                showAsUniform(*part, placeholder);
        }
    };
    return control;
}

} // namespace mapwright
