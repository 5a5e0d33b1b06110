#include "editor/ui/dialogs/property_dialog.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/discard_guard.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mapwright {

namespace {

QVariant valueAs(const Property& wanted, const Property& old)
{
    const bool isSameType = wanted.type == old.type;
    switch (wanted.type) {
    case Property::Type::Int:
        return old.value.toInt();
    case Property::Type::Float:
        return qIsFinite(old.value.toDouble()) ? old.value.toDouble() : 0.0;
    case Property::Type::Bool:
        return old.value.toBool();
    case Property::Type::Colour:
        return isSameType ? old.value : QColor(Qt::white);
    case Property::Type::File:
        return isSameType ? old.value : QString();
    case Property::Type::Enum:
        return wanted.choices.contains(old.value.toString()) ? old.value.toString()
                                                             : wanted.choices.value(0);
    case Property::Type::Object:
        return isSameType ? old.value : 0;
    default:
    case Property::Type::Class:
    case Property::Type::List:
        break;
    }
    return old.value.toString();
}

} // namespace

PropertyDialog::PropertyDialog(QWidget& parent, const Property& property,
                               const QStringList& takenNames)
    : QDialog(&parent), m_old(property), m_name(new QLineEdit(property.name)),
      m_type(new QComboBox), m_choices(new QPlainTextEdit(property.choices.join(u'\n')))
{
    // In the order of Property::Type.
    m_type->addItems({Tr::tr("Text"), Tr::tr("Whole number"), Tr::tr("Decimal number"),
                      Tr::tr("Yes or no"), Tr::tr("Colour"), Tr::tr("File"),
                      Tr::tr("One of a list"), Tr::tr("Object reference")});
    m_type->setCurrentIndex(int(property.type));
    m_choices->setPlaceholderText(Tr::tr("One choice on each line"));
    m_choices->setTabChangesFocus(true);
    m_choices->setFixedHeight(fontMetrics().lineSpacing() * 6);
    QLabel* clash = plainLabel(Tr::tr("There is a property with this name."), "alert");

    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins({});
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(Tr::tr("Name"), m_name),
                                       {Tr::tr("Type"), m_type},
                                       {Tr::tr("Choices"), m_choices}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(clash);
    QDialogButtonBox* buttons = fillDialog(
        *this, property.name.isEmpty() ? Tr::tr("Add property") : Tr::tr("Change property"),
        content);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    content->setMinimumWidth(340);

    const auto update = [=, this] {
        const Property now = edited();
        form->setRowVisible(m_choices, now.type == Property::Type::Enum);
        clash->setVisible(takenNames.contains(now.name));
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!now.name.isEmpty() && !takenNames.contains(now.name) &&
                         (now.type != Property::Type::Enum || !now.choices.isEmpty()));
    };
    connect(m_name, &QLineEdit::textChanged, this, update);
    connect(m_type, &QComboBox::currentIndexChanged, this, update);
    connect(m_choices, &QPlainTextEdit::textChanged, this, update);
    update();
    askBeforeDiscardingChanges(*this, [this] { return m_choices->toPlainText(); });
}

Property PropertyDialog::edited() const
{
    Property result{m_name->text().simplified(), Property::Type(m_type->currentIndex())};
    if (result.type == Property::Type::Enum) {
        for (const QString& line : m_choices->toPlainText().split(u'\n'))
            result.choices.append(line.simplified());
        result.choices.removeAll(QString());
        result.choices.removeDuplicates();
    }
    result.value = valueAs(result, m_old);
    if (result.type == m_old.type)
        result.customType = m_old.customType;
    return result;
}

} // namespace mapwright
